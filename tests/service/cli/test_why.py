"""`pog check --why` prints the rival readings of a step."""

import pytest
from click.testing import CliRunner

from engine.facts.sides import AP
from engine.model.errors import InputError
from engine.table.gestures import When
from service.cli.commands.check import command
from service.cli.why import step_named
from tests.support.vassal.scenes import drag, table_of

NAMES = ["1.vlog", "11.vlog", "12-ap.vlog"]


@pytest.fixture
def log(tmp_path):
    table = table_of(cards=False, active="ap", actions={"cp": ["ops"], "ap": []})
    with table.step():
        table.chart(AP, 1, "ops")
    drag(table, "FR6", "paris", "nice")
    (path := tmp_path / "07-ap.vlog").write_bytes(table.file())
    return path


def check(*arguments):
    return CliRunner().invoke(command, list(map(str, arguments)), standalone_mode=False, catch_exceptions=False)


@pytest.mark.parametrize("in_folder", [False, True], ids=["a log", "a folder"])
def test_the_readings_are_printed_with_their_costs(log, in_folder):
    result = check(log.parent, "--why", "07:2") if in_folder else check(log, "--why", "2")
    assert result.return_value == 1 and "07-ap.vlog steps 1 to 2, cost 10" in result.output
    assert "FR6 moves from Paris to Nice" in result.output and "100 for: " in result.output


def test_a_step_that_the_log_lacks_is_refused(log):
    with pytest.raises(InputError, match="ends at step 2"):
        check(log, "--why", "3")


@pytest.mark.parametrize(("text", "when"), [("4", When(2, 4)), ("1.vlog:4", When(0, 4)), ("11:0", When(1, 0))])
def test_a_step_is_of_the_last_file_unless_another_is_named(text, when):
    assert step_named(text, NAMES) == when


@pytest.mark.parametrize(("text", "cause"), [("four", "takes a step"), ("1:4", "could be"), ("cp:4", "no file")])
def test_a_step_that_names_no_one_file_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        step_named(text, NAMES)
