"""The verdict of a report, which follows from its violations and from the play that was not judged."""

from collections.abc import Iterable, Sized
from typing import Literal

from engine.model.verdicts import Violation
from importers.json.fields import Json
from importers.json.write_orders import dump_violation


def verdict_of(violations: Sized, unjudged: Sized) -> Literal["legal", "illegal", "unverified"]:
    return "illegal" if violations else "unverified" if unjudged else "legal"


def with_verdict(reply: Json, unjudged: Iterable[Violation] = ()) -> Json:
    """Returns the reply with these findings added to its `unjudged`, and with the verdict that follows."""
    gaps = [*reply.get("unjudged", ()), *map(dump_violation, unjudged)]
    verdict = verdict_of(reply["violations"], gaps)
    return reply | {"verdict": verdict, "valid": verdict == "legal", "unjudged": gaps}
