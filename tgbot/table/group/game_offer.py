"""A `/newgame` that waits for a tap: it lacks its rule set or, from an anonymous admin, its GM."""

from collections.abc import Sequence
from datetime import timedelta

from aiogram.filters.callback_data import CallbackData

from rules.core.basics import Model, Outdated, Token, UserId
from rules.core.state import Place
from states.queues.outbox import Address
from states.server import codec, keys
from tgbot.table.widgets.group_chat import reply
from tgbot.text.screen import GAP, Block, Screen
from tgbot.text.wording import Wording
from tgbot.ui import Notice, UpdateContext, button, retire

_LASTS = timedelta(days=1)
_MESSAGE = "offer"


class Offer(Model):
    """A group or a topic has one at a time, so nobody can heap them up."""

    place: Place
    title: str
    asker: UserId | None
    token: Token = ""


class TakeOffer(CallbackData, prefix="n"):
    offer: str
    rules: str


async def make(ctx: UpdateContext, offer: Offer, rules: str | None, spoken: Sequence[Wording], *lead: Block) -> None:
    """Offer the rule sets as buttons. A tap also identifies an anonymous admin, which a message does not."""
    offer.token = ctx.unit.dice.token()
    ctx.unit.commit.add("SET", _key(offer.place), codec.dump(offer), "EX", int(_LASTS.total_seconds()))
    lines = list(lead)
    for t in spoken:
        lines += [
            t("start-game" if rules else "which-rules", title=offer.title),
            None if offer.asker else t("who-is-gm"),
            GAP,
        ]
    rows = [
        [button(" · ".join(t.plain(f"rules-{name}") for t in spoken), TakeOffer(offer=offer.token, rules=name))]
        for name in ([rules] if rules else ctx.config.rule_sets)
    ]
    await reply(ctx, offer.place, Notice(Screen(lines, rows), _MESSAGE))


async def find(ctx: UpdateContext, place: Place, token: Token) -> Offer:
    stored = await ctx.unit.db.call("GET", _key(place))
    if not stored or (offer := codec.load(Offer, stored)).token != token:
        raise Outdated
    return offer


async def withdraw(ctx: UpdateContext, offer: Offer) -> None:
    ctx.unit.commit.add("DEL", _key(offer.place))
    await reply(ctx, offer.place, retire(_MESSAGE))


def _key(place: Place) -> str:
    return keys.offer(str(Address(place.chat, place.topic)))
