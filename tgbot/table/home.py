"""The home screen: where things stand, and what can be done now."""

from contextlib import suppress

from rules.core.clarifying import CLARIFY
from rules.core.game import Game, Phase
from rules.core.joining import SetAway
from rules.core.refusal import Outdated, Refusal
from rules.core.views import SeatView, Standing, brief, seat_view
from tgbot.buttons import Press, button, in_rows
from tgbot.dialog.conversation import Conversation
from tgbot.kit import ACT, SHEET
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.clarifying import question_card
from tgbot.table.desk import desk
from tgbot.table.status import status_lines
from tgbot.text.markup import visible
from tgbot.text.screen import EXCERPT, GAP, Block, Quote, Row, Screen
from tgbot.visit import Visit

routes = Routes()

_MOST_DRAFTS = 5
_MOST_WAITS = 10


@routes.verb("home", Who.MEMBER)
@routes.verb("status", Who.MEMBER)
async def show_home(visit: Visit, game: Game, _: Press) -> None:
    r = visit.reader(game)
    if game.ended:
        screen = r.card(*status_lines(r), rows=[[r.button("history")], [r.button("export")]])
    elif visit.user.id in game.gms:
        screen = desk(r, game, _draft_rows(visit, game))
    else:
        screen = player_home(r, seat_view(r.kit.rules, game, game.seat_of(visit.user.id)), _draft_rows(visit, game))
    await visit.show(screen)


@routes.verb("switch", Who.MEMBER)
async def switch_game(visit: Visit, game: Game, _: Press) -> None:
    await visit.leave_dialog()
    await visit.go(game, "home")


@routes.verb("wait", Who.PLAYER)
async def show_wait(visit: Visit, game: Game, press: Press) -> None:
    r, seat, wait = visit.reader(game), game.seat_of(visit.user.id), game.play.waits.get(press.subject)
    if not wait or wait.seat != seat:
        raise Outdated
    if wait.kind == CLARIFY:
        await visit.post(question_card(r, brief(game, game.play.action(wait.subject)), wait))
    else:
        await visit.post(r.kit.wait_card(r, r.kit.rules.view(game, seat), wait))


@routes.verb("away", Who.PLAYER)
async def be_away(visit: Visit, game: Game, press: Press) -> None:
    """The command goes away or comes back, whichever is due. The button only comes back."""
    away = not press.value and not game.seats[game.seat_of(visit.user.id)].away
    await visit.go(await visit.play(game, SetAway(away)), "home")


@routes.verb("post", Who.MEMBER)
async def show_opening_post(visit: Visit, game: Game, _: Press) -> None:
    r = visit.reader(game)
    await visit.say(r.card(GAP, Quote(r.table.post)))


def player_home(r: Reader, player: SeatView, drafts: list[Row]) -> Screen:
    if player.standing is not Standing.PLAYING:
        fill_in = r.button(f"sheet-{player.standing}", r.press(SHEET), "primary")
        return r.card(r.t(f"standing-{player.standing}"), rows=drafts or [[fill_in]])
    lines: list[Block] = [*status_lines(r), GAP]
    for action in player.actions:
        lines += [Quote(action.subject, f"{action.number}.", excerpt=EXCERPT), r.t(f"stage-{action.stage}")]
    if player.ready and r.table.phase is Phase.ACTION:
        lines += [GAP, r.t("handed-in", actions=len(player.actions))]
    lines += (Quote(subject, r.t("shelved"), excerpt=EXCERPT) for subject in player.shelved.values())
    lines.append(r.t("unsent-draft") if drafts else None)
    return r.card(*lines, GAP, *reminders(r, player), rows=[*drafts, *player_rows(r, player)])


def reminders(r: Reader, player: SeatView) -> list[Block]:
    if player.away:
        return [r.t("away")]
    return [r.t(f"reminder-{each.code}", **each.details) for each in player.reminders]


def player_rows(r: Reader, player: SeatView) -> list[Row]:
    numbers = {action.id: action.number for action in player.actions}
    rows: list[Row] = [
        [r.button(f"wait-{wait.kind}", r.press("wait", wait.id), "primary", number=numbers.get(wait.subject, 0))]
        for wait in sorted(player.waits, key=lambda wait: wait.optional)[:_MOST_WAITS]
    ]
    rows += ([r.button("restore", r.press(ACT, action), "primary")] for action in list(player.shelved)[:_MOST_WAITS])
    rows += ([r.button(each.code)] for each in player.reminders if _is_players_verb(r, each.code))
    rows.append([r.button("return-to-play", r.press("away", value="back")) if player.away else None])
    if player.may_file:
        rows.append([r.button("act-more" if numbers else "act", r.press(ACT), None if numbers else "primary")])
    if r.table.phase is Phase.ACTION and not player.ready and numbers:
        rows.append([r.button("hand-in", r.press("hand-in", r.table.turn), "success")])
    edits = [r.button("edit-action", r.press(ACT, a.id), number=a.number) for a in player.actions if a.changeable]
    return [
        *rows,
        *in_rows(edits, 2),
        [r.button("sheet"), r.button("world"), r.button("post") if r.table.post else None],
        [r.button("ask"), r.button("orders")],
        [r.button("history") if r.table.turn > 1 else None],
    ]


def _is_players_verb(r: Reader, code: str) -> bool:
    """A reminder that is named after something a player can do comes with its button."""
    return code in r.kit.routes.verbs and r.kit.routes.verbs[code].who is Who.PLAYER


def _draft_rows(visit: Visit, game: Game) -> list[Row]:
    """Buttons for the drafts that were left unfinished and can still be sent."""
    rows: list[Row] = []
    r = visit.reader(game)
    for record in visit.person.drafts():
        if record.game == game.id and record.touched and not record.cancelled and record.dialog in r.kit.routes.dialogs:
            with suppress(Refusal):
                conversation = Conversation(visit, game, r.kit.routes.dialogs[record.dialog], record)
                title = visible(conversation.dialog.title(conversation.scene))
                rows.append([button(r.t.plain("btn-draft", title=title), r.press("draft", record.serial))])
    return rows[:_MOST_DRAFTS]
