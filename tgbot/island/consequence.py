"""A result or harm as its player gets it, their reply, and the changes that follow."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.model import UserId
from rules.core.refusal import Outdated, Refusal
from rules.island.change import Change
from rules.island.consequence import (
    HarmLanded,
    HarmMet,
    MeetHarm,
    ResultSent,
    SendWeakenedForm,
    WeakenedFormNeeded,
    WeakenedFormSent,
)
from rules.island.editing import ChangeSkipped, SheetChanged
from rules.island.game import IslandGame
from rules.island.harm import Harm, Reply
from rules.island.views import HarmView
from states.fsm.shared import NoteDraft, NoteStates
from states.prose import Prose
from tgbot.buttons import Press
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Step, Write
from tgbot.island.lines import change_line, remark_lines
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.text.screen import EXCERPT, GAP, Block, Button, Quote, Row
from tgbot.typed.changes import take_changes
from tgbot.visit import Visit

routes = Routes()


def harm_card(r: Reader, harm: HarmView, *story: Block) -> Notice:
    t, wait = r.t, harm.wait
    lines: list[Block] = [t("covering", name=harm.covering) if harm.covering else None]
    lines.append(Quote(harm.text, t("label-consequence")) if harm.text else t("label-consequence"))
    rows: list[Row] = []
    if wait:
        lines += remark_lines(r, harm.effects)
        if harm.weakened or harm.weakened_effects:
            label = t("label-if-you-weaken")
            lines += [Quote(harm.weakened, label) if harm.weakened else label, *remark_lines(r, harm.weakened_effects)]
        lines += [GAP, t("resist-prompt", stress=harm.track.stress, limit=harm.track.limit, time=r.due(wait.due))]
        lines.append(t("resist-warning") if max(harm.prices.values()) >= harm.track.room else None)
        for reply, price in harm.prices.items():
            offer = r.button(f"reply-{reply}", r.press("reply", wait.id, value=reply), price=price)
            rows.append([offer | {"text": "🔥 " * (price >= harm.track.room) + offer["text"]}])
    else:
        lines.append(t("resistance-none.note"))
    return Notice(r.card(*story, *lines, rows=rows), _card_name(r, harm))


def weakened_form_button(r: Reader, game: IslandGame, harm: Harm) -> Button:
    return r.button("weakened", r.press("weakened", harm.id), "primary", name=game.name_of(harm.seat))


@routes.verb("reply", Who.PLAYER)
async def reply(visit: Visit, game: IslandGame, press: Press) -> None:
    await visit.play(game, MeetHarm(press.subject, Reply(press.value)))


WeakenedScene = Scene[NoteDraft, tuple[IslandGame, Harm]]


class WeakenedFormDialog(Dialog[NoteDraft, tuple[IslandGame, Harm]]):
    name = "weakened"
    who = Who.GM
    states = NoteStates
    draft_type = NoteDraft

    def look(self, game: IslandGame, user: UserId, subject: str) -> tuple[IslandGame, Harm]:
        if not (harm := game.play.harms.get(subject)) or not harm.reply:
            raise Outdated
        return game, harm

    def title(self, scene: WeakenedScene) -> Markup:
        game, harm = scene.view
        return scene.r.t(self.name, name=game.name_of(harm.seat))

    def steps(self, scene: WeakenedScene) -> Iterator[Step]:
        r, (game, harm) = scene.r, scene.view
        context: list[Block] = [Quote(harm.blow.text, r.t("label-consequence"))]
        context += (change_line(r, game, each.change) for each in harm.blow.changes)
        yield Write(NoteStates.text, context=context, check=lambda _: _read(scene))

    def preview(self, scene: WeakenedScene) -> list[Block]:
        r, (game, harm), (text, changes) = scene.r, scene.view, _read(scene)
        seen = r.t("seen-by-player", name=game.name_of(harm.seat))
        return [Quote(text), *(change_line(r, game, change) for change in changes), GAP, seen]

    def command(self, scene: WeakenedScene, keep: Keep) -> SendWeakenedForm:
        text, changes = _read(scene)
        return SendWeakenedForm(scene.subject, keep(text) if text else None, changes)


routes.dialog(WeakenedFormDialog())


def _read(scene: WeakenedScene) -> tuple[Prose, list[Change]]:
    game, harm = scene.view
    return take_changes(game, scene.draft.text, [harm.seat])


@routes.tell_player(ResultSent)
def result_sent(r: Reader, event: ResultSent) -> Iterator[Notice]:
    action = event.action
    title = Quote(action.goal, r.t("result-for"), excerpt=EXCERPT) if action.goal else r.t("result-for-rest")
    story: list[Block] = [title, GAP, Quote(action.text), GAP]
    if event.harm:
        yield harm_card(r, event.harm, *story)
    elif action.text or not action.rest:
        yield Notice(r.card(*story, r.t("covered-by", name=action.covered_by) if action.covered_by else None))


@routes.tell_player(HarmLanded)
def harm_landed(r: Reader, event: HarmLanded) -> Iterator[Notice]:
    yield harm_card(r, event.harm)


@routes.tell_player(HarmMet)
def harm_met(r: Reader, event: HarmMet) -> Iterator[Notice]:
    t, harm = r.t, event.harm
    lines: list[Block] = [t("met-by-default" if event.by_default else f"met-{event.reply}", stress=harm.track.stress)]
    if event.reply is Reply.ACCEPT:
        lines.append(Quote(harm.text, excerpt=EXCERPT))
    elif event.reply is Reply.WEAKEN and not harm.weakened_effects:
        lines.append(None if harm.weakened else t("weakened-to-follow"))
    if event.reply is Reply.WEAKEN:
        lines.append(Quote(harm.weakened, t("label-consequence")))
    yield Notice(r.card(*lines), _card_name(r, harm))


@routes.tell_gm(HarmMet)
def resisted(r: Reader, game: IslandGame, event: HarmMet) -> Iterator[Notice]:
    if event.reply is not Reply.ACCEPT and event.harm.id not in game.play.harms:
        who = r.t(f"resisted-{event.reply}", name=game.name_of(event.audience.seats[0]))
        yield Notice(r.card(who, Quote(event.harm.text, excerpt=EXCERPT)))


@routes.tell_gm(WeakenedFormNeeded)
def weakened_form_needed(r: Reader, game: IslandGame, event: WeakenedFormNeeded) -> Iterator[Notice]:
    harm = game.play.harms[event.harm]
    asked = r.t("weakened-needed", name=game.name_of(harm.seat))
    yield Notice(r.card(asked, rows=[[weakened_form_button(r, game, harm)]]))


@routes.tell_player(WeakenedFormSent)
def weakened_form_sent(r: Reader, event: WeakenedFormSent) -> Iterator[Notice]:
    if event.text:
        yield Notice(r.card(r.t("weakened-form"), Quote(event.text)))


@routes.tell_player(SheetChanged)
def sheet_changed(r: Reader, event: SheetChanged) -> Iterator[Notice]:
    strained = any(remark.code == "stress" for remark in event.remarks)
    now = r.t("stress-now", stress=event.stress) if strained else None
    yield Notice(r.card(r.t("sheet-changed"), *remark_lines(r, event.remarks), now))


@routes.tell_gm(ChangeSkipped)
def change_skipped(r: Reader, game: IslandGame, event: ChangeSkipped) -> Iterator[Notice]:
    cause = r.t.refusal(Refusal(event.cause.code, **event.cause.details))
    yield Notice(r.card(r.t("change-skipped"), change_line(r, game, event.change), cause))


def _card_name(r: Reader, harm: HarmView) -> str:
    return f"harm:{r.table.id}:{harm.id}"
