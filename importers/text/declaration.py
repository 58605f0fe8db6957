"""The words that declare an attack: `Attack: Sedan from Liege with GE1 GE2`. They are read without a board."""

from typing import NamedTuple

from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Space
from engine.facts.units import Stack
from importers.json.names import SPACE
from importers.text.units import MOST_READINGS, Mentions, Placed, Stacks, by_space, mentions, of_side, placed, within
from importers.text.words import MAX_LINE, Mismatch, NotUnderstood, Words, words_of

_MOST_SPACES = 12


class Group(NamedTuple):
    """Some attackers. With no spaces they are looked for beside the target, and with no units they are all there."""

    spaces: list[Space]
    units: list[Mentions]


class Declaration(NamedTuple):
    target: Space
    groups: list[Group]
    text: str = ""
    flanking: bool | None = None  # None if the line does not say
    pin: Space | None = None

    def attackers(self, stacks: Stacks) -> list[dict[Space, Stack]]:
        """Returns each set of attackers that the words may mean on this board. There may be none."""
        try:
            return self.on(stacks, None)
        except NotUnderstood:
            return []

    def on(self, stacks: Stacks, side: Side | None) -> list[dict[Space, Stack]]:
        """Does as `attackers`, but says why if there is none. `side` attacks, if the target does not show who does."""
        there = stacks.get(self.target, ())
        side = side or (ENEMY[there[0].side] if there else None)
        ways: list[Placed] = [()]
        for group in self.groups:
            ways = [way + more for way in ways for more in self._found(group, stacks, side)][:MOST_READINGS]
        return list(map(by_space, ways))

    def _found(self, group: Group, stacks: Stacks, side: Side | None) -> list[Placed]:
        if not group.units[0]:
            if empty := [space for space in group.spaces if not stacks.get(space)]:
                raise NotUnderstood(f"There is no unit in {empty[0]}.")
            return [tuple((space, unit) for space in group.spaces for unit in stacks[space])]
        if group.spaces:
            return placed(group.units, *within(stacks, group.spaces))
        own = of_side(stacks, side, group.units)
        near = {space: stack for space, stack in own.items() if space in self.target.lines or space is self.target}
        armies = {unit.counter for one in group.units[0] for unit in one.units if unit.army and len(one.units) == 1}
        far = {space: some for space, stack in own.items() if (some := tuple(u for u in stack if u.counter in armies))}
        return placed(group.units, far | near, f"beside {self.target}")


def _spaces(words: Words) -> list[Space]:
    spaces = [words.needed(SPACE)]
    while len(spaces) < _MOST_SPACES and (space := words.name_after(SPACE, "and")):
        spaces.append(space)
    return list(dict.fromkeys(spaces))


def _units(words: Words) -> list[Mentions]:
    if words.take("all", "everything"):
        return [()]
    units = mentions(words)
    if not units[0]:
        raise Mismatch
    return units


def _groups(words: Words) -> list[Group]:
    """Takes `from Liege with GE1, from Koblenz with GE3`, or `with GE1 from Liege and GE3 from Koblenz`."""
    groups: list[Group] = []
    if words.take("with", "by"):
        while len(groups) < _MOST_SPACES:
            start = words.at
            words.take("and with", "and", "with")
            if not (units := mentions(words))[0]:
                words.at = start
                break
            groups.append(Group(_spaces(words) if words.take("from", "in") else [], units))
    else:
        while len(groups) < _MOST_SPACES and (words.take("from", "and from") or (groups and _space_follows(words))):
            groups.append(Group(_spaces(words), _units(words) if words.take("with") else [()]))
    if not groups:
        raise Mismatch
    return groups


def _space_follows(words: Words) -> bool:
    start = words.at
    words.take("and")
    before_space = words.at
    found = words.name(SPACE) is not None
    words.at = before_space if found else start
    return found


def declaration(words: Words) -> Declaration:
    """Takes a declaration, which may also be put as `GE1 GE2 attack Sedan`."""
    if not words.take("attack", "attacking", "att"):
        units = mentions(words)
        spaces = _spaces(words) if words.take("from", "in") else []
        if not units[0]:
            raise Mismatch
        words.expect("attack", "attacks")
        target = words.needed(SPACE)
        return Declaration(target, [Group(spaces or (_spaces(words) if words.take("from") else []), units)])
    words.take("on")
    return Declaration(words.needed(SPACE), _groups(words))


def flank_named(words: Words) -> Space | None:
    """Takes `flank attempt pinning from Liege`, and returns the pinning space."""
    if not words.take("flank attack", "flank attempt", "flank"):
        return None
    words.take("pinning from", "pinning", "pin from", "pin", "from")
    return words.needed(SPACE)


def declaration_in(line: str) -> Declaration | None:
    """Reads a line of chat that is a declaration, perhaps with its flank attempt, and nothing else.

    Talk about an attack must not bind anyone. So the line begins with `Attack:`, or else with `Attack` and names both
    the spaces and the units.
    """
    begun = line.strip().lower()
    if len(line) > MAX_LINE or not begun.startswith("attack"):
        return None
    words = Words(words_of(line))
    try:
        declared = declaration(words)
        if words.take("no flank attack", "no flank attempt", "no flank"):
            declared = declared._replace(flanking=False)
        elif pin := flank_named(words):
            declared = declared._replace(flanking=True, pin=pin)
        words.finish()
    except Mismatch:
        return None
    has_colon = begun.removeprefix("attack").lstrip().startswith(":")
    is_whole = words.words[0].key == "attack" and all(group.spaces and group.units[0] for group in declared.groups)
    return declared._replace(text=line.strip()) if has_colon or is_whole else None
