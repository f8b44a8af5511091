"""All that every rule set's kit starts from."""

from tgbot.dialog import handlers
from tgbot.table import (
    batch,
    clarifying,
    deleting,
    doubts,
    dropping,
    explaining,
    eyes,
    filing_for,
    free_rolls,
    freeing,
    game_language,
    home,
    hours,
    invitation,
    joining,
    notebook,
    offer,
    overview,
    own_figures,
    people,
    premise,
    reference,
    request,
    result,
    rewriting,
    running,
    settings,
    talk,
    turn,
    undo,
    unreachable,
)
from tgbot.ui.routes import Routes

_TURN = (handlers, home, joining, request, batch, result, clarifying, turn, doubts, eyes)
_SHORTCUTS = (explaining, filing_for, dropping, unreachable)
_TABLE = (running, undo, hours, people, rewriting, talk, settings, reference, offer)
_CAMPAIGN = (notebook, overview, premise, deleting, own_figures)
_GROUP = (invitation, game_language, freeing, free_rolls)
SHARED = Routes.merged(*(module.routes for module in _TURN + _SHORTCUTS + _TABLE + _CAMPAIGN + _GROUP))
