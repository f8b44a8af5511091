"""Correcting a sent text from history: picking it, and writing it anew."""

from collections.abc import Iterator, Sequence

from rules.core.basics import ProseId, Refusal, UserId
from rules.core.reports.reading import Viewer
from rules.core.state import Game, Record
from rules.core.state.correction import correctable
from rules.core.undo.correcting import Correct
from states.fsm.correcting import CorrectionDraft, CorrectionStates
from states.stored.delivered import Fix
from states.stored.prose import Prose
from tgbot.chronicle.correcting import edited
from tgbot.chronicle.correcting.rewording import looks_alike, part_in, read_text, with_words_replaced
from tgbot.chronicle.correcting.sent_texts import (
    Key,
    audience_of,
    own_texts,
    preview,
    records_holding,
    sent_records,
    title_of,
)
from tgbot.chronicle.reading.lookup import of_turn, show_lookup
from tgbot.dialog import Conversation, Dialog, DialogContext, ProseStore, SaveProse, Step, Write
from tgbot.dialog.aside import show_aside
from tgbot.table.widgets.record_lines import worded
from tgbot.text.screen import EXCERPT, GAP, Block, Button, Quote
from tgbot.ui import Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows

routes = Routes.merged(edited.routes)

_PER_PAGE = 6

CorrectionContext = DialogContext[CorrectionDraft, Game]


def correct_button(ui: ScreenContext, game: Game, user: UserId, records: Sequence[Record]) -> Button | None:
    """For the records of one passage, if this user may correct anything in it."""
    if game.ended or not (found := own_texts(Viewer.of(game, user), records)):
        return None
    turn, subject = records[0].turn, records[0].subject
    return ui.button("fix", ui.press(Verb.CORRECTIONS, turn, subject) if len(found) > 1 else _press(ui, turn, *found))


@routes.verb(Verb.CORRECTIONS, Who.MEMBER)
async def show_texts(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The subject is a turn. With a version, only the texts of that subject of it are listed."""
    if game.ended:
        raise Refusal("game-over")
    ui, turn, writer = ctx.ui(game), press.turn, Viewer.of(game, ctx.user.id)
    found = own_texts(writer, await sent_records(ctx.unit, game, writer, turn))
    page = Page([key for key in found if press.version in ("", key[0])], press.value, _PER_PAGE)
    blocks: list[Block] = [ui.t("corrections" if page.items else "corrections.none")]
    picks = []
    for place, key in enumerate(page.items, page.first + 1):
        record, line = found[key]
        blocks += [GAP, ui.t("corrections.item", place=place, title=title_of(ui.t, record))]
        blocks.append(Quote(line.text, worded(ui.t, line), excerpt=EXCERPT))
        picks.append(button(f"✏️ {place}", _press(ui, turn, key)))
    turner = page.turner(lambda to: ui.press(Verb.CORRECTIONS, turn, press.version, to))
    back = ui.button("back", ui.press(Verb.HISTORY, turn))
    await show_lookup(ctx, of_turn(ui, turn, blocks, [*in_rows(picks, _PER_PAGE), turner, [back]]))


class CorrectionDialog(Dialog[CorrectionDraft, Game]):
    """Its subject is a turn, a subject in it and a text, with dots between."""

    name = Verb.CORRECT
    wording = "correction"
    who = Who.MEMBER
    states = CorrectionStates
    draft_type = CorrectionDraft
    send_button = "correct"
    is_aside = True

    def view(self, game: Game, user: UserId, subject: str) -> Game:
        return game

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        conversation = await Conversation.begin(ctx, game, self, press.subject)
        draft, (turn, key) = conversation.dlg.draft, _target(press.subject)
        draft.records = await records_holding(ctx.unit, game, Viewer.of(game, ctx.user.id), turn, {key})
        draft.old = await self.texts(ctx, game).get(key[1])
        await conversation.start()

    def steps(self, dlg: CorrectionContext) -> Iterator[Step]:
        t, draft = dlg.ui.t, dlg.draft
        title = [t("history-entry", title=title_of(t, record)) for record in draft.records[:1]]
        yield Write(CorrectionStates.text, context=[*title, Quote(draft.old)], check=lambda _: _read(dlg))

    def preview(self, dlg: CorrectionContext) -> list[Block]:
        fix, unmade = _read(dlg)
        return preview(dlg.ui, dlg.view, dlg.draft.records, [fix], unmade)

    def sent_before(self, dlg: CorrectionContext) -> Prose:
        return dlg.draft.old

    async def before_sending(self, ctx: UpdateContext, game: Game, dlg: CorrectionContext) -> None:
        draft, (turn, key) = dlg.draft, _target(dlg.subject)
        shown = audience_of(game, draft.records)
        draft.records = await records_holding(ctx.unit, game, Viewer.of(game, ctx.user.id), turn, {key})
        if audience_of(game, draft.records) != shown:
            raise Refusal("readers-changed")
        draft.typed = await retyped(dlg.ui, game, self.texts(ctx, game), draft.records, _read(dlg)[0])

    def command(self, dlg: CorrectionContext, save: SaveProse) -> Correct:
        fix, typed = _read(dlg)[0], {old: save(new) for old, new in dlg.draft.typed.items()}
        return Correct(dlg.draft.records, {(fix.subject, fix.old): save(fix.new)}, typed)

    async def after(self, ctx: UpdateContext, game: Game, dlg: CorrectionContext) -> None:
        await _close(ctx, game, "correction.done")

    async def leave(self, ctx: UpdateContext, game: Game, dlg: CorrectionContext) -> None:
        await _close(ctx, game, "correction.dropped")


routes.dialog(CorrectionDialog())


async def retyped(
    ui: ScreenContext, game: Game, texts: ProseStore, records: Sequence[Record], fix: Fix
) -> dict[ProseId, Prose]:
    """If the play still has what the old text was read from: that, with the new words in."""
    lines = [(record, line) for record, line in correctable(records) if line.text == fix.old]
    for written in ui.rules.record.written(game.play):
        if any(written.typed) and len(written.victims) < 2 and any(written.is_in(*each) for each in lines):
            typed = [await texts.get(each) for each in written.typed]
            edited = with_words_replaced(
                ui.rule_set.books(game), typed, written.part, await texts.get(fix.old), fix.new
            )
            return {old: new for old, was, new in zip(written.typed, typed, edited, strict=True) if old and new != was}
    return {}


async def _close(ctx: UpdateContext, game: Game, line: str) -> None:
    ui = ctx.ui(game)
    await show_aside(ctx, ui.card(ui.t(line), rows=[[ui.button(Verb.HOME)]]))


def _read(dlg: CorrectionContext) -> tuple[Fix, list[str]]:
    """The old photos stay, unless new ones are sent."""
    draft, (_, (subject, old)) = dlg.draft, _target(dlg.subject)
    part = next(part_in(record, line) for record, line in correctable(draft.records) if line.text == old)
    words, unmade = read_text(dlg.ui.rule_set.books(dlg.view), draft.text, draft.old, part)
    if not words.photos:
        words = words.with_photos_of(draft.old)
    if looks_alike(words, draft.old):
        raise Refusal("same-text")
    return Fix(subject=subject, old=old, new=words), unmade


def _press(ui: ScreenContext, turn: int, key: Key) -> Press:
    return ui.press(Verb.CORRECT, f"{turn}.{key[0]}.{key[1]}")


def _target(subject: str) -> tuple[int, Key]:
    turn, of, text = subject.split(".")
    return int(turn), (of, text)
