"""The scene that a game at a table begins with, from a position, a record, saved files or a bookmark."""

from typing import TYPE_CHECKING, NamedTuple

from engine.game import Status
from engine.model.codes import Code
from engine.model.errors import InputError
from engine.model.orders import Attack
from engine.model.position import Phase, Position
from engine.model.verdicts import Violation
from engine.play.game import Begun, Game
from engine.play.scene import Scene, scene_of
from engine.play.supposing import supposing
from engine.rules.draft import Draft
from engine.rules.turn import actions_are_over, end_action_phase
from importers.json.fields import Json
from service.routes.shared.situation import situation

if TYPE_CHECKING:
    from engine.audit.report import Report

_UNREAD_COMBAT = Violation(
    "12.2.1",
    Code.COMBAT_UNFINISHED,
    "The play stops in a combat that it does not show clearly. Declare that attack again, and give the same dice.",
)


class Start(NamedTuple):
    scene: Scene
    warnings: list[Violation]
    shown: Position | None = None  # the board that the caller has, if the game does not begin with just that


def _audited(args: Json) -> "Report | None":
    """Returns the report on a bookmark or on VASSAL files. It is None for a lone file that stops between actions."""
    from engine.audit.report import report_on  # a game that begins from a position never needs the audit
    from importers.json.bookmark import load_bookmark

    following = load_bookmark(args["bookmark"]).following if "bookmark" in args else None
    if "sent" not in args:
        return report_on(following, [])[1] if following else None
    from importers.vassal.checking import follow_files
    from service.routes.shared.vassal import read_in_turn

    report = follow_files(read_in_turn(args), following)[1]
    return report if following or report.under_way or args["sent"].files[1:] or args["sent"].before else None


def _ends_with_an_attack(scene: Scene) -> bool:
    return any(isinstance(one.order, Attack) for one in scene.carried[-1:])


def _going_on(report: "Report", args: Json) -> Start:
    from engine.audit.handing_over import scene_after
    from engine.audit.owed import Debt

    if args.get("orders"):
        raise InputError("Orders can only follow a position. After a bookmark or a log, send gestures.", "orders")
    hands = {}
    if "sent" in args and args.get("hands"):
        last = args["sent"]._replace(files=args["sent"].files[-1:], before=None)
        piles = situation(args | {"sent": last}).position.cards
        hands = {side: hand for side in piles if (hand := piles[side].hand) is not None}
    scene, warnings = scene_after(report, hands, args.get("seed")), [*args.get("doubts", ())]
    is_owed = any(owed.kind in (Debt.ROLL, Debt.LOSSES, Debt.RETREAT) for owed in report.now.owed)
    has_dice = any(remark.finding.violation.code is Code.NO_RESULT for remark in report.remarks[-1:])
    if (is_owed or has_dice) and not (scene.fight or _ends_with_an_attack(scene)):
        warnings.append(_UNREAD_COMBAT)
    return Start(scene, warnings, report.position)


def _as_given(args: Json) -> Start:
    if "suppose" in args:
        now = situation(args)
        if now.outcome.status is not Status.LEGAL:
            raise InputError("These orders cannot be carried out. Send them to apply to see why.", "orders")
        return Start(scene_of(Game(supposing(now.position, **args["suppose"]), args.get("seed"))), now.warnings)
    if "position" not in args and (report := _audited(args)):
        return _going_on(report, args)
    now = situation(args)
    outcome = now.outcome
    if outcome.status is Status.ILLEGAL or (outcome.needs and args["orders"][len(outcome.orders) :]):
        raise InputError("These orders cannot be carried out. Send them to apply to see why.", "orders")
    begun = Begun(outcome.orders[-1]) if outcome.needs else None
    return Start(scene_of(Game(outcome.position, args.get("seed"), in_hand=begun)), now.warnings)


def first_scene(args: Json) -> Start:
    """A board that was saved between the turn's last action and attrition goes on with the attrition."""
    start = _as_given(args)
    position = start.scene.position
    if position.phase is not Phase.ACTION or position.action or not actions_are_over(position):
        return start
    draft = Draft(position)
    end_action_phase(draft)
    draft.score_control()
    return Start(scene_of(Game(draft.position, args.get("seed"))), start.warnings, start.shown or position)
