"""The GM's way through a turn's actions: card after card, a review, and one button to send them all."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace

from rules.core.basics import SeatId, Token
from rules.core.running.engine import PlayersAnswered
from rules.core.state import Action, Game, Stage
from rules.core.turn.batch import SendResults, SendRulings, by_number, drafted_results, drafted_rulings
from rules.core.turn.turn import PhaseClosed
from tgbot.table.home.desk import batch_lines, next_steps
from tgbot.table.turn.cards import digest_line, ruling_card
from tgbot.table.turn.dropping import vacancy_line
from tgbot.table.widgets.change_review import aside_lines
from tgbot.table.widgets.unplaced import unplaced_row
from tgbot.text.screen import EXCERPT, GAP, Block, Quote, Row, Screen, listing
from tgbot.ui import Notice, Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows

routes = Routes()

_PER_PAGE = 16


@routes.verb(Verb.NEXT_RULING, Who.GM)
async def next_ruling(ctx: UpdateContext, game: Game, press: Press) -> None:
    """Opens the first card that has no ruling, counting on from the subject."""
    ui = ctx.ui(game)
    action = _next(game, Stage.FILED, press.subject, lambda each: not each.ruling)
    after = game.play.actions.get(press.subject)
    screen = ruling_card(ui, game, action, after) if action else _review_rulings(ui, game, "")
    await ctx.show(screen, spends_tap=bool(press.subject))
    ctx.person.profile.card = action.id if action else None


@routes.verb(Verb.CARD, Who.GM)
async def show_card(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui = ctx.ui(game)
    await ctx.show(ruling_card(ui, game, game.play.action(press.subject, Stage.FILED)))
    ctx.person.profile.card = press.subject


@routes.verb(Verb.RULINGS, Who.GM)
async def review_rulings(ctx: UpdateContext, game: Game, press: Press) -> None:
    await ctx.show(_review_rulings(ctx.ui(game), game, press.value))


@routes.verb(Verb.SEND_RULINGS, Who.GM)
async def send_rulings(ctx: UpdateContext, game: Game, press: Press) -> None:
    game = await ctx.play(game, SendRulings(press.version))
    ctx.notes.append(ctx.t("rulings-sent"))
    await ctx.go(game, Verb.HOME)


@routes.verb(Verb.NEXT_RESULT, Who.GM)
async def next_result(ctx: UpdateContext, game: Game, press: Press) -> None:
    if action := _next(game, Stage.ROLLED, press.subject, lambda each: not each.result):
        await ctx.go(game, Verb.RESULT, action.id)
    else:
        await ctx.go(game, Verb.RESULTS)


@routes.verb(Verb.RESULTS, Who.GM)
async def review_results(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui, drafts, unfinished = ctx.ui(game), drafted_results(game), unfinished_results(ctx, game)

    def describe(action: Action) -> list[Block]:
        typing = ui.t("batch-still-typing") if action.id in unfinished else None
        asides = aside_lines(ui, game, action.result.asides, action.result.note) if action.result else []
        return [*ui.rule_set.actions.result_lines(ui, game, action), *asides, typing]

    review = _review(ui, game, Verb.RESULTS, Stage.ROLLED, drafts, describe, Verb.RESULT, press.value)
    missing = [each for each in by_number(game) if each.stage is Stage.ROLLED and not each.result]
    names = [f"{each.batch_number}. {game.name_of(each.seat)}" for each in missing[:_PER_PAGE]]
    foot: list[Block] = [GAP, listing(ui.t("review-missing", count=len(missing)), names)] if missing and drafts else []
    await ctx.show(replace(review, blocks=[*review.blocks, *foot], rows=[await unplaced_row(ctx, game), *review.rows]))


@routes.verb(Verb.SEND_RESULTS, Who.GM)
async def send_results(ctx: UpdateContext, game: Game, press: Press) -> None:
    if unfinished := [each.id for each in drafted_results(game) if each.id in unfinished_results(ctx, game)]:
        ctx.notes.append(ctx.t("result-unfinished"))
        await ctx.go(game, Verb.RESULT, unfinished[0])
        return
    game = await ctx.play(game, SendResults(press.version))
    ctx.notes.append(ctx.t("results-sent"))
    await ctx.go(game, Verb.HOME)


def hand_over_batch(ui: ScreenContext, game: Game, event: PhaseClosed, drafting: Container[SeatId]) -> Iterator[Notice]:
    play = game.play
    acting = {action.seat for action in play.actions.values()}
    idle = {seat: game.name_of(seat) for seat in game.present if seat not in acting}
    unsent = [idle.pop(seat) for seat in list(idle) if seat in drafting and seat not in play.turn.ready]
    silent = [name for seat, name in idle.items() if seat not in play.turn.ready and not game.has_moved(seat)]
    first = _next(game, Stage.FILED, "", lambda each: not each.ruling)
    summary = ui.card(
        ui.t(f"closed-{event.cause}"),
        ui.t("batch-size", actions=len(play.actions), players=len(acting)),
        listing(ui.t("batch-passed"), (name for seat, name in idle.items() if seat in play.turn.ready)),
        listing(ui.t("batch-unsent"), unsent),
        listing(ui.t("batch-silent"), silent),
        *ui.rule_set.gm.batch_notes(ui, game),
        rows=[[ui.button(Verb.BATCH)]] if first else next_steps(ui, game),
    )
    yield Notice(summary)
    if first:
        yield Notice(ruling_card(ui, game, first))


@routes.tell_gm(PlayersAnswered)
def players_answered(ui: ScreenContext, game: Game, _: PlayersAnswered) -> Iterator[Notice]:
    screen = ui.card(ui.t("players-answered"), *batch_lines(ui, game), rows=next_steps(ui, game))
    if screen.keyboard:
        yield Notice(screen, f"answered:{game.id}")


def unfinished_results(ctx: UpdateContext, game: Game) -> set[Token]:
    """The actions for which this GM has typed something, and not yet pressed Done."""
    typed = (
        d for d in ctx.person.drafts() if (d.game, d.dialog) == (game.id, Verb.RESULT) and d.touched and not d.cancelled
    )
    return {draft.subject for draft in typed} & {action.id for action in game.play.at_stage(Stage.ROLLED)}


def _public_line(ui: ScreenContext, game: Game, action: Action) -> Quote:
    """In full, so that the GM sees where it ends."""
    signature = "mark" if action.unsigned_as else "signed"
    label = ui.t(f"public-result-unsigned.{signature}", name=game.name_of(action.seat))
    return Quote(action.public_result, label)


def _next(game: Game, stage: Stage, after: Token, wanted: Callable[[Action], bool]) -> Action | None:
    actions = game.play.at_stage(stage)
    place = next((place for place, action in enumerate(actions) if action.id == after), -1)
    return next(filter(wanted, actions[place + 1 :] + actions[: max(place, 0)]), None)


def _review_rulings(ui: ScreenContext, game: Game, page: str) -> Screen:
    unruled = "no-ruling-yet" if game.has_rulings else "stage-awaits-close"

    def describe(action: Action) -> list[Block]:
        return [ui.rule_set.actions.ruling_line(ui, game, action) if action.ruling else ui.t(unruled)]

    return _review(ui, game, Verb.RULINGS, Stage.FILED, drafted_rulings(game), describe, Verb.CARD, page)


def _review(
    ui: ScreenContext,
    game: Game,
    verb: Verb,
    stage: Stage,
    drafts: Sequence[Action],
    describe: Callable[[Action], list[Block]],
    opens: Verb,
    number: str,
) -> Screen:
    page = Page([action for action in by_number(game) if action.stage is stage], number, _PER_PAGE)
    title = "requests" if stage is Stage.FILED and not game.has_rulings else verb
    lines: list[Block] = [ui.t(f"review-{title}", count=len(page.items))]
    cards, pencil = [], "✏️ " * (len(page.items) <= 10)
    for action in page.items:
        label = ui.t("review-item", place=action.batch_number, name=game.name_of(action.seat))
        lines += [GAP, Quote(action.plan.goal or action.plan.description, label, excerpt=EXCERPT), *describe(action)]
        lines += [vacancy_line(ui, game, action), _public_line(ui, game, action), digest_line(ui, game, action)]
        cards.append(button(f"{pencil}{action.batch_number}", ui.press(opens, action.id)))
    rulings = stage is Stage.FILED
    sends, version = (
        (Verb.SEND_RULINGS, game.versions.rulings) if rulings else (Verb.SEND_RESULTS, game.versions.results)
    )
    send = ui.button(sends, ui.press(sends, version=version), "success", count=len(drafts))
    file = ui.button(Verb.BATCH) if page.items else None
    eyes = ui.button(Verb.REHEARSAL, ui.press(Verb.REHEARSAL, sends))
    rows: list[Row] = [*in_rows(cards, 5 if pencil else 8), page.turner(lambda to: ui.press(verb, value=to))]
    return ui.card(*lines, rows=[*rows, *([[eyes, file], [send]] if drafts else [[file]]), [ui.button(Verb.HOME)]])
