"""The sent texts that somebody may correct, and the preview of a correction."""

from collections.abc import Iterable, Sequence

from rules.core.basics import ProseId, Refusal, Token
from rules.core.reports.reading import THE_GROUP, Viewer
from rules.core.state import EVERYONE, Game, Line, Record
from rules.core.state.correction import POST, correctable, writer_of
from rules.core.state.events import Audience
from rules.core.turn.publishing import bound_for_digest
from rules.core.undo.correcting import audiences_of
from states.stored.chronicle import Chronicle
from states.stored.delivered import Fix
from states.stored.prose import Prose, Text
from states.unit import Unit
from tgbot.table.widgets.record_lines import worded
from tgbot.text.screen import GAP, Block, Quote, listing
from tgbot.text.wording import Wording
from tgbot.ui import ScreenContext

Key = tuple[Token, ProseId]
"""A subject, and a text of it."""


async def sent_records(unit: Unit, game: Game, writer: Viewer, turn: int) -> list[Record]:
    """The writer's own records of a turn, and the group's copies, which a fuller record hides from them."""
    found: dict[str, Record] = {}
    for viewer in (writer, THE_GROUP):
        for record in await Chronicle(unit.db, game.id, game.play.turn.number, viewer).turn(turn):
            found.setdefault(record.id, record)
    return list(found.values())


def own_texts(writer: Viewer, records: Iterable[Record]) -> dict[Key, tuple[Record, Line]]:
    """A writer's texts, each with the first record that holds it."""
    found: dict[Key, tuple[Record, Line]] = {}
    for record, line in correctable(records):
        seat = writer_of(record, line)
        if seat == writer.seat if seat else writer.gm:
            found.setdefault((record.subject, line.text or ""), (record, line))
    return found


async def records_holding(unit: Unit, game: Game, writer: Viewer, turn: int, wanted: set[Key]) -> list[Record]:
    """A result that waits for the next turn is told a turn later than the digest that quotes it."""
    subjects = {subject for subject, _ in wanted}
    turns = [turn] if POST in subjects else range(max(turn - 1, 0), min(turn + 1, game.play.turn.number) + 1)
    records = [each for number in turns for each in await sent_records(unit, game, writer, number)]
    holding = [each for each in records if each.subject in subjects and wanted & own_texts(writer, [each]).keys()]
    if not wanted <= own_texts(writer, holding).keys():
        raise Refusal("text-replaced")
    return holding


def title_of(t: Wording, record: Record) -> str:
    name = record.about[0].name if record.about else ""
    return t.plain(f"passage-{record.kind}", name=name, named=bool(name))


def audience_of(game: Game, records: Iterable[Record]) -> list[Audience]:
    return list(dict.fromkeys(each for record in records for each in audiences_of(game, record)))


def preview(
    ui: ScreenContext, game: Game, records: Sequence[Record], fixes: Sequence[Fix], unmade: Sequence[str]
) -> list[Block]:
    """Each new text once, with all who will read it."""
    t, blocks = ui.t, list[Block]()
    lines = list(correctable(records))
    for old, new in {fix.old: fix.new for fix in fixes}.items():
        subjects = {fix.subject for fix in fixes if fix.old == old}
        holding = [(record, line) for record, line in lines if line.text == old and record.subject in subjects]
        record, line = holding[0]
        blocks += [GAP, t("history-entry", title=title_of(t, record)), Quote(new, worded(t, line)), GAP]
        blocks.append(_readers(ui, game, [each for each, _ in holding], old))
    blocks += [GAP, unmade_lines(t, unmade)]
    by_a_player = any(writer_of(*each) for each in lines if each[1].text == fixes[0].old)
    return [*blocks, GAP, t("correction-scope.player" if by_a_player else "correction-scope")]


def unmade_lines(t: Wording, lines: Sequence[str]) -> Quote:
    return Quote(Prose.of(Text(text="\n".join(lines))), t("correction-unmade"), folded=True)


def _readers(ui: ScreenContext, game: Game, records: list[Record], old: ProseId) -> Block:
    audiences = audience_of(game, records)
    if EVERYONE in audiences:
        return ui.t("seen-by-group")
    action = game.play.actions.get(records[0].subject)
    digest = action and action.result and action.result.text == old and bound_for_digest(ui.rules, game, action)
    names = [game.name_of(seat) for audience in audiences for seat in audience.seats]
    if len(names) > 1:
        return listing(ui.t("correction-readers"), names)
    if digest:
        return ui.t("correction-digest", name=game.name_of(records[0].about[0].seat))
    return ui.t("seen-by-player", name=names[0]) if names else ui.t("correction-no-readers")
