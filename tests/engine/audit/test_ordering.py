"""The order of a game's files, from their joins alone."""

import random

import pytest

from engine.audit.ordering import Join
from engine.audit.resending import in_order


def log(start, end, saved, *play, marks=(0, 0), damaged=False):
    return Join(start, end, *marks, play or (1000 + saved,), (end,), 1, 0, saved, True, damaged)


def save(board, saved, actions=0):
    return Join(board, board, 0, 0, (), (), 1, actions, saved, False, False)


GAMES = {
    "dates that lie": ([log(1, 2, 9), log(2, 3, 5), log(3, 4, 1)], [], []),
    "logs that change nothing": ([log(1, 1, 1), log(1, 1, 2), log(1, 2, 3), log(2, 2, 9), log(2, 3, 5)], [], []),
    "a loop": ([log(1, 2, 1), log(2, 3, 2), log(3, 2, 3), log(2, 2, 4), log(2, 4, 5)], [], []),
    "the chart against the dates": ([log(1, 1, 5, marks=(1, 2)), log(1, 2, 1, marks=(2, 3))], [], []),
    "a replay": ([log(1, 2, 1, 7), log(1, 3, 2, 7, 8), log(3, 4, 3)], [], []),
    "a replay of two": ([log(1, 2, 1, 7), log(2, 3, 2, 8), log(1, 4, 3, 7, 8, 9)], [1], []),
    "a cut copy": ([log(1, 2, 0, 7, damaged=True), log(1, 3, 1, 7, 8)], [0], []),
    "a copy saved later": ([log(1, 2, 1, 7, 8), log(1, 2, 5, 7, 8), log(2, 3, 2)], [1], []),
    "a missing log": ([log(1, 2, 1), log(3, 4, 3)], [], [(0, 1, None)]),
    "a log played again": ([log(1, 2, 1), log(2, 9, 2), log(2, 3, 3), log(3, 4, 4)], [1], []),
    "the last log sent again": ([log(1, 2, 1), log(2, 9, 2), log(2, 3, 3)], [1], []),
    "sent again twice": ([log(1, 7, 1), log(1, 8, 2), log(1, 9, 3)], [0, 1], []),
    "sent again, shorter": ([log(1, 3, 1, 7, 8), log(1, 2, 2, 7)], [0], []),
    "sent again, shorter, and played on": ([log(1, 3, 1, 7, 8), log(1, 2, 2, 7), log(2, 4, 3)], [0], []),
    "play goes on from the older": ([log(1, 2, 1), log(2, 3, 2), log(1, 9, 3)], [2], []),
    "play goes on from both": ([log(1, 2, 1), log(2, 3, 2), log(1, 8, 3), log(8, 9, 4)], [], [(1, 2, 0)]),
    "a replay of all but a step": ([log(1, 2, 1, 6), log(2, 3, 2, 7, 8), log(1, 4, 3, 6, 7, 9)], [1], []),
    "a save from a withdrawn log": ([log(1, 9, 1), save(9, 2), log(1, 2, 3)], [0, 1], []),
    "saves among logs": ([save(1, 1), log(1, 2, 2), save(7, 3), log(2, 3, 4), save(8, 5)], [0, 2], []),
    "saves, by the chart": ([save(1, 9, actions=1), save(2, 1, actions=2)], [], []),
}


@pytest.mark.parametrize(("joins", "passed_over", "gaps"), GAMES.values(), ids=GAMES)
def test_any_shuffle_comes_out_in_the_true_order(joins, passed_over, gaps):
    for seed in range(12):
        true = random.Random(seed).sample(range(len(joins)), len(joins))
        found = in_order([joins[file] for file in true])
        assert [true[file] for file in found.order] == [file for file in range(len(joins)) if file not in passed_over]
        assert sorted(true[one.file] for one in found.passed_over) == passed_over
        assert [tuple(None if file is None else true[file] for file in gap) for gap in found.gaps] == gaps


def test_two_saves_are_compared_even_if_alike():
    assert in_order([save(1, 1), save(1, 1)]) == ([0, 1], [], [])
