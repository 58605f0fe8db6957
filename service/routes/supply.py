"""Who is in supply, and by what line."""

from typing import Annotated, NotRequired, TypedDict

from engine.facts.spaces import spaces_in
from engine.queries.supply_report import SupplyLine, supply_report
from engine.rules.attrition import spared_by
from importers.json import dump_stacks
from importers.json.fields import Json
from service.http.api import Api
from service.http.picking import wants
from service.routes.shared import examples
from service.routes.shared.question import Question
from service.routes.shared.replies import Answer, SideName, SpaceId, UnitName, UnitsBySpace
from service.routes.shared.situation import situation

api = Api("Questions")


class SupplyTrace(TypedDict):
    """One unit's supply."""

    space: SpaceId
    unit: UnitName
    supplied: bool
    rule: str
    source: Annotated[SpaceId | None, "Null if the unit has none, or needs none."]
    path: Annotated[list[SpaceId], "From the unit to its source."]
    sea: NotRequired[Annotated[list[SpaceId], "The two ports, if the path goes by sea."]]
    spared: NotRequired[Annotated[str, "If it is unsupplied and attrition would leave it alone, a sentence on why."]]


class SupplyReply(Answer):
    """Supply for both sides."""

    out_of_supply: Annotated[UnitsBySpace, "The unsupplied units, by space."]
    attrition: Annotated[dict[SideName, list[SpaceId]], "The spaces that each side would lose now."]
    units: Annotated[list[SupplyTrace], "One for each unit on the map."]


def _traces(lines: list[SupplyLine]) -> list[SupplyTrace]:
    traces = []
    last: object = None
    ids: list[str] = []
    for space, unit, supplied, rule, path, sea in lines:
        if path is not last:  # the units of a stack mostly share one
            last, ids = path, [step.id for step in path]
        source = ids[-1] if ids else None
        trace: SupplyTrace = {
            "space": space.id,
            "unit": unit.name,
            "supplied": supplied,
            "rule": rule,
            "source": source,
            "path": ids,
        }
        if sea:
            trace["sea"] = [sea[0].id, sea[1].id]
        elif not supplied and (reason := spared_by(space, unit.nation)):
            trace["spared"] = reason
        traces.append(trace)
    return traces


@api.post("/v1/supply", takes=Question, example={"position": examples.POSITION})
def supply(args: Json) -> SupplyReply:
    """Trace every unit's supply, and say what attrition would take."""
    now = situation(args)
    report = supply_report(now.position)
    attrition = {str(side): [space.id for space in spaces_in(lost)] for side, lost in report.attrition.items()}
    cut_off = dump_stacks(report.out_of_supply)
    traces = _traces(report.lines) if wants(args, "units") else []
    return {"out_of_supply": cut_off, "attrition": attrition, "units": traces, **now.answer()}
