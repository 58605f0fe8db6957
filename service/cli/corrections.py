"""How the page corrects the reading of files that the command holds: their scenario, options, phase and side to act."""

from importers.json import names
from importers.json.fields import Json, Many, Name
from importers.json.forms import Form, load
from service.cli.asking import NO_OPTION, Asker


class _Correction(Form):
    scenario = Name(names.SCENARIO)
    options = Many(Name(names.OPTION))
    phase = Name(names.PHASE)
    active = Name(names.SIDE)


def corrected(asker: Asker, sent: Json) -> Asker:
    """What `sent` leaves out is to be inferred. Raises `InputError` for an unknown name."""
    fields = load(_Correction, sent)
    options = (fields["options"] or [NO_OPTION]) if "options" in fields else []
    named: Json = {key: fields.get(key) and str(fields[key]) for key in ("scenario", "phase", "active")}
    return asker._replace(options=tuple(map(str, options)), **named)


def settings_of(asker: Asker) -> Json:
    """As the page would send them."""
    fields = asker.overrides()
    return fields | ({"options": list(filter(None, fields["options"].split(",")))} if "options" in fields else {})
