"""The game's report in words, as parts that the page and the command lay out alike. It accuses nobody."""

from collections.abc import Iterable
from typing import Annotated, TypedDict

from engine.facts.sides import AP, CP, ENEMY, SIDE_NAMES, SIDES, Side
from engine.facts.units import listed
from engine.queries.ledger import Stake
from engine.queries.review import TRIES, Measure, Review, Swing, Tally, Trial
from engine.rules.dice import FACES
from service.wording.words import capitalised, counted

_RAREST = 10_000
_FAIR_AVERAGE = sum(FACES) / len(FACES)
_SIDE_TITLES = {CP: "Central Powers", AP: "Allies"}
_TRY_TITLES = {Stake.FLANK: "Flank attempts", Stake.TRENCH: "Trench rolls", Stake.SIEGE: "Siege rolls"}

PARTIAL = "Some of the play was not judged, so its dice may be missing here. Check the game to see which."
_PILES = "The discards are as the last board has them. They may be out of date if the cards are kept elsewhere."
_COUNTED = (
    "Only the dice that the files show are counted. A record's dice are taken as written, so review a game's logs, "
    "and not a record that was made from them."
)


class ReviewPart(TypedDict):
    """One part of the report: a title, then a table, sentences and a list. Any of the last three may be empty."""

    id: Annotated[str, "`luck`, `dice`, `losses`, `tries`, `swings`, `vp`, `cards-cp` or `cards-ap`."]
    title: str
    columns: Annotated[list[str], "The table's headings, less that of the first column."]
    rows: Annotated[list[list[str]], "Each begins with its own heading."]
    sentences: list[str]
    items: Annotated[list[str], "For `swings`, one for each of the reply's `swings`."]


def _part(
    name: str,
    title: str,
    sentences: Iterable[str] = (),
    rows: Iterable[list[str]] = (),
    columns: Iterable[str] = (),
    items: Iterable[str] = (),
) -> ReviewPart:
    table = list(rows)
    return ReviewPart(
        id=name, title=title, columns=list(columns), rows=table, sentences=list(sentences), items=list(items)
    )


def how_often(chance: float) -> str:
    if chance < 1 / _RAREST:
        return f"fewer than 1 game in {_RAREST:,}"
    if chance > 0.95:
        return "nearly every game"
    if chance > 0.25:
        return f"about {round(10 * chance)} games in 10"
    return f"about 1 game in {float(f'{1 / chance:.2g}'):,.0f}"


def _average(faces: list[int]) -> float:
    return sum(face * count for face, count in zip(FACES, faces, strict=True)) / sum(faces)


def _oddity(review: Review, trial: Trial) -> str:
    side = SIDE_NAMES[trial.side]
    if trial.measure is Measure.LOSSES:
        return f"the fire has favoured {side}"
    if trial.measure is Measure.EVENNESS:
        return f"the six faces have come up unevenly for {side}"
    is_high = _average(review.sides[trial.side].faces) > _FAIR_AVERAGE
    return f"the dice of {side} have run {'high' if is_high else 'low'}"


def _luck(review: Review) -> ReviewPart:
    if not review.trials:
        return _part("luck", "Luck", ["No die is shown, so there is nothing to say of luck."])
    tests = f", allowing for the {len(review.trials)} tests that are made" if review.trials[1:] else ""
    often = f"Fair dice give luck at least this odd in {how_often(review.chance)}{tests}."
    if not review.unusual:
        return _part("luck", "Luck", ["The luck in this game is not unusual.", often, _COUNTED])
    opening = f"The luck in this game is unusual: {_oddity(review, review.trials[0])}."
    caution = "One fair game in twenty is called unusual, and this says nothing about either player."
    return _part("luck", "Luck", [opening, often, caution, _COUNTED])


def _dice(review: Review) -> ReviewPart:
    def row(side: Side) -> list[str]:
        faces = review.sides[side].faces
        return [_SIDE_TITLES[side], *map(str, faces), f"{_average(faces):.2f}" if any(faces) else "none"]

    def sentence(trial: Trial) -> str:
        rolls = counted(sum(review.sides[trial.side].faces), "roll")
        return f"Over the {rolls} of {SIDE_NAMES[trial.side]}, fair dice stray as far in {how_often(trial.chance)}."

    averages = [one for side in SIDES for one in review.trials if (one.measure, one.side) == (Measure.AVERAGE, side)]
    sentences = [f"Fair dice average {_FAIR_AVERAGE}.", *map(sentence, averages)]
    return _part("dice", "Dice", sentences, map(row, SIDES), [*map(str, FACES), "Average"])


def _losses(review: Review, trial: Trial) -> ReviewPart:
    def row(side: Side) -> list[str]:
        fires = review.sides[side].fire, review.sides[ENEMY[side]].fire
        return [_SIDE_TITLES[side], *(f"{fire.got} ({fire.expected:.1f})" for fire in fires)]

    own, other = review.sides[trial.side].fire, review.sides[ENEMY[trial.side]].fire
    gain = round(own.got - own.expected - other.got + other.expected, 1)
    balance = f"On balance {SIDE_NAMES[trial.side]} are {gain} ahead of that. " if gain else ""
    sentences = [
        "These are sums of Loss Numbers. In brackets is what fair dice give on the same columns.",
        f"{balance}Fair dice stray as far in {how_often(trial.chance)}.",
    ]
    return _part("losses", "Losses", sentences, map(row, SIDES), ["Given", "Taken"])


def _tries(review: Review) -> ReviewPart:
    def cell(side: Side, stake: Stake) -> str:
        tally, dug = review.sides[side].tries[stake], review.sides[side].dug
        if stake is Stake.TRENCH and dug:
            return f"{dug + tally.got} dug"
        return f"{tally.got} of {tally.rolls} ({tally.expected:.1f})" if tally.rolls else "none"

    sentences = ["These are the rolls that succeeded. In brackets is what fair dice give."]
    if any(side.dug for side in review.sides.values()):
        sentences.append("A log does not show which dice were failed tries for a trench, so those have no such figure.")
    rows = ([_TRY_TITLES[stake], *(cell(side, stake) for side in SIDES)] for stake in TRIES)
    return _part("tries", "Flanks, trenches and sieges", sentences, rows, _SIDE_TITLES.values())


def _swing(swing: Swing) -> str:
    def inflicted(fire: Tally) -> str:
        return f"{fire.got} where {fire.expected:.1f} was expected"

    when = f"Turn {swing.turn}" + (f", round {swing.round}" if swing.round else "")
    fires = {"gave": swing.attack, "took": swing.defence}
    gave = [f"{verb} {inflicted(fire)}" for verb, fire in fires.items() if fire.rolls]
    lucky = SIDE_NAMES[swing.attacker if swing.gain > 0 else ENEMY[swing.attacker]]
    attack = f"{SIDE_NAMES[swing.attacker]} attacked {swing.space}, and {' and '.join(gave)}"
    return f"{when}: {attack}. That is {abs(swing.gain):.1f} in favour of {lucky}."


def _vp(review: Review) -> ReviewPart:
    items = [(one.vp, one.reason + f", {one.times} times" * (one.times > 1)) for one in review.causes]
    for side, sign in ((CP, 1), (AP, -1)):
        if spaces := review.sides[side].spaces:
            items.append((sign * len(spaces), f"{SIDE_NAMES[side]} hold {listed(sorted(map(str, spaces)))}"))
    items += [(review.unexplained, "not shown by the play")] * bool(review.unexplained)
    rows = [[capitalised(reason), f"{vp:+d}" if index else str(vp)] for index, (vp, reason) in enumerate(items)]
    return _part("vp", "VP by cause", rows=[*rows, ["Total", str(review.vp)]])


def _cards(review: Review, side: Side) -> ReviewPart:
    cards = review.sides[side].cards
    piles = {"Removed": cards.removed, "Discarded": cards.discarded}
    piles |= {"Face up": cards.face_up} if cards.face_up else {}
    piles["Not yet seen, in the hand or the draw pile"] = cards.unseen
    items = (f"{title} ({len(pile)}): {'; '.join(map(str, pile)) or 'none'}." for title, pile in piles.items())
    return _part(f"cards-{side}", f"Cards of {SIDE_NAMES[side]}", [_PILES] * bool(cards.discarded), items=items)


def review_parts(review: Review) -> list[ReviewPart]:
    parts = [_luck(review)]
    parts += [_dice(review)] if review.trials else []
    parts += [_losses(review, trial) for trial in review.trials if trial.measure is Measure.LOSSES]
    if any(side.dug or any(tally.rolls for tally in side.tries.values()) for side in review.sides.values()):
        parts.append(_tries(review))
    if review.swings:
        parts.append(_part("swings", "The combats that luck swung most", items=map(_swing, review.swings)))
    return [*parts, _vp(review), *(_cards(review, side) for side in SIDES)]
