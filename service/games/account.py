"""One report on a whole game, put together from the replies of `follow` for its parts."""

from functools import reduce

from engine.model.codes import Code
from importers.json.fields import Json

LISTS = ("violations", "warnings", "unchecked", "unjudged")

NOTHING: Json = {key: [] for key in (*LISTS, "actions")}
"""What is settled before the first file."""

_AS_THEY_NOW_ARE = ("verdict", "valid", "corrections", "position", "out_of_supply", "now")
_OF_A_READING = ("summary", "sentences", "lines", "orders", "fire", "position")


def extended(settled: Json, reply: Json) -> tuple[Json, Json]:
    """Returns the report on all the play so far, and the part of it that is now settled.

    The reply must tell all that was not settled before it, as one does that is asked to `retell`.
    """
    settled = _without_the_replaced(settled, reply["warnings"])
    for_good = [action for action in reply["amended"] if action["settled"]]
    report, kept = _joined(reduce(_amended, for_good, settled), reply)
    if for_good != reply["amended"]:  # an undo may yet take the others back
        report, _ = _joined(reduce(_amended, reply["amended"], settled), reply)
    return report, kept


def _amended(settled: Json, new: Json) -> Json:
    """Gives an action the reading that it has once a slip is put right, and counts the later orders anew."""

    def key(action: Json) -> tuple[object, ...]:
        return action["file"], action["first_step"], action["side"]

    actions = list(settled["actions"])
    at = next((index for index, action in enumerate(actions) if key(action) == key(new)), None)
    if at is None:
        return settled
    end, more = sum(len(one["orders"]) for one in actions[: at + 1]), len(new["orders"]) - len(actions[at]["orders"])

    def counted_on(findings: list[Json]) -> list[Json]:
        return [one | {"order": one["order"] + more} if one.get("order", -1) >= end else one for one in findings]

    actions[at] = actions[at] | {name: new[name] for name in _OF_A_READING}
    actions = [action | {"violations": counted_on(action["violations"])} for action in actions]
    return settled | {"actions": actions, "violations": counted_on(settled["violations"])}


def _joined(settled: Json, reply: Json) -> tuple[Json, Json]:
    earlier = sum(len(action["orders"]) for action in settled["actions"])

    def counted_on(findings: list[Json]) -> list[Json]:
        return [one if one.get("order") is None else one | {"order": one["order"] + earlier} for one in findings]

    report = {key: reply[key] for key in _AS_THEY_NOW_ARE}
    report |= {key: settled[key] + counted_on(reply[key]) for key in LISTS}
    actions = [action | {"violations": counted_on(action["violations"])} for action in reply["actions"]]
    report["actions"] = settled["actions"] + actions
    report["start"] = settled["start"] if earlier else reply["start"]
    report["orders"] = [order for action in report["actions"] for order in action["orders"]]
    kept = {key: report[key][: len(settled[key]) + reply["settled"][key]] for key in LISTS}
    kept |= {"actions": [action for action in report["actions"] if action["settled"]], "start": report["start"]}
    return report, kept


def _without_the_replaced(settled: Json, warnings: list[Json]) -> Json:
    """Drops each slip that one of these warnings settles. An agreement settles all that came before it."""

    def key(finding: Json, at: Json) -> tuple[object, ...]:
        return at["file"], at["step"], finding["rule"], *finding["spaces"], *finding["units"]

    replaced = {key(one, one["settles"]) for one in warnings if "settles" in one}
    agreed = max(((one["file"], one["step"]) for one in warnings if one["code"] == Code.AGREED), default=(-1, 0))

    def standing(slips: list[Json]) -> list[Json]:
        return [one for one in slips if key(one, one) not in replaced and (one["file"], one["step"]) > agreed]

    actions = [action | {"violations": standing(action["violations"])} for action in settled["actions"]]
    return settled | {name: standing(settled[name]) for name in ("violations", "unjudged")} | {"actions": actions}
