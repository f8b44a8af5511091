"""Correcting the words of what was sent. It is no step: dice, sheets and timers stay as they are."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.core.basics import ProseId, Refusal, SeatId, Token
from rules.core.kernel import Command, Giver, Move, RuleSet
from rules.core.state import EVERYONE, Game, Kind, Line, Play, Readers, Record, only
from rules.core.state.correction import (
    POST,
    Correction,
    Reworded,
    Written,
    can_be_corrected,
    correctable,
    reworded,
    victim_of,
    writer_of,
)
from rules.core.state.events import Audience, Corrected

MOST_IN_A_TURN = 1000


@dataclass(frozen=True)
class Correct(Command):
    giver = Giver.ANYONE
    records: Sequence[Record]
    """As they now stand. Each that holds one of the texts is replaced."""
    texts: Mapping[tuple[Token, ProseId], ProseId]
    """By subject as well, since two players may have been sent the same words."""
    typed: Mapping[ProseId, ProseId] = field(default_factory=dict)
    """What the GM typed them in, and would be shown again after an undo."""

    def apply(self, move: Move) -> None:
        told: dict[tuple[int, Audience], list[Reworded]] = defaultdict(list)
        found, corrections = set[tuple[Token, ProseId]](), list[Correction]()
        for record in self.records:
            lines = list(record.lines)
            for place, line in enumerate(record.lines):
                old = line.text or ""
                if not can_be_corrected(record, line) or not (new := self.texts.get((record.subject, old))):
                    continue
                found.add((record.subject, old))
                lines[place] = line.model_copy(update={"text": new})
                corrections += _follow(move, record, line, new)
                for audience in audiences_of(move.game, record):
                    told[record.turn, audience].append(reworded(record, lines[place], old))
            if tuple(lines) != record.lines:
                update = {"lines": tuple(lines), "edited": True, "readers": self._readers_of(record)}
                move.recorder.records.append(record.model_copy(update=update))
        if not found or found != self.texts.keys():
            raise Refusal("text-replaced")
        if self.typed:
            move.game.require_gm(move.by)
        move.use_up(list(self.typed))
        _keep(move, [*corrections, *(Correction(old=old, new=new) for old, new in self.typed.items())])
        move.tell(*(Corrected(audience=to, told_in=turn, texts=_once(texts)) for (turn, to), texts in told.items()))

    def _readers_of(self, record: Record) -> Readers:
        """A description that is corrected in the digest alone has no fuller record for the GM and its player."""
        if record.readers.gm:
            return record.readers
        elsewhere = {(each.subject, line.text) for each, line in correctable(self.records) if each.readers.gm}
        own = {(record.subject, line.text) for _, line in correctable([record]) if writer_of(record, line)}
        return EVERYONE.readers if (own - elsewhere) & self.texts.keys() else record.readers


def audiences_of(game: Game, record: Record) -> list[Audience]:
    """A record's readers who are still at the table. An answer stays with the person who asked."""
    readers = record.readers
    if readers.group:
        return [EVERYONE]
    seats = (seat for seat in game.seats.values() if seat.id in readers.seats or seat.user in readers.users)
    return [only(seat.id) for seat in seats if not seat.left]


def written_in(rules: RuleSet[Any], play: Play) -> Iterator[Written]:
    yield from (Written(action, "public_result", action.unsigned_as or action.id) for action in play.actions.values())
    yield from rules.record.written(play)


def apply_corrections(rules: RuleSet[Any], play: Play, corrections: Sequence[Correction]) -> None:
    """Harm to several is one text in the play, which changes only if it was corrected alike for them all."""
    for written in written_in(rules, play) if corrections else ():
        if written.text:
            versions = {_latest(written.text, corrections, written.subject, seat) for seat in written.victims or [None]}
            if len(versions) == 1:
                setattr(written.holder, written.field, versions.pop())
    holders = {id(each.holder): each for each in rules.record.written(play)} if corrections else {}
    for written in holders.values():
        for name, typed in zip(written.typed_in, written.typed, strict=True):
            if name and typed:
                setattr(written.holder, name, _latest(typed, corrections, "", None))
    if play.turn.post:
        play.turn.post = _latest(play.turn.post, corrections, POST, None)


def _latest(text: ProseId, corrections: Sequence[Correction], subject: Token, victim: SeatId | None) -> ProseId:
    for each in corrections:
        if each.old == text and (each.victim == victim if victim else each.subject == subject):
            text = each.new
    return text


def _follow(move: Move, record: Record, line: Line, new: ProseId) -> list[Correction]:
    """A player corrects only the group's copy. What the GM rules on stays as it was filed."""
    assert line.text
    if not (writer := writer_of(record, line)):
        move.game.require_gm(move.by)
        past_post = record.kind is Kind.POST and record.turn != move.game.play.turn.number
        correction = Correction(old=line.text, new=new, subject=record.subject, victim=victim_of(record))
        return [] if past_post else [correction]
    if writer != move.seat:
        raise Refusal("not-yours")
    for copy in move.game.published:
        if (copy.action, copy.shown) == (record.subject, line.text):
            copy.shown = new
    return []


def _keep(move: Move, corrections: list[Correction]) -> None:
    game = move.game
    apply_corrections(move.rules, game.play, corrections)
    if game.steps:
        game.corrections += corrections
        if len(game.corrections) > MOST_IN_A_TURN:
            raise Refusal("too-many-corrections", limit=MOST_IN_A_TURN)


def _once(texts: list[Reworded]) -> list[Reworded]:
    """The group may have read a description both as it was published and in the digest."""
    return list({(each.subject, each.old): each for each in texts}.values())
