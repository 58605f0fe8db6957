"""Stepping through the reference packs in a VASSAL, real or fake, and holding what is said to `pog check`."""

import json

from click.testing import CliRunner

from service.cli import main
from tests.support.reference import unpacked

SLIPS = ["01", "02", "03", "04", "05", "06", "08", "10", "11", "13", "14", "16", "31", "32", "33"]
_NO_LOSS_YET = "Doubt: An attack is marked and rolled, and costs no step."
_ALARMS = ("Fault", "Doubt", "Not judged", "To mend", "The log ends with", "The last steps", "The extension failed")


def logs_of(pack, *beginnings):
    folder = unpacked(pack, *beginnings)
    return [path for beginning in beginnings for path in sorted(folder.glob(f"{beginning}*.vlog"))]


def pog_check(logs):
    checked = CliRunner().invoke(main, ["check", "--all", "--json", *map(str, logs)], catch_exceptions=False)
    return json.loads(checked.stdout)


def _stepped_through(vassal, logs):
    """The alarms, and the reply of `pog check` to the same logs."""
    vassal.forget()
    vassal("quiet", 1)
    alarms = []
    for log in logs:
        lines = vassal.step_through(log)
        print(log.name, *vassal("verdict"), *lines, sep="\n  ")
        alarms += [line for line in lines if line.startswith(_ALARMS)]
    return alarms, pog_check(logs)


def assert_legal_play_raises_nothing(vassal, first, last):
    """Its players roll a spare die or the wrong one now and then, of which `pog check` warns too."""
    logs = logs_of("game-a", *(f"game-a/{number:03}" for number in range(first, last + 1)))
    alarms, checked = _stepped_through(vassal, logs)
    doubts = {f"Doubt: {one['message']}" for one in checked["warnings"] if one.get("doubt")}
    passing = [line for line in alarms if line not in doubts]  # a loss that is taken late is doubted until it is
    assert len(logs) == last - first + 1 and all(line.startswith(_NO_LOSS_YET) for line in passing), passing
    assert vassal("verdict") == ["legal"]


def assert_slip_is_judged_as_its_log_is(vassal, number):
    alarms, checked = _stepped_through(vassal, logs_of("slips", f"slips/{number}"))
    faults = [line for line in alarms if line.startswith("Fault")]
    assert alarms and vassal("verdict") == [checked["verdict"]]
    assert len(faults) == len(checked["violations"])
    assert all(one["rule"] in line for one, line in zip(checked["violations"], faults, strict=True))
