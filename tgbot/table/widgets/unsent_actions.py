"""Actions that a player has written and not sent."""

from dataclasses import dataclass

from rules.core.basics import SeatId, Token
from rules.core.state import Game
from states.drafts import drafts_of
from states.stored.people import Draft
from states.stored.prose import Prose
from states.unit import Unit
from tgbot.dialog.prompts import PREVIEW
from tgbot.ui import Verb

_MOST_NAMED = 3


@dataclass(frozen=True)
class UnsentAction:
    serial: Token
    words: Prose
    """What it goes by, for its writer alone."""
    previewed: bool
    revises: bool
    """Whether it is a change to an action that is filed."""


async def unsent_actions(unit: Unit, game: Game, seat: SeatId) -> list[UnsentAction]:
    """The few that were written in last."""
    drafts = await drafts_of(unit, game.seats[seat].user)
    unsent = [d for d in drafts if (d.game, d.dialog) == (game.id, Verb.ACT) and d.touched and not d.cancelled]
    unsent.sort(key=lambda draft: draft.saved or unit.now, reverse=True)
    return [
        UnsentAction(draft.serial, words, draft.step == PREVIEW, draft.subject in game.play.actions)
        for draft in unsent
        if (words := _words(draft))
    ][:_MOST_NAMED]


def _words(draft: Draft) -> Prose:
    """Every rule set's draft has a description. Its other fields are its own."""
    return Prose.model_validate(draft.fields.get("description", {})) or draft.paste
