"""A game in the terminal, where both players share one screen. The route `play` makes every ruling."""

from engine.facts.cards import CARDS
from importers.json.fields import Json
from service.cli.asking import Asker
from service.cli.commands.import_ import print_position
from service.cli.saved_game import Saved, SaveFile
from service.cli.terminal import clear, columns, heading, say
from service.routes.files import import_file
from service.routes.table import play_at_a_table
from service.wording.words import capitalised, moment, side_name

_OPEN_QUESTIONS = ("die", "attackers", "great_retreat", "losses", "restore", "hold", "retreat", "advance")
"""The options of these say nothing about a hand."""

_HELP = (
    "Type the number of a choice, or orders such as these:",
    "  Sud Army for OPS        GE1 GE2 Aachen-Liege        SR GEc Reserve-Metz",
    "  dig GE4                 Attack: Sedan from Liege with 1,2           end",
    "These words also work:",
    "  Enter   lists the choices          pass    declines what is asked",
    "  undo    takes the last step back   board   shows where the units are",
    "  hand    shows your own cards       record  lists the orders so far",
    "  quit    stops; the game is saved after each step",
)


class Sitting:
    def __init__(self, asker: Asker, file: SaveFile, reply: Json, record: list[str]) -> None:
        self.asker, self.file, self.record = asker, file, list(record)
        self.looking: str | None = None  # the side whose cards may be on the screen
        self.lines: list[str] = []  # what has happened since that side began to look
        self._keep(reply)

    def run(self) -> None:
        say(f"The game is saved as {self.file.path} after each step. Type 'help' for help.")
        self._tell()
        while self.reply["next"]:
            try:
                typed = input(f"{self.reply['next']['side'].upper()}> ").strip()
            except EOFError:
                say()
                break
            if typed.lower() in ("quit", "exit", "q"):
                break
            self._obey(typed)

    def leave(self) -> None:
        if self.looking:
            clear()
        if self.reply["next"]:
            name = f'"{self.file.path}"' if " " in str(self.file.path) else self.file.path
            say(f"To go on, run: pog play {name}", wrap=False)
        else:
            say(f"The game is over, and is kept as {self.file.path}.")

    def _keep(self, reply: Json) -> None:
        self.reply = reply
        self.record += reply["text"]
        self.is_listed = False
        self.renamed = self.file.write(Saved(reply["game"], list(self.record)))
        self.position = self._position()

    def _position(self) -> Json:
        position: Json = self.asker.ask(import_file, [], game=self.reply["game"])["position"]
        return position

    def _hand(self) -> list[str] | None:
        hand: list[str] | None = self.position["cards"][self.reply["next"]["side"]]["hand"]
        return hand

    def _tell(self) -> None:
        """Tells what has just happened and what is asked. A side's cards leave the screen before the other's turn."""
        asked, told = self.reply["next"], self.reply["log"]
        self.lines += told
        if self.looking and (not asked or asked["side"] != self.looking):
            clear()
            self.looking, told = None, self.lines
        for line in told:
            say(line)
        if not self.looking:
            self.lines = []
        if not asked:
            heading(moment(self.position))
            return
        if self._is_secret() and not self.looking:
            heading(f"{capitalised(side_name(asked['side']))} are to choose.")
            say("Your choices show your cards. Press Enter when the other player is not looking.", "yellow")
        else:
            self._list()

    def _is_secret(self) -> bool:
        asks = self.reply["next"]["asks"]
        is_of_cards = asks != "other" or self.position["phase"] in ("action", "draw")
        return self._hand() is not None and asks not in _OPEN_QUESTIONS and is_of_cards

    def _list(self) -> None:
        asked = self.reply["next"]
        if self._is_secret():
            self.looking = asked["side"]
        heading(asked["prompt"])
        columns([f"{number:3}  {option['label']}" for number, option in enumerate(asked["options"], 1)])
        self.is_listed = True

    def _obey(self, typed: str) -> None:
        options, word = self.reply["next"]["options"], typed.lower()
        number = int(typed) if typed.isdecimal() and len(typed) < 6 else None
        if not typed or (number is not None and not self.is_listed):
            self._list()
        elif number is not None and not 0 < number <= len(options):
            say(f"The choices go from 1 to {len(options)}.", "red")
        elif number is not None:
            self._send({"do": "choose", "option": options[number - 1]["id"]})
        elif word in ("undo", "pass"):
            self._send({"do": word})
        elif word in ("help", "?", "record"):
            for line in (self.record or ["No order is final yet."]) if word == "record" else _HELP:
                say(line, wrap=False)
        elif word == "board":
            hidden = {side: piles | {"hand": None} for side, piles in self.position["cards"].items()}
            print_position({"position": self.position | {"cards": hidden}})
        elif word == "hand":
            self._show_hand()
        else:
            self._send({"do": "say", "text": typed})

    def _show_hand(self) -> None:
        if (hand := self._hand()) is None:
            say("The referee does not hold your cards. Name the one that you play.")
            return
        self.looking = self.reply["next"]["side"]
        for card in map(CARDS.__getitem__, hand):
            say(f"{card}: {card.ops} OPS, {card.sr} SR", indent=2)
        if not hand:
            say("You have no cards.")

    def _send(self, gesture: Json) -> None:
        reply = self.asker.ask(play_at_a_table, [], game=self.reply["game"], gestures=[gesture])
        if not reply["accepted"]:
            for violation in reply["violations"]:
                say(violation["message"], "red")
            return
        self._keep(reply)
        self._tell()
        if self.renamed:
            say(f"Something else has changed the saved file, so the game is now saved as {self.file.path}.", "yellow")
