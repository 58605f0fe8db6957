"""Reads the case files, sends each case through the service's routes and compares the reply."""

from pathlib import Path
from typing import NamedTuple

import yaml

from tests.cases import notation
from tests.cases.notation import CARDS, SIDES, SPACES, words

TAGS = ("pitfall", "card", "summary", "topic")
POSITION = {
    *("scenario", "options", "setup", "position", "turn", "phase", "active", "vp", "war", "commitment", "mandates"),
    *("played", "this_turn", "hand", "face_up", "discard", "rp", "memo", "units", "add", "reserve", "eliminated"),
    *("removed", "cp", "ap", "destroyed", "trenches", "beachhead"),
}
REQUEST = {"do", "check", "ask", "free", "seed"}
OUTCOME = {"then", "refused", "needs"}
FIELDS = {"case", "but", "swap", *TAGS, *POSITION, *REQUEST, *OUTCOME}
LEFT_TO_THE_REFEREE = ("losses.attacker", "losses.defender", "retreat", "restore")


class Case(NamedTuple):
    name: str
    fields: dict
    twin: "Case | None" = None  # the case that this one is a small change to


def load(folder=Path(__file__).parent):
    """Every case of every file, each followed by its variations. All values are read as text."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    for path in sorted(folder.glob("*.yaml")):
        for fields in yaml.load(path.read_text(encoding="utf-8"), loader):
            yield from family(path.stem, fields)


def family(chapter, fields):
    base = Case(f"{chapter}: {fields['case']}", _known(fields))
    yield base
    inherited = {field: value for field, value in fields.items() if field in POSITION | REQUEST}
    for number, change in enumerate(fields.get("but", []), 1):
        varied = inherited
        for swap in change["swap"].split("&") if "swap" in change else []:
            varied = _swapped(varied, swap)
        yield Case(f"{base.name} / but {number}", varied | _known(change), base)


def _known(fields):
    if unknown := set(fields) - FIELDS:
        raise ValueError(f"unknown fields {sorted(unknown)} in {fields}")
    return fields


def _swapped(fields, swap):
    old, new = (text.strip() for text in swap.split("->"))
    found = [field for field, value in fields.items() if isinstance(value, str) and old in value]
    if not found:
        raise ValueError(f"nothing to swap for {old!r} in {fields}")
    return fields | {field: fields[field].replace(old, new) for field in found}


def request(fields):
    """The route and body of a case."""
    body = {
        "position": notation.position(fields),
        "orders": notation.orders(fields.get("do", ""), "free" not in fields),
    }
    body |= {field: notation.plain(fields[field]) for field in ("free", "seed") if field in fields}
    if "check" in fields:
        return "/v1/check", body | {"order": notation.order(fields["check"])}
    question = fields.get("ask", "apply")
    return f"/v1/spaces/{question}/legal" if question in {*SPACES, "reserve"} else f"/v1/{question}", body


def answer(client, fields):
    """The reply to a case. Losses and retreats that it leaves open go the first way that the referee offers."""
    route, body = request(fields)
    while True:
        response = client.post(route, json=body)
        assert response.status_code == 200, response.text
        reply = response.get_json()
        needs = reply.get("needs") or {}
        if needs.get("field") not in LEFT_TO_THE_REFEREE or needs["field"] == fields.get("needs", "").split(" ")[-1]:
            return reply
        *outer, last = needs["field"].split(".")
        holder = body["orders"][needs["order"]]
        for name in outer:
            holder = holder.setdefault(name, {})
        assert last not in holder, f"asked again for {needs['field']}"
        holder[last] = needs["options"][0]


def disagreements(fields, reply):
    """How a reply differs from what the case expects, as sentences."""
    status = reply.get("status") or {True: "legal", False: "illegal"}[reply.get("legal", not reply.get("violations"))]
    said = [violation["message"] for violation in reply.get("violations") or []] or reply.get("needs")
    expected = "illegal" if "refused" in fields else "incomplete" if "needs" in fields else "legal"
    if status != expected:
        return [f"should be {expected} but is {status}: {said}"]
    found = []
    if expected == "illegal" and not {each["rule"] for each in reply["violations"]} & set(fields["refused"].split()):
        found.append(f"should be refused under {fields['refused']}: {said}")
    if expected == "incomplete" and fields["needs"] != "{side} {field}".format(**reply["needs"]):
        found.append(f"should need {fields['needs']}: {said}")
    for subject, wanted in fields.get("then", {}).items():
        got = _look_up(subject, wanted, reply)
        if not _matches(wanted, got, ordered=subject.split(".")[0] in ("war", "actions", "orders")):
            found.append(f"{subject} should be {wanted} but is {' '.join(got) or 'none'}")
    return found


def _look_up(subject, wanted, reply):
    """What the reply says of one subject of `then`, as words."""
    position = reply.get("position") or {}
    if subject in SPACES:
        return position["units"].get(subject, [])
    if subject in SIDES:
        holder = {space: position["control"].get(space, SPACES[space]["controller"]) for space in words(wanted)}
        return [space for space, side in holder.items() if side == subject]
    if subject in CARDS:
        piles = position["cards"][CARDS[subject]["side"]]
        return [pile for pile in ("hand", "face_up", "discard", "removed") if subject in (piles[pile] or [])]
    if subject == "war":
        cp, ap, combined = (position["war_status"][field] for field in (*SIDES, "combined"))
        return _as_words([cp, ap] if combined == cp + ap else [cp, ap, combined])
    first, *path = subject.split(".")
    value = (reply | position)[first]
    for step in path:
        if step == "count":
            value = len(value)
        else:
            value = value[int(step)] if isinstance(value, list) else (value or {}).get(step)
    return _as_words(value)


def _as_words(value):
    if isinstance(value, list | dict):
        return [word for item in value for word in _as_words(item)]
    if isinstance(value, bool):
        return [str(value).lower()]
    return [] if value is None else [f"{value:g}" if isinstance(value, float) else str(value)]


def _matches(wanted, got, ordered):
    match words(wanted):
        case ["has", *members]:
            return set(members) <= set(got)
        case ["lacks", *members]:
            return not set(members) & set(got)
        case members:
            return members == got if ordered else sorted(members) == sorted(got)
