"""Turns the shorthand of a case into the JSON of the wire contract. It knows names, and no rules."""

import json
import re
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "data"
SPACES, CARDS, UNITS = (
    {entry[key]: entry for entry in json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))}
    for name, key in (("spaces", "id"), ("cards", "id"), ("units", "name"))
)
SIDES = ("cp", "ap")
SPARE_CARD = {"cp": "CP12", "ap": "AP14"}  # 4 OPS or 4 SR, and in the deck from the start
DEFAULTS = {"scenario": "campaign", "options": "optional_cards", "turn": "9", "vp": "10", "war": "11 11"}


def words(text):
    return [] if text == "none" else text.split()


def parts(text, separator=";"):
    return [part.split() for part in text.split(separator) if words(part.strip())]


def owner(name):
    """The side of a card or unit; None for any other word."""
    return (CARDS.get(name) or UNITS.get(name.strip("()")) or {}).get("side")


def plain(value):
    """YAML text as JSON: numbers, truth values and `none` take their own types."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [plain(item) for item in value]
    if re.fullmatch(r"-?\d+(\.5)?|true|false", value):
        return json.loads(value)
    return None if value == "none" else value


def by_side(names):
    return {side: [name for name in names if owner(name) == side] for side in SIDES}


def position(case):
    """The position of a case, with the bookkeeping that its fields imply."""
    if case.get("setup") == "printed":
        return {"scenario": case["scenario"], "options": words(case.get("options", "none"))} | plain(
            case.get("position", {})
        )
    case = DEFAULTS | case
    return {
        "scenario": case["scenario"],
        "options": words(case["options"]),
        "vp": int(case["vp"]),
        "rp": plain(case.get("rp", {})),
        "memo": plain(case.get("memo", {})),
        "mandates": {"cp": None, "ap": None} | plain(case.get("mandates", {})),
        **_clock(case),
        **_history(case),
        **_board(case),
    }


def _clock(case):
    phase, turn = case.get("phase", "action"), int(case["turn"])
    named = " ".join(case.get(field, "") for field in ("do", "check")).replace(";", " ").split()
    active = case.get("active") or next(filter(None, map(owner, named)), "cp")
    if phase == "last-action":
        phase, active, done = "action", "ap", (6, 5)
    elif phase == "action":
        done = (int(active == "ap"), 0)
    else:
        active, done = active if phase == "replacement" else None, (0, 0) if phase == "mandates" else (6, 6)
    actions = {side: ["one_op"] * count for side, count in zip(SIDES, done, strict=True)}
    return {"turn": turn, "phase": phase, "active": active, "actions": actions}


def _history(case):
    turn = int(case["turn"])
    status = [int(number) for number in case["war"].split()]
    levels = words(case.get("commitment", "none")) or [
        "total" if number >= 11 else "limited" if number >= 4 else "mobilization" for number in status
    ]
    events = dict.fromkeys(words(case.get("played", "none")), max(turn - 1, 1))
    events |= dict.fromkeys(words(case.get("this_turn", "none")), turn)
    entered = [CARDS[card]["enters"] for card in events if CARDS[card].get("enters")]
    piles = {pile: by_side(words(case.get(pile, "none"))) for pile in ("hand", "face_up", "discard")}
    piles["removed"] = by_side([card for card in events if CARDS[card].get("starred")])
    cards = {side: {pile: held[side] for pile, held in piles.items()} for side in SIDES}
    for side in SIDES:
        cards[side]["hand"] = cards[side]["hand"] or ([] if case.get("hand") == "none" else None)
    return {
        "war_status": {"cp": status[0], "ap": status[1], "combined": sum(status)},
        "commitment": dict(zip(SIDES, levels, strict=True)),
        "entered": entered + ["TU"] * (levels[0] != "mobilization"),
        "events": events,
        "cards": cards,
    }


def _board(case):
    units = {}
    for space, *stack in parts(case.get("units", "none")) + parts(case.get("add", "none")):
        units.setdefault(space, []).extend(stack)
    control = {space: side for side in SIDES for space in words(case.get(side, "none"))}
    ruined = [space for space, side in control.items() if SPACES[space].get("fort")]
    trenches = {side: {} for side in SIDES}
    for space, side, level in parts(case.get("trenches", "none")):
        trenches[side][space] = int(level)
    return {
        "units": units,
        **{box: words(case.get(box, "none")) for box in ("reserve", "eliminated", "removed")},
        "control": control,
        "forts": dict.fromkeys(ruined + words(case.get("destroyed", "none")), "destroyed"),
        "trenches": trenches,
        "beachhead": plain(case.get("beachhead", "none")),
    }


def orders(text, opening=True):
    """The orders of a `do` line. With `opening`, moves, attacks and SR get the card and activations that they lack."""
    written = [each for line in text.split(";") if line.strip() for each in _expand(line)]
    result, under_way = [], not opening
    for index, each in enumerate(written):
        if not under_way and each["do"] in ("move", "entrench", "attack", "sr"):
            result += _opening(written[index:])
            under_way = True
        if opening and each["do"] in ("play", "end"):
            under_way = each["do"] == "play"
        result.append(each)
    return result


def _opening(action):
    first = action[0]
    unit = first.get("unit") or (first.get("units") or next(iter(first["from"].values())))[0]
    play = {"do": "play", "card": SPARE_CARD[owner(unit)], "as": "sr" if first["do"] == "sr" else "ops"}
    purposes = {}
    for each in action:
        if each["do"] == "end":
            break
        if each["do"] == "attack":
            purposes |= dict.fromkeys(each["from"], "attack")
        elif each["do"] in ("move", "entrench"):
            purposes[each.get("space") or each.get("from") or each["path"][0]] = "move"
    return [play, *({"do": "activate", "space": space, "for": purpose} for space, purpose in purposes.items())]


def _expand(line):
    match line.split():
        case ["pass"]:
            return [{"do": "play", "as": "one_op"}, {"do": "end"}]
        case ["activate", purpose, *spaces]:
            return [{"do": "activate", "space": space, "for": purpose} for space in spaces]
    return [order(line)]


def _roll(dice):
    return {"roll": int(dice[0])} if dice else {}


def order(line):
    match line.split():
        case ["end"]:
            return {"do": "end"}
        case ["mandates"]:
            return {"do": "mandates"}
        case ["mandates", cp, ap]:
            return {"do": "mandates", "rolls": {"cp": int(cp), "ap": int(ap)}}
        case ["play", "one_op"]:
            return {"do": "play", "as": "one_op"}
        case ["play", card, use]:
            return {"do": "play", "card": card, "as": use}
        case ["event", card, *dice]:
            return {"do": "play", "card": card, "as": "event", **_roll(dice)}
        case ["peace", answer, *dice]:
            return {"do": "offer_peace", "accepted": {"accepted": True, "refused": False}[answer], **_roll(dice)}
        case ["move", *units, "from", start, "to", finish]:
            return {"do": "move", "units": units, "from": start, "to": finish}
        case ["move", *names]:
            return {"do": "move", **_march(names)}
        case ["entrench", unit, space, *dice]:
            return {"do": "entrench", "unit": unit, "space": space, **_roll(dice)}
        case ["sr", unit, start, finish]:
            return {"do": "sr", "unit": unit, "from": start, "to": finish}
        case ["place" | "flip" | "rebuild" | "remove" as verb, unit, space]:
            return {"do": verb, "unit": unit, "space": space}
        case ["dig" | "siege" as verb, space, *dice]:
            return {"do": verb, "space": space, **_roll(dice)}
        case ["draw", side, *_]:
            drawn, _, discarded = line.partition("discarding")
            cards = drawn.split()[2:]
            unknown = {"cards": None} if cards == ["unseen"] else {}
            return {"do": "draw", "side": side, "discard": discarded.split()} | (
                unknown or ({"cards": words(" ".join(cards))} if cards else {})
            )
        case ["attack", *_]:
            return _attack(*parts(line, "|"))
    raise ValueError(f"not an order: {line}")


def _march(names):
    """Units, which have capitals, and then the spaces that they go through."""
    return {"units": [name for name in names if not name.islower()], "path": [name for name in names if name.islower()]}


def _attack(head, *clauses):
    _, target, _, *names = head
    stacks = {}
    for name in names:
        if name.islower():
            stack = stacks[name] = []
        else:
            stack.append(name)
    side = owner(stack[0])
    attack = {"do": "attack", "target": target, "from": stacks, "flank": None, "hold": None, "advance": []}
    cards = attack["cards"] = {"attacker": [], "defender": []}

    def home(name):
        """Where an attacker stands: as written after `@`, else the first space that has it, else the first of all."""
        unit, _, space = name.partition("@")
        holding = [space for space, stack in stacks.items() if unit.strip("()") in [u.strip("()") for u in stack]]
        return space or [*holding, *stacks][0]

    for clause in clauses:
        match clause:
            case ["dice", attacker, defender]:
                attack["rolls"] = {"attacker": int(attacker), "defender": int(defender)}
            case ["flank", pin, *dice]:
                attack["flank"] = {"pin": pin, **_roll(dice)}
            case ["early", *played]:
                cards["trench"] = played
            case ["cards", *played]:
                for card in played:
                    cards["attacker" if owner(card) == side else "defender"].append(card)
            case ["defender", *steps]:
                attack.setdefault("losses", {})["defender"] = [_step(step) for step in steps]
            case ["attacker", *steps]:
                attack.setdefault("losses", {})["attacker"] = [_step(step) | {"space": home(step)} for step in steps]
            case ["hold", "free"]:
                attack["hold"] = True
            case ["hold" | "restore" as field, step]:
                attack[field] = _step(step)
            case ["retreat", *path, "eliminated"]:
                attack.setdefault("retreat", []).append(_march(path) | {"eliminated": True})
            case ["retreat", *path]:
                attack.setdefault("retreat", []).append(_march(path))
            case ["advance", *path]:
                attack["advance"].append(_march([name.partition("@")[0] for name in path]) | {"from": home(path[0])})
            case ["great-retreat", answer]:
                attack["great_retreat"] = {"yes": True, "no": False}[answer]
            case ["undecided", *fields]:
                for field in fields:
                    del attack[field]
            case _:
                raise ValueError(f"not part of an attack: {' '.join(clause)}")
    return attack


def _step(text):
    """`FR5`, `(FR5)=FRc` (with its replacement) or `FRc~FR5` (the corps that replaced that army)."""
    found = re.fullmatch(r"(?P<unit>[\w()]+)(=(?P<replacement>[\w()]+))?(~(?P<for>\w+))?(@[\w-]+)?", text)
    return {field: name for field, name in found.groupdict().items() if name}
