"""`/newgame` in a group."""

import re
from datetime import timedelta

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message

from rules.core import limits
from rules.core.founding import NewGame, found, usual_zone
from rules.core.game import Game, Place
from rules.core.model import Model, UserId
from rules.core.refusal import Outdated, Refusal
from states import games, keys, records
from tgbot.table.group_chat import language_is_known, place_of, reply, tongues
from tgbot.text.screen import GAP, Block, Screen
from tgbot.text.wording import LANGUAGES, wording
from tgbot.ui.buttons import button
from tgbot.ui.notice import Notice, retire
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

router = Router(name="new game")

_CYRILLIC = re.compile("[\u0400-\u04ff]")
_OFFER_LASTS = timedelta(days=1)
_OFFER = "offer"


class Offer(Model):
    """A `/newgame` that still lacks its rule set or, from an anonymous admin, its GM."""

    place: Place
    title: str
    asker: UserId | None


class TakeOffer(CallbackData, prefix="n"):
    offer: str
    rules: str


@router.message(Command("newgame", ignore_case=True))
async def on_new_game(message: Message, command: CommandObject, ctx: UpdateContext) -> None:
    words = (command.args or "").split()
    rules = _rule_set_called(ctx, words[0]) if words else None
    title = " ".join(words[1:] if rules else words) or message.chat.title or ""
    offer = Offer(place=await place_of(ctx, message), title=title, asker=None if message.sender_chat else ctx.user.id)
    try:
        if rules and offer.asker:
            await _create(ctx, offer, rules)
        else:
            await _ask(ctx, offer, rules)
    except Refusal as refusal:
        await reply(ctx, offer.place, Notice(Screen([ctx.t.refusal(refusal)])))


@router.callback_query(TakeOffer.filter())
async def on_offer_taken(_: CallbackQuery, callback_data: TakeOffer, ctx: UpdateContext) -> None:
    stored = await ctx.unit.db.call("GET", keys.offer(callback_data.offer))
    if not stored or callback_data.rules not in ctx.config.rule_sets:
        raise Outdated
    offer = records.load(Offer, stored)
    if offer.asker not in (None, ctx.user.id):
        raise Refusal("not-yours")
    await _create(ctx, offer, callback_data.rules)
    ctx.unit.commit.add("DEL", keys.offer(callback_data.offer))
    await reply(ctx, offer.place, retire(_OFFER))


async def _create(ctx: UpdateContext, offer: Offer, rules: str) -> None:
    if ctx.config.allowed_gms and ctx.user.id not in ctx.config.allowed_gms:
        raise Refusal("not-allowed", user=str(ctx.user.id))
    await _check_vacant(ctx, offer.place)
    profile, guessed = ctx.person.profile, not language_is_known(ctx)
    if guessed and _CYRILLIC.search(offer.title + ctx.user.full_name):
        profile.telegram_language = "ru"
    new = NewGame(offer.title, profile.language, usual_zone(profile.language), offer.place, ctx.user.id, guessed)
    led = await games.count_led(ctx.unit.db, ctx.user.id)
    outcome = found(ctx.config.rule_sets[rules].rules, new, led, ctx.unit.dice)
    await ctx.unit.create(outcome, ctx.user.id)
    ctx.notes.append(ctx.t("desk-welcome"))
    await ctx.go(outcome.game, Verb.HOME)


async def _ask(ctx: UpdateContext, offer: Offer, rules: str | None) -> None:
    """Offer the rule sets as buttons. A tap also identifies an anonymous admin, which a message does not."""
    limits.check_length(offer.title)
    await _check_vacant(ctx, offer.place)
    token = ctx.unit.dice.token()
    ctx.unit.commit.add("SET", keys.offer(token), records.dump(offer), "EX", int(_OFFER_LASTS.total_seconds()))
    spoken = tongues(ctx)
    lines: list[Block] = []
    for t in spoken:
        lines += [t("which-rules", title=offer.title), None if offer.asker else t("who-is-gm"), GAP]
    rows = [
        [button(" · ".join(t.plain(f"rules-{name}") for t in spoken), TakeOffer(offer=token, rules=name))]
        for name in ([rules] if rules else ctx.config.rule_sets)
    ]
    await reply(ctx, offer.place, Notice(Screen(lines, rows), _OFFER))


async def _check_vacant(ctx: UpdateContext, place: Place) -> None:
    if game_id := await games.live_at(ctx.unit.db, place):
        running: Game = await ctx.unit.game(game_id)
        raise Refusal("place-taken", title=running.title, bot=ctx.config.bot_name)


def _rule_set_called(ctx: UpdateContext, word: str) -> str | None:
    for name in ctx.config.rule_sets:
        if any(word.lower() == wording(each).plain(f"rules-{name}.word") for each in LANGUAGES):
            return name
    return None
