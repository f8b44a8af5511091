"""The features that every rule set has, a room to a line."""

from tgbot.dialog import handlers
from tgbot.table.features import (
    councils,
    deals,
    free_rolls,
    held_letters,
    letters,
    notebook,
    overview,
    statements,
    talk,
    votes,
)
from tgbot.table.group import freeing
from tgbot.table.home import clarifying, handing_back, home, menu
from tgbot.table.input import kept_card
from tgbot.table.map import picture
from tgbot.table.people import joining, people, rewriting, unreachable
from tgbot.table.setup import deleting, extra_figures, hours, invitation, misread, pausing, premise, reference, settings
from tgbot.table.turn import (
    batch,
    cards,
    doubts,
    dropping,
    explaining,
    filing_for,
    rehearsal,
    request,
    result,
    turn,
    undo,
)
from tgbot.table.widgets import game_language
from tgbot.ui import Routes

SHARED = Routes.merged(
    Routes.of(handlers, game_language, picture, kept_card, freeing),
    Routes.of(clarifying, handing_back, home, menu),
    Routes.of(deleting, extra_figures, hours, invitation, misread, pausing, premise, reference, settings),
    Routes.of(councils, deals, free_rolls, held_letters, letters, notebook, overview, statements, talk, votes),
    Routes.of(joining, people, rewriting, unreachable),
    Routes.of(batch, cards, doubts, dropping, explaining, filing_for, rehearsal, request, result, turn, undo),
)
