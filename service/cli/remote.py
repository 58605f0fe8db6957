"""Reaching the service that `--server` names. The client is slow to import, and so is loaded only when needed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from engine.model.errors import InputError

if TYPE_CHECKING:
    from pog_referee import Referee

_OF_A_PROXY = (401, 403, 407, 429)  # these may well come from what stands in front of a referee


@contextmanager
def refusals() -> Iterator[None]:
    """Turns the client's errors into the command's."""
    from pog_referee import RefereeError

    try:
        yield
    except RefereeError as error:
        raise InputError(str(error)) from None


def connect(url: str) -> "Referee":
    """A client for the address, once it has answered as a referee. A save holds passwords, so none is sent sooner."""
    from pog_referee import Referee

    referee = Referee(url)
    with refusals():
        if not _is_a_referee(referee):
            referee.close()
            raise InputError(
                "What answers at that address is another program, and not a referee. "
                "Give --server the address that `pog serve` prints."
            )
    return referee


def _is_a_referee(referee: "Referee") -> bool:
    """Many services answer `/healthz` just as ours does, so this asks for a starting position."""
    from pog_referee import Rejected

    try:
        return {"scenario", "war_status", "units"} <= referee.scenario(name="campaign").keys()
    except Rejected as refusal:
        if refusal.status in _OF_A_PROXY:
            raise
        return False
