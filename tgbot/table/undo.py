"""`/undo`: what would be lost, the GM's word, and what each reader is told."""

from collections.abc import Iterator

from rules.core.engine import decide
from rules.core.game import Game
from rules.core.refusal import Outdated, Refusal
from rules.core.timers import Extend
from rules.core.undo import PlayMovedOn, SeatRewound, StepUndone, TableRewound, Undo
from states import checkpoints
from tgbot.buttons import Press
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.home import player_home
from tgbot.text.screen import GAP, Block, Quote, Screen, listing
from tgbot.visit import Visit

routes = Routes()


@routes.verb("undo", Who.GM)
async def undo(visit: Visit, game: Game, press: Press) -> None:
    if not game.steps or not (checkpoint := await checkpoints.load(visit.unit.db, game, game.steps[-1].id)):
        raise Outdated if press.subject else Refusal("nothing-to-undo")
    if press.subject:
        try:
            await visit.go(await visit.play(game, Undo(press.subject, checkpoint, press.version)), "home")
            return
        except PlayMovedOn as refusal:
            visit.notes.append(visit.t.refusal(refusal))
    await visit.show(_warning(visit, game, Undo(game.steps[-1].id, checkpoint, game.versions.play)))


@routes.tell_gm(StepUndone)
def undone(r: Reader, _: Game, event: StepUndone) -> Iterator[Notice]:
    yield Notice(
        r.card(
            r.t("undone", step=r.t(f"step-{event.kind}")),
            *(Quote(text, r.t("undone-text"), folded=True) for text in event.texts),
        )
    )


@routes.tell_player(SeatRewound)
def seat_rewound(r: Reader, event: SeatRewound) -> Iterator[Notice]:
    lost = (Quote(text, r.t("rewound-text"), folded=True) for text in event.texts)
    yield Notice(player_home(r, event.player, []).led_by(r.t("rewound"), *lost), f"call:{r.table.id}")


@routes.tell_group(TableRewound)
def table_rewound(r: Reader, event: TableRewound) -> Iterator[Notice]:
    yield Notice(r.card(r.t("reopened", time=r.due(event.reopened)) if event.reopened else r.t("rewound-results")))


def _warning(visit: Visit, game: Game, command: Undo) -> Screen:
    """Drawn from a dry run, so it cannot differ from what would happen."""
    r, step = visit.reader(game), game.steps[-1]
    events = decide(r.kit.rules, game, command, visit.user.id, r.now, visit.unit.dice).events
    loss = next(event for event in events if isinstance(event, StepUndone))
    lines: list[Block] = [
        r.t("undo-warning", step=r.t(f"step-{step.kind}"), time=r.time(step.at)),
        GAP,
        r.t("undo-timers" if step.kind == Extend.step else "undo-play"),
        GAP,
        listing(r.t("undo-unfiled"), map(game.name_of, dict.fromkeys(loss.unfiled))),
        r.t("undo-reopens", time=r.due(loss.reopened)) if loss.reopened else None,
        r.t(f"undo-dice-{game.rules}") if loss.dice_seen else None,
        listing(r.t("undo-told"), map(game.name_of, loss.told)) if loss.told else r.t("undo-untold"),
    ]
    sure = r.button("undo-sure", r.press("undo", step.id, command.version), "danger")
    return r.card(*lines, rows=[[sure], [r.button("back", r.press("home"))]])
