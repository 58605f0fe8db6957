"""Prints the supply warning that a player owes his opponent, ready to paste."""

from engine.facts.sides import ENEMY, Side
from importers.json.fields import Json
from service.cli.asking import Asker
from service.cli.terminal import complain, say
from service.routes.threats import threats

_NO_NEWS = "No threat to supply by movement is new or cheaper."


def print_warning(reply: Json) -> None:
    """Prints the warning in a reply of `threats` with its lines unbroken, or says that none is due."""
    say()
    for line in (reply["warning"] or " ".join(filter(None, (_NO_NEWS, reply["caveat"])))).splitlines():
        say(line, wrap=False)


def warn_of_last_action(report: Json, asker: Asker) -> None:
    """Warns the opponent of whoever took the report's last action, of what has changed since that action began."""
    actions = report.get("actions", [])
    last = max((index for index, action in enumerate(actions) if action["side"]), default=None)
    if last is None:
        complain("pog: No logged action is here to warn of. Compare two boards with: pog threats FILE --since EARLIER")
        return
    since = {"position": actions[last - 1]["position"] if last else report["start"]}
    side = str(ENEMY[Side(actions[last]["side"])])
    print_warning(Asker(server=asker.server).ask(threats, [], position=report["position"], since=since, side=side))
