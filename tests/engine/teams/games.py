"""Seeded self-play with three and four players. The client learns whose order it is from `legal` and `needs` alone.

python -m tests.engine.teams.games 20       # that many whole games, over all the scenarios
"""

import json
import sys
from collections import Counter

from tests.support.selfplay import SETUPS, Game

TEAMS = [["ap_team", "cp_team"], ["ap_team"], ["cp_team"]]
SEATS = {"ap": ["ap-ru", "ap-west"], "cp": ["cp-ah", "cp-ge"]}


class TeamGame(Game):
    def __init__(self, scenario, options, seed):
        super().__init__(scenario, options, seed)
        self.seats = {side: seats if f"{side}_team" in options else [side] for side, seats in SEATS.items()}
        self.counts = Counter()

    def ask(self, route, **body):
        reply = super().ask(route, **body)
        if route == "/v1/legal":
            self.kinds = list(reply["next"])
        elif route.startswith("/v1/spaces/"):  # it answers for the whole space, and a seat has only some of the units
            own = self.kind["units"][reply["space"]]
            reply |= {key: {u: to for u, to in reply[key].items() if u in own} for key in ("moves", "attacks", "sr")}
        return reply

    def order_of(self, kind):
        self.kind = kind
        order = super().order_of(kind)
        if order is None or kind["side"] is None:
            return order
        seats = kind["seats"]
        if order["do"] == "attack":
            seats = self.join_partner(order, kind)
        order = order | {"by": seats if order["do"] in ("attack", "draw") else [self.random.choice(seats)]}
        if self.random.random() < 0.2:
            self.try_the_others(order, seats)
        return order

    def join_partner(self, order, kind):
        """Brings in the other seat's units wherever `check` allows it."""
        seats = kind["seats"]
        for other in self.kinds:
            for space, stack in other["units"].items() if other["do"] == "attack" and other is not kind else ():
                joint = order["from"] | {space: [*order["from"].get(space, ()), *stack]}
                if self.ask("/v1/check", order=order | {"from": joint})["legal"]:
                    order["from"], seats = joint, sorted({*seats, *other["seats"]})
        self.counts["joint attacks"] += len(seats) > 1
        return seats

    def try_the_others(self, order, seats):
        """A seat that `legal` does not name is refused, and told of one that it does."""
        for seat in (seat for side in self.seats.values() for seat in side if seat not in seats):
            reply = self.ask("/v1/apply", orders=[order | {"by": seat}], seed=self.seed)
            assert reply["status"] == "illegal", json.dumps([seat, order, self.position])
            first = reply["violations"][0]
            assert first["rule"].startswith("4.4") and first["seats"] and {*first["seats"]} & {*seats}, first
            self.counts["wrong seats refused"] += 1

    def answer(self, order, needs):
        assert needs["seats"] and {*needs["seats"]} <= {*self.seats[needs["side"]]}, needs
        self.counts["choices put to a seat"] += 1
        return super().answer(order, needs)

    def check(self, before, order):
        super().check(before, order)
        for side, enemy in (("ap", "cp"), ("cp", "ap")):
            self.check_hands(side, order)
            for seat in self.seats[side]:
                self.check_view(seat, side, enemy)

    def check_hands(self, side, order):
        piles = self.position["cards"][side]
        if len(self.seats[side]) == 1:
            assert "hands" not in piles and len(piles["hand"]) <= len(self.start["cards"][side]["hand"] or range(8))
        else:
            assert sorted(card for hand in piles["hands"].values() for card in hand) == sorted(piles["hand"])
            assert max(map(len, piles["hands"].values())) <= 4, json.dumps([order, piles])

    def check_view(self, seat, side, enemy):
        """`events` is left out of the search, since a card that was played in the open may be drawn again."""
        seen, hidden = self.ask("/v1/view", seat=seat), self.position["cards"][enemy]["hand"]
        assert seen["cards"][side] == self.position["cards"][side]
        assert seen["cards"][enemy]["hand"] is None and "hands" not in seen["cards"][enemy]
        text = json.dumps(seen | {"events": None})
        assert not any(f'"{card}"' in text for card in hidden), f"{seat} sees an enemy card\n{text}"
        self.counts["views"] += 1


def summary(number):
    scenario, options = SETUPS[number % len(SETUPS)]
    teams = TEAMS[number % len(TEAMS)]
    game = TeamGame(scenario, [*options, *teams], number).play()
    assert game.replays(), f"game {number} does not replay"
    return game.counts + Counter({"games": 1, f"{2 + len(teams)} players": 1, "orders": len(game.orders)})


if __name__ == "__main__":
    print(dict(sum(map(summary, range(int(sys.argv[1]))), Counter())))
