"""Sheets in play: as the GM sees them, the GM's changes to them, and those that nobody plays."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import Refusal, SeatId, UserId, name_key
from rules.core.basics.names import name_code
from rules.core.kernel import Command
from rules.core.sheets.changes import Attach, MakeChanges
from rules.own.game import Change, OwnGame, SetText
from rules.own.sheets import AddNpcs, CharacterEnded, EndCharacter, SheetUpdated
from rules.own.views import sheet_view
from states.fsm.own import FieldDraft, FieldStates, NpcDraft, NpcStates
from states.fsm.shared import NoteDraft, NoteStates
from states.stored.prose import Part, Prose
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step, Write
from tgbot.own.lines import remark_lines, sheet_lines
from tgbot.own.parsing.changes import OwnBooks
from tgbot.own.result import examples
from tgbot.own.verbs import OwnVerb
from tgbot.parsing.common.fields import items_of
from tgbot.table.widgets.change_review import reviewed_changes
from tgbot.table.widgets.change_target import ChangeTarget, TargetDialog
from tgbot.text.screen import GAP, Block, Quote, Row, Screen
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()

ChangeContext = DialogContext[NoteDraft, ChangeTarget[OwnGame]]
FieldContext = DialogContext[FieldDraft, OwnGame]


def gm_sheet(ui: ScreenContext, game: OwnGame, seat: SeatId) -> Screen:
    sheet, rulebook = game.play.sheet(seat), game.play.rulebook
    has_texts = any(not each.is_list and not each.choices for each in rulebook.fields)
    rows: list[Row] = [
        [
            ui.button("change", ui.press(Verb.CHANGE, f"s{seat}"), "primary"),
            ui.button(OwnVerb.PURCHASES.value, ui.press(OwnVerb.PURCHASES, seat)) if sheet.building else None,
        ],
        [
            ui.button("own-rename", ui.press(Verb.REWRITE, seat)),
            ui.button("own-field", ui.press(OwnVerb.FIELD, seat)) if has_texts else None,
        ],
        [
            ui.button("own-end", ui.press(OwnVerb.END, seat, sheet.id)),
            ui.button("npc-hand-over", ui.press(Verb.INVITATION, seat)) if game.seats[seat].npc else None,
        ],
        [ui.button("back", ui.press(Verb.SHEET))],
    ]
    lines = sheet_lines(ui.t, rulebook, sheet_view(game, sheet))
    player = ui.t("seat-state.npc") if game.seats[seat].npc else ui.t("played-by", player=game.seats[seat].name)
    return ui.card(player, GAP, *lines, rows=rows)


class ChangeDialog(TargetDialog[NoteDraft, OwnGame]):
    name = Verb.CHANGE
    wording = "own-changes"
    states = NoteStates
    draft_type = NoteDraft

    def steps(self, dlg: ChangeContext) -> Iterator[Step]:
        def read(part: Part) -> Prose:
            _changes(dlg.view, lines := Prose(parts=(part,)))
            return lines

        yield Ask(NoteStates.text, read, arguments=examples(dlg.ui, dlg.view.game))

    def preview(self, dlg: ChangeContext) -> list[Block]:
        changes = reviewed_changes(dlg.ui, dlg.view.game, _changes(dlg.view, dlg.draft.text))
        return [*changes, GAP, dlg.ui.t("own-changes.with-result" if dlg.view.action else "when-now")]

    def command(self, dlg: ChangeContext, save: SaveProse) -> Command:
        changes = _changes(dlg.view, dlg.draft.text, save)
        if action := dlg.view.game.play.actions.get(dlg.view.action or ""):
            return Attach(action.id, [*action.attached, *changes])
        return MakeChanges(changes)


class FieldDialog(Dialog[FieldDraft, OwnGame]):
    """The GM writes one text of a sheet anew."""

    name = OwnVerb.FIELD
    wording = "own-rewrite"
    who = Who.GM
    states = FieldStates
    draft_type = FieldDraft
    send_button = "save"
    returns_to = Verb.SHEET

    def view(self, game: OwnGame, user: UserId, subject: str) -> OwnGame:
        game.play.sheet(int(subject))
        return game

    def title(self, dlg: FieldContext) -> Markup:
        return dlg.ui.t("rewrite", name=dlg.view.name_of(int(dlg.subject)))

    def steps(self, dlg: FieldContext) -> Iterator[Step]:
        names = [each.name for each in dlg.view.play.rulebook.fields if not each.is_list and not each.choices]
        yield Ask(FieldStates.field, None, [Option(name, name, name_code(name)) for name in names])
        now = dlg.view.play.sheet(int(dlg.subject)).texts.get(name_key(dlg.draft.field))
        yield Write(FieldStates.text, context=[Quote(now, dlg.ui.t("answer-now"), folded=True)], optional=True)

    def preview(self, dlg: FieldContext) -> list[Block]:
        changes = self.command(dlg, lambda prose: prose.id).changes
        return [Quote(dlg.draft.text), GAP, *reviewed_changes(dlg.ui, dlg.view, changes)]

    def command(self, dlg: FieldContext, save: SaveProse) -> MakeChanges:
        text = save(dlg.draft.text) if dlg.draft.text else None
        return MakeChanges([SetText(seat=int(dlg.subject), field=dlg.draft.field, text=text)])


class NpcDialog(Dialog[NpcDraft, None]):
    name = OwnVerb.NPC
    who = Who.GM
    states = NpcStates
    draft_type = NpcDraft
    send_button = "save"
    returns_to = Verb.OVERVIEW

    def view(self, game: OwnGame, user: UserId, subject: str) -> None:
        return None

    def steps(self, dlg: DialogContext[NpcDraft, None]) -> Iterator[Step]:
        def read(part: Part) -> list[str]:
            if not (names := items_of(part.body.text)):
                raise Refusal("words-expected")
            if labelled := next((each for each in names if ":" in each), None):
                raise Refusal("npc-names-only", line=labelled[:100])
            return names

        yield Ask(NpcStates.names, read)

    def preview(self, dlg: DialogContext[NpcDraft, None]) -> list[Block]:
        return [*(dlg.ui.t("own-world-name", name=name) for name in dlg.draft.names), GAP, dlg.ui.t("npc.seen")]

    def command(self, dlg: DialogContext[NpcDraft, None], save: SaveProse) -> AddNpcs:
        return AddNpcs(dlg.draft.names)


routes.dialog(NpcDialog())
routes.dialog(ChangeDialog())
routes.dialog(FieldDialog())


@routes.verb(OwnVerb.END, Who.GM)
async def end_character(ctx: UpdateContext, game: OwnGame, press: Press) -> None:
    ui, seat = ctx.ui(game), press.seat
    if press.value:
        await ctx.go(await ctx.play(game, EndCharacter(seat, press.version)), Verb.HOME)
        return
    sure = ui.button("confirm", ui.press(OwnVerb.END, seat, press.version, "sure"), "danger")
    rows = [[sure], [ui.button("back", ui.press(Verb.SHEET, seat))]]
    await ctx.show(ui.card(ui.t("own-end-warning", name=game.play.sheet(seat).name), rows=rows))


@routes.tell_player(CharacterEnded)
def character_ended(ui: ScreenContext, event: CharacterEnded) -> Iterator[Notice]:
    anew = ui.button("sheet-no-sheet", ui.press(Verb.NEW_SHEET), "primary")
    yield Notice(ui.card(ui.t("own-ended", name=event.name), rows=[[anew]]), f"call:{ui.table.id}")


@routes.tell_player(SheetUpdated)
def sheet_updated(ui: ScreenContext, event: SheetUpdated) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("sheet-changed"), *remark_lines(ui.t, event.remarks)))


def _changes(target: ChangeTarget[OwnGame], typed: Prose, save: SaveProse = lambda prose: prose.id) -> list[Change]:
    seat = target.game.play.action(target.action).seat if target.action else target.seat
    return OwnBooks(target.game, save).take_all(typed, [seat] if seat else [])
