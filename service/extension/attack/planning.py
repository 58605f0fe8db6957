"""Before the declaration: the player picks a target and his attackers, and sees the strengths and the odds."""

from collections.abc import Iterator, Mapping, Sequence

from engine.audit.leading.declaring import start_if_declared
from engine.facts.cards import Timing
from engine.facts.sides import Side
from engine.facts.spaces import RESERVE, SPACES, Space
from engine.facts.units import Stack, Unit, listed
from engine.model.orders import OPEN, Attack, Flank
from engine.model.position import Position
from engine.model.verdicts import Illegal
from engine.queries import questions
from engine.rules.combat.cards import usable
from engine.rules.combat.fire import volley
from engine.rules.combat.flank import flank_drm, flank_refusal
from engine.rules.combat.procedure import declare
from engine.rules.combat.state import Combat
from engine.rules.control import enemy_forts
from engine.rules.dice import FACES
from engine.rules.draft import Draft
from engine.table.gestures import Mark, Sign
from importers.text.writing import write_declaration
from importers.vassal.live.acts import say
from importers.vassal.live.making import acts_for
from importers.vassal.live.session import Session
from importers.vassal.module.things import Counter
from service.extension.attack.panel import AttackMemo, Button, Panel
from service.routes.odds import odds_reply

_CANCEL = Button("cancel", "Cancel")
_SELECT = "Select the attacking units on the map, and choose Attack again. You can add others once you have the target."

Placed = tuple[Unit, Space]


def _stacks(placed: Sequence[Placed]) -> dict[Space, Stack]:
    return {space: tuple(unit for unit, at in placed if at is space) for _, space in placed}


def _reasons(items: Sequence[tuple[int, str]]) -> str:
    return ", ".join(f"{reason} {value:+}" for value, reason in items) or "none"


def _fire_rows(combat: Combat) -> list[list[str]]:
    """Lays out each side's fire before any card or loss."""
    columns = []
    for side in (combat.attacker, combat.defender):
        items = [f"{fighter.unit}:\u00a0{fighter.unit.cf}" for fighter in combat.fighters[side]]
        items += [f"fort:\u00a0{combat.fort}"] * bool(side is combat.defender and combat.fort)
        shot = volley(combat, side, combat.fighters[side])
        assert shot
        column = f"{shot.column.label}, {'Army' if shot.army_table else 'Corps'} Table"
        numbers = " ".join(str(shot.loss_number(roll)) for roll in FACES)
        cells = ", ".join(items), str(shot.strength), _reasons(shot.shifts), column, _reasons(shot.drms), numbers
        columns.append([combat.role(side).title(), *cells])
    titles = "", "Units", "Strength", "Column shifts", "Column", "Die modifiers", "Loss by die"
    return [list(row) for row in zip(titles, *columns, strict=True)]


def _odds(position: Position, order: Attack) -> tuple[list[list[str]], list[str]]:
    """Returns the table of chances, and the sentences that go with it."""
    reply = odds_reply(position, order)
    words = reply["words"]
    assert words
    pinning = f", and that {SPACES[pin]} pins" if reply["with_flank"] and (pin := reply["with_flank"]["pin"]) else ""
    rows = [["", *words["chances"]["head"]], *words["chances"]["rows"]]
    return rows, [f"The odds assume that no combat card is played{pinning}."]


def _declarations(combat: Combat, order: Attack) -> Iterator[tuple[Button, Attack]]:
    """Yields each way to declare. Where only a card could allow a flank attempt, that is asked after the cards."""
    if flank_refusal(combat) is None:
        for pin in order.attackers:
            label = f"Declare, with a flank attempt pinning from {pin} (+{flank_drm(combat, pin)})"
            yield Button(f"declare {pin.id}", label), order._replace(flank=Flank(pin))
        yield Button("declare", "Declare, with no flank attempt"), order._replace(flank=None)
    else:
        yield Button("declare", "Declare the attack"), order._replace(flank=OPEN)


def _flank_text(combat: Combat) -> list[str]:
    if (refusal := flank_refusal(combat)) is None:
        return []
    by_card = not flank_refusal(combat, trench_aside=True) and any(
        card.timing is Timing.BEFORE_FLANK for card in usable(combat, combat.attacker)
    )
    return [refusal.message + " A combat card may change that, once the attack is declared." * by_card]


def _may_join(position: Position, unit: Unit, space: Space, target: Space) -> bool:
    """A space that is not yet activated is offered for as long as any OPS are left."""
    action = position.action
    may_pay = action and action.points > 0 and space not in action.activated
    return bool(may_pay or questions.attacks(position, space, (unit,)) & target.bit)


class Plan:
    def __init__(self, session: Session, memo: AttackMemo) -> None:
        self._session, self._state = session, session.following.state
        self._on_the_map: Mapping[str, Placed] = {
            key.decode(errors="replace"): (thing.unit, thing.place)
            for key, thing in session.scene.things.items()
            if isinstance(thing, Counter) and isinstance(thing.place, Space) and thing.place is not RESERVE
        }
        self._memo = memo._replace(pieces=tuple(key for key in dict.fromkeys(memo.pieces) if key in self._on_the_map))

    def panel(self, choice: str) -> Panel:
        """Shows the plan after the player's choice, which may be none."""
        verb, _, name = choice.partition(" ")
        memo = self._memo
        if verb == _CANCEL.id:
            return Panel(memo._replace(pieces=(), target=None))
        if verb == "add" and name in self._on_the_map:
            memo = memo._replace(pieces=tuple(dict.fromkeys((*memo.pieces, name))))
        elif verb == "leave" and memo.pieces[1:]:
            memo = memo._replace(pieces=tuple(key for key in memo.pieces if key != name))
        placed = [self._on_the_map[key] for key in memo.pieces]
        sides = {unit.side for unit, _ in placed}
        if len(sides) != 1:
            return Panel(memo._replace(pieces=(), target=None), "Attack", prompt=_SELECT, buttons=[_CANCEL])
        targets = self._targets(placed, *sides)
        if verb == "target":
            memo = memo._replace(target=next((space for space in targets if space.id == name), None))
        if memo.target:
            return self._preview(memo, memo.target, placed, choice)
        units = listed(unit for unit, _ in placed)
        prompt = f"Click the space that {units} attack{'s' * (len(placed) == 1)}."
        buttons = [Button(f"target {space.id}", str(space), [space], at_once=True) for space in targets]
        nothing = f"No enemy unit or fort is within reach of {'all of ' * bool(placed[1:])}{units}."
        return Panel(memo, "Attack", prompt=prompt if targets else nothing, buttons=[*buttons, _CANCEL])

    def _targets(self, placed: Sequence[Placed], side: Side) -> list[Space]:
        """Lists the enemy's spaces that all the units touch. Whether the rules allow the attack is said afterwards."""
        position, table = self._state.standing.position, self._state.table
        near = set.intersection(*({space, *space.lines} for _, space in placed))
        held = {space for unit, space in self._on_the_map.values() if unit.side is not side}
        forts = enemy_forts(position, side) & ~table.destroyed
        return sorted((space for space in near if space in held or space.bit & forts), key=str)

    def _changes(self, memo: AttackMemo, target: Space, side: Side, position: Position | None) -> Iterator[Button]:
        """Yields a button for each attacker that may be left out, and for each other unit that may join."""
        for key, (unit, space) in self._on_the_map.items():
            if key in memo.pieces and memo.pieces[1:]:
                yield Button(f"leave {key}", f"Leave out {unit} in {space}", [space])
            beside = key not in memo.pieces and unit.side is side and (space is target or target in space.lines)
            if beside and (position is None or _may_join(position, unit, space, target)):
                yield Button(f"add {key}", f"Add {unit} in {space}", [space])

    def _preview(self, memo: AttackMemo, target: Space, placed: Sequence[Placed], choice: str) -> Panel:
        title, side = f"Attack on {target}", placed[0][0].side
        try:
            position, order = start_if_declared(self._state, target, _stacks(placed))
            combat = declare(Draft(position), order)
        except Illegal as refusal:
            buttons = [*self._changes(memo, target, side, None), _CANCEL]
            return Panel(memo, title, prompt=refusal.violations[0].message, buttons=buttons, target=target)
        ways = dict(_declarations(combat, order))
        unmarked = [space for space in order.attackers if self._state.table.activated.get(space) is not Sign.ATTACK]
        for button, declared in ways.items():
            if button.id == choice:
                markers = acts_for(self._session, [Mark(Sign.ATTACK, space, side) for space in unmarked])
                acts = [*markers, say(write_declaration(declared))]
                return Panel(AttackMemo(sides=frozenset([side])), title, target=target, acts=acts)
        chances, assumed = _odds(position, order) if self._session.agreed.advice else ([], [])
        text = [*_flank_text(combat), *assumed]
        text += [f"Declaring puts an Attack marker in {listed(unmarked)}."] * bool(unmarked)
        rows = _fire_rows(combat) + chances
        prompt = "The declaration goes in the chat and the log, and it binds you."
        buttons = [*ways, *self._changes(memo, target, side, position), _CANCEL]
        return Panel(memo, title, text, rows, prompt, buttons, target)
