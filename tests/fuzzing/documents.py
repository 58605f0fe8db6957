"""Requests that are nearly right. A name is swapped for another of its kind, so most still load and reach the rules."""

import copy
import itertools
import json

from engine.model.errors import InputError
from importers.json import dump_position, load_position, names
from importers.json.spelling import Names
from service.cli.commands.demo import SAMPLES
from service.http.request import Sent
from service.routes import files, legal, odds, play, questions, supply, threats
from tests.support.reference import SHARED, games

KINDS = [list(table.exact) for table in vars(names).values() if isinstance(table, Names)]
ODDITIES = [
    None,
    True,
    False,
    0,
    1,
    -1,
    0.5,
    6,
    20,
    10**30,
    "",
    " ",
    "reserve",
    "\ud800",
    "\x1b[2J",
    [],
    {},
    [[]],
    [None],
]


def encode(document):
    return json.dumps(document).encode()


def seeds(recorded_games=0):
    """Positions at each point of some actions, each with the orders that came next."""
    record = json.loads((SAMPLES / "record.json").read_bytes())
    stretches = [(record["position"], record["orders"])]
    for game in itertools.islice(games() if SHARED.is_dir() else (), recorded_games):
        position = game["position"]
        for step in game["steps"]:
            stretches.append((position, step["orders"]))
            position = position | step["changes"]
    requests = []
    for position, orders in stretches:
        for done in range(0, len(orders), 1 + len(orders) // 15):
            reply = play.apply.ask(Sent({"position": position, "orders": orders[:done]}))
            requests.append({"position": reply["position"], "orders": orders[done : done + 4]})
    return requests


def slots(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from slots(value[key])


def _another(value, rng, used):
    """Often a name that the request has elsewhere, so that its parts meet."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return rng.choice([0, 1, 2, 6, 20, value + 1, value - 1])
    kinds = [kind for kind in KINDS if value in kind] if isinstance(value, str) else []
    if not kinds:
        return copy.deepcopy(rng.choice(ODDITIES))
    kind = rng.choice(kinds)
    near = [name for name in used if name in kind]
    return rng.choice(near if near and rng.random() < 0.6 else kind)


def mutated(request, rng, others=()):
    request = copy.deepcopy(request)
    for _ in range(rng.choice([1, 1, 2, 3, 6])):
        position = request.get("position") if isinstance(request.get("position"), dict) else {}
        tracks = {key: value for key, value in position.items() if key in ("action", "actions", "memo", "cards")}
        places = list(slots(rng.choice([request, request.get("orders"), request.get("orders"), tracks])))
        places = [(holder, key) for holder, key in places if holder is not tracks]
        if not places or rng.random() < 0.2:
            places = [(position, key) for key in position] or list(slots(request))
        if places:
            used = [holder[key] for holder, key in slots([request.get("orders"), position.get("action")])]
            change(*rng.choice(places), rng, [name for name in used if isinstance(name, str)], others)
    return request


def change(holder, key, rng, used, others):
    value, chance = holder[key], rng.random()
    if chance < 0.15:
        del holder[key]
    elif chance < 0.18:
        holder[key] = copy.deepcopy(rng.choice(ODDITIES))
    elif chance < 0.3 and isinstance(holder, list):
        holder[key:key] = [copy.deepcopy(value) for _ in range(rng.choice([1, 1, 2, 8, 20]))]
    elif chance < 0.3 and any(key in kind for kind in KINDS):
        holder[_another(key, rng, used)] = holder.pop(key)
    elif isinstance(value, list | dict) or value is None or chance < 0.4:
        alike = [slot[name] for slot, name in slots(rng.choice(others)) if name == key] if others else []
        holder[key] = copy.deepcopy(rng.choice(alike)) if alike else value
    else:
        holder[key] = _another(value, rng, used)


def ask_everything(data):
    """Whatever loads must get an answer from every route, and every position given back must load again."""
    try:
        outcome = play.apply.ask(Sent({}, [data]))
    except InputError:
        return False
    json.dumps(outcome)
    again = dump_position(load_position(outcome["position"]))
    assert dump_position(load_position(again)) == again
    args = play.apply._replace(answer=dict).ask(Sent({}, [data]))
    play.apply.answer(args | {"seed": 1})
    play.apply.answer(args | {"seed": 2, "free": True})
    files.validate.answer(args)
    start = args | {"orders": ()}
    supply.supply.answer(start)
    legal.legal.answer(start)
    for order in args.get("orders") or ():
        if spaces := [*getattr(order, "path", ())[:1], *getattr(order, "attackers", ())]:
            questions.check.answer(start | {"order": order})
            questions.space_legal.answer(start | {"space": spaces[0], "units": getattr(order, "units", None)})
        if hasattr(order, "target"):
            questions.attackers.answer(start | {"space": order.target})
            odds.attack_odds.answer(start | {"order": order})
        if hasattr(order, "origin"):
            questions.check.answer(start | {"order": order})
            questions.space_legal.answer(start | {"space": order.origin})
    if len(data) % 16 == 0:
        threats.threats.answer(start | {"ops": 1})
    return True
