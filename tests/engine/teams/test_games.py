import pytest

from tests.engine.teams.games import summary


@pytest.mark.parametrize(
    ("number", "players"), [(0, 4), (1, 3), (14, 3)], ids=["introductory", "limited_war", "great_war"]
)
def test_a_team_game_is_played_to_its_end(number, players):
    counts = summary(number)
    assert counts[f"{players} players"] == 1
    assert counts["views"] == players * counts["orders"]
    assert counts["wrong seats refused"] and counts["choices put to a seat"]
