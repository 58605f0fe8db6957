"""Seeded self-play by a client that knows no rule: it uses only `legal`, `spaces/{space}/legal` and `needs`.

python -m tests.support.selfplay 200        # that many whole games, over all the scenarios, on every core
"""

import json
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from service.app import create_app

SETUPS = [
    ("introductory", []),
    ("limited_war", ["forward_corps"]),
    ("campaign", []),
    ("historical", []),
    ("great_war", []),
    ("campaign", ["optional_cards", "trench_retry", "tournament"]),
    ("historical", ["optional_cards"]),
    ("historical", ["valiant"]),
    ("limited_war", ["eight_card_hand", "tournament"]),
    ("introductory", ["optional_cards"]),
]
WEIGHTS = {"activate": 400, "move": 12, "entrench": 3, "attack": 3, "sr": 20, "end": 0.3, "offer_peace": 0.03}
USES = {"event": 5, "ops": 2, "sr": 0.5, "rp": 1.5, "one_op": 0.3}
MOST_ORDERS = 20_000


class Wire:
    """The service, through Flask's test client."""

    def __init__(self):
        self.client = create_app().test_client()

    def post(self, route, **body):
        reply = self.client.post(route, data=json.dumps(body), content_type="application/json")
        assert reply.status_code == 200, f"{route}: {reply.text[:500]}\n{json.dumps(body)}"
        return reply.json

    def start(self, scenario, options, seed):
        return self.client.get(f"/v1/scenarios/{scenario}?seed={seed}&options={','.join(options)}").json


def counters(position):
    """Every counter that the position accounts for."""
    places = [*position["units"].values(), position["reserve"], position["eliminated"], position["removed"]]
    unplaced = position.get("action", {}).get("unplaced", [])
    return Counter(name.strip("()") for stack in [*places, unplaced] for name in stack)


def cards(position):
    piles = position["cards"].values()
    return Counter(
        card for side in piles for pile in ("hand", "face_up", "discard", "removed") for card in side[pile] or ()
    )


class Game:
    """One game. `orders` is its record, and `steps` has the position before each of those orders."""

    def __init__(self, scenario, options=(), seed=0, wire=None, checked=True):
        self.wire, self.seed, self.checked = wire or Wire(), seed, checked
        self.random = random.Random(f"{scenario} {seed}")
        self.start = self.position = self.wire.start(scenario, options, seed)
        self.facts = self.wire.client.get("/v1/map").json
        self.orders, self.steps = [], []

    def ask(self, route, **body):
        return self.wire.post(route, position=self.position, **body)

    def play(self):
        while self.position["phase"] != "over":
            assert len(self.orders) < MOST_ORDERS, "the game does not end"
            self.send(self.choose())
        return self

    def choose(self):
        kinds = self.ask("/v1/legal")["next"]
        while kinds:
            kind = self.random.choices(kinds, [WEIGHTS.get(kind["do"], 5) for kind in kinds])[0]
            if order := self.order_of(kind):
                return order
            kinds.remove(kind)
        raise AssertionError(f"dead end: {json.dumps(self.position)}")

    def order_of(self, kind):
        verb, pick = kind["do"], self.random.choice
        if verb in ("move", "attack", "sr"):
            return self.unit_order(verb, kind["units"])
        if verb == "play":
            return self.random.choices(kind["orders"], [USES[order["as"]] for order in kind["orders"]])[0]
        if verb == "draw":
            return kind["orders"][0] | {"discard": [card for card in kind["discardable"] if self.random.random() < 0.5]}
        if verb == "activate":
            return self.activation(kind["orders"])
        return pick(kind["orders"])

    def activation(self, orders):
        """Prefers to attack where there is something to attack, so that games have plenty of combat."""
        attacks = [order for order in orders if order["for"] == "attack"]
        if attacks and self.random.random() < 0.55:
            side = self.position["active"]
            sides = {unit["name"]: unit["side"] for unit in self.facts["units"]}
            enemies = {space for space, stack in self.position["units"].items() if sides[stack[0].strip("()")] != side}
            front = {end for line in self.facts["lines"] if enemies.intersection(line["ends"]) for end in line["ends"]}
            return self.random.choice([order for order in attacks if order["space"] in front] or orders)
        return self.random.choice([order for order in orders if order["for"] == "move"] or orders)

    def unit_order(self, verb, units):
        for space in self.random.sample(sorted(units), len(units)):
            together = verb != "sr" and len(units[space]) > 1 and self.random.random() < 0.5
            for stack in [units[space], None] if together else [None]:
                listed = self.ask(f"/v1/spaces/{space}/legal", units=stack)[verb if verb == "sr" else f"{verb}s"]
                if choices := [(unit, to) for unit, places in sorted(listed.items()) for to in places]:
                    unit, to = self.random.choice(choices)
                    if verb == "sr":
                        return {"do": "sr", "unit": unit, "from": space, "to": to}
                    if verb == "move":
                        return {"do": "move", "units": stack or [unit], "from": space, "to": to}
                    return self.attack(to, {space: stack or [unit]}, units)
        return None

    def attack(self, target, attackers, able):
        """Other spaces join in with units of the nations that are attacking already."""
        nation = {unit["name"]: unit["nation"] for unit in self.facts["units"]}
        nations = {nation[unit.strip("()")] for stack in attackers.values() for unit in stack}
        for space in sorted(able.keys() - attackers.keys()):
            stack = [unit for unit in able[space] if nation[unit.strip("()")] in nations]
            if stack and target in self.ask(f"/v1/spaces/{space}/legal", units=stack)["attacks"][stack[0]]:
                attackers[space] = stack
        return {"do": "attack", "target": target, "from": attackers}

    def answer(self, order, needs):
        if needs["field"] == "accepted":
            return order | {"accepted": self.random.random() < 0.1}
        *path, last = needs["field"].split(".")
        order = holder = json.loads(json.dumps(order))
        for key in path:
            holder = holder.setdefault(key, {})
        holder[last] = self.random.choice(needs["options"])
        return order

    def send(self, order):
        for _ in range(30):
            reply = self.ask("/v1/apply", orders=[order], seed=self.seed)
            if reply["status"] != "incomplete":
                break
            order = self.answer(order, reply["needs"])
        assert reply["status"] == "legal", (
            f"{reply['violations'] or reply['needs']}\n{json.dumps([order, self.position])}"
        )
        before, self.position = self.position, reply["position"]
        self.orders += reply["orders"]
        self.steps.append(before)
        if self.checked:
            self.check(before, order)

    def check(self, before, order):
        verdict = self.ask("/v1/validate")
        context = json.dumps([order, before])
        assert verdict["valid"], f"{verdict['violations']}\n{context}"
        assert verdict["position"] == self.position, f"the position does not survive a round trip\n{context}"
        assert not counters(before) - counters(self.position), f"a counter is lost\n{context}"
        if counters(self.position) - counters(before):
            arrivals = order.get("as") == "event" or before["entered"] != self.position["entered"]
            assert arrivals, f"a counter is doubled\n{context}"
        assert max(cards(self.position).values(), default=1) == 1, f"a card is doubled\n{context}"
        if order["do"] == "draw":  # the only order that moves cards to or from the draw pile
            side, earlier = (position["cards"][order["side"]] for position in (self.position, before))
            assert side["removed"] == earlier["removed"] and {*earlier["hand"]} - {*order["discard"]} <= {*side["hand"]}
        else:
            assert cards(before) == cards(self.position), f"a card is lost or gained\n{context}"

    def replays(self):
        """Whether the record, with its dice filled in and no seed, leads to the same end."""
        return self.wire.post("/v1/apply", position=self.start, orders=self.orders)["position"] == self.position


def summary(number):
    scenario, options = SETUPS[number % len(SETUPS)]
    game = Game(scenario, options, number).play()
    assert game.replays(), f"game {number} does not replay"
    combats = sum(order["do"] == "attack" for order in game.orders)
    return Counter(
        {"games": 1, scenario: 1, "orders": len(game.orders), "combats": combats, game.position["result"]: 1}
    )


if __name__ == "__main__":
    first, count = (0, int(sys.argv[1])) if len(sys.argv) == 2 else map(int, sys.argv[1:])
    with ProcessPoolExecutor() as pool:
        print(dict(sum(pool.map(summary, range(first, first + count)), Counter())))
