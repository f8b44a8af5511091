"""`/recap`: the premise, where things stand, and the last turns in a few lines each."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from rules.core.basics import Outdated, UserId
from rules.core.reports.overview import figures_known_to, table_figures
from rules.core.reports.reading import Viewer
from rules.core.state import Game, Kind, Record
from states.stored.chronicle import Chronicle
from states.unit import Unit
from tgbot.chronicle.reading.brief import in_brief
from tgbot.chronicle.reading.passages import Passage, passages
from tgbot.table.setup.reference import premise_card
from tgbot.table.widgets.main_figures import figures_line, shortened
from tgbot.table.widgets.status import status_lines
from tgbot.text.screen import EXCERPT, GAP, Block, Quote, Row
from tgbot.text.wording import Wording
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()
routes.command("recap", Verb.RECAP, after_the_end=True, menu=9)
routes.menu(22, Verb.RECAP, Who.MEMBER)

_TURNS = 4
_PREMISE_LENGTH = 400
_POST_LENGTH = 140
_OWN_LINES = 4
_OTHER_LINES, _OTHER_LINES_FOR_A_GM = 2, 4
_TOLD_IN_WORDS = (Kind.ANNOUNCEMENT, Kind.LETTER)


@routes.verb(Verb.RECAP, Who.MEMBER)
async def show_recap(ctx: UpdateContext, game: Game, press: Press) -> None:
    """With a subject, the whole premise is shown instead."""
    ui = ctx.ui(game)
    if not press.subject:
        await ctx.post(await recap(ctx.unit, ui, game, ctx.user.id))
    elif game.premise:
        await ctx.say(premise_card(ui, game.premise))
    else:
        raise Outdated


async def recap(unit: Unit, ui: ScreenContext, game: Game, user: UserId, since: int = 0) -> Notice:
    """From the turn `since` on. It has a message of its own, which stays while its turns are read in full."""
    t, viewer, last = ui.t, Viewer.of(game, user), game.play.turn.number
    chronicle = Chronicle(unit.db, game.id, last, viewer)
    first = max(since, await chronicle.first_turn(), 1)
    turns = range(max(first, last - _TURNS + 1), last + 1)

    blocks: list[Block] = [t("recap-title", back=bool(since)), GAP]
    blocks += [Quote(game.premise, t("label-premise"), opening=_PREMISE_LENGTH), GAP]
    blocks += [t("recap-now"), *status_lines(ui), _figures(ui, game, viewer), GAP]
    blocks.append(t("recap-earlier", first=first, count=turns.start - first) if first < turns.start else None)
    for turn in turns:
        blocks += [GAP, t("past-turn", turn=turn), *_turn_lines(t, viewer, await chronicle.turn(turn))]

    premise = (await unit.prose(game.id, [game.premise]))[game.premise] if game.premise else None
    cut = premise and (premise.photos or len(premise.body.text) > _PREMISE_LENGTH)
    rows: list[Row] = [
        [ui.button("past-turn", ui.press(Verb.HISTORY, turn), turn=turn) for turn in turns],
        [
            ui.button("recap-from", ui.press(Verb.HISTORY, first), turn=first) if first < turns.start else None,
            ui.button("premise", ui.press(Verb.RECAP, "premise")) if cut else None,
            ui.button("recap-rules", ui.press(Verb.RULES)) if game.house_rules else None,
        ],
    ]
    return Notice(ui.card(*blocks, rows=rows), f"recap:{game.id}")


def _figures(ui: ScreenContext, game: Game, viewer: Viewer) -> Block:
    """A player's own and the table's, or for a GM the table's alone."""
    if viewer.seat is None:
        return figures_line(ui.t, table_figures(ui.rules, game))
    name = ui.t("overview-name", name=shortened(game.name_of(viewer.seat)))
    line = figures_line(ui.t, figures_known_to(ui.rules, game, viewer.seat))
    return Markup(" · ").join((name, line)) if line else None


def _turn_lines(t: Wording, viewer: Viewer, records: list[Record]) -> Iterator[Block]:
    """The opening post, what befell the reader, and a line each for the first of the rest, the GM's words first."""
    mine, words, others = set[str](), list[Block](), list[Block]()
    for passage in passages(record for record in records if not record.undone and not record.reverses):
        kind, text = passage.records[0].kind, next(iter(passage.texts), None)
        if kind is Kind.POST:
            yield Quote(text, excerpt=_POST_LENGTH)
        elif kind in _TOLD_IN_WORDS:
            words.append(_titled(t, passage, Quote(text, excerpt=EXCERPT)))
        elif any(each.seat == viewer.seat for each in passage.about):
            mine.add(passage.subject)
        elif line := next(in_brief(t, passage.records), None):
            others.append(_titled(t, passage, line))
    own, others = list(in_brief(t, [record for record in records if record.subject in mine])), words + others
    shown = [*own[:_OWN_LINES], *others[: _OTHER_LINES_FOR_A_GM if viewer.gm else _OTHER_LINES]]
    yield from shown
    if left_out := len(own) + len(others) - len(shown):
        yield t("and-more", count=left_out)


def _titled(t: Wording, passage: Passage, line: Markup | Quote) -> Block:
    title = t("recap-entry", title=shortened(passage.title(t)))
    if isinstance(line, Quote):
        return replace(line, label=Markup(" ").join(filter(None, (title, line.label))))
    return Markup(" ").join((title, line))
