"""The GMs' unfinished drafts that the end of a turn, or of the game, leaves no way to open."""

from collections.abc import Sequence

from rules.core.game import Game
from rules.core.model import UserId
from states import games
from states.drafts import drafts_of
from states.people import Draft
from states.prose import Prose
from states.unit import Unit
from tgbot.text.screen import GAP, Quote, Screen
from tgbot.ui.screens import ScreenContext
from tgbot.ui.verbs import Verb


async def stranded_drafts(unit: Unit, game: Game) -> dict[UserId, list[Prose]]:
    """The texts of each GM who has any. The turn's end must not have been committed yet."""
    drafts = [
        (user, draft)
        for user in game.gms
        for draft in await drafts_of(unit, user)
        if draft.game == game.id and draft.touched and not draft.cancelled and (game.ended or draft.dialog != Verb.TURN)
    ]
    if drafts and not game.ended:
        last_turn = await games.load(unit.db, game.id)
        actions = last_turn.game.play.actions if last_turn else {}
        subjects = {*actions, *(f"a{action}" for action in actions)}  # The second is how a `ChangeTarget` names one.
        drafts = [(user, draft) for user, draft in drafts if draft.subject in subjects]
    found: dict[UserId, list[Prose]] = {}
    for user, draft in drafts:
        if texts := _texts(draft):
            found.setdefault(user, []).extend(texts)
    return found


def stranded_card(ui: ScreenContext, texts: Sequence[Prose]) -> Screen:
    return ui.card(ui.t("drafts-left"), *(block for text in texts for block in (GAP, Quote(text, folded=True))))


def _texts(draft: Draft) -> list[Prose]:
    written = (value for value in draft.fields.values() if isinstance(value, dict) and value.get("parts"))
    return [Prose.model_validate(value) for value in written]
