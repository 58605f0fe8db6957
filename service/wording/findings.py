"""Where a finding lies, whether it is news, and the verdict in a sentence."""

from collections.abc import Mapping

from importers.json.fields import Json
from service.wording.words import counted

_LONGEST_NAME = 120

FileNames = Mapping[int, str]
"""The names of a game's files by their number, counted from 0. A file need not have one."""


def is_new(finding: Json, first_file: int) -> bool:
    """A finding is news if it is marked `new`. Without that mark, it is news unless it lies before `first_file`."""
    return bool(finding.get("new", finding.get("file", first_file) >= first_file))


def step_label(file: int, step: int, names: FileNames) -> str:
    """Names a step as the start of a line. Step 0 is a file's first board, which is all that a save has."""
    name = names.get(file, "")[:_LONGEST_NAME] or (f"File {file + 1}" if file or len(names) > 1 else "")
    if not step:
        return f"{name}: " if name else ""
    return f"{name}, step {step}: " if name else f"Step {step}: "


def finding_text(finding: Json, names: FileNames) -> str:
    """Gives a finding's message after its step or, for the writer of a record, its place among the `orders`."""
    if "step" in finding and not finding["code"].startswith("assumed-"):
        return f"{step_label(finding['file'], finding['step'], names)}{finding['message']}"
    if "line" in finding:
        return f"Line {finding['line']}: {finding['message']}"
    if finding.get("order") is not None:
        return f"orders[{finding['order']}]: {finding['message']}"
    return str(finding["message"])


def doubts_of(reply: Json) -> list[Json]:
    """Returns the warnings on which the verdict depends."""
    return [one for one in reply.get("warnings", ()) if one.get("doubt")]


def caveats_text(doubts: int, corrections: int, unmended: int = 0) -> str:
    """Counts what stands beside a verdict. The text is empty if nothing does."""
    parts = [counted(doubts, "doubt")] if doubts else []
    parts += [f"{counted(corrections, 'marker')} to correct"] if corrections else []
    parts += [f"{counted(unmended, 'space')} to put right before the action can end"] if unmended else []
    return f"{', '.join(parts)}." if parts else ""


def caveats_of(reply: Json) -> str:
    unmended = {space for one in reply.get("unchecked", ()) if one.get("mendable") for space in one["spaces"][:1]}
    return caveats_text(len(doubts_of(reply)), len(reply.get("corrections", ())), len(unmended))


def verdict_text(reply: Json) -> str:
    """Gives the verdict and its caveats. If some play was not judged, the text leads up to the list of it."""
    caveats = f" {caveats_of(reply)}".rstrip()
    if reply["verdict"] == "illegal":
        rest = " Some play was not judged:" if reply["unjudged"] else ""
        return f"Verdict: {counted(len(reply['violations']), 'violation')}.{caveats}{rest}"
    if reply["unjudged"]:
        return f"Verdict: unverified.{caveats} No fault was found, but some play was not judged:"
    return f"Verdict: no rule is {'certainly ' if doubts_of(reply) else ''}broken.{caveats}"
