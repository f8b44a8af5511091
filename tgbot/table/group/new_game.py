"""`/newgame` in a group."""

import re

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from rules.core.basics import Outdated, Refusal, limits
from rules.core.running.founding import NewGame, found, usual_zone
from rules.core.state import Game, Place
from states.stored import games
from states.stored.host import Request
from states.stored.quota import Level
from tgbot.table.group import game_offer
from tgbot.table.group.game_offer import Offer, TakeOffer
from tgbot.table.group.host import ask_host, may_create
from tgbot.table.widgets.group_chat import language_is_known, place_of, reply, tongues
from tgbot.text.screen import Screen
from tgbot.text.wording import LANGUAGES, wording
from tgbot.ui import Notice, UpdateContext, Verb

router = Router(name="new game")

_CYRILLIC = re.compile("[\u0400-\u04ff]")


@router.message(Command("newgame", ignore_case=True))
async def on_new_game(message: Message, command: CommandObject, ctx: UpdateContext) -> None:
    words = (command.args or "").split()
    rules = _rule_set_called(ctx, words[0]) if words else None
    title = " ".join(words[1:] if rules else words) or message.chat.title or ""
    offer = Offer(place=await place_of(ctx, message), title=title, asker=None if message.sender_chat else ctx.user.id)
    try:
        limits.check_length(title)
        await _check_vacant(ctx, offer.place)
        if offer.asker and not await may_create(ctx):
            await _ask_host(ctx, offer, rules, message)
        elif offer.asker and rules:
            await _create(ctx, offer, rules)
        else:
            await game_offer.make(ctx, offer, rules, tongues(ctx))
    except Refusal as refusal:
        await reply(ctx, offer.place, Notice(Screen([ctx.t.refusal(refusal)])))


@router.callback_query(TakeOffer.filter())
async def on_offer_taken(tap: CallbackQuery, callback_data: TakeOffer, ctx: UpdateContext) -> None:
    if not isinstance(tap.message, Message) or callback_data.rules not in ctx.config.rule_sets:
        raise Outdated
    offer = await game_offer.find(ctx, await place_of(ctx, tap.message), callback_data.offer)
    if offer.asker not in (None, ctx.user.id):
        raise Refusal("not-yours")
    await _check_vacant(ctx, offer.place)
    if await may_create(ctx):
        await _create(ctx, offer, callback_data.rules)
    else:
        await _ask_host(ctx, offer, callback_data.rules, tap.message)
    await game_offer.withdraw(ctx, offer)


async def _ask_host(ctx: UpdateContext, offer: Offer, rules: str | None, message: Message) -> None:
    group = (message.chat.title or "")[: limits.SHORT_FIELD]
    request = Request(at=ctx.unit.now, place=offer.place, group=group, title=offer.title, rules=rules)
    answer = await ask_host(ctx, request)
    await reply(ctx, offer.place, Notice(Screen([t(answer) for t in tongues(ctx)])))


async def _create(ctx: UpdateContext, offer: Offer, rules: str) -> None:
    if (quota := await ctx.unit.quota(ctx.user.id)).level is Level.FULL:
        raise quota.refusal(ctx.user.id)
    profile, guessed = ctx.person.profile, not language_is_known(ctx)
    if guessed and _CYRILLIC.search(offer.title + ctx.user.full_name):
        profile.telegram_language = "ru"
    new = NewGame(offer.title, profile.language, usual_zone(profile.language), offer.place, ctx.user.id, guessed)
    led = await games.count_led(ctx.unit.db, ctx.user.id)
    outcome = found(ctx.config.rule_sets[rules].rules, new, led, ctx.unit.dice)
    await ctx.unit.create(outcome, ctx.user.id)
    ctx.notes.append(ctx.t("desk-welcome"))
    await ctx.go(outcome.game, Verb.HOME)


async def _check_vacant(ctx: UpdateContext, place: Place) -> None:
    if game_id := await games.live_at(ctx.unit.db, place):
        running: Game = await ctx.unit.game(game_id)
        raise Refusal("place-taken", title=running.title, bot=ctx.config.bot_name)


def _rule_set_called(ctx: UpdateContext, word: str) -> str | None:
    for name in ctx.config.rule_sets:
        if any(word.lower() == wording(each).plain(f"rules-{name}.word") for each in LANGUAGES):
            return name
    return None
