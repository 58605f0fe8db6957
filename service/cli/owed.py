"""Prints what the players still owe, from the `now` of a reply."""

from importers.json.fields import Json
from service.cli.terminal import heading, say
from service.wording.words import place_name

_MOST_CHOICES = 12


def print_now(now: Json) -> None:
    """Prints each combat that is not over with its fire, the legal ways to pay for it, and who mails next."""
    if not now["owed"]:
        say(now["message"])
    else:
        heading("Still owed")
        _print_owed(now)
    if now["to_mail"]:
        say(now["to_mail"], "bold")


def _print_owed(now: Json) -> None:
    told = set()
    for owed in now["owed"]:
        shots = [shot for shot in now["fire"] if shot["target"] == owed["target"]]
        if shots and owed["target"] not in told:
            told.add(owed["target"])
            say(f"The fire at {place_name(owed['target'])}:", indent=2)
            for shot in shots:
                say(shot["text"], indent=4)
        say(f"- {owed['text']}", indent=2)
        labels = owed["labels"]
        for number, label in enumerate(labels[:_MOST_CHOICES] if labels[1:] else (), 1):
            say(f"{number}. {label}", indent=6)
        if labels[_MOST_CHOICES:]:
            say(f"And {len(labels) - _MOST_CHOICES} more ways, which --json lists.", indent=6)
