"""What `spaces/{space}/legal` lists is what `check` accepts, and the reverse."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.facts.spaces import BY_INDEX, RESERVE, SPACES, mask, spaces_in
from engine.game import Status, apply
from engine.model.orders import Attack, Move, Redeploy
from engine.queries.questions import attack_groups, check, moves, space_options
from importers.json import load_position
from tests.cases import notation
from tests.support.positions import between_actions, played, small, wire

seeded = settings(max_examples=120, derandomize=True, deadline=None, database=None)


def nearby(space, steps):
    spaces = {space}
    for _ in range(steps):
        spaces |= {there for here in spaces for there in here.lines}
    return spaces


def drawn_stack(data):
    position = load_position(data.draw(st.sampled_from(range(len(played()))).map(lambda index: played()[index])))
    busy = list(position.action.activated) if position.action else []
    space = data.draw(st.sampled_from([s for s in busy if s in position.units] or [*position.units, RESERVE]))
    stack = data.draw(st.permutations(position.stack(space)))
    return position, space, tuple(stack[: data.draw(st.integers(1, 3))])


@seeded
@given(st.data())
@pytest.mark.slow
def test_listed_moves_and_attacks_are_the_accepted_ones(data):
    position, space, units = drawn_stack(data)
    options = space_options(position, space, units)
    around = nearby(space, 5)
    assert options.moves[units[0]] == mask(to for to in around if check(position, Move(units, (space,), to)).legal)
    assert options.attacks[units[0]] == mask(to for to in around if check(position, Attack(to, {space: units})).legal)


@pytest.mark.slow
@seeded
@given(st.data())
def test_listed_redeployments_are_the_accepted_ones(data):
    position, space, (unit, *_) = drawn_stack(data)
    accepted = mask(to for to in BY_INDEX if check(position, Redeploy(unit, space, to)).legal)
    assert space_options(position, space).sr[unit] == accepted


@pytest.mark.parametrize("index", range(0, 100, 10))
def test_each_group_may_attack_and_no_unit_could_join_it(index):
    position = load_position(between_actions()[index])
    groups = [(target, group) for target in SPACES.values() for group in attack_groups(position, target)]
    assert groups
    for target, group in groups:
        verdict = check(position, Attack(target, group.attackers))
        assert (verdict.legal, verdict.cost) == (True, group.cost)
        for space in target.lines:
            inside = group.attackers.get(space, ())
            for unit in position.stack(space):
                if position.stack(space).count(unit) > inside.count(unit):
                    assert not check(position, Attack(target, {**group.attackers, space: (*inside, unit)})).legal


def test_nations_that_share_no_space_are_separate_groups():
    position = small(
        {"sedan": "GE2", "brussels": "BEF", "verdun": "FR3 FR4", "cambrai": "FRc"}, control={"sedan": "cp"}
    )
    assert wire().post("/v1/spaces/sedan/attackers", position=position)["groups"] == [
        {"from": {"cambrai": ["FRc"], "verdun": ["FR3", "FR4"]}, "cost": 2, "strength": 7},
        {"from": {"brussels": ["BEF"]}, "cost": 1, "strength": 5},
    ]


@pytest.mark.parametrize(
    ("order", "message"),
    [
        (
            {"do": "move", "units": ["GE2"], "from": "essen", "to": "munich"},
            "GE2 has 3 movement points; Essen to Munich takes 5 (11.1.5).",
        ),
        (
            {"do": "attack", "target": "kovno", "from": {"insterberg": ["GE8"]}},
            "GE8 may not attack Kovno: Germans need OberOst or war status 4 against a Russian fort (15.1.11).",
        ),
        (
            {"do": "sr", "unit": "GE2", "from": "essen", "to": "reserve"},
            "GE2 may not SR to the Reserve Box: only corps go there (13.1.9).",
        ),
    ],
)
def test_a_refusal_says_why_in_a_players_words(order, message):
    reply = wire().post("/v1/check", position=small({"essen": "GE2", "insterberg": "GE8", "kovno": "RU1"}), order=order)
    assert [violation["message"] for violation in reply["violations"]] == [message]
    assert f"({reply['violations'][0]['rule']})" in message


def test_an_attack_without_dice_has_the_cost_of_its_activations():
    position = small({"sedan": "FR5", "koblenz": "GE2 AHc", "metz": "GE4"})
    order = {"do": "attack", "target": "sedan", "from": {"koblenz": ["GE2"], "metz": ["GE4"]}}
    assert wire().post("/v1/check", position=position, order=order)["cost"] == 3


def test_an_overstack_is_legal_only_while_some_unit_can_really_leave():
    """The corps in Calais is activated, but with enemies on every side it has nowhere to go."""

    def status(*elsewhere):
        units = {"calais": "FRc FRc FRc", "london": "BRc", **dict.fromkeys(elsewhere, "GEc")}
        orders = [
            {"do": "play", "card": "AP3", "as": "ops"},
            *({"do": "activate", "space": space, "for": "move"} for space in ("calais", "london")),
            {"do": "move", "units": ["BRc"], "path": ["london", "calais"]},
        ]
        reply = wire().post("/v1/apply", position=small(units, active="ap"), orders=orders)
        return reply["status"], [violation["rule"] for violation in reply["violations"] + reply["pending"]]

    assert status("ostend", "cambrai") == ("legal", ["10.1.1"])
    assert status("ostend", "cambrai", "amiens") == ("illegal", ["10.1.1"])


@pytest.mark.slow
@settings(seeded, max_examples=40)
@given(st.data())
def test_after_a_free_move_the_questions_agree_with_apply(data):
    start = load_position(between_actions()[data.draw(st.integers(0, len(between_actions()) - 1))])
    firsts = [(s, u) for s, stack in start.units.items() for u in stack if moves(start, s, (u,))]
    origin, mover = data.draw(st.sampled_from(firsts))
    first = Move((mover,), (origin,), data.draw(st.sampled_from(list(spaces_in(moves(start, origin, (mover,)))))))
    asked = apply(start, [first], free=True).left_open
    for space in nearby(first.to, 1) | {origin}:
        options = space_options(asked, space)
        for unit in asked.stack(space):
            for to in space.lines:
                for order, listed in (
                    (Move((unit,), (space,), to), options.moves),
                    (Attack(to, {space: (unit,)}), options.attacks),
                ):
                    accepted = apply(start, [first, order], free=True).status is not Status.ILLEGAL
                    assert check(asked, order).legal == bool(to.bit & listed[unit]) == accepted, order


def test_a_stored_action_remembers_its_costs_and_the_stacks_that_have_moved():
    orders = notation.orders("move BEF cambrai brussels; move FR6 paris melun")
    start = notation.position({"units": "cambrai BEF FR5; paris FR6", "active": "ap"})

    def verdict(position):
        reply = wire().post("/v1/check", position=position, order=notation.order("move FR5 cambrai sedan"))
        return reply["cost"], [violation["code"] for violation in reply["violations"]]

    assert verdict(wire().post("/v1/apply", position=start, orders=orders[:-1])["position"]) == (2, [])
    stored = wire().post("/v1/apply", position=start, orders=orders)["position"]
    assert verdict(stored) == (None, ["stack-finished-moving"])
    del stored["action"]["paid"], stored["action"]["moved_from"]  # as release 1.0.0 wrote it
    assert verdict(stored) == (1, [])


def test_no_group_of_attackers_costs_more_than_a_card_gives():
    units = "liege GE1 GE2 GEc; brussels GE3 GE4 GEc; koblenz GE5; sedan FR5"
    position = notation.position({"units": units, "played": "AP9", "cp": "liege brussels"})
    groups = wire().post("/v1/spaces/sedan/attackers", position=position)["groups"]
    assert sorted((sorted(group["from"]), group["cost"]) for group in groups) == [
        (["brussels", "koblenz"], 4),
        (["koblenz", "liege"], 4),
    ]
