"""The `note` of a reply: a few polite lines for the other player, as plain text to paste into a mail."""

from collections.abc import Mapping

from engine.model.codes import Code
from importers.json.fields import Json

MOST_TOLD = 5
_LONGEST_NAME = 120

_REMEDIES = {
    "7": "correct the mandated offensive",
    "9.1": "play the card in another way, or play another",
    "9.2": "activate only what the card pays for",
    "9.5": "carry the event out as the card says, or play the card in another way",
    "10": "leave the stack within the limits",
    "11.1": "make that move another way, or leave it out",
    "11.2": "correct the trench",
    "12.1": "choose the attackers and their target again",
    "12.2": "work the combat out again with the same dice",
    "12.3": "work the combat out again with the same dice",
    "12.4": "take the losses again, by the same dice",
    "12.5": "make the retreat again",
    "12.7": "make the advance again, or leave it out",
    "13": "redeploy another way",
    "14": "treat the units as their supply requires",
    "15": "correct the siege",
    "17": "spend the RPs another way",
}
"""By the section of the rule that was broken."""

_TO_ASK_ABOUT = (Code.DIE_UNDONE, Code.DICE_UNUSED)


def note_on(reply: Json, names: Mapping[int, str], first_file: int = 0) -> str:
    """`names` are those of the files that have one. Findings in files before `first_file` have been told already."""

    def new(key: str) -> list[Json]:
        return [one for one in reply.get(key, ()) if one.get("file", first_file) >= first_file]

    faults, gaps = new("violations"), new("unjudged")
    dice = [one for one in new("warnings") if one["code"] in _TO_ASK_ABOUT]
    if faults:
        slips = "a slip" if len(faults) == 1 else "some slips"
        lines = [f"I ran the rules referee over our game, and it found what looks like {slips}:"]
        lines += _listed([f"{_where(one, names)}{one['message']} {_remedy(one)}" for one in faults])
    else:
        nothing = "nothing new" if reply["violations"] else "no broken rule"
        lines = [f"I ran the rules referee over our game, and it found {nothing}."]
    if dice:
        lines.append("Could you tell me which dice were meant to count here?")
        lines += _listed([_where(one, names) + _first_sentence(one["message"]) for one in dice])
    if gaps:
        lines.append("It could not judge all of the play, so I may be missing something:")
        lines += _listed([_where(one, names) + _first_clause(one["message"]) for one in gaps])
    if faults:
        lines.append("Could you have a look? If it has misread the board, or you would rather play on, just say so.")
    lines += ["Thanks!"] * bool(faults or dice or gaps)
    return "\n".join("".join(letter if letter.isprintable() else "?" for letter in line) for line in lines)


def _listed(items: list[str]) -> list[str]:
    more = [f"And {len(items) - MOST_TOLD} more."] * (len(items) > MOST_TOLD)
    return [f"- {item}" for item in items[:MOST_TOLD] + more]


def _where(finding: Json, names: Mapping[int, str]) -> str:
    if "file" not in finding:
        return "" if finding.get("order") is None else f"Order {finding['order'] + 1}: "
    file, step = finding["file"], finding["step"]
    name = names.get(file, "")[:_LONGEST_NAME] or (f"File {file + 1}" if file or len(names) > 1 else "")
    place = ", ".join(filter(None, [name, f"{'step' if name else 'Step'} {step}" if step else ""]))
    return f"{place}: " if place else ""


def _remedy(fault: Json) -> str:
    parts = fault["rule"].split(".")
    remedy = _REMEDIES.get(".".join(parts[:2])) or _REMEDIES.get(parts[0]) or "play it another way"
    if fault.get("step"):
        return f"To put it right, go back to before step {fault['step']} and {remedy}."
    return f"To put it right, {remedy}." if "file" in fault or fault.get("order") is not None else "Please correct it."


def _first_sentence(message: str) -> str:
    """What follows it is advice to the reader of the report, and not to his opponent."""
    return message.partition(". ")[0].rstrip(".") + "."


def _first_clause(message: str) -> str:
    return _first_sentence(message.partition(": it ")[0])
