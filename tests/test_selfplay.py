import pytest

from tests.support.replaying import effects_checked
from tests.support.selfplay import SETUPS, summary


@pytest.mark.parametrize("number", range(5), ids=lambda number: SETUPS[number][0])
def test_a_client_that_knows_no_rule_finishes_a_game(number):
    """The client itself checks each position on the way."""
    with effects_checked() as kinds:
        played = summary(number)
    assert len(kinds) > 15
    assert played["cp"] + played["ap"] + played["draw"] == 1
    assert played["combats"] > 0
