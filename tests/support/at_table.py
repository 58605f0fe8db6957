"""Players at `/v1/play`. The route is called as a plain function, with its JSON read and written as over HTTP."""

import json

from importers.json.game import LATEST
from service.http.request import Sent
from service.routes.table import play_at_a_table

DONE, PASS, UNDO = {"do": "done"}, {"do": "pass"}, {"do": "undo"}


def drag(units, origin, to):
    return {"do": "drag", "units": units.split(), "from": origin, "to": to}


def flip(unit, space):
    return {"do": "flip", "unit": unit, "space": space}


def card(name, use="ops"):
    return {"do": "card", "card": name, "as": use}


def die(roll):
    return {"do": "die", "roll": roll}


def mark(marker, space):
    return {"do": "mark", "marker": marker, "space": space}


def say(text):
    return {"do": "say", "text": text}


def choose(option):
    return {"do": "choose", "option": option}


def ask(**body):
    LATEST.clear()  # so that each game is read from its string
    return play_at_a_table.ask(Sent({}, [json.dumps(body).encode()]))


class Seated:
    """One game, with its last accepted reply and its record so far."""

    def __init__(self, position=None, **first):
        self.reply = ask(position=position, **first)
        self.orders, self.text = list(self.reply["orders"]), list(self.reply["text"])

    @property
    def game(self):
        return self.reply["game"]

    @property
    def next(self):
        return self.reply["next"]

    @property
    def options(self):
        return [option["id"] for option in self.next["options"]]

    def attempt(self, *gestures, by=None):
        reply = ask(game=self.game, gestures=gestures, by=by)
        if reply["accepted"]:
            self.reply = reply
            self.orders += reply["orders"]
            self.text += reply["text"]
        else:
            assert (reply["game"], reply["changes"], reply["orders"], reply["log"]) == (self.game, [], [], [])
        return reply

    def send(self, *gestures, by=None):
        reply = self.attempt(*gestures, by=by)
        assert reply["accepted"], (gestures, reply["violations"])
        return reply

    def refusal(self, *gestures, by=None):
        """The code with which the gestures are refused."""
        reply = self.attempt(*gestures, by=by)
        assert not reply["accepted"]
        return reply["violations"][0]["code"]

    def choose_at_random(self, random):
        option = random.choice([one for one in self.next["options"] if one["id"] != "accept"])
        return self.send(choose(option["id"]), by=random.choice(option.get("seats") or [self.next["side"]]))
