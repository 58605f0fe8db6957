"""Attack, with the carried Java in a fake VASSAL against a real `pog serve`."""

import pytest

from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from importers.json import load_orders
from tests.service.extension.test_playing import extension, opened, running, vassal  # noqa: F401
from tests.support.extension.attacking import Script, click, fight, window_of
from tests.support.vassal.module import regions
from tests.support.vassal.samples import ORDERS
from tests.support.vassal.scenes import played

pytestmark = pytest.mark.slow


def test_an_attack_from_the_selection_to_its_end(vassal):  # noqa: F811
    table = played(ORDERS[:4])
    opened(vassal, table)
    vassal.play()
    vassal("select", table.find(UNITS["GE4"], SPACES["sedan"]))
    vassal.menu("Attack")
    assert window_of(vassal).prompt == "Click the space that GE4 attacks."
    vassal("click", *regions(table.board)["cambrai"])
    click(vassal, f"add {table.find(UNITS['(GE3)'], SPACES['sedan'])}")
    assert "[Units, GE4:\xa05, (GE3):\xa03, (FR5):\xa02]" in window_of(vassal).words and vassal("acts") == []
    click(vassal, "declare")
    vassal("wait")
    assert [act for act in vassal("acts") if act.endswith("Attack: Cambrai from Sedan with GE4 (GE3)")]
    script = Script(load_orders([ORDERS[4] | {"advance": []}])[0])  # the fake lays no control marker
    assert "end your log and mail it now" in fight(vassal, script, for_both=False).prompt
    assert "The Central Powers win, 4 to " in fight(vassal, script).words
    assert vassal("verdict") == ["legal"] and not [line for line in vassal.said() if line.startswith("Fault")]
    click(vassal, "close")
    assert window_of(vassal) is None
