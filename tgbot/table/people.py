"""`/players`: who is ready, away or out of reach; GMs, replacements and leaving; and a player's standing orders."""

from collections.abc import Iterator

from rules.core.game import Game, Phase, Seat
from rules.core.model import UserId
from rules.core.move import Command
from rules.core.people import Dismissed, DismissGm, GiveOrder, GmJoined, Invite, Leave, RemovePlayer, SeatChanged
from rules.core.refusal import Outdated
from states import outbox
from states.fsm.shared import FigureDraft, FigureStates
from tgbot.buttons import Page, Press, button, in_rows
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Option, Step
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.text.screen import GAP, Block, Row
from tgbot.typed.fields import number_from
from tgbot.visit import Visit

routes = Routes()

_PER_PAGE = 16


@routes.verb("players", Who.GM)
async def show_players(visit: Visit, game: Game, press: Press) -> None:
    r, page = visit.reader(game), Page(list(game.seats.values()), press.value, _PER_PAGE)
    silent = await outbox.unreachable(visit.unit.db, [game.place.chat, *(seat.user for seat in page.items)])
    lines: list[Block] = [r.t("group-unreachable") if game.place.chat in silent else None]
    lines += (_seat_line(r, game, seat, seat.user in silent) for seat in page.items)
    co_gms = [user for user in game.gms[1:] if visit.user.id in (game.gms[0], user)]
    rows: list[Row] = [
        *in_rows([button(game.name_of(seat.id), r.press("seat", seat.id)) for seat in page.items], 2),
        page.turner(lambda to: r.press("players", value=to)),
        *(
            [r.button("dismiss-gm", r.press("dismiss-gm", user), name=game.gm_names.get(user, ""))]
            for user in co_gms[:8]
        ),
        [r.button("co-gm", r.press("invitation")), r.button("hand-over", r.press("invitation", value="handover"))],
        [r.button("home")],
    ]
    await visit.show(r.card(r.t("players", count=len(game.seats)), GAP, *lines, rows=rows))


@routes.verb("seat", Who.GM)
async def show_seat(visit: Visit, game: Game, press: Press) -> None:
    r, seat = visit.reader(game), game.seats[int(press.subject)]
    sheet = r.button("sheet", r.press("sheet", seat.id)) if seat.id in game.play.sheets else None
    remove = None if seat.removed else r.button("remove-player", r.press("remove", seat.id, str(seat.user)), "danger")
    rows: list[Row] = [
        [sheet, None if seat.left else r.button("letter", r.press("letter", seat.id))],
        [r.button("replace", r.press("invitation", seat.id)), remove],
        [r.button("back", r.press("players"))],
    ]
    await visit.show(
        r.card(_seat_line(r, game, seat, bool(await outbox.unreachable(visit.unit.db, [seat.user]))), rows=rows)
    )


@routes.verb("invitation", Who.GM)
async def invite(visit: Visit, game: Game, press: Press) -> None:
    seat = int(press.subject) if press.subject else None
    game = await visit.play(game, Invite(seat, handover=bool(press.value)))
    r, url = visit.reader(game), f"https://t.me/{visit.house.bot_name}?start={game.id}_{list(game.invitations)[-1]}"
    about = r.t("invitation-seat", name=game.name_of(seat)) if seat else r.t(f"invitation-{press.value or 'gm'}")
    await visit.say(r.card(about, r.t("invitation-link", url=url)))


@routes.verb("remove", Who.GM)
async def remove(visit: Visit, game: Game, press: Press) -> None:
    r, seat = visit.reader(game), int(press.subject)
    if press.value:
        await visit.go(await visit.play(game, RemovePlayer(seat, int(press.version))), "players")
    else:
        await visit.show(r.card(r.t("remove-warning", name=game.seats[seat].name), rows=_sure(r, press)))


@routes.verb("dismiss-gm", Who.GM)
async def dismiss_gm(visit: Visit, game: Game, press: Press) -> None:
    game = await visit.play(game, DismissGm(int(press.subject)))
    await (visit.go(game, "players") if visit.user.id in game.gms else visit.close_panel())


@routes.verb("leave", Who.PLAYER)
async def leave(visit: Visit, game: Game, press: Press) -> None:
    r = visit.reader(game)
    if press.value:
        await visit.play(game, Leave())
        await visit.leave_dialog()
        await visit.close_panel()
    else:
        await visit.show(r.card(r.t("leave-warning"), rows=_sure(r, press)))


@routes.verb("orders", Who.PLAYER)
async def show_orders(visit: Visit, game: Game, _: Press) -> None:
    r, given = visit.reader(game), game.seats[game.seat_of(visit.user.id)].orders
    rows = []
    for name, most in r.kit.rules.orders.items():
        value = r.t.plain("switch", on=given.get(name, 0)) if most == 1 else given.get(name, 0)
        rows.append([button(f"{r.t.plain(f'standing-order-{name}')}: {value}", r.press("standing", name))])
    await visit.show(r.card(r.t("standing-orders"), rows=[*rows, [r.button("home")]]))


class OrderDialog(Dialog[FigureDraft, None]):
    name = "standing"
    wording = "standing-order"
    who = Who.PLAYER
    states = FigureStates
    draft_type = FigureDraft
    returns_to = "orders"

    def look(self, game: Game, user: UserId, subject: str) -> None:
        return None

    def steps(self, scene: Scene[FigureDraft, None]) -> Iterator[Step]:
        t, most = scene.r.t, scene.r.kit.rules.orders.get(scene.subject)
        if not most:
            raise Outdated
        about = {"about": t(f"standing-order-{scene.subject}.about")}
        figures = [
            Option(t.plain("switch", on=n) if most == 1 else str(n), n)
            for n in range(0, most + 1, 1 if most == 1 else 10)
        ]
        yield Ask(FigureStates.figure, None if most == 1 else number_from(0, most), figures, 4, arguments=about)

    def command(self, scene: Scene[FigureDraft, None], keep: Keep) -> Command:
        return GiveOrder(scene.subject, scene.draft.figure)


routes.dialog(OrderDialog())


@routes.tell_gm(GmJoined)
def gm_joined(r: Reader, _: Game, event: GmJoined) -> Iterator[Notice]:
    yield Notice(r.card(r.t("gm-joined", name=event.name)))


@routes.tell_gm(SeatChanged)
def seat_changed(r: Reader, game: Game, event: SeatChanged) -> Iterator[Notice]:
    yield Notice(r.card(r.t(f"seat-{event.how}", player=game.seats[event.seat].name, name=game.name_of(event.seat))))


def farewell(r: Reader, event: Dismissed) -> Notice:
    return Notice(r.card(r.t(f"farewell-{event.how}")))


def _seat_line(r: Reader, game: Game, seat: Seat, unreachable: bool) -> Block:
    play = game.play
    if seat.left or seat.away or seat.id not in play.sheets:
        state = "left" if seat.left else "away" if seat.away else "no-sheet"
    elif play.turn.phase is Phase.ACTION:
        state = "ready" if seat.id in play.turn.ready else "unready"
    else:
        state = "playing"
    state_line = r.t(f"seat-state.{state}")
    return r.t("seat-line", name=game.name_of(seat.id), player=seat.name, state=state_line, unreachable=unreachable)


def _sure(r: Reader, press: Press) -> list[Row]:
    return [[r.button("confirm", press.model_copy(update={"value": "sure"}), "danger")], [r.button("home")]]
