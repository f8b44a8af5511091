"""`/players`: who is ready, away or out of reach; GMs, replacements and leaving; and a player's standing orders."""

from collections.abc import Iterator

from rules.core.basics import Outdated, UserId
from rules.core.kernel import Command
from rules.core.state import Game, Phase
from rules.core.state.seat import Seat
from rules.core.turn.filing_for import seats_with_room
from rules.core.turn.people import Dismissed, DismissGm, GiveOrder, GmJoined, Invite, Leave, RemovePlayer, SeatChanged
from rules.core.undo.dropping import droppable
from rules.registry import RULE_SETS
from states.fsm.shared import FigureDraft, FigureStates
from states.queues import outbox
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.parsing.common.fields import number_from
from tgbot.table.people.joining import retire_application
from tgbot.table.widgets.deadline import short_of_time
from tgbot.text.screen import GAP, Block, Row
from tgbot.ui import Notice, Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows

routes = Routes()
routes.command("orders", Verb.ORDERS)
routes.menu(31, Verb.ORDERS, Who.PLAYER, when=lambda game: RULE_SETS[game.rules].waits.orders)
routes.command("leave", Verb.LEAVE)
routes.menu(40, Verb.LEAVE, Who.PLAYER, "leave-short")
routes.command("players", Verb.PLAYERS, menu=23)
routes.menu(30, Verb.PLAYERS, Who.GM)

_PER_PAGE = 6


@routes.verb(Verb.PLAYERS, Who.GM)
async def show_players(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui, page = ctx.ui(game), Page(_players_first(game), press.value, _PER_PAGE)
    silent = await outbox.unreachable(ctx.unit.db, [game.place.chat, *(seat.user for seat in page.items)])
    lines: list[Block] = [ui.t("group-unreachable") if game.place.chat in silent else None]
    lines += (_seat_line(ui, game, seat, seat.user in silent) for seat in page.items)
    co_gms = [user for user in game.gms[1:] if ctx.user.id in (game.gms[0], user)]
    rows: list[Row] = [
        *in_rows([button(game.name_of(seat.id), ui.press(Verb.SEAT, seat.id)) for seat in page.items], 2),
        page.turner(lambda to: ui.press(Verb.PLAYERS, value=to)),
        *(
            [ui.button("dismiss-gm", ui.press(Verb.DISMISS_GM, user), name=game.gm_names.get(user, ""))]
            for user in co_gms[:8]
        ),
        [
            ui.button("co-gm", ui.press(Verb.INVITATION)),
            ui.button("hand-over", ui.press(Verb.INVITATION, value="handover")),
        ],
        [ui.button(Verb.HOME)],
    ]
    await ctx.show(ui.card(ui.t("players", count=len(_players_first(game))), GAP, *lines, rows=rows))


@routes.verb(Verb.SEAT, Who.GM)
async def show_seat(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui, seat = ctx.ui(game), game.seats[press.seat]
    sheet = ui.button("sheet", ui.press(Verb.SHEET, seat.id)) if seat.id in game.play.sheets else None
    remove = (
        None
        if seat.removed or seat.npc
        else ui.button("remove-player", ui.press(Verb.REMOVE, seat.id, str(seat.user)), "danger")
    )
    may_file = seat.id in seats_with_room(ui.rules, game)
    rows: list[Row] = [
        [ui.button("act-for", ui.press(Verb.ACT_FOR, seat.id)) if may_file else None],
        [sheet, None if seat.left else ui.button("letter", ui.press(Verb.NOTE_TO_PLAYER, seat.id))],
        [ui.button("replace", ui.press(Verb.INVITATION, seat.id)), remove],
        [ui.button("back", ui.press(Verb.PLAYERS))],
    ]
    await ctx.show(
        ui.card(_seat_line(ui, game, seat, bool(await outbox.unreachable(ctx.unit.db, [seat.user]))), rows=rows)
    )


@routes.verb(Verb.INVITATION, Who.GM)
async def invite(ctx: UpdateContext, game: Game, press: Press) -> None:
    seat = press.seat if press.subject else None
    game = await ctx.play(game, Invite(seat, handover=press.yes))
    ui, url = ctx.ui(game), f"https://t.me/{ctx.config.bot_name}?start={game.id}_{list(game.invitations)[-1]}"
    about = ui.t("invitation-seat", name=game.name_of(seat)) if seat else ui.t(f"invitation-{press.value or 'gm'}")
    await ctx.say(ui.card(about, ui.t("invitation-link", url=url)))


@routes.verb(Verb.REMOVE, Who.GM)
async def remove(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui, seat = ctx.ui(game), press.seat
    if press.value:
        await ctx.go(await ctx.play(game, RemovePlayer(seat, press.counter)), Verb.PLAYERS)
    else:
        await ctx.show(ui.card(ui.t("remove-warning", name=game.seats[seat].name), rows=_sure(ui, press)))


@routes.verb(Verb.DISMISS_GM, Who.GM)
async def dismiss_gm(ctx: UpdateContext, game: Game, press: Press) -> None:
    game = await ctx.play(game, DismissGm(press.user))
    await (ctx.go(game, Verb.PLAYERS) if ctx.user.id in game.gms else ctx.close_panel())


@routes.verb(Verb.LEAVE, Who.PLAYER)
async def leave(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui = ctx.ui(game)
    if press.value:
        await ctx.play(game, Leave())
        await ctx.leave_dialog()
        await ctx.close_panel()
    else:
        await ctx.show(ui.card(ui.t("leave-warning"), rows=_sure(ui, press)))


@routes.verb(Verb.ORDERS, Who.PLAYER)
async def show_orders(ctx: UpdateContext, game: Game, _: Press) -> None:
    ui, given = ctx.ui(game), game.seats[game.seat_of(ctx.user.id)].orders
    rows = []
    for name, most in ui.rules.waits.orders.items():
        value = ui.t.plain("switch", on=given.get(name, 0)) if most == 1 else given.get(name, 0)
        rows.append([button(f"{ui.t.plain(f'standing-order-{name}')}: {value}", ui.press(Verb.STANDING_ORDER, name))])
    await ctx.show(ui.card(ui.t("standing-orders"), rows=[*rows, [ui.button(Verb.HOME)]]))


class OrderDialog(Dialog[FigureDraft, None]):
    name = Verb.STANDING_ORDER
    wording = "standing-order"
    who = Who.PLAYER
    states = FigureStates
    draft_type = FigureDraft
    returns_to = Verb.ORDERS

    def view(self, game: Game, user: UserId, subject: str) -> None:
        return None

    def steps(self, dlg: DialogContext[FigureDraft, None]) -> Iterator[Step]:
        t, most = dlg.ui.t, dlg.ui.rules.waits.orders.get(dlg.subject)
        if not most:
            raise Outdated
        about = {"about": t(f"standing-order-{dlg.subject}.about")}
        figures = [
            Option(t.plain("switch", on=n) if most == 1 else str(n), n)
            for n in range(0, most + 1, 1 if most == 1 else 10)
        ]
        yield Ask(FigureStates.figure, None if most == 1 else number_from(0, most), figures, 4, arguments=about)

    def command(self, dlg: DialogContext[FigureDraft, None], save: SaveProse) -> Command:
        return GiveOrder(dlg.subject, dlg.draft.figure)


routes.dialog(OrderDialog())


@routes.tell_gm(GmJoined)
def gm_joined(ui: ScreenContext, _: Game, event: GmJoined) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("gm-joined", name=event.name)))


@routes.tell_gm(SeatChanged)
def seat_changed(ui: ScreenContext, game: Game, event: SeatChanged) -> Iterator[Notice]:
    seat, play = game.seats[event.seat], game.play
    news = ui.t(f"seat-{event.how}", player=seat.name, name=game.name_of(seat.id), sheet=seat.id in play.sheets)
    if seat.left:
        unruled = sum(droppable(game, action) for action in play.request(seat.id))
        yield retire_application(ui, seat.id)
        yield Notice(ui.card(news, ui.t("seat-actions-stay", count=unruled) if unruled else None))
    else:
        warning = short_of_time(ui, game, seat.id)
        yield Notice(ui.card(news, warning, rows=[[ui.button(Verb.EXTEND) if warning else None]]))


def farewell(ui: ScreenContext, event: Dismissed) -> Notice:
    return Notice(ui.card(ui.t(f"farewell-{event.how}")))


def _players_first(game: Game) -> list[Seat]:
    return sorted(
        (seat for seat in game.seats.values() if not seat.npc or seat.id in game.play.sheets),
        key=lambda seat: (seat.id not in game.play.sheets, seat.removed),
    )


def _seat_line(ui: ScreenContext, game: Game, seat: Seat, unreachable: bool) -> Block:
    play = game.play
    if seat.left:
        state = "npc" if seat.npc else "removed" if seat.removed else "left"
    elif seat.away or seat.id not in play.sheets:
        state = "away" if seat.away else "no-sheet"
    elif play.turn.phase is Phase.ACTION:
        state = "ready" if seat.id in play.turn.ready else "unready"
    else:
        state = "playing"
    state_line = ui.t(f"seat-state.{state}")
    if seat.npc:
        return ui.t("seat-line.npc", name=game.name_of(seat.id), state=state_line)
    return ui.t("seat-line", name=game.name_of(seat.id), player=seat.name, state=state_line, unreachable=unreachable)


def _sure(ui: ScreenContext, press: Press) -> list[Row]:
    return [[ui.button("confirm", press.model_copy(update={"value": "sure"}), "danger")], [ui.button(Verb.HOME)]]
