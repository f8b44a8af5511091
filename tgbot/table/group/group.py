"""Commands and replies in a group. What is public is answered there, and everything personal in the private chat."""

from aiogram import Bot, Router
from aiogram.types import Message

from rules.core.basics import Refusal
from rules.core.state import Game, Place
from states.stored import games
from states.stored.prose import Part, Prose
from tgbot.dialog import keep
from tgbot.dialog.parts import part_of, text_after_command
from tgbot.table.features.free_rolls import roll_in_group
from tgbot.table.features.note_dialog import warn_of_group
from tgbot.table.group import freeing, greeting, new_game
from tgbot.table.input.commands import command_in, remark_on_words
from tgbot.table.setup.reference import rules_card
from tgbot.table.widgets.group_chat import games_in, place_of, reply, tongues
from tgbot.table.widgets.status import status_lines
from tgbot.text.screen import GAP, Block, Screen
from tgbot.ui import Notice, UpdateContext, Who
from tgbot.ui.buttons import link
from tgbot.ui.filters import in_group

router = Router(name="group")
router.message.filter(in_group)
router.include_routers(greeting.router, new_game.router, freeing.router)

_MOST_LISTED = 10


async def _is_command(message: Message, ctx: UpdateContext) -> dict[str, str] | bool:
    """One of this bot's, by any of its names. A mistyped one may be another bot's."""
    text = message.text or message.caption or ""
    if (
        not (typed := ctx.config.command_names.find(text))
        or not typed.sure
        or not typed.name
        or typed.name == "newgame"
    ):
        return False
    addressee = text[: typed.words_start].partition("@")[2]
    return addressee.lower() in ("", ctx.config.bot_name.lower()) and {"verb": typed.name}


@router.message(_is_command)
async def on_command(message: Message, verb: str, bot: Bot, ctx: UpdateContext) -> None:
    words, place = text_after_command(message, ctx), await place_of(ctx, message)
    ctx.argument.give(words and _unlinked(words))
    ctx.argument.exposed, ctx.follows.kept = True, None
    admin = await freeing.sender_as_admin(ctx, bot, message, place) if verb == "endgame" else None
    here = await games.live_at(ctx.unit.db, place)
    running = [await ctx.unit.game(here)] if here else await games_in(ctx, place.chat)
    own = [game for game in running if Who.MEMBER.includes(game, ctx.user.id)]
    meant = running if len(running) == 1 or verb in ("status", "endgame") else own
    if not running and verb == "start" and words:
        await greeting.greet(ctx, place)
    elif not running:
        await reply(ctx, place, Notice(_no_game(ctx)))
    elif len(meant) != 1:
        await reply(ctx, place, Notice(_elsewhere(ctx, running)))
    elif verb == "endgame" and not (ctx.user.id in meant[0].gms and ctx.person.profile.met):
        await freeing.ask_to_free(ctx, meant[0], place, admin)
    else:
        await _answer(ctx, meant[0], place, verb)


async def _answer(ctx: UpdateContext, game: Game, place: Place, verb: str) -> None:
    ui, member = ctx.config.ui(game, game.language, ctx.unit.now), Who.MEMBER.includes(game, ctx.user.id)
    way_in = [[ui.link("open-bot" if member else "join")]]  # A newcomer may not be able to see the invitation.
    if verb == "note" and ctx.argument and ctx.user.id in game.gms:
        warn_of_group(ctx)
    if verb == "status":
        await reply(ctx, place, Notice(ui.card(*status_lines(ui), rows=way_in)))
    elif verb in ("roll", "r"):
        await roll_in_group(ctx, game, place)
    elif verb == "rules":
        await reply(ctx, place, Notice(rules_card(ui, game)))
    elif verb in ctx.config.commands and ctx.config.commands[verb].verb not in ctx.routes(game).verbs:
        await reply(ctx, place, Notice(ui.card(ui.t.refusal(Refusal("not-in-these-rules")))))
    elif verb in ctx.routes(game).public and not ctx.argument:
        await reply(ctx, place, Notice(ctx.routes(game).public[verb](ui, ui.rules.sheets.whole_view(game, None))))
    elif verb in ctx.config.commands and ctx.person.profile.met and member:
        await remark_on_words(ctx, verb)
        await command_in(ctx, game, ctx.config.commands[verb].verb)
    else:
        await reply(ctx, place, Notice(ui.card(ui.t("go-private"), rows=way_in)))


async def _replies_to_post(message: Message, bot: Bot) -> bool:
    post = message.reply_to_message
    is_command = (message.text or message.caption or "").startswith("/")
    return bool(post and post.from_user and post.from_user.id == bot.id and not is_command)


@router.message(_replies_to_post)
async def on_reply(message: Message, ctx: UpdateContext) -> None:
    """A player's reply to the bot's post may be their request, so it is offered to them in private."""
    if not (game_id := await games.live_at(ctx.unit.db, await place_of(ctx, message))):
        return
    game = await ctx.unit.game(game_id)
    if ctx.person.profile.met and Who.PLAYER.includes(game, ctx.user.id) and (message.text or message.caption):
        ctx.argument.exposed = True
        await keep(ctx, Prose(parts=(_unlinked(part_of(message, ctx)),)), game=game)


def _no_game(ctx: UpdateContext) -> Screen:
    spoken, name = tongues(ctx), ctx.config.bot_name
    private = link(" · ".join(t.plain("btn-open-bot") for t in spoken), f"https://t.me/{name}")
    return Screen([block for t in spoken for block in (t("group-help", bot=name), GAP)], [[private]])


def _elsewhere(ctx: UpdateContext, running: list[Game]) -> Screen:
    """For a topic with no game, in a forum that has several."""
    lines: list[Block] = [t("games-elsewhere") for t in tongues(ctx)]
    for game in running[:_MOST_LISTED]:
        ui = ctx.config.ui(game, game.language, ctx.unit.now)
        lines += [GAP, *ui.card(*status_lines(ui)).blocks]
    return Screen(lines)


def _unlinked(part: Part) -> Part:
    """A private message may get the same number, and would pass for an edit of this one."""
    return part.model_copy(update={"message": None})
