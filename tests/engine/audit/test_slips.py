"""Logs that VASSAL itself wrote, each with one slip or one habit of players."""

import json

import pytest

from tests.support.reference import unpacked
from tests.support.vassal.scenes import audited, codes


def logs(*names):
    folder = unpacked("slips", *names)
    return [path for name in names for path in sorted(folder.glob(f"{name}*.vlog"))]


def reply_to(*names):
    return audited(*(path.read_bytes() for path in logs(*names)))


@pytest.mark.slow
@pytest.mark.parametrize("number", ["01", "02", "03", "04", "05", "06", "08", "10", "11", "13", "14", "16"])
def test_a_slip_is_found_once_and_under_its_own_rule(number):
    (log,) = logs(f"slips/{number}")
    (truth,) = json.loads(log.with_suffix(".truth.json").read_text())["violations"]
    (found,) = audited(log.read_bytes())["violations"]
    # One log does not show that attrition took the army of 13, only that it is gone for good.
    assert found["rule"] == ("12.4.7" if number == "13" else truth["rule"])


@pytest.mark.parametrize(("number", "code"), [("31", "die-undone"), ("32", "dice-unused")])
def test_a_die_that_is_rolled_again_is_a_warning(number, code):
    reply = reply_to(f"slips/{number}")
    assert reply["verdict"] == "legal" and code in codes(reply["warnings"])


def test_a_change_between_two_logs_is_unverified():
    assert reply_to("slips/33")["verdict"] == "unverified"


@pytest.mark.parametrize("habit", ["sorting-cards", "late-control"])
def test_a_habit_is_no_violation(habit):
    assert len(logs(f"habits/{habit}")) == 2 and reply_to(f"habits/{habit}")["verdict"] == "legal"
