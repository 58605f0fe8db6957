"""Finds which spaces are connected, for supply and SR. A set of spaces is an integer, with a bit for each."""

from collections.abc import Collection

from engine.facts.spaces import SPACES, Mask, mask

_WIDTH = 8


def _neighbour_tables() -> list[list[Mask]]:
    """Makes a table for each run of eight spaces, which gives the neighbours of every subset of that run.

    Only lines that are open to everyone count.
    """
    around = [mask(line.to for line in space.lines.values() if not line.only) for space in SPACES.values()]
    tables = []
    for first in range(0, len(around), _WIDTH):
        table = [0]
        for neighbours in around[first : first + _WIDTH]:
            table += [bits | neighbours for bits in table]
        tables.append(table)
    return tables


_TABLES = _neighbour_tables()
_BY_TOP_BIT = [(0, _TABLES[0])] + [(i - i % _WIDTH, _TABLES[i // _WIDTH]) for i in range(len(SPACES))]
_RESTRICTED = {s.bit | line.to.bit: line.only for s in SPACES.values() for line in s.lines.values() if line.only}


def flood(start: Mask, passable: Mask) -> Mask:
    """Returns `start` and every space that it reaches through `passable`, along lines that are open to everyone."""
    unseen = passable & ~start
    frontier = start
    while frontier:
        shift, table = _BY_TOP_BIT[frontier.bit_length()]
        run = frontier >> shift
        found = table[run] & unseen
        unseen ^= found
        frontier ^= run << shift | found
    return start | passable ^ unseen & passable


def dashed_lines(users: Collection[str]) -> tuple[Mask, ...]:
    """Returns the restricted lines that any of these may use, each as the set of its two ends."""
    return tuple(sorted(ends for ends, only in _RESTRICTED.items() if not only.isdisjoint(users)))


class Regions:
    """A set of spaces, cut into its connected parts as they are asked for, so that none is flooded twice."""

    def __init__(self, passable: Mask) -> None:
        self.passable = passable
        self._parts: list[Mask] = []

    def around(self, start: Mask) -> Mask:
        """Returns the parts that hold any of `start`."""
        start &= self.passable
        reach = 0
        for part in self._parts:
            if part & start:
                reach |= part
        start &= ~reach
        while start:
            part = flood(start & -start, self.passable)
            self._parts.append(part)
            reach |= part
            start &= ~part
        return reach

    def reach(self, start: Mask, dashed: tuple[Mask, ...], ports: Mask = 0) -> Mask:
        """Returns all that can be reached from `start` overland, by these dashed lines, and from any of `ports` to
        another.
        """
        passable = self.passable
        links = [pair for pair in dashed if pair & passable == pair]
        if ports:
            links.append(ports & passable)
        reach = self.around(start)
        while True:
            beyond = 0
            for link in links:
                if link & reach:
                    beyond |= link
            beyond &= ~reach
            if not beyond:
                return reach
            reach |= self.around(beyond)
