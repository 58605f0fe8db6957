"""The types at the end of `pog_referee.py`, written from the API's description so that the two cannot differ."""

import json
import keyword
import textwrap

from engine.facts.scenarios import SCENARIOS
from engine.rules.setup import starting_position
from importers.json import dump_position
from importers.json.fields import Json
from service.http.shapes import COMPONENTS, NULL, used_by

MARK = "# The rest of this file is written by `python -m service.openapi`. At run time every value is plain JSON.\n"

_PLAIN = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
_MOST_LITERALS = 20  # a longer list of names is typed as `str`
_WIDTH = 120


def _hint(shape: Json) -> str:
    if "$ref" in shape:
        return str(shape["$ref"].removeprefix(COMPONENTS))
    if kinds := shape.get("anyOf") or shape.get("oneOf"):
        return " | ".join(dict.fromkeys(map(_hint, sorted(kinds, key=NULL.__eq__))))
    values = [shape["const"]] if "const" in shape else shape.get("enum", ())
    if 0 < len(values) <= _MOST_LITERALS:
        return f"Literal[{', '.join(map(json.dumps, values))}]"
    if shape.get("type") == "array":
        return f"list[{_hint(shape['items'])}]"
    if shape.get("type") == "object":
        return f"dict[str, {_hint(shape.get('additionalProperties') or {})}]"
    return _PLAIN.get(shape.get("type", ""), "Any")


def _always_written(components: Json) -> None:
    """A request may leave out most of a position. Here it is typed as replies have it, so that it can be read."""
    written = dump_position(starting_position(next(iter(SCENARIOS)), ()))
    parts = {"Piles": written["cards"]["cp"], "WarStatus": written["war_status"], "Mandates": written["mandates"]}
    for name, part in ({"Position": written, "ViewReply": written} | parts).items():
        components[name]["required"] = list(part)
    for name in ("Position", "ViewReply"):
        properties = components[name]["properties"]
        for key in ("options", "memo", "action"):
            properties[key] = properties[key]["anyOf"][0]


def _wrapped(start: str, hint: str, margin: str = "") -> str:
    if len(line := margin + start + hint) <= _WIDTH:
        return line
    inner = margin + "    "
    lines = textwrap.wrap(hint, _WIDTH, initial_indent=inner, subsequent_indent=inner, break_on_hyphens=False)
    return "\n".join([f"{margin}{start}(", *lines, f"{margin})"])


def _definition(name: str, shape: Json) -> str:
    if "properties" not in shape:
        return _wrapped(f"{name} = ", _hint(shape))
    required = shape.get("required", ())
    hints = {k: _hint(v) if k in required else f"NotRequired[{_hint(v)}]" for k, v in shape["properties"].items()}
    hints.pop("$schema", None)  # which is no name in Python
    if any(map(keyword.iskeyword, hints)):
        return "\n".join([f'{name} = TypedDict("{name}", {{', *(f'    "{k}": {v},' for k, v in hints.items()), "})"])
    return "\n".join(
        [f"class {name}(TypedDict):", *(_wrapped(f"{key}: ", hint, "    ") for key, hint in hints.items())]
    )


def with_types(source: str, description: Json) -> str:
    """The client's source, with all that follows its mark written anew: each reply, and each part of a request."""
    components = description["components"]["schemas"]
    _always_written(components)
    operations = [operation for methods in description["paths"].values() for operation in methods.values()]
    bodies = [operation.get("requestBody") for operation in operations]
    whole = {body["schema"]["$ref"] for one in bodies if one for body in one["content"].values()}
    keywords = {name for name in whole if "Vassal" not in name}  # the other methods spell their arguments out
    used = used_by([[operation["responses"] for operation in operations], bodies], components)
    parts = [_definition(name, shape) for name, shape in used.items() if COMPONENTS + name not in keywords]
    return source[: source.index(MARK)] + MARK + "# fmt: off\n\n" + "\n\n".join(parts) + "\n"
