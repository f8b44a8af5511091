"""Which rulings a GM's text may be the reasons for, going by the card that it was sent under."""

from rules.core.action import Action, Stage
from rules.core.game import Game, Phase
from states.people import Use
from tgbot.dialog.aside import card_in_hand
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb


def reasons_use(action: Action, version: str = "") -> Use:
    """It names the version that the GM read, since reasons for one wording may not fit the next."""
    return Use(verb=Verb.EXPLAIN, subject=f"{action.id}.{version or action.version}")


def reasons_uses(ctx: UpdateContext, game: Game) -> list[Use]:
    """The card in hand, and then the ruled one before it: a ruling turns the card before its reasons can be typed."""
    card, filed = card_in_hand(ctx, game), game.play.at_stage(Stage.FILED)
    if ctx.user.id not in game.gms or not (card or game.play.turn.phase is Phase.REACTION):
        return []
    card = card or next((each.id for each in filed if not each.ruling), None)  # The first card comes unasked.
    place = next((place for place, each in enumerate(filed) if each.id == card), len(filed))
    ruled = [each for each in filed[place + 1 :] + filed[:place] if each.ruling]
    return [reasons_use(each) for each in filed[place : place + 1] + ruled[-1:]]
