"""Plays an action through the client that openapi-python-client makes. `.ci/clients` runs it: play.py URL SAMPLES"""

import importlib
import pkgutil
import sys
from pathlib import Path

import generated
from generated import Client, models
from generated.api.files import validate
from generated.api.following import follow
from generated.api.play import apply, scenario
from generated.types import File

for module in pkgutil.walk_packages(generated.__path__, "generated."):
    importlib.import_module(module.name)

client, samples = Client(sys.argv[1], raise_on_unexpected_status=True), Path(sys.argv[2])
start = scenario.sync(models.Scenario.HISTORICAL, client=client, seed=1)
opening = [
    models.MandatesOrder(do="mandates"),
    models.PlayOrder(do="play", card=models.Card.CP1, as_=models.CardUse.EVENT),
]

attack, asked = {"do": "attack", "target": "sedan", "from": {"liege": ["GE1", "GE2"], "koblenz": ["GE3"]}}, []
while True:
    orders = [*opening, models.AttackOrder.from_dict(attack), models.EndOrder(do="end")]
    reply = apply.sync(client=client, body=models.Question(position=start, orders=orders, seed=1))
    if not reply.needs:
        break
    asked.append(reply.needs.field)
    outer, _, inner = reply.needs.field.partition(".")
    choice = reply.needs.to_dict()["options"][-1]
    attack[outer] = {**attack.get(outer, {}), inner: choice} if inner else choice
assert (reply.status, reply.position.active) == (models.Status.LEGAL, models.Side.AP), reply
assert {"flank", "advance"} <= {*asked}, asked
assert any(isinstance(effect, models.FiredEffect) for effect in reply.effects)

card = models.CardGesture(do="card", card=models.Card.AP3)
followed = follow.sync(client=client, body=models.FollowRequest(position=reply.position, gestures=[card]))
followed = follow.sync(
    client=client, body=models.FollowRequest(bookmark=followed.bookmark, gestures=[models.UndoGesture("undo")])
)
assert followed.verdict is models.Verdict.LEGAL, followed

with (samples / "sample.vlog").open("rb") as log:
    checked = validate.sync(client=client, body=models.ValidateUpload(file=File(log, "sample.vlog")))
assert checked.violations[0].code is models.KnownCode.MOVE_TOO_FAR, checked

refused = apply.sync(client=client, body=models.Question(position=models.Position(models.Scenario.CAMPAIGN, turn=21)))
assert (refused.code, refused.field) == (models.KnownProblemCode.BAD_INPUT, "position.turn"), refused

client.get_httpx_client().close()

later = checked.violations[0].to_dict() | {"code": "of-a-later-release", "weight": 1}
assert models.Violation.from_dict(later).to_dict() == later
print("the generated Python client plays an action")
