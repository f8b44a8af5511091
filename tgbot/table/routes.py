"""All that every rule set's kit starts from."""

from tgbot.dialog import handlers
from tgbot.table import (
    batch,
    clarifying,
    deals,
    deleting,
    doubts,
    dropping,
    explaining,
    extra_figures,
    eyes,
    filing_for,
    free_rolls,
    freeing,
    game_language,
    handing_back,
    held_mail,
    home,
    hours,
    invitation,
    joining,
    mail,
    misread,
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
_SHORTCUTS = (explaining, filing_for, dropping, unreachable, handing_back)
_TABLE = (running, undo, hours, people, rewriting, talk, mail, held_mail, deals, settings, reference, offer)
_CAMPAIGN = (notebook, overview, premise, deleting, own_figures, extra_figures, misread)
_GROUP = (invitation, game_language, freeing, free_rolls)
SHARED = Routes.merged(*(module.routes for module in _TURN + _SHORTCUTS + _TABLE + _CAMPAIGN + _GROUP))
