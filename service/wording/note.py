"""The `note` of a reply: a few polite lines for the other player, as plain text to paste into a mail."""

from engine.model.codes import Code
from importers.json.fields import Json
from service.wording.findings import FileNames, is_new, step_label
from service.wording.words import counted, printable

MOST_TOLD = 5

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
"""How a slip is put right, by the section of the rule that was broken."""

_TO_ASK_ABOUT = (Code.DIE_UNDONE, Code.DICE_UNUSED)


def note_on(reply: Json, names: FileNames, first_file: int = 0) -> str:
    """Writes the note. Findings in the files before `first_file` have been told already, unless marked `new`."""

    def new(key: str) -> list[Json]:
        return [one for one in reply.get(key, ()) if is_new(one, first_file)]

    faults, gaps = new("violations"), new("unjudged")
    dice = [one for one in new("warnings") if one["code"] in _TO_ASK_ABOUT]
    doubts = [one for one in new("warnings") if one.get("doubt") and one not in dice]
    settled = [one for one in new("warnings") if one["code"] in (Code.PUT_RIGHT, Code.AGREED) and one not in doubts]
    if faults:
        slips = "a slip" if len(faults) == 1 else "some slips"
        lines = [f"I ran the rules referee over our game, and it found what looks like {slips}:"]
        lines += _listed([f"{_where(one, names)}{one['message']} {_remedy(one)}".rstrip() for one in faults])
    else:
        clean = "no rule that is certainly broken" if dice or doubts else "no broken rule"
        nothing = "nothing new" if reply["violations"] else clean
        apart = ", apart from what is settled" if settled else ""
        lines = [f"I ran the rules referee over our game, and it found {nothing}{apart}."]
    if settled:
        lines.append("It takes this as settled:")
        lines += _listed([_briefly(one, names) for one in settled])
    if doubts:
        lines.append(f"It has {counted(len(doubts), 'doubt')}. Could you tell me if this is how you played it?")
        lines += _listed([_briefly(one, names) for one in doubts])
    if dice:
        lines.append("Could you tell me which dice were meant to count here?")
        lines += _listed([_briefly(one, names) for one in dice])
    if gaps:
        lines.append("It could not judge all of the play, so I may be missing something:")
        lines += _listed([_briefly(one, names) for one in gaps])
    if corrections := reply.get("corrections"):
        lines.append(
            f"By its count there {'are' if corrections[1:] else 'is'} {counted(len(corrections), 'marker')} to correct:"
        )
        lines += _listed([one["message"] for one in corrections])
    if faults:
        lines.append("Could you have a look? If it has misread the board, or you would rather play on, just say so.")
    if faults or doubts or dice or gaps or corrections:
        lines.append("Thanks!")
    return "\n".join(map(printable, lines))


def _listed(items: list[str]) -> list[str]:
    more = [f"And {len(items) - MOST_TOLD} more."] if items[MOST_TOLD:] else []
    return [f"- {item}" for item in items[:MOST_TOLD] + more]


def _where(finding: Json, names: FileNames) -> str:
    if "line" in finding:
        return f"Line {finding['line']}: "
    if "file" not in finding:
        return "" if finding.get("order") is None else f"Order {finding['order'] + 1}: "
    return step_label(finding["file"], finding["step"], names)


def _remedy(fault: Json) -> str:
    if fault.get("brief"):
        return ""  # the message itself says what to do
    parts = fault["rule"].split(".")
    remedy = _REMEDIES.get(".".join(parts[:2])) or _REMEDIES.get(parts[0]) or "play it another way"
    if fault.get("step"):
        return f"To put it right, go back to before step {fault['step']} and {remedy}."
    return f"To put it right, {remedy}." if "file" in fault or fault.get("order") is not None else "Please correct it."


def _briefly(finding: Json, names: FileNames) -> str:
    """Leaves out a message's advice, which is for the reader of the report and not for his opponent."""
    return f"{_where(finding, names)}{finding.get('brief') or finding['message']}"
