"""The player's odds, the stress they choose, and the roll."""

from collections.abc import Callable, Iterator

from markupsafe import Markup

from rules.core.model import UserId
from rules.core.refusal import Outdated, Refusal
from rules.island.action import IslandRuling
from rules.island.game import IslandGame
from rules.island.odds import Roll
from rules.island.roll import CastDie, ChooseStress, DieCast
from rules.island.ruling import RulingSent
from rules.island.tables import STRESS_TRACK
from rules.island.views import ROLL, OwnAction, own_action
from states.fsm.shared import FigureDraft, FigureStates
from states.prose import Part
from tgbot.buttons import Press, button
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Step
from tgbot.island.ruling import ruling_line
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.turn import folded
from tgbot.text.screen import GAP, Block, Quote
from tgbot.typed.fields import whole_number
from tgbot.visit import Visit

routes = Routes()


def stress_choices(room: int) -> list[int]:
    return [stress for stress in range(0, 60, 10) if stress <= room]


def stress_up_to(room: int) -> Callable[[Part], int]:
    def read(part: Part) -> int:
        if not 0 <= (stress := whole_number(part.body.text)) <= room:
            raise Refusal("stress-room", stress=stress, room=room)
        return stress

    return read


def odds_card(r: Reader, action: OwnAction) -> Notice:
    t, wait, attempt = r.t, action.wait, action.attempt
    assert wait
    assert attempt
    figures = [
        button(f"✓ {stress}" if stress == attempt.stress else str(stress), r.press("stress", wait.id, value=stress))
        for stress in stress_choices(STRESS_TRACK - action.character_stress)
    ]
    screen = r.card(
        *_ruled(r, action),
        GAP,
        t("odds-goal", chance=attempt.goal_chance, target=attempt.terms.target),
        t("odds-needs-effort") if attempt.terms.needs_effort and not attempt.stress else None,
        t("odds-consequence", chance=attempt.consequence_chance, threshold=attempt.terms.threshold),
        t(
            "odds-stress",
            spent=attempt.stress,
            after=action.character_stress + attempt.stress,
        ),
        GAP,
        t("odds-default", time=r.time(wait.due)),
        rows=[
            figures,
            [r.button("other-stress", r.press("effort", wait.id))],
            [r.button("roll", r.press("roll", wait.id, value=attempt.stress), "primary")],
        ],
    )
    return Notice(screen, _card_name(r, action), in_place=True)


def roll_lines(r: Reader, roll: Roll) -> list[Markup]:
    attempt = roll.attempt
    bonus = f"{'−' if attempt.bonus < 0 else '+'} {abs(attempt.bonus)}"
    lines = [r.t("roll-line", die=roll.die, bonus=bonus, total=roll.total, target=attempt.terms.target)]
    if roll.success:
        lines.append(r.t("roll-success"))
    else:
        lines.append(r.t("roll-no-effort" if roll.total >= attempt.terms.target else "roll-failure"))
    if roll.consequence:
        lines.append(r.t("roll-consequence", die=roll.die, threshold=attempt.terms.threshold))
    return lines


@routes.verb("stress", Who.PLAYER)
async def choose_stress(visit: Visit, game: IslandGame, press: Press) -> None:
    await visit.go(await visit.play(game, ChooseStress(press.subject, int(press.value))), "wait", press.subject)


@routes.verb("roll", Who.PLAYER)
async def roll(visit: Visit, game: IslandGame, press: Press) -> None:
    try:
        await visit.play(game, CastDie(press.subject, int(press.value)))
    except Outdated:
        await visit.go(game, "wait", press.subject)
        visit.toast.set(visit.t("odds-changed"), alert=True)


class EffortDialog(Dialog[FigureDraft, OwnAction]):
    """Any amount of stress, typed."""

    name = "effort"
    who = Who.PLAYER
    states = FigureStates
    draft_type = FigureDraft

    def look(self, game: IslandGame, user: UserId, subject: str) -> OwnAction:
        wait = game.play.waits.get(subject)
        if not wait or (wait.kind, wait.seat) != (ROLL, game.seat_of(user)):
            raise Outdated
        return own_action(game, game.play.action(wait.subject))

    def steps(self, scene: Scene[FigureDraft, OwnAction]) -> Iterator[Step]:
        room = STRESS_TRACK - scene.view.character_stress
        yield Ask(FigureStates.figure, stress_up_to(room), arguments={"room": room})

    def command(self, scene: Scene[FigureDraft, OwnAction], keep: Keep) -> ChooseStress:
        assert scene.view.wait
        return ChooseStress(scene.view.wait.id, scene.draft.figure)

    async def after(self, visit: Visit, game: IslandGame, scene: Scene[FigureDraft, OwnAction]) -> None:
        assert scene.view.wait
        await visit.close_panel()
        await visit.go(game, "wait", scene.view.wait.id)


routes.dialog(EffortDialog())


@routes.tell_player(RulingSent)
def ruling_sent(r: Reader, event: RulingSent) -> Iterator[Notice]:
    yield odds_card(r, event.action)


@routes.tell_player(DieCast)
def die_cast(r: Reader, event: DieCast) -> Iterator[Notice]:
    action = event.action
    assert action.roll
    screen = r.card(
        *_ruled(r, action),
        r.t("rolled-by-default") if event.by_default else None,
        GAP,
        *roll_lines(r, action.roll),
        GAP,
        r.t("roll-what-next", stress=action.character_stress),
        folded([r.t("roll-proof", id=action.roll.throw.id, salt=action.roll.throw.salt)]),
    )
    yield Notice(screen, _card_name(r, action), in_place=True)


def _ruled(r: Reader, action: OwnAction) -> list[Block]:
    assert action.risk
    assert action.effect
    return [Quote(action.goal, r.t("label-goal")), ruling_line(r, IslandRuling(risk=action.risk, effect=action.effect))]


def _card_name(r: Reader, action: OwnAction) -> str:
    return f"roll:{r.table.id}:{action.id}"
