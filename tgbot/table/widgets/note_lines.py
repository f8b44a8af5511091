"""The GM's notes as they come up on other screens."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from rules.core.basics import SeatId
from rules.core.basics.names import distinct, name_code
from rules.core.features import notebook
from rules.core.state import Game, Topic
from rules.core.state.note import Note
from tgbot.text.screen import GAP, Block, Button, Quote, Screen
from tgbot.ui import ScreenContext, Verb

CHARACTER, NPC, TURNS, STRUCK, EDIT = "c", "n", "t", "x", "e"
"""How a button's subject starts. A character's id, the code of an NPC's name or the id of a note to edit follows."""
NOTE_EXCERPT = 140

_ON_A_CARD = 3
_PLANS, _PLAN_EXCERPT = 5, 500


def subject_of(topic: Topic) -> str:
    """Names the list of the notes on this topic."""
    if topic.character:
        return CHARACTER + topic.character.id
    return NPC + name_code(topic.npc) if topic.npc else TURNS if topic.turn else ""


def known_npcs(ui: ScreenContext, game: Game) -> list[str]:
    """The world's, and those that are only in the notebook so far."""
    return distinct([*ui.rule_set.gm.npc_names(game), *notebook.noted_npcs(game)])


def topic_line(ui: ScreenContext, game: Game, topic: Topic) -> Markup:
    if character := topic.character:
        sheet = game.play.sheets.get(character.seat)
        playing = sheet and sheet.id == character.id
        return ui.t("topic-character", name=sheet.name if sheet and playing else character.name, playing=bool(playing))
    if topic.npc:
        return ui.t("topic-npc", name=topic.npc)
    return ui.t("topic-turn", turn=topic.turn) if topic.turn else ui.t("topic-game")


def excerpts(ui: ScreenContext, notes: Sequence[Note], most: int = _ON_A_CARD, size: int = NOTE_EXCERPT) -> list[Block]:
    more = ui.t("notes-more", count=len(notes) - most) if notes[most:] else None
    return [*(Quote(note.text, "📝", excerpt=size) for note in notes[:most]), more]


def notes_button(ui: ScreenContext, subject: str, count: int) -> Button:
    """With no notes to list, it starts the first."""
    if count:
        return ui.button("notes-on", ui.press(Verb.NOTES, subject), count=count)
    return ui.button("note-on", ui.press(Verb.NOTE, subject))


def character_notes(ui: ScreenContext, game: Game, seat: SeatId) -> list[Block]:
    return excerpts(ui, notebook.on_character(game, game.play.sheet(seat).id))


def character_notes_button(ui: ScreenContext, game: Game, seat: SeatId, even_if_none: bool = False) -> Button | None:
    character = game.play.sheet(seat).id
    count = len(notebook.on_character(game, character))
    return notes_button(ui, CHARACTER + character, count) if count or even_if_none else None


def sheet_with_notes(ui: ScreenContext, game: Game, seat: SeatId) -> Screen:
    """The notes are no part of `RuleSetUI.sheet`, which the players of a revealed game get in their export."""
    sheet = ui.rule_set.gm.sheet(ui, game, seat)
    *rows, back = sheet.rows
    notes = character_notes_button(ui, game, seat, even_if_none=not game.ended)
    return replace(sheet, blocks=[*sheet.blocks, GAP, *character_notes(ui, game, seat)], rows=[*rows, [*back, notes]])


def plans(ui: ScreenContext, game: Game) -> tuple[list[Block], Button | None]:
    """What the GM meant to have before them while writing the next post."""
    due, left = notebook.for_next_post(game), notebook.left_over(game)
    if not due and not left:
        return [], None
    lines = [ui.t("plans-title"), *excerpts(ui, due, _PLANS, _PLAN_EXCERPT)] if due else []
    lines.append(ui.t("plans-left-over", count=len(left)) if left else None)
    return [*lines, GAP], ui.button("plans", ui.press(Verb.NOTES, TURNS))
