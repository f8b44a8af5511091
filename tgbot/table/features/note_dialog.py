"""`/note`: the GM writes a note or changes one, in the middle of whatever else they are doing."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from rules.core.basics import Refusal, UserId
from rules.core.features.notebook import WriteNote, overtaken, standing
from rules.core.state import Game, Phase, Stage, Topic
from rules.core.state.note import Note
from states.fsm.notebook import NotebookDraft, NotebookStates
from states.stored.people import draft_key
from states.stored.prose import Part, Prose
from tgbot.dialog import Ask, Conversation, Dialog, DialogContext, ProseStore, SaveProse, Step, Write
from tgbot.dialog.aside import card_in_hand, draft_in_hand, show_aside
from tgbot.table.widgets.note_lines import EDIT, NOTE_EXCERPT, subject_of, topic_line
from tgbot.table.widgets.note_topics import read_topic, topic_called, topic_options
from tgbot.text.screen import GAP, Block, Quote
from tgbot.ui import Press, UpdateContext, Verb, Who

_LONGEST_SHOWN = 3000
"""The preview comes anew with every message, so of a longer note it shows only the start."""
_FOLLOW_THEIR_MESSAGES = 10
"""How many of the newest notes change when their message is edited. Each costs every edit a read."""


class Editing(NamedTuple):
    game: Game
    editor: UserId
    note: Note | None
    """None for a new one."""


NoteContext = DialogContext[NotebookDraft, Editing]


class NoteDialog(Dialog[NotebookDraft, Editing]):
    """Its subject names a note to edit, or the list that a new note is for. Whatever befalls that, the draft lives."""

    name = Verb.NOTE
    wording = "notebook"
    who = Who.GM
    states = NotebookStates
    draft_type = NotebookDraft
    send_button = "save"
    is_aside = True
    writes_at_preview = True

    def view(self, game: Game, user: UserId, subject: str) -> Editing:
        return Editing(game, user, game.notes.get(subject.removeprefix(EDIT)) if subject.startswith(EDIT) else None)

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        conversation = await Conversation.begin(ctx, game, self, press.subject)
        record, draft = conversation.record, conversation.dlg.draft
        if press.subject.startswith(EDIT):
            if not draft.replaces:
                raise Refusal("note-gone")
            record.step = conversation.steps[0].key
        elif draft.text:
            ctx.notes.append(ctx.t("note-unsaved"))
        if not ctx.unit.tap and not await draft_in_hand(ctx):
            _take_first_card(ctx, game)
        await conversation.start()

    async def load_draft(self, view: Editing, texts: ProseStore) -> NotebookDraft | None:
        if not (note := view.note):
            return None
        text = await texts.get(note.text)
        if note.by != view.editor:
            text = Prose(parts=tuple(map(_unlinked, text.parts)))
        return NotebookDraft(text=text, topic=note.topic, replaces=note)

    def prefill(self, dlg: NoteContext) -> None:
        dlg.draft.topic = topic_called(dlg.ui, dlg.view.game, dlg.subject) or Topic()

    def sent_subjects(self, game: Game, user: UserId) -> Iterable[str]:
        return [EDIT + note.id for note in standing(game) if note.by == user][:_FOLLOW_THEIR_MESSAGES]

    def title(self, dlg: NoteContext) -> Markup:
        return dlg.ui.t(self.wording, topic=topic_line(dlg.ui, dlg.view.game, dlg.draft.topic))

    def steps(self, dlg: NoteContext) -> Iterator[Step]:
        ui, game = dlg.ui, dlg.view.game
        yield Write(NotebookStates.text)
        yield Ask(NotebookStates.topic, partial(read_topic, ui, game), topic_options(ui, game), extra=True)

    def preview(self, dlg: NoteContext) -> list[Block]:
        t, text = dlg.ui.t, dlg.draft.text
        whole = text.length <= _LONGEST_SHOWN and not text.photos
        size = None if whole else t("written", length=text.length, **text.attached)
        return [Quote(text, excerpt=None if whole else 3 * NOTE_EXCERPT), size, GAP, t("note-private")]

    def command(self, dlg: NoteContext, save: SaveProse) -> WriteNote:
        draft = dlg.draft
        if not draft.text.length:
            raise Refusal("note-wordless")
        return WriteNote(save(draft.text), draft.topic, draft.replaces)

    async def after(self, ctx: UpdateContext, game: Game, dlg: NoteContext) -> None:
        ui, draft = ctx.ui(game), dlg.draft
        beside = draft.replaces and overtaken(game, draft.replaces, draft.text.id)
        saved = ui.t("note-saved", topic=topic_line(ui, game, draft.topic))
        lines: list[Block] = [
            saved,
            Quote(draft.text, excerpt=NOTE_EXCERPT),
            ui.t("note-overtaken") if beside else None,
        ]
        others = ui.button("notes", ui.press(Verb.NOTES, subject_of(draft.topic)))
        await show_aside(ctx, ui.card(*lines, rows=[[others]]))

    async def leave(self, ctx: UpdateContext, game: Game, dlg: NoteContext) -> None:
        ui, kept = ctx.ui(game), bool(ctx.person.draft(draft_key(game.id, self.name, dlg.subject)))
        await show_aside(
            ctx, ui.card(ui.t("note-left", kept=kept), rows=[[ui.button(Verb.NOTES), ui.button(Verb.HOME)]])
        )


def warn_of_group(ctx: UpdateContext) -> None:
    """For a note that was typed in the group. It is still offered for saving. This replaces the usual warning."""
    ctx.notes.append(ctx.t("note-in-group"))
    ctx.argument.exposed = False


def _unlinked(part: Part) -> Part:
    """For a message from another chat. A new one here may get the same number, and would pass for an edit of it."""
    return part.model_copy(update={"message": None})


def _take_first_card(ctx: UpdateContext, game: Game) -> None:
    """The batch's first card comes unasked, so nothing has marked it as the one in hand."""
    if game.play.turn.phase is Phase.REACTION and not card_in_hand(ctx, game):
        ctx.person.profile.card = next((each.id for each in game.play.at_stage(Stage.FILED) if not each.ruling), None)
