"""What a player has written and not sent."""

from collections.abc import Sequence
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


async def unsent_drafts(unit: Unit, game: Game, seat: SeatId) -> list[Draft]:
    """The latest first."""
    drafts = await drafts_of(unit, game.seats[seat].user)
    unsent = (each for each in drafts if each.game == game.id and each.touched and not each.cancelled)
    return sorted(unsent, key=lambda draft: draft.saved or unit.now, reverse=True)


def lapsing(game: Game, drafts: Sequence[Draft]) -> list[Draft]:
    """Those that have been previewed in this turn, and cannot be sent after its deadline."""
    return [each for each in drafts if each.fields.get("lapses_in") == game.play.turn.number]


def unsent_actions(game: Game, drafts: Sequence[Draft]) -> list[UnsentAction]:
    """The first few."""
    return [
        UnsentAction(draft.serial, words, draft.step == PREVIEW, draft.subject in game.play.actions)
        for draft in drafts
        if draft.dialog == Verb.ACT and (words := _words(draft))
    ][:_MOST_NAMED]


def _words(draft: Draft) -> Prose:
    """Every rule set's draft has a description. Its other fields are its own."""
    return Prose.model_validate(draft.fields.get("description", {})) or draft.paste
