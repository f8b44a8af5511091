"""A result or harm as its player gets it, their reply, and the changes that follow."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import Outdated, UserId
from rules.island.actions.consequence import (
    HarmLanded,
    HarmMet,
    MeetHarm,
    ResultSent,
    SendWeakenedForm,
    WeakenedFormNeeded,
    WeakenedFormSent,
)
from rules.island.sheets.editing import SheetChanged
from rules.island.sheets.track import Peril, Unwarned
from rules.island.sheets.views import HarmView
from rules.island.state import Change, IslandGame
from rules.island.state.harm import Harm, Reply
from states.fsm.shared import NoteDraft, NoteStates
from states.stored.prose import Prose
from tgbot.dialog import Dialog, DialogContext, ProseStore, SaveProse, Step, Write
from tgbot.island.parsing.changes import IslandBooks
from tgbot.island.sheets.lines import change_line, remark_lines
from tgbot.island.verbs import IslandVerb
from tgbot.table.widgets.change_review import reviewed_changes
from tgbot.text.screen import EXCERPT, GAP, Block, Button, Quote, Row
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who
from tgbot.ui.buttons import final

routes = Routes()


def harm_card(ui: ScreenContext, harm: HarmView, *story: Block) -> Notice:
    t, wait = ui.t, harm.wait
    lines: list[Block] = [t("covering", name=harm.covering) if harm.covering else None]
    lines.append(Quote(harm.text, t("label-consequence")) if harm.text else t("label-consequence"))
    rows: list[Row] = []
    if wait and ui.asks(wait):
        lines += remark_lines(ui, harm.effects)
        if harm.weakened or harm.weakened_effects:
            label = t("label-if-you-weaken")
            lines += [Quote(harm.weakened, label) if harm.weakened else label, *remark_lines(ui, harm.weakened_effects)]
        lines += [t("harm-afterwards"), *remark_lines(ui, harm.afterwards)] if harm.afterwards else []
        lines += [GAP, t("resist-prompt", stress=harm.track.stress, limit=harm.track.limit, time=ui.due(wait.due))]
        if harm.track.peril(max(harm.prices.values())) is not Peril.NONE:
            lines.append(t("resist-warning", promised=harm.track.promised, last=harm.track.last))
        for reply, price in harm.prices.items():
            peril = harm.track.peril(price)
            offer = final(ui.button(f"reply-{reply}", ui.press(IslandVerb.REPLY, wait.id, peril, reply), price=price))
            rows.append([offer | {"text": "🔥 " * (peril is not Peril.NONE) + offer["text"]}])
    elif not wait:
        lines.append(t("resistance-none.note"))
    return Notice(ui.card(*story, *lines, rows=rows), _card_name(ui, harm), replaceable=not story)


def weakened_form_button(ui: ScreenContext, game: IslandGame, harm: Harm) -> Button:
    return ui.button("weakened", ui.press(IslandVerb.WEAKENED, harm.id), "primary", name=game.name_of(harm.seat))


@routes.verb(IslandVerb.REPLY, Who.PLAYER)
async def reply(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    try:
        await ctx.play(game, MeetHarm(press.subject, press.choice(Reply), Peril(press.version or Peril.NONE)))
    except Unwarned as warning:
        await ctx.go(game, Verb.WAIT, press.subject)
        ctx.toast.set(ctx.t.refusal(warning), alert=True)


WeakenedContext = DialogContext[NoteDraft, tuple[IslandGame, Harm]]


class WeakenedFormDialog(Dialog[NoteDraft, tuple[IslandGame, Harm]]):
    name = IslandVerb.WEAKENED
    who = Who.GM
    states = NoteStates
    draft_type = NoteDraft

    def view(self, game: IslandGame, user: UserId, subject: str) -> tuple[IslandGame, Harm]:
        if not (harm := game.play.harms.get(subject)) or not harm.reply:
            raise Outdated
        return game, harm

    async def load_draft(self, view: tuple[IslandGame, Harm], texts: ProseStore) -> NoteDraft | None:
        source = view[0].weakened_forms.get(view[1].id)
        return NoteDraft(text=await texts.get(source)) if source else None

    def title(self, dlg: WeakenedContext) -> Markup:
        game, harm = dlg.view
        return dlg.ui.t(self.name, name=game.name_of(harm.seat))

    def steps(self, dlg: WeakenedContext) -> Iterator[Step]:
        ui, (game, harm) = dlg.ui, dlg.view
        context: list[Block] = [Quote(harm.blow.text, ui.t("label-consequence"))]
        context += (change_line(ui, game, each.change) for each in harm.blow.changes)
        yield Write(NoteStates.text, context=context, check=lambda _: _read(dlg))

    def typed(self, dlg: WeakenedContext) -> list[Prose]:
        return [dlg.draft.text]

    def preview(self, dlg: WeakenedContext) -> list[Block]:
        ui, (game, harm), (text, changes) = dlg.ui, dlg.view, _read(dlg)
        seen = ui.t("seen-by-player", name=game.name_of(harm.seat))
        return [Quote(text), *reviewed_changes(ui, game, changes), GAP, seen]

    def command(self, dlg: WeakenedContext, save: SaveProse) -> SendWeakenedForm:
        text, changes = _read(dlg)
        return SendWeakenedForm(dlg.subject, save(text) if text else None, changes, save(dlg.draft.text))


routes.dialog(WeakenedFormDialog())


def _read(dlg: WeakenedContext) -> tuple[Prose, list[Change]]:
    game, harm = dlg.view
    return IslandBooks(game).take(dlg.draft.text, [harm.seat], private=True)


@routes.tell_player(ResultSent)
def result_sent(ui: ScreenContext, event: ResultSent) -> Iterator[Notice]:
    action = event.action
    title = Quote(action.goal, ui.t("result-for"), excerpt=EXCERPT) if action.goal else ui.t("result-for-rest")
    story: list[Block] = [title, GAP, Quote(action.text), GAP]
    if event.harm:
        yield harm_card(ui, event.harm, *story)
    elif action.text or not action.rest:
        yield Notice(ui.card(*story, ui.t("covered-by", name=action.covered_by) if action.covered_by else None))


@routes.tell_player(HarmLanded)
def harm_landed(ui: ScreenContext, event: HarmLanded) -> Iterator[Notice]:
    yield harm_card(ui, event.harm)


@routes.tell_player(HarmMet)
def harm_met(ui: ScreenContext, event: HarmMet) -> Iterator[Notice]:
    t, harm = ui.t, event.harm
    key = "met-by-default" if event.by_default else f"met-{event.reply}"
    lines: list[Block] = [t(key, stress=harm.track.stress, away=ui.away)]
    if event.reply is Reply.ACCEPT:
        lines.append(Quote(harm.text, excerpt=EXCERPT))
    elif event.reply is Reply.WEAKEN and not harm.weakened_effects:
        lines.append(None if harm.weakened else t("weakened-to-follow"))
    if event.reply is Reply.WEAKEN:
        lines.append(Quote(harm.weakened, t("label-consequence")))
    yield Notice(ui.card(*lines), _card_name(ui, harm))


@routes.tell_gm(HarmMet)
def resisted(ui: ScreenContext, game: IslandGame, event: HarmMet) -> Iterator[Notice]:
    if event.reply is not Reply.ACCEPT and event.harm.id not in game.play.harms:
        who = ui.t(f"resisted-{event.reply}", name=game.name_of(event.audience.seats[0]))
        yield Notice(ui.card(who, Quote(event.harm.text, excerpt=EXCERPT)))


@routes.tell_gm(WeakenedFormNeeded)
def weakened_form_needed(ui: ScreenContext, game: IslandGame, event: WeakenedFormNeeded) -> Iterator[Notice]:
    harm = game.play.harms[event.harm]
    asked = ui.t("weakened-needed", name=game.name_of(harm.seat))
    yield Notice(ui.card(asked, rows=[[weakened_form_button(ui, game, harm)]]))


@routes.tell_player(WeakenedFormSent)
def weakened_form_sent(ui: ScreenContext, event: WeakenedFormSent) -> Iterator[Notice]:
    if event.text:
        yield Notice(ui.card(ui.t("weakened-form"), Quote(event.text)))


@routes.tell_player(SheetChanged)
def sheet_changed(ui: ScreenContext, event: SheetChanged) -> Iterator[Notice]:
    strained = any(remark.code == "stress" for remark in event.remarks)
    now = ui.t("stress-now", stress=event.stress) if strained else None
    yield Notice(ui.card(ui.t("sheet-changed"), *remark_lines(ui, event.remarks), now))


def _card_name(ui: ScreenContext, harm: HarmView) -> str:
    return f"harm:{ui.table.id}:{harm.id}"
