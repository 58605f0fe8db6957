"""What the audit has judged is remembered by value, so it does not matter where a state was kept meanwhile."""

import pickle
from dataclasses import replace

from engine.audit.judge import judge
from engine.audit.live import follow_from, follow_gestures
from engine.audit.report import report_on
from engine.audit.resuming import with_vp
from engine.facts.sides import CP
from engine.model.orders import Use
from engine.table.gestures import Charted, Decks
from importers.json import read_position

START = read_position({"scenario": "historical", "turn": 2, "phase": "action", "active": "cp"})[0]


def test_a_copy_of_a_state_is_not_judged_again():
    following = follow_gestures(follow_from(START)[0], [(Charted(CP, Use.ONE_OP),)])[0]
    judge.cache_clear()
    first = report_on(following, [])[1]
    misses = judge.cache_info().misses
    again = report_on(pickle.loads(pickle.dumps(following)), [])[1]
    assert judge.cache_info().misses == misses > 0 and again.orders == first.orders


def test_standings_that_could_be_read_differently_are_not_equal():
    standing = follow_from(START)[0].state.standing
    table = standing.table
    assert standing == replace(standing)
    assert standing != replace(standing, position=with_vp(standing.position, 3))
    assert standing != replace(standing, unsure_forts=1)
    assert standing != replace(standing, table=replace(table, decks=Decks(binding=False)))
    assert standing != replace(standing, table=replace(table, units=dict(reversed(table.units.items()))))
