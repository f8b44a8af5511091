"""A dialog that interrupts: it has a message of its own, and the draft or the card in hand waits for it to end."""

from rules.core.basics import Token
from rules.core.state import Game, Stage
from tgbot.text.screen import Screen
from tgbot.ui import Notice, UpdateContext

ASIDE = "aside"
"""The name of its message."""
INTERRUPTED = "interrupted"
"""In the FSM data, while an aside is open: the key of the draft that waits, or nothing."""


async def show_aside(ctx: UpdateContext, screen: Screen, name: str = ASIDE) -> None:
    await ctx.post(Notice(screen.led_by(*ctx.notes), name, in_place=True))
    ctx.notes.clear()


async def draft_in_hand(ctx: UpdateContext) -> str:
    """The key of the draft that the user is in, or was in before the aside."""
    data = await ctx.state.get_data()
    return str(data.get(INTERRUPTED, data.get("draft", "")))


def card_in_hand(ctx: UpdateContext, game: Game) -> Token | None:
    """The action whose ruling card the GM has open, if it can still be ruled."""
    action = game.play.actions.get(ctx.person.profile.card or "")
    return action.id if action and action.stage is Stage.FILED and ctx.user.id in game.gms else None
