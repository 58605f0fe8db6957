"""Putting any number of a game's files in order, without sending them all at once."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, TypedDict, cast

from engine.audit.ordering import Join
from engine.audit.resending import in_order
from engine.model.errors import InputError
from importers.json.fields import Json, Many
from importers.json.forms import Part
from importers.json.ordering import JoinForm, dump_join, dump_ordering
from service.http.api import Api
from service.http.request import Request, Sent

api = Api("Files")

MOST_JOINS = 2_000


class JoinRequest(Request):
    """One VASSAL file."""

    FILES: ClassVar[Mapping[str, str]] = {
        "file": "A VASSAL save or log.",
        "module": "Your own `.vmod`, for its geometry.",
    }

    @classmethod
    def read(cls, sent: Sent) -> Json:
        if len(sent.files) != 1 or sent.before is not None:
            raise InputError("Send one VASSAL save or log.", "file")
        return super().read(Sent(sent.fields)) | {"sent": sent}


class JoinReply(TypedDict):
    """What `order` needs of a file."""

    join: Annotated[Json, JoinForm]


@api.post("/v1/join", takes=JoinRequest, example=None)
def join(args: Json) -> JoinReply:
    """Say how a VASSAL file joins the others of its game.

    The reply is a few numbers, with no hand, password or chat. Send those of all the files to `/v1/order`.
    """
    from importers.vassal.module.places import geometry_of  # these bring in lxml
    from importers.vassal.recorded import record

    sent: Sent = args["sent"]
    geometry = None if sent.module is None else geometry_of(sent.module)
    return {"join": dump_join(record(sent.files[0], geometry)[1])}


class OrderRequest(Request):
    """The files of one game."""

    joins = Many(Part(JoinForm), "The `join` of each file, in any order.", least=1, most=MOST_JOINS, required=True)


class PassedOverFile(TypedDict):
    """A file that adds nothing to the game."""

    file: int
    reason: Annotated[
        Literal["copy", "part", "covered", "replaced", "left"],
        "It is a `copy` of `other`; a log that is `part` of it; a save from play that is `covered` by it; a log that "
        "it has `replaced`; or a later log from the same board, which is `left` since play goes on from `other`.",
    ]
    other: int


class GapInGame(TypedDict):
    """A log that does not begin where the file before it ends."""

    before: int
    after: int
    rival: Annotated[int | None, "An earlier log that goes another way from the board where `after` begins."]


class OrderReply(TypedDict):
    """Files are known by their places in `joins`, from 0."""

    order: Annotated[list[int], "The files to send to `follow` or `validate`, in sequence."]
    passed_over: list[PassedOverFile]
    gaps: list[GapInGame]


_EXAMPLE = [Join(start, start + 1, 0, 0, (start,), (start + 1,), 1, start, 0, True, False) for start in (2, 1)]


@api.post("/v1/order", takes=OrderRequest, example={"joins": list(map(dump_join, _EXAMPLE))})
def order(args: Json) -> OrderReply:
    """Put a game's files in order: by how they join, and then by their own dates."""
    return cast(OrderReply, dump_ordering(in_order(args["joins"])))
