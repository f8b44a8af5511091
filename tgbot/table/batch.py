"""The GM's way through a turn's actions: card after card, a review, and one button to send them all."""

from collections.abc import Callable, Iterator, Sequence

from markupsafe import Markup

from rules.core.action import Action, Stage
from rules.core.batch import ResultReplaced, SendResults, SendRulings, drafted_results, drafted_rulings
from rules.core.engine import PlayersAnswered
from rules.core.game import Game
from rules.core.model import Token
from rules.core.publishing import bound_for_digest
from rules.core.turn import PhaseClosed
from tgbot.buttons import Page, Press, button, in_rows
from tgbot.kit import RESULT
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.desk import batch_lines, next_steps
from tgbot.text.screen import EXCERPT, GAP, Block, Button, Quote, Row, Screen, listing
from tgbot.visit import Visit

routes = Routes()

_PER_PAGE = 16


@routes.verb("rule", Who.GM)
async def next_ruling(visit: Visit, game: Game, press: Press) -> None:
    """Opens the first card that has no ruling, counting on from the subject."""
    r = visit.reader(game)
    action = _next(game, Stage.FILED, press.subject, lambda each: not each.ruling)
    screen = r.kit.ruling_card(r, game, action) if action else _review_rulings(r, game, "")
    await visit.show(screen, spends_tap=bool(press.subject))


@routes.verb("card", Who.GM)
async def show_card(visit: Visit, game: Game, press: Press) -> None:
    r = visit.reader(game)
    await visit.show(r.kit.ruling_card(r, game, game.play.action(press.subject, Stage.FILED)))


@routes.verb("rulings", Who.GM)
async def review_rulings(visit: Visit, game: Game, press: Press) -> None:
    await visit.show(_review_rulings(visit.reader(game), game, press.value))


@routes.verb("send-rulings", Who.GM)
async def send_rulings(visit: Visit, game: Game, press: Press) -> None:
    game = await visit.play(game, SendRulings(press.version))
    visit.notes.append(visit.t("rulings-sent"))
    await visit.go(game, "home")


@routes.verb("write", Who.GM)
async def next_result(visit: Visit, game: Game, press: Press) -> None:
    if action := _next(game, Stage.ROLLED, press.subject, lambda each: not each.result):
        await visit.go(game, RESULT, action.id)
    else:
        await visit.go(game, "results")


@routes.verb("results", Who.GM)
async def review_results(visit: Visit, game: Game, press: Press) -> None:
    r, drafts = visit.reader(game), drafted_results(game)

    def describe(action: Action) -> list[Block]:
        return r.kit.result_lines(r, game, action)

    await visit.show(_review(r, game, "results", Stage.ROLLED, drafts, describe, RESULT, press.value))


@routes.verb("send-results", Who.GM)
async def send_results(visit: Visit, game: Game, press: Press) -> None:
    if unfinished := [each.id for each in drafted_results(game) if each.id in unfinished_results(visit, game)]:
        visit.notes.append(visit.t("result-unfinished"))
        await visit.go(game, RESULT, unfinished[0])
        return
    game = await visit.play(game, SendResults(press.version))
    visit.notes.append(visit.t("results-sent"))
    await visit.go(game, "home")


@routes.tell_gm(PhaseClosed)
def hand_over_batch(r: Reader, game: Game, event: PhaseClosed) -> Iterator[Notice]:
    play = game.play
    acting = {action.seat for action in play.actions.values()}
    idle = {seat: game.name_of(seat) for seat in game.present if seat not in acting}
    first = _next(game, Stage.FILED, "", lambda each: not each.ruling)
    summary = r.card(
        r.t(f"closed-{event.cause}"),
        r.t("batch-size", actions=len(play.actions), players=len(acting)),
        listing(r.t("batch-passed"), (name for seat, name in idle.items() if seat in play.turn.ready)),
        listing(r.t("batch-silent"), (name for seat, name in idle.items() if seat not in play.turn.ready)),
        rows=[] if first else next_steps(r, game),
    )
    yield Notice(summary)
    if first:
        yield Notice(r.kit.ruling_card(r, game, first))


@routes.tell_gm(PlayersAnswered)
def players_answered(r: Reader, game: Game, _: PlayersAnswered) -> Iterator[Notice]:
    screen = r.card(r.t("players-answered"), *batch_lines(r, game), rows=next_steps(r, game))
    if screen.keyboard:
        yield Notice(screen, f"answered:{game.id}")


@routes.tell_gm(ResultReplaced)
def result_replaced(r: Reader, game: Game, event: ResultReplaced) -> Iterator[Notice]:
    yield Notice(r.card(Quote(event.text, r.t("result-replaced", name=game.name_of(event.seat)), folded=True)))


def unfinished_results(visit: Visit, game: Game) -> set[Token]:
    """The actions for which this GM has typed something, and not yet pressed Done."""
    typed = (
        d for d in visit.person.drafts() if (d.game, d.dialog) == (game.id, RESULT) and d.touched and not d.cancelled
    )
    return {draft.subject for draft in typed} & {action.id for action in game.play.at_stage(Stage.ROLLED)}


def card_title(r: Reader, game: Game, action: Action) -> Markup:
    ids = list(game.play.actions)
    title = r.t("card-title", place=ids.index(action.id) + 1, count=len(ids), name=game.name_of(action.seat))
    seen = r.t("die-seen") if action.roll_id in game.dice.spent and not action.ruling_sent else None
    return Markup("\n").join(filter(None, (title, seen, _digest_line(r, game, action))))


def card_row(r: Reader, game: Game, action: Action) -> list[Button | None]:
    """The way past a card, and the way to the list of them all."""
    step, review = ("rule", "rulings") if action.stage is Stage.FILED else ("write", "results")
    others = len(game.play.at_stage(action.stage)) > 1
    return [r.button("later", r.press(step, action.id)) if others else None, r.button("list", r.press(review))]


def _digest_line(r: Reader, game: Game, action: Action) -> Markup | None:
    return r.t("bound-for-digest") if bound_for_digest(r.kit.rules, game, action) else None


def _next(game: Game, stage: Stage, after: Token, wanted: Callable[[Action], bool]) -> Action | None:
    actions = game.play.at_stage(stage)
    place = next((place for place, action in enumerate(actions) if action.id == after), -1)
    return next(filter(wanted, actions[place + 1 :] + actions[: max(place, 0)]), None)


def _review_rulings(r: Reader, game: Game, page: str) -> Screen:
    def describe(action: Action) -> list[Block]:
        return [r.kit.ruling_line(r, game, action) if action.ruling else r.t("no-ruling-yet")]

    return _review(r, game, "rulings", Stage.FILED, drafted_rulings(game), describe, "card", page)


def _review(
    r: Reader,
    game: Game,
    verb: str,
    stage: Stage,
    drafts: Sequence[Action],
    describe: Callable[[Action], list[Block]],
    opens: str,
    number: str,
) -> Screen:
    page = Page(game.play.at_stage(stage), number, _PER_PAGE)
    lines: list[Block] = [r.t(f"review-{verb}", count=len(page.items))]
    cards = []
    for place, action in enumerate(page.items, page.first + 1):
        label = r.t("review-item", place=place, name=game.name_of(action.seat))
        lines += [GAP, Quote(action.plan.goal or action.plan.description, label, excerpt=EXCERPT), *describe(action)]
        lines += [Quote(action.public_result, "📣", excerpt=EXCERPT), _digest_line(r, game, action)]
        cards.append(button(f"✏️ {place}", r.press(opens, action.id)))
    version = game.versions.rulings if stage is Stage.FILED else game.versions.results
    send = r.button(f"send-{verb}", r.press(f"send-{verb}", version=version), "success", count=len(drafts))
    rows: list[Row] = [*in_rows(cards, 4), page.turner(lambda to: r.press(verb, value=to))]
    return r.card(*lines, rows=[*rows, [send if drafts else None], [r.button("home")]])
