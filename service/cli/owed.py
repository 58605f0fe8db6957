"""\"What do I owe?\": the `now` of a reply as text."""

from engine.facts.sides import ENEMY, Side
from importers.json.fields import Json
from service.cli.terminal import heading, say
from service.cli.text import capitalised, place_name, side_name

_MOST_CHOICES = 12


def print_now(now: Json) -> None:
    """Each combat that is not over, with its fire; the legal ways to pay for it; and who mails next."""
    if not now["owed"]:
        say(now["message"])
    else:
        heading("Still owed")
        _print_owed(now)
    if now["side"]:
        say(f"To mail next: {side_name(now['side'])}.", "bold")


def _print_owed(now: Json) -> None:
    untold = list(now["fire"])
    for owed in now["owed"]:
        shots = [shot for shot in untold if _bears_on(shot, owed)]
        for target in dict.fromkeys(shot["target"] for shot in shots):
            say(f"The fire at {place_name(target)}:", indent=2)
            for shot in (shot for shot in untold if shot["target"] == target):
                say(shot["text"], indent=4)
            untold = [shot for shot in untold if shot["target"] != target]
        say(f"- {capitalised(side_name(owed['side']))}: {owed['message']}", indent=2)
        choices = owed.get("choices", [])
        for number, choice in enumerate(choices[:_MOST_CHOICES] if choices[1:] else (), 1):
            say(f"{number}. {', '.join(map(_loss, choice)) or 'No loss'}", indent=6)
        if choices[_MOST_CHOICES:]:
            say(f"And {len(choices) - _MOST_CHOICES} more ways, which --json lists.", indent=6)


def _bears_on(shot: Json, owed: Json) -> bool:
    """An attacker's losses lie in other spaces than the target, and so do a retreat's ends; the message names it."""
    in_combat = owed["kind"] in ("roll", "losses", "retreat", "advance")
    at_target = (
        owed["kind"] != "retreat" and shot["target"] in owed["spaces"] and ENEMY[Side(shot["side"])] == owed["side"]
    )
    named = any(f" {word} {place_name(shot['target'])}" in owed["message"] for word in ("at", "from", "in", "on"))
    return in_combat and (at_target or named)


def _loss(loss: Json) -> str:
    unit = loss["unit"] + (f" in {place_name(loss['space'])}" if loss.get("space") else "")
    if not loss["unit"].startswith("("):
        return f"flip {unit}"
    return f"eliminate {unit}" + (f" and bring in {loss['replacement']}" if loss.get("replacement") else "")
