"""What the bot does in a group: it starts a game there, and sends everything personal to the private chat."""

from collections.abc import Iterator
from datetime import timedelta

from aiogram import Bot, Router
from aiogram.filters import Command, CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message

from rules.core import limits
from rules.core.founding import GameCreated, NewGame, found
from rules.core.game import Game, Place
from rules.core.model import Model, ProseId, UserId
from rules.core.premise import PremiseChanged
from rules.core.refusal import Outdated, Refusal
from states import games, groups, keys, records
from states.outbox import Address, Mode
from states.prose import Part, Prose
from tgbot.dialog.kept import keep
from tgbot.dialog.parts import part_of, text_after_command
from tgbot.table.commands import command_in, remark_on_words
from tgbot.table.note_dialog import warn_of_group
from tgbot.table.reference import rules_card
from tgbot.table.status import status_lines
from tgbot.text.screen import GAP, Block, Quote, Screen
from tgbot.text.wording import LANGUAGES, wording
from tgbot.ui.buttons import button, link
from tgbot.ui.command_names import find_command
from tgbot.ui.filters import in_group
from tgbot.ui.notice import Notice, post, retire
from tgbot.ui.routes import Routes, Who
from tgbot.ui.screens import ScreenContext
from tgbot.ui.slash_commands import COMMANDS
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

router = Router(name="group")
router.message.filter(in_group)
routes = Routes()

PREMISE_IN_INVITATION = 2000
"""Characters. The invitation has to stay one message, to be changed in place."""
_ZONES = {"ru": "Europe/Moscow"}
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


async def _is_migration(message: Message) -> bool:
    return bool(message.migrate_to_chat_id or message.migrate_from_chat_id)


@router.message(_is_migration)
async def on_migration(message: Message, ctx: UpdateContext) -> None:
    old, new = message.migrate_from_chat_id or message.chat.id, message.migrate_to_chat_id or message.chat.id
    groups.record_move(ctx.unit.commit, old, new)


@router.message(Command("newgame", ignore_case=True))
async def on_new_game(message: Message, command: CommandObject, ctx: UpdateContext) -> None:
    words = (command.args or "").split()
    rules = _rule_set_called(ctx, words[0]) if words else None
    title = " ".join(words[1:] if rules else words) or message.chat.title or ""
    offer = Offer(place=await _place(ctx, message), title=title, asker=None if message.sender_chat else ctx.user.id)
    try:
        if rules and offer.asker:
            await _create(ctx, offer, rules)
        else:
            await _ask(ctx, offer, rules)
    except Refusal as refusal:
        await _reply(ctx, offer.place, Notice(Screen([ctx.t.refusal(refusal)])))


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
    await _reply(ctx, offer.place, retire(_OFFER))


async def _is_command(message: Message, ctx: UpdateContext) -> dict[str, str] | bool:
    """One of this bot's, by any of its names. A mistyped one may be another bot's."""
    text = message.text or message.caption or ""
    if not (typed := find_command(text)) or not typed.sure or not typed.name or typed.name == "newgame":
        return False
    addressee = text[: typed.words_start].partition("@")[2]
    return addressee.lower() in ("", ctx.config.bot_name.lower()) and {"verb": typed.name}


@router.message(_is_command)
async def on_command(message: Message, verb: str, ctx: UpdateContext) -> None:
    words, place = text_after_command(message, ctx), await _place(ctx, message)
    ctx.argument, ctx.exposed, ctx.keeping = words and _unlinked(words), True, None
    if not (game_id := await games.live_at(ctx.unit.db, place)):
        private = link(ctx.t.plain("btn-open-bot"), f"https://t.me/{ctx.config.bot_name}")
        await _reply(ctx, place, Notice(Screen([ctx.t("group-help", bot=ctx.config.bot_name)], [[private]])))
        return
    game = await ctx.unit.game(game_id)
    ui = ctx.config.ui(game, game.language, ctx.unit.now)
    if verb == "note" and ctx.argument and ctx.user.id in game.gms:
        warn_of_group(ctx)
    if verb == "status":
        await _reply(ctx, place, Notice(ui.card(*status_lines(ui), rows=[[ui.link("open-bot")]])))
    elif verb == "rules":
        await _reply(ctx, place, Notice(rules_card(ui, game)))
    elif verb in COMMANDS and COMMANDS[verb].verb not in ctx.routes(game).verbs:
        await _reply(ctx, place, Notice(ui.card(ui.t.refusal(Refusal("not-in-these-rules")))))
    elif verb in ctx.routes(game).public and not ctx.argument:
        await _reply(ctx, place, Notice(ctx.routes(game).public[verb](ui, ui.rules.view(game, None))))
    elif verb in COMMANDS and ctx.person.profile.met and Who.MEMBER.includes(game, ctx.user.id):
        await remark_on_words(ctx, verb)
        await command_in(ctx, game, COMMANDS[verb].verb)
    else:
        await _reply(ctx, place, Notice(ui.card(ui.t("go-private"), rows=[[ui.link("open-bot")]])))


async def _replies_to_post(message: Message, bot: Bot) -> bool:
    post = message.reply_to_message
    is_command = (message.text or message.caption or "").startswith("/")
    return bool(post and post.from_user and post.from_user.id == bot.id and not is_command)


@router.message(_replies_to_post)
async def on_reply(message: Message, ctx: UpdateContext) -> None:
    """A player's reply to the bot's post may be their request, so it is offered to them in private."""
    if not (game_id := await games.live_at(ctx.unit.db, await _place(ctx, message))):
        return
    game = await ctx.unit.game(game_id)
    if ctx.person.profile.met and Who.PLAYER.includes(game, ctx.user.id) and (message.text or message.caption):
        ctx.exposed = True
        await keep(ctx, Prose(parts=(_unlinked(part_of(message, ctx)),)), game=game)


@routes.tell_group(GameCreated)
def invite(ui: ScreenContext, _: GameCreated) -> Iterator[Notice]:
    yield _invitation(ui, None)


@routes.tell_group(PremiseChanged)
def premise_changed(ui: ScreenContext, event: PremiseChanged) -> Iterator[Notice]:
    yield _invitation(ui, event.text)


def _invitation(ui: ScreenContext, premise: ProseId | None) -> Notice:
    """It is good for the whole game, so it names no turn."""
    blocks: list[Block] = [
        ui.t("heading", title=ui.table.title, turn=0),
        ui.t("game-created", rules=ui.t(f"rules-{ui.table.rules}")),
        GAP,
        Quote(premise, ui.t("label-premise"), opening=PREMISE_IN_INVITATION),
    ]
    screen = Screen(blocks, [[ui.link("join")], [ui.link("gm-desk")]], ui.table.id)
    return Notice(screen, f"invitation:{ui.table.id}", Mode.EDIT)


async def _create(ctx: UpdateContext, offer: Offer, rules: str) -> None:
    if ctx.config.allowed_gms and ctx.user.id not in ctx.config.allowed_gms:
        raise Refusal("not-allowed", user=str(ctx.user.id))
    await _check_vacant(ctx, offer.place)
    language = ctx.person.profile.language
    new = NewGame(offer.title, language, _ZONES.get(language, "UTC"), offer.place, ctx.user.id)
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
    tongues = [ctx.t] if offer.asker else [wording(each) for each in LANGUAGES]  # Nor does it tell their language.
    lines: list[Block] = []
    for t in tongues:
        lines += [t("which-rules", title=offer.title), None if offer.asker else t("who-is-gm"), GAP]
    rows = [
        [button(" · ".join(t.plain(f"rules-{name}") for t in tongues), TakeOffer(offer=token, rules=name))]
        for name in ([rules] if rules else ctx.config.rule_sets)
    ]
    await _reply(ctx, offer.place, Notice(Screen(lines, rows), _OFFER))


async def _check_vacant(ctx: UpdateContext, place: Place) -> None:
    if game_id := await games.live_at(ctx.unit.db, place):
        running: Game = await ctx.unit.game(game_id)
        raise Refusal("place-taken", title=running.title)


def _rule_set_called(ctx: UpdateContext, word: str) -> str | None:
    for name in ctx.config.rule_sets:
        if any(word.lower() == wording(each).plain(f"rules-{name}.word") for each in LANGUAGES):
            return name
    return None


def _unlinked(part: Part) -> Part:
    """A private message may get the same number, and would pass for an edit of this one."""
    return part.model_copy(update={"message": None})


async def _place(ctx: UpdateContext, message: Message) -> Place:
    topic = message.message_thread_id if message.is_topic_message else None  # Plain replies have a thread id too.
    return Place(chat=await groups.first_id(ctx.unit.db, message.chat.id), topic=topic)


async def _reply(ctx: UpdateContext, place: Place, notice: Notice) -> None:
    await post(ctx.unit, Address(place.chat, place.topic), notice)
