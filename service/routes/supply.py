"""Who is in supply, and by what line."""

from marshmallow import Schema, fields

from engine.facts.spaces import spaces_in
from engine.queries.supply_report import SupplyLine, supply_report
from importers.json import dump_stacks, names
from importers.json.fields import Json, Name, Table
from importers.json.pieces import Stacks
from service.api import Api
from service.forms import Question
from service.replies import Answer, many, named
from service.situation import situation

api = Api("Questions")


class SupplyTrace(Schema):
    """One unit's supply."""

    space = Name(names.SPACE, required=True)
    unit = Name(names.UNIT, required=True)
    supplied = fields.Boolean(required=True)
    rule = fields.String(required=True)
    source = Name(names.SPACE, "Null if the unit has none, or needs none.", required=True, null=True)
    path = named(names.SPACE, "From the unit to its source.")
    sea = named(names.SPACE, "The two ports, if the path goes by sea.", required=False)


class SupplyReply(Answer):
    """Supply for both sides."""

    out_of_supply = Stacks("The unsupplied units, by space.", required=True)
    attrition = Table(names.SIDE, named(names.SPACE), "The spaces that each side would lose now.", required=True)
    units = many(SupplyTrace, "One for each unit on the map.")


def _traces(lines: list[SupplyLine]) -> list[Json]:
    traces = []
    last: object = None
    ids: list[str] = []
    for space, unit, supplied, rule, path, sea in lines:
        if path is not last:  # the units of a stack mostly share one
            last, ids = path, [step.id for step in path]
        source = ids[-1] if ids else None
        trace = {
            "space": space.id,
            "unit": unit.name,
            "supplied": supplied,
            "rule": rule,
            "source": source,
            "path": ids,
        }
        if sea:
            trace["sea"] = [sea[0].id, sea[1].id]
        traces.append(trace)
    return traces


@api.post("/v1/supply", takes=Question, gives=SupplyReply)
def supply(args: Json) -> Json:
    """Trace every unit's supply, and say what attrition would take."""
    now = situation(args)
    report = supply_report(now.position)
    attrition = {str(side): [space.id for space in spaces_in(lost)] for side, lost in report.attrition.items()}
    cut_off = dump_stacks(report.out_of_supply)
    return now.reply({"out_of_supply": cut_off, "attrition": attrition, "units": _traces(report.lines)})
