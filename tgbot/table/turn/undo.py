"""`/undo`: what would be lost, the GM's word, and what each reader is told."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from rules.core.basics import Outdated, Refusal
from rules.core.running.engine import decide
from rules.core.sheets.extra_figures import SetFigures
from rules.core.state import Game, Kind, Record
from rules.core.turn.timers import Extend
from rules.core.turn.turn import PhaseClosed
from rules.core.undo.undo import PlayMovedOn, SeatRewound, StepUndone, TableRewound, Undo
from states.stored import checkpoints
from tgbot.table.home.home import player_home
from tgbot.table.widgets.own_figures import difference, figures_in_words
from tgbot.table.widgets.record_lines import worded
from tgbot.text.screen import GAP, Block, Screen, listing
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()
routes.command("undo", Verb.UNDO, menu=21)
routes.menu(15, Verb.UNDO, Who.GM, when=lambda game: game.steps)

_MOST_CHANGES = 12


@routes.verb(Verb.UNDO, Who.GM)
async def undo(ctx: UpdateContext, game: Game, press: Press) -> None:
    if not game.steps or not (checkpoint := await checkpoints.load(ctx.unit.db, game, game.steps[-1].id)):
        raise Outdated if press.subject else Refusal("nothing-to-undo")
    if press.subject:
        try:
            await ctx.go(await ctx.play(game, Undo(press.subject, checkpoint, press.version)), Verb.HOME)
            return
        except PlayMovedOn as refusal:
            ctx.notes.append(ctx.t.refusal(refusal))
    await ctx.show(_warning(ctx, game, Undo(game.steps[-1].id, checkpoint, game.versions.play)))


@routes.tell_gm(StepUndone)
def undone(ui: ScreenContext, _: Game, event: StepUndone) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("undone", step=ui.t(f"step-{event.kind}"))))


@routes.tell_player(SeatRewound)
def seat_rewound(ui: ScreenContext, event: SeatRewound) -> Iterator[Notice]:
    lead = ui.t("rewound.unanswered" if event.unanswered else "rewound")
    yield Notice(player_home(ui, event.player, []).led_by(lead), f"call:{ui.table.id}")


@routes.tell_group(TableRewound)
def table_rewound(ui: ScreenContext, event: TableRewound) -> Iterator[Notice]:
    if not event.reopened:  # That comes with the deadline.
        yield Notice(ui.card(ui.t("rewound-results")))


def _warning(ctx: UpdateContext, game: Game, command: Undo) -> Screen:
    """Drawn from a dry run, so it cannot differ from what would happen."""
    ui, step = ctx.ui(game), game.steps[-1]
    outcome = decide(ui.rules, game, command, ctx.user.id, ui.now, ctx.unit.dice)
    events, changes = outcome.events, _changes(ui, outcome.records)
    if step.kind == SetFigures.step:
        changes = [*difference(ui.t, _rules(ui, game), _rules(ui, outcome.game))[1:], *changes]
    loss = next(event for event in events if isinstance(event, StepUndone))
    lines: list[Block] = [
        ui.t("undo-warning", step=ui.t(f"step-{step.kind}"), time=ui.time(step.at)),
        *changes[:_MOST_CHANGES],
        ui.t("and-more", count=len(changes) - _MOST_CHANGES) if changes[_MOST_CHANGES:] else None,
        GAP,
        ui.t("undo-timers" if step.kind == Extend.step else "undo-play"),
        ui.t("undo-all-answers") if step.since is None and step.kind != Extend.step else None,
        GAP,
        listing(ui.t("undo-unfiled"), map(game.name_of, dict.fromkeys(loss.unfiled))),
        listing(ui.t("undo-unanswered"), map(game.name_of, loss.unanswered)),
        ui.t("undo-closes") if any(isinstance(event, PhaseClosed) for event in events) else None,
        ui.t("undo-reopens", time=ui.due(loss.reopened)) if loss.reopened else None,
        ui.t(f"undo-dice-{game.rules}") if loss.dice_seen else None,
        listing(ui.t("undo-told"), map(game.name_of, loss.told)) if loss.told else ui.t("undo-untold"),
    ]
    sure = ui.button("undo-sure", ui.press(Verb.UNDO, step.id, command.version), "danger")
    return ui.card(*lines, rows=[[sure], [ui.button("back", ui.press(Verb.HOME))]])


def _rules(ui: ScreenContext, game: Game) -> list[Block]:
    return ui.rule_set.setup.written(ui.t, game) or figures_in_words(ui.t, game.play.figures)


def _changes(ui: ScreenContext, records: Sequence[Record]) -> list[Block]:
    """What would go back, on whose sheet."""
    return [
        Markup("▪️ <b>{}</b> {}").format(", ".join(each.name for each in record.about) or "🌍", worded(ui.t, line))
        for record in records
        if record.kind is Kind.CHANGE and record.readers.gm
        for line in record.lines
    ]
