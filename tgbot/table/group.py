"""What the bot does in a group: it starts a game there, and sends everything personal to the private chat."""

from collections.abc import Iterator
from datetime import timedelta

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message

from rules.core import limits
from rules.core.founding import GameCreated, NewGame, found
from rules.core.game import Game, Place
from rules.core.model import Model, UserId
from rules.core.refusal import Outdated, Refusal
from states import games, groups, keys, records
from states.outbox import Address
from tgbot.buttons import button, link
from tgbot.dialog.parts import text_after_command
from tgbot.filters import in_group
from tgbot.notice import Notice, post, retire
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.commands import COMMANDS, command_in, verb_of
from tgbot.table.status import status_lines
from tgbot.text.screen import GAP, Block, Screen
from tgbot.text.wording import LANGUAGES, wording
from tgbot.visit import Visit

router = Router(name="group")
router.message.filter(in_group)
routes = Routes()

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
async def on_migration(message: Message, visit: Visit) -> None:
    old, new = message.migrate_from_chat_id or message.chat.id, message.migrate_to_chat_id or message.chat.id
    groups.record_move(visit.unit.batch, old, new)


@router.message(Command("newgame", ignore_case=True))
async def on_new_game(message: Message, command: CommandObject, visit: Visit) -> None:
    words = (command.args or "").split()
    rules = _rule_set_called(visit, words[0]) if words else None
    title = " ".join(words[1:] if rules else words) or message.chat.title or ""
    offer = Offer(place=await _place(visit, message), title=title, asker=None if message.sender_chat else visit.user.id)
    try:
        if rules and offer.asker:
            await _create(visit, offer, rules)
        else:
            await _ask(visit, offer, rules)
    except Refusal as refusal:
        await _reply(visit, offer.place, Notice(Screen([visit.t.refusal(refusal)])))


@router.callback_query(TakeOffer.filter())
async def on_offer_taken(_: CallbackQuery, callback_data: TakeOffer, visit: Visit) -> None:
    stored = await visit.unit.db.call("GET", keys.offer(callback_data.offer))
    if not stored or callback_data.rules not in visit.house.kits:
        raise Outdated
    offer = records.load(Offer, stored)
    if offer.asker not in (None, visit.user.id):
        raise Refusal("not-yours")
    await _create(visit, offer, callback_data.rules)
    visit.unit.batch.add("DEL", keys.offer(callback_data.offer))
    await _reply(visit, offer.place, retire(_OFFER))


@router.message(Command("start", "help", "games", "language", "cancel", *COMMANDS, ignore_case=True))
async def on_command(message: Message, command: CommandObject, visit: Visit) -> None:
    visit.argument = text_after_command(message, visit)
    verb, place = command.command.lower(), await _place(visit, message)
    if not (game_id := await games.live_at(visit.unit.db, place)):
        private = link(visit.t.plain("btn-open-bot"), f"https://t.me/{visit.house.bot_name}")
        await _reply(visit, place, Notice(Screen([visit.t("group-help", bot=visit.house.bot_name)], [[private]])))
        return
    game = await visit.unit.game(game_id)
    r = visit.house.reader(game, game.language, visit.unit.now)
    if verb == "status":
        await _reply(visit, place, Notice(r.card(*status_lines(r), rows=[[r.link("open-bot")]])))
    elif verb == "rules":
        await _reply(visit, place, Notice(r.card(*r.kit.reference(r, game.settings))))
    elif verb in COMMANDS and verb_of(verb) not in r.kit.routes.verbs:
        await _reply(visit, place, Notice(r.card(r.t.refusal(Refusal("not-in-these-rules")))))
    elif verb in r.kit.routes.public and not visit.argument:
        await _reply(visit, place, Notice(r.kit.routes.public[verb](r, r.kit.rules.view(game, None))))
    elif verb in COMMANDS and visit.person.profile.met and Who.MEMBER.includes(game, visit.user.id):
        await command_in(visit, game, verb_of(verb))
    else:
        await _reply(visit, place, Notice(r.card(r.t("go-private"), rows=[[r.link("open-bot")]])))


@routes.tell_group(GameCreated)
def invite(r: Reader, _: GameCreated) -> Iterator[Notice]:
    text = r.t("game-created", rules=r.t(f"rules-{r.table.rules}"))
    yield Notice(r.card(text, rows=[[r.link("join")], [r.link("gm-desk")]]))


async def _create(visit: Visit, offer: Offer, rules: str) -> None:
    if visit.house.allowed_gms and visit.user.id not in visit.house.allowed_gms:
        raise Refusal("not-allowed", user=str(visit.user.id))
    await _check_vacant(visit, offer.place)
    language = visit.person.profile.language
    new = NewGame(offer.title, language, _ZONES.get(language, "UTC"), offer.place, visit.user.id)
    led = await games.count_led(visit.unit.db, visit.user.id)
    outcome = found(visit.house.kits[rules].rules, new, led, visit.unit.dice)
    await visit.unit.create(outcome, visit.user.id)
    visit.notes.append(visit.t("desk-welcome"))
    await visit.go(outcome.game, "home")


async def _ask(visit: Visit, offer: Offer, rules: str | None) -> None:
    """A tap tells who is tapping even when a message does not."""
    limits.check_length(offer.title)
    await _check_vacant(visit, offer.place)
    token = visit.unit.dice.token()
    visit.unit.batch.add("SET", keys.offer(token), records.dump(offer), "EX", int(_OFFER_LASTS.total_seconds()))
    tongues = [visit.t] if offer.asker else [wording(each) for each in LANGUAGES]  # Nor does it tell their language.
    lines: list[Block] = []
    for t in tongues:
        lines += [t("which-rules", title=offer.title), None if offer.asker else t("who-is-gm"), GAP]
    rows = [
        [button(" · ".join(t.plain(f"rules-{name}") for t in tongues), TakeOffer(offer=token, rules=name))]
        for name in ([rules] if rules else visit.house.kits)
    ]
    await _reply(visit, offer.place, Notice(Screen(lines, rows), _OFFER))


async def _check_vacant(visit: Visit, place: Place) -> None:
    if game_id := await games.live_at(visit.unit.db, place):
        running: Game = await visit.unit.game(game_id)
        raise Refusal("place-taken", title=running.title)


def _rule_set_called(visit: Visit, word: str) -> str | None:
    for name in visit.house.kits:
        if any(word.lower() == wording(each).plain(f"rules-{name}.word") for each in LANGUAGES):
            return name
    return None


async def _place(visit: Visit, message: Message) -> Place:
    topic = message.message_thread_id if message.is_topic_message else None  # Plain replies have a thread id too.
    return Place(chat=await groups.first_id(visit.unit.db, message.chat.id), topic=topic)


async def _reply(visit: Visit, place: Place, notice: Notice) -> None:
    await post(visit.unit, Address(place.chat, place.topic), notice)
