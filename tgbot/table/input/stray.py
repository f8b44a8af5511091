"""A private message that no dialog is waiting for."""

from aiogram import Router
from aiogram.types import Message

from rules.core.basics import Refusal
from rules.core.kernel import seat_view
from rules.core.state import Game
from rules.core.turn.clarifying import CLARIFY
from states.stored.prose import Prose
from tgbot.dialog import keep
from tgbot.dialog.button_words import button_labelled, common_op, label_in
from tgbot.dialog.kept import game_in_hand, hand_back
from tgbot.dialog.parts import part_of
from tgbot.dialog.under_card import number_asked, reasons_uses, take_number
from tgbot.table.home.desk import desk
from tgbot.table.home.home import player_home
from tgbot.table.input.lobby import go_home
from tgbot.text.screen import Quote, Screen
from tgbot.ui import UpdateContext, Verb, in_private

router = Router(name="stray")

_MOST_CARDS = 5


@router.message(in_private)
async def on_stray(message: Message, ctx: UpdateContext) -> None:
    try:
        part = part_of(message, ctx)
    except Refusal as refusal:
        ctx.notes.append(ctx.t.refusal(refusal))
        ctx.person.profile.keeping = ctx.follows.kept
        await go_home(ctx)
        return
    prose, label = Prose(parts=(part,)), label_in(part)
    if not (game := await game_in_hand(ctx)):
        await hand_back(ctx, prose, "kept-no-game")
        await go_home(ctx)
    elif common_op(label) and ctx.follows.kept:
        ctx.person.profile.keeping = ctx.follows.kept
        await ctx.go(game, Verb.KEPT)
    elif common_op(label):
        ctx.notes.append(ctx.t.refusal(Refusal("no-such-button", label=part.body.text)))
        await ctx.go(game, Verb.HOME)
    elif press := number_asked(ctx, game, part):
        await take_number(ctx, game, press, part)
    elif label and (found := next(filter(None, (button_labelled(each, label) for each in _cards(ctx, game))), None)):
        await ctx.say(ctx.ui(game).card(Quote(prose, ctx.t("you-wrote")), ctx.t("meant-button"), rows=[[found]]))
    else:
        await keep(ctx, prose, uses=reasons_uses(ctx, game), game=game)


def _cards(ctx: UpdateContext, game: Game) -> list[Screen]:
    """The cards whose buttons the user is likely to have before them."""
    ui = ctx.ui(game)
    if ctx.user.id in game.gms:
        return [desk(ui, game)]
    player = seat_view(ui.rules, game, seat := game.seat_of(ctx.user.id))
    waits = [wait for wait in player.waits if wait.kind != CLARIFY][:_MOST_CARDS]
    cards = (ui.rule_set.player.wait_card(ui, ui.rules.sheets.view(game, seat), wait).screen for wait in waits)
    return [player_home(ui, player, []), *filter(None, cards)]
