"""`/notes`: the GM's notes, listed and in full. They have a message of their own, so they cost no card or draft."""

from rules.core.basics import Refusal
from rules.core.features import notebook
from rules.core.features.notebook import StrikeNote
from rules.core.state import Game
from rules.core.state.note import Note
from tgbot.dialog.aside import show_aside
from tgbot.table.features.note_dialog import NoteDialog
from tgbot.table.widgets.note_lines import EDIT, NOTE_EXCERPT, STRUCK, TURNS, subject_of, topic_line
from tgbot.table.widgets.note_topics import topic_called
from tgbot.text.screen import GAP, Block, Button, Quote, Row, Screen
from tgbot.ui import Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows

routes = Routes()
routes.command("note", Verb.NOTE, takes_text=True, menu=18)
routes.command("notes", Verb.NOTES, menu=19)
routes.dialog(NoteDialog())

_MESSAGE = "notes"
_PER_PAGE = 6
_RESTORE = "restore"


@routes.verb(Verb.NOTES, Who.GM)
async def show_notes(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The subject names a list, and the value its page. With a version, the note of that id is shown in full."""
    ui, note = ctx.ui(game), game.notes.get(press.version)
    if press.version and not note:
        ctx.notes.append(ui.t.refusal(Refusal("note-gone")))
    screen = _in_full(ui, game, note, press) if note else _list(ui, game, press.subject, press.value)
    await show_aside(ctx, screen, _MESSAGE)


@routes.verb(Verb.STRIKE_NOTE, Who.GM)
async def strike_note(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The version is the note's id, and the subject the list to return to."""
    struck = press.value != _RESTORE
    game = await ctx.play(game, StrikeNote(press.version, struck))
    ui, note = ctx.ui(game), game.notes[press.version]
    ctx.notes.append(Quote(note.text, ui.t("note-struck" if struck else "note-restored"), excerpt=NOTE_EXCERPT))
    subject = "" if press.subject == STRUCK else press.subject
    undo = _strike_button(ui, note, subject) if struck else None
    await show_aside(ctx, _list(ui, game, subject, "", undo), _MESSAGE)


def _listed(game: Game, subject: str) -> list[Note]:
    if subject == STRUCK:
        return notebook.struck_out(game)
    notes = [note for note in notebook.standing(game) if subject in ("", subject_of(note.topic))]
    if subject == TURNS:  # What is still to come, nearest first, and then what is left over.
        now = game.play.turn.number
        notes.sort(key=lambda note: (note.topic.turn <= now, abs(note.topic.turn - now)))
    return notes


def _list(ui: ScreenContext, game: Game, subject: str, number: str, undo: Button | None = None) -> Screen:
    notes = _listed(game, subject)
    page, struck = Page(notes, number, _PER_PAGE), len(notebook.struck_out(game))
    title = ui.t("notes-struck", most=notebook.STRUCK_KEPT) if subject == STRUCK else ui.t("notes-title")
    lines: list[Block] = [title, None if notes else ui.t("notes-empty")]
    opens = []
    for place, note in enumerate(page.items, page.first + 1):
        lines += [GAP, ui.t("notes-item", place=place, topic=topic_line(ui, game, note.topic), turn=note.written)]
        lines.append(Quote(note.text, excerpt=NOTE_EXCERPT))
        opens.append(button(f"📄 {place}", ui.press(Verb.NOTES, subject, note.id, page.number)))
    may_add = not game.ended and topic_called(ui, game, subject)
    rows: list[Row] = [
        [undo],
        *in_rows(opens, _PER_PAGE),
        page.turner(lambda to: ui.press(Verb.NOTES, subject, value=to)),
        [
            ui.button("new-note", ui.press(Verb.NOTE, subject)) if may_add else None,
            ui.button("all-notes", ui.press(Verb.NOTES)) if subject else None,
            ui.button("struck-notes", ui.press(Verb.NOTES, STRUCK), count=struck) if struck and not subject else None,
        ],
    ]
    return ui.card(*lines, rows=rows)


def _in_full(ui: ScreenContext, game: Game, note: Note, press: Press) -> Screen:
    title = ui.t("notebook", topic=topic_line(ui, game, note.topic))
    edit = None if note.struck else ui.button("edit-note", ui.press(Verb.NOTE, EDIT + note.id))
    rows: list[Row] = [
        [] if game.ended else [edit, _strike_button(ui, note, press.subject)],
        [ui.button("back", ui.press(Verb.NOTES, press.subject, value=press.value))],
    ]
    return ui.card(title, ui.t("note-is-struck") if note.struck else None, GAP, Quote(note.text), rows=rows)


def _strike_button(ui: ScreenContext, note: Note, subject: str) -> Button:
    if note.struck:
        return ui.button("restore-note", ui.press(Verb.STRIKE_NOTE, subject, note.id, _RESTORE))
    return ui.button("strike-note", ui.press(Verb.STRIKE_NOTE, subject, note.id))
