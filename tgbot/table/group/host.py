"""The host in Telegram: becoming one, deciding who may create games, and giving a GM more room."""

from typing import Literal

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message
from markupsafe import Markup

from rules.core.basics import Outdated, Refusal, UserId, limits
from rules.core.state import Game
from states.queues.outbox import Address
from states.stored import games, host, quota
from states.stored.host import Permit, Request, Standing
from states.stored.quota import Level, Quota
from states.unit import Unit
from tgbot.table.group import game_offer
from tgbot.table.input.lobby import go_home
from tgbot.table.widgets.group_chat import reply
from tgbot.text.screen import GAP, Block, Row, Screen
from tgbot.text.wording import Wording, wording
from tgbot.ui import Notice, Page, UpdateContext, button, in_private, post

router = Router(name="host")
router.message.filter(in_private)

_GMS_PER_PAGE = 5
_MEGABYTE = 10**6


class HostPress(CallbackData, prefix="host"):
    op: Literal["list", "gm", "allow", "refuse", "room"]
    user: int = 0
    value: int = 0
    """The page of the list, or the new room in megabytes, so that a second tap adds nothing."""


async def may_create(ctx: UpdateContext) -> bool:
    """False for somebody whom the host has yet to decide about. Whoever may not is refused."""
    allowed, db, user = ctx.config.allowed_gms, ctx.unit.db, ctx.user.id
    if allowed == "anyone" or user in (allowed or ()) or user == await host.host_id(db):
        return True
    if allowed:
        raise Refusal("not-allowed", user=str(user))
    permit = await host.permit_of(db, user)
    if permit and permit.standing is Standing.REFUSED:
        raise Refusal("host-refused")
    return bool(permit and permit.standing is Standing.ALLOWED)


async def ask_host(ctx: UpdateContext, request: Request) -> str:
    """Returns the key of what to tell the asker. The host hears of each person once."""
    unit, user = ctx.unit, ctx.user
    name = user.full_name + (f" (@{user.username})" if user.username else "")
    permit, the_host = Permit(standing=Standing.ASKED, name=name, request=request), await host.host_id(unit.db)
    if earlier := (await host.requests(unit.db, unit.commit, unit.now)).get(user.id):
        request.at = earlier.request.at if earlier.request else request.at
        host.save_permit(unit.commit, user.id, permit)
    elif not await host.add_request(unit.db, unit.commit, user.id, permit):
        raise Refusal("too-many-requests")
    elif the_host:
        card = await _gm_card(unit, await _wording(unit, the_host), user.id, permit, asking=True)
        await post(unit, Address(the_host), Notice(card))
    return "host-asked" if the_host else "host-asked.no-host"


async def warn_of_room(unit: Unit, game: Game, turn_opened: bool) -> None:
    """Tell the game's first GM and the host, once, that the room is nearly gone, and once that it is.

    From then on the GM is reminded with each new turn.
    """
    room = await unit.quota(game.gms[0])
    if not (is_news := room.note_level(unit.commit)) and not (turn_opened and room.level is Level.FULL):
        return
    key = "room-full" if room.level is Level.FULL else "room-short"
    if (the_host := await host.host_id(unit.db)) != room.gm:
        t = await _wording(unit, room.gm)
        await post(unit, Address(room.gm), Notice(Screen([t(key, **_megabytes(room)), t("room-cure")])))
    if the_host and (is_news or the_host == room.gm):
        t = await _wording(unit, the_host)
        card = await _gm_card(unit, t, room.gm, await host.permit_of(unit.db, room.gm), asking=False)
        await post(unit, Address(the_host), Notice(card.led_by(t(f"{key}.host"))))


@router.message(Command("start", ignore_case=True, magic=F.args.startswith(host.LINK_PREFIX)))
async def on_host_link(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    unit, token = ctx.unit, (command.args or "").strip().removeprefix(host.LINK_PREFIX)
    former = await host.host_id(unit.db)
    if not (token.isascii() and await host.claim(unit.db, unit.commit, token, ctx.user.id)):
        if former != ctx.user.id:
            raise Refusal("host-link-used")
    elif former and former != ctx.user.id:
        told = (await _wording(unit, former))("host-replaced", name=ctx.user.full_name)
        await post(unit, Address(former), Notice(Screen([told])))
    await ctx.say(Screen([ctx.t("host-welcome")]))
    await go_home(ctx)
    for user, permit in (await host.requests(unit.db, unit.commit, unit.now)).items():
        if user == ctx.user.id:
            await _decide(ctx, user, permit, Standing.ALLOWED)
        elif former != ctx.user.id:
            await ctx.say(await _gm_card(unit, ctx.t, user, permit, asking=True))


@router.message(Command("host", ignore_case=True, magic=~F.args))
async def on_host(_: Message, ctx: UpdateContext) -> None:
    await _check_host(ctx)
    await _show_gms(ctx, 0)


async def _show_gms(ctx: UpdateContext, page_number: int) -> None:
    """GMs who ask come first, and then those whose games take the most room."""
    unit = ctx.unit
    asking = await host.requests(unit.db, unit.commit, unit.now)
    permits = {user: each for user, each in (await host.permits(unit.db)).items() if user in asking or not each.request}
    used = {user: (await quota.load(unit.db, user)).used for user in await quota.payers(unit.db) | permits.keys()}
    page = Page(sorted(used, key=lambda user: (user not in asking, -used[user], user)), page_number, _GMS_PER_PAGE)
    rows = []
    for user in page.items:
        permit = permits.get(user)
        name = await _name(unit, ctx.t, user, permit) if user != ctx.user.id else ctx.t.plain("host-you")
        key = f"host-row.{_standing(permit if ctx.config.allowed_gms is None else None)}"
        label = ctx.t.plain(key if ctx.t.has(key) else "host-row", used=used[user] // _MEGABYTE, name=name)
        rows.append([button(label, HostPress(op="gm", user=user))])
    mode = "asking" if (allowed := ctx.config.allowed_gms) is None else "anyone" if allowed == "anyone" else "listed"
    turner = page.turner(lambda to: HostPress(op="list", value=int(to)))
    await ctx.show(
        Screen(
            [ctx.t(f"host-list.{mode}"), GAP, ctx.t("host-list", count=len(used), asking=allowed is None)],
            [*rows, turner],
        )
    )


@router.callback_query(HostPress.filter())
async def on_host_press(_: CallbackQuery, callback_data: HostPress, ctx: UpdateContext) -> None:
    await _check_host(ctx)
    op, user, asking = callback_data.op, callback_data.user, ctx.config.allowed_gms is None
    if op == "list":
        await _show_gms(ctx, callback_data.value)
        return
    room, permit = await ctx.unit.quota(user), await host.permit_of(ctx.unit.db, user)
    standing = {"allow": Standing.ALLOWED, "refuse": Standing.REFUSED}.get(op)
    if (permit and permit.standing is standing) or (op == "room" and callback_data.value * _MEGABYTE <= room.limit):
        raise Outdated
    if op == "room":
        room.set_limit(ctx.unit.commit, callback_data.value * _MEGABYTE)
        await _tell(ctx, user, "room-raised", **_megabytes(room))
    elif standing:
        if not asking:
            raise Outdated
        permit = await _decide(ctx, user, permit, standing)
    await ctx.show(await _gm_card(ctx.unit, ctx.t, user, permit, asking and user != ctx.user.id), spends_tap=True)


async def _decide(ctx: UpdateContext, user: UserId, old: Permit | None, standing: Standing) -> Permit:
    """An answer to a request goes to its group, since the asker may never have written to the bot."""
    permit = Permit(standing=standing, name=old.name if old else "")
    host.save_permit(ctx.unit.commit, user, permit)
    t = await _wording(ctx.unit, user)
    if not old or not (request := old.request):
        await _tell(ctx, user, f"host-decided.{standing}")
        return permit
    answer = t(f"host-answered.{standing}", name=old.name) if user != ctx.user.id else None
    if standing is Standing.ALLOWED and not await games.live_at(ctx.unit.db, request.place):
        offer = game_offer.Offer(place=request.place, title=request.title, asker=user)
        await game_offer.make(ctx, offer, request.rules, [t], answer)
    else:
        await reply(ctx, request.place, Notice(Screen([answer])))
    return permit


async def _gm_card(unit: Unit, t: Wording, user: UserId, permit: Permit | None, asking: bool) -> Screen:
    """With `asking`, the host can allow or refuse on it."""
    room, standing = await unit.quota(user), _standing(permit)
    who = Markup('<a href="tg://user?id={}">{}</a>').format(user, await _name(unit, t, user, permit))
    if permit and permit.request and asking:
        lines: list[Block] = [who, t("host-request", group=permit.request.group, id=str(user))]
    else:
        usage = t("host-usage", games=len(room.sizes), **_megabytes(room))
        lines = [who, t(f"host-standing.{standing}") if asking else None, usage]
    allow = button(t.plain("btn-host-allow"), HostPress(op="allow", user=user), "success")
    no = t.plain("btn-host-take-back" if standing == Standing.ALLOWED else "btn-host-refuse")
    refuse = button(no, HostPress(op="refuse", user=user))
    more = HostPress(op="room", user=user, value=(room.limit + limits.GM_BYTES) // _MEGABYTE)
    rows: list[Row] = [
        [allow if standing != Standing.ALLOWED else None, refuse if standing != Standing.REFUSED else None],
        [button(t.plain("btn-host-room", limit=more.value), more) if room.sizes else None],
        [button(t.plain("btn-host-list"), HostPress(op="list")) if standing != Standing.ASKED else None],
    ]
    return Screen(lines, rows if asking else rows[1:])


async def _check_host(ctx: UpdateContext) -> None:
    if await host.host_id(ctx.unit.db) != ctx.user.id:
        raise Refusal("host-only")


async def _tell(ctx: UpdateContext, user: UserId, key: str, **arguments: int) -> None:
    if user != ctx.user.id and (profile := await ctx.unit.profile(user)).met:
        await post(ctx.unit, Address(user), Notice(Screen([wording(profile.language)(key, **arguments)])))


async def _wording(unit: Unit, user: UserId) -> Wording:
    return wording((await unit.profile(user)).language)


async def _name(unit: Unit, t: Wording, user: UserId, permit: Permit | None) -> str:
    return (permit and permit.name) or (await unit.profile(user)).name or t.plain("host-unnamed", id=str(user))


def _standing(permit: Permit | None) -> str:
    return permit.standing if permit else "none"


def _megabytes(room: Quota) -> dict[str, int]:
    return {"used": room.used // _MEGABYTE, "limit": room.limit // _MEGABYTE}
