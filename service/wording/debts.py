"""What the players still owe where the play stops, and who mails next."""

from importers.json.fields import Json
from service.wording.choices import losses_label
from service.wording.words import side_name


def debt_text(side: str, message: str) -> str:
    return f"Owed by {side_name(side)}: {message}"


def worded_now(now: Json) -> Json:
    """Adds `to_mail` to the `now` of a reply, and to each debt its `text` and the `labels` of its choices."""
    owed = [
        one
        | {"text": debt_text(one["side"], one["message"]), "labels": list(map(losses_label, one.get("choices", ())))}
        for one in now["owed"]
    ]
    return now | {"owed": owed, "to_mail": f"To mail next: {side_name(now['side'])}." if now["side"] else None}
