"""The result as its player gets it, and their reply to its consequence."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.model import UserId
from rules.core.refusal import Outdated
from rules.island.action import IslandAction, Reply
from rules.island.consequence import (
    ConsequenceMet,
    MeetConsequence,
    ResultSent,
    SendWeakenedForm,
    WeakenedFormNeeded,
    WeakenedFormSent,
    owes_weakened_form,
)
from rules.island.game import IslandGame
from rules.island.views import OwnAction
from states.fsm.shared import NoteDraft, NoteStates
from tgbot.buttons import Press
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Step, Write
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.home import EXCERPT
from tgbot.text.screen import GAP, Block, Button, Quote, Row
from tgbot.visit import Visit

routes = Routes()


def result_card(r: Reader, action: OwnAction) -> Notice:
    t, wait = r.t, action.wait
    lines: list[Block] = [Quote(action.goal, t("result-for"), excerpt=EXCERPT), GAP, Quote(action.text), GAP]
    rows: list[Row] = []
    if wait:
        lines += [Quote(action.consequence, t("label-consequence")), Quote(action.weakened, t("label-if-you-weaken"))]
        lines += [GAP, t("resist-prompt", stress=action.character_stress, time=r.time(wait.due))]
        rows = [
            [r.button(f"reply-{reply}", r.press("reply", wait.id, value=reply), price=price)]
            for reply, price in action.prices.items()
        ]
    return Notice(r.card(*lines, rows=rows), _card_name(r, action))


def weakened_form_button(r: Reader, game: IslandGame, action: IslandAction) -> Button:
    return r.button("weakened", r.press("weakened", action.id), "primary", name=game.name_of(action.seat))


@routes.verb("reply", Who.PLAYER)
async def reply(visit: Visit, game: IslandGame, press: Press) -> None:
    await visit.play(game, MeetConsequence(press.subject, Reply(press.value)))


WeakenedScene = Scene[NoteDraft, tuple[str, IslandAction]]


class WeakenedFormDialog(Dialog[NoteDraft, tuple[str, IslandAction]]):
    name = "weakened"
    who = Who.GM
    states = NoteStates
    draft_type = NoteDraft

    def look(self, game: IslandGame, user: UserId, subject: str) -> tuple[str, IslandAction]:
        if not owes_weakened_form(action := game.play.action(subject)):
            raise Outdated
        return game.name_of(action.seat), action

    def title(self, scene: WeakenedScene) -> Markup:
        return scene.r.t(self.name, name=scene.view[0])

    def steps(self, scene: WeakenedScene) -> Iterator[Step]:
        result = scene.view[1].result
        assert result
        yield Write(NoteStates.text, context=[Quote(result.consequence, scene.r.t("label-consequence"))])

    def preview(self, scene: WeakenedScene) -> list[Block]:
        return [Quote(scene.draft.text), GAP, scene.r.t("seen-by-player", name=scene.view[0])]

    def command(self, scene: WeakenedScene, keep: Keep) -> SendWeakenedForm:
        return SendWeakenedForm(scene.view[1].id, keep(scene.draft.text))


routes.dialog(WeakenedFormDialog())


@routes.tell_player(ResultSent)
def result_sent(r: Reader, event: ResultSent) -> Iterator[Notice]:
    yield result_card(r, event.action)


@routes.tell_player(ConsequenceMet)
def consequence_met(r: Reader, event: ConsequenceMet) -> Iterator[Notice]:
    t, action = r.t, event.action
    lines: list[Block] = [
        t("met-by-default" if event.by_default else f"met-{action.reply}", stress=action.character_stress)
    ]
    if action.reply is Reply.ACCEPT:
        lines.append(Quote(action.consequence, excerpt=EXCERPT))
    elif action.reply is Reply.WEAKEN:
        lines.append(Quote(action.weakened) if action.weakened else t("weakened-to-follow"))
    yield Notice(r.card(*lines), _card_name(r, action))


@routes.tell_gm(ConsequenceMet)
def resisted(r: Reader, game: IslandGame, event: ConsequenceMet) -> Iterator[Notice]:
    action = game.play.actions.get(event.action.id)
    if action and action.reply is not Reply.ACCEPT and not owes_weakened_form(action):
        label = r.t(f"resisted-{action.reply}", name=game.name_of(action.seat))
        yield Notice(r.card(Quote(event.action.consequence, label, excerpt=EXCERPT)))


@routes.tell_gm(WeakenedFormNeeded)
def weakened_form_needed(r: Reader, game: IslandGame, event: WeakenedFormNeeded) -> Iterator[Notice]:
    action = game.play.action(event.action)
    asked = r.t("weakened-needed", name=game.name_of(action.seat))
    yield Notice(r.card(asked, rows=[[weakened_form_button(r, game, action)]]))


@routes.tell_player(WeakenedFormSent)
def weakened_form_sent(r: Reader, event: WeakenedFormSent) -> Iterator[Notice]:
    yield Notice(r.card(r.t("weakened-form"), Quote(event.action.weakened)))


def _card_name(r: Reader, action: OwnAction) -> str:
    return f"result:{r.table.id}:{action.id}"
