"""What a GM's text may be, a ruling's reasons or its number, going by the card that it was sent under."""

import re
from collections.abc import Collection

from rules.core.basics import NUMBER, Refusal, Token
from rules.core.state import Action, Game, Phase, Stage
from states.stored.people import Use
from states.stored.prose import Part, Prose
from tgbot.dialog.aside import card_in_hand
from tgbot.text.screen import Quote
from tgbot.ui import Press, UpdateContext, Verb


def reasons_use(action: Action, version: str = "") -> Use:
    """It names the version that the GM read, since reasons for one wording may not fit the next."""
    return Use(verb=Verb.EXPLAIN, subject=f"{action.id}.{version or action.version}")


def reasons_uses(ctx: UpdateContext, game: Game) -> list[Use]:
    """The card in hand, and then the ruled one before it: a ruling turns the card before its reasons can be typed."""
    card, filed = _card_in_view(ctx, game), game.play.at_stage(Stage.FILED)
    if ctx.user.id not in game.gms or not (card or game.play.turn.phase is Phase.REACTION):
        return []
    place = next((place for place, each in enumerate(filed) if each.id == card), len(filed))
    ruled = [each for each in filed[place + 1 :] + filed[:place] if each.ruling]
    return [reasons_use(each) for each in filed[place : place + 1] + ruled[-1:]]


def number_asked(ctx: UpdateContext, game: Game, part: Part, replied_to: Collection[str] | None = None) -> Press | None:
    """If the message is only a number, and the card asks for one: what takes it. A reply names its card's subjects."""
    if not re.fullmatch(rf"[-+−]?{NUMBER}\.?", part.body.text.strip(), re.I):
        return None
    if seat := game.find_seat(ctx.user.id):
        ui = ctx.ui(game)
        verbs = ui.rule_set.player.number_verbs
        waits = [each for each in game.play.waits.values() if each.seat == seat.id and each.kind in verbs]
        waits = [each for each in waits if replied_to is None or each.id in replied_to]
        return ui.press(verbs[waits[0].kind], waits[0].id) if len(waits) == 1 else None
    subjects = [_card_in_view(ctx, game)] if replied_to is None else replied_to
    ui, cards = ctx.ui(game), [each for each in game.play.at_stage(Stage.FILED) if each.id in subjects]
    return ui.rule_set.actions.number_asked(ui, game, cards[0]) if len(cards) == 1 and ctx.user.id in game.gms else None


async def take_number(ctx: UpdateContext, game: Game, press: Press, part: Part) -> None:
    ctx.argument.give(part)
    try:
        await ctx.press(game, press)
    except Refusal:
        ctx.notes.append(Quote(Prose(parts=(part,)), ctx.t("you-wrote")))
        raise


def _card_in_view(ctx: UpdateContext, game: Game) -> Token | None:
    """The first card comes unasked, as the phase closes."""
    unruled = (each.id for each in game.play.at_stage(Stage.FILED) if not each.ruling)
    return card_in_hand(ctx, game) or (next(unruled, None) if game.play.turn.phase is Phase.REACTION else None)
