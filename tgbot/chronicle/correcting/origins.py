"""From a typed message to what was sent of it, so that an edit of the message finds its text without a search."""

from collections.abc import Sequence
from typing import Any

from rules.core.basics import ProseId, UserId
from rules.core.reports.reading import Viewer
from rules.core.running.engine import Outcome
from rules.core.state import Game, Play, Record
from rules.core.state.correction import Written, correctable, writer_of
from rules.registry import RULE_SETS
from states.stored import delivered
from states.stored.delivered import Origin
from states.unit import Unit
from tgbot.chronicle.correcting.sent_texts import sent_records

Typed = tuple[ProseId | None, ...]


async def remember_origins(unit: Unit, outcome: Outcome[Game]) -> None:
    """A corrected record has no origin in the play: the edit that corrected it knows better."""
    game, before = outcome.game, outcome.before
    play = before.play if before and not any(record.edited for record in outcome.records) else None
    for user, origin in _origins(game, play, outcome.records, unit.speaker if unit.speaker in game.gms else None):
        await save_origin(unit, game, user, origin)


async def save_origin(unit: Unit, game: Game, user: UserId, origin: Origin) -> None:
    for message in await _messages(unit, game, origin):
        delivered.save_origin(unit.commit, game.id, user, message, origin)


async def find_origin(unit: Unit, game: Game, user: UserId, message: int) -> Origin | None:
    """For a message with no stored origin, only the running turn is looked through."""
    if origin := await delivered.origin_of(unit.db, game.id, user, message):
        return origin
    records = await sent_records(unit, game, Viewer.of(game, user), game.play.turn.number)
    only_gm = game.gms[0] if len(game.gms) == 1 else None  # A message's id says nothing of whose chat it is in.
    own = [origin for writer, origin in _origins(game, game.play, records, only_gm) if writer == user]
    await unit.prose(game.id, [text for origin in own for text in origin.typed if text])
    return next(iter([origin for origin in own if message in await _messages(unit, game, origin)]), None)


def _origins(
    game: Game, play: Play[Any, Any] | None, records: Sequence[Record], gm: UserId | None
) -> list[tuple[UserId, Origin]]:
    """`gm` is taken for the writer of whatever names none."""
    lines = list(correctable(records))
    in_play: dict[ProseId | None, list[Written]] = {}
    for each in RULE_SETS[game.rules].record.written(play) if play and lines else ():
        if any(each.typed):
            in_play.setdefault(each.text, []).append(each)
    found: dict[tuple[UserId, int, Typed], Origin] = {}
    for record, line in lines:
        assert line.text
        alike = [each for each in in_play.get(line.text, ()) if each.is_in(record, line)]
        written = alike[0] if alike else None
        seat = writer_of(record, line)
        if user := game.seats[seat].user if seat else (written and getattr(written.holder, "by", None)) or gm:
            typed = written.typed if written else (line.text,)
            # Parts with the same words are corrected as one, though one of them may be private and the other not.
            parts = [each.part for each in alike if each.typed == typed] or [""]
            origin = found.setdefault((user, record.turn, typed), Origin(turn=record.turn, typed=typed, told=[]))
            origin.told += [
                told for part in dict.fromkeys(parts) if (told := (part, record.subject, line.text)) not in origin.told
            ]
    return [(user, origin) for (user, _, _), origin in found.items()]


async def _messages(unit: Unit, game: Game, origin: Origin) -> set[int]:
    typed = await unit.prose(game.id, filter(None, origin.typed))
    return {part.message for prose in typed.values() for part in prose.parts if part.message}
