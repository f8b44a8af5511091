"""What the group reads of an action: prose that its player published, a public result, an open table's digest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rules.core.basics import Model, Outdated, ProseId, Refusal, Remark, SeatId, Token
from rules.core.kernel import Command, Move, RuleSet
from rules.core.state import EVERYONE, Action, Event, Game, Kind, Line, Readers, Recorder, Stage, line, quoted
from rules.core.state.action import Result
from rules.core.state.correction import PublishedProse, Written, reworded
from rules.core.state.events import Corrected

SIGNED, UNSIGNED = "public", "unsigned"
"""The parts of a typed result that go to the group."""
_MOST_COPIES = 500


class Publication(Model):
    action: Token = ""
    seat: SeatId = 0
    name: str
    goal: ProseId | None = None
    description: ProseId | None = None
    roll: Remark | None = None
    result: ProseId | None = None


class Published(Event, stored_as="Published"):
    entries: list[Publication]

    def record(self, to: Recorder) -> None:
        for told in self.entries:
            where: dict[str, Any] = {"subject": told.action, "about": [told.seat] if told.seat else []}
            if text := told.description:
                to.add(Kind.PUBLICATION, Readers(group=True), quoted("published", text), part=text, **where)
            else:
                to.add(Kind.RESULT, Readers(group=True), quoted("public-result", told.result), **where)


class Digest(Event, stored_as="Digest"):
    entries: list[Publication]

    def record(self, to: Recorder) -> None:
        for told in self.entries:
            roll = line(f"public-{told.roll.code}", **told.roll.details) if told.roll else None
            lines = quoted("goal", told.goal), quoted("story", told.description), roll, quoted("result", told.result)
            readers, about = Readers(group=True, but=(told.seat,), gm=False), [told.seat] if told.seat else []
            to.add(Kind.PUBLICATION, readers, *lines, part="digest", subject=told.action, about=about)


@dataclass(frozen=True)
class DraftPublicResult(Command):
    rewrites = ("public",)
    action: Token
    text: ProseId | None
    unsigned: bool = False

    def apply(self, move: Move) -> None:
        action = move.game.play.action(self.action, Stage.ROLLED)
        if action.result_waits:  # A public result would give it away.
            raise Outdated
        _set_public(move, action, self.text, self.unsigned)


def check_public(action: Action, result: Result) -> None:
    if (result.public or result.asides) and action.result_waits:
        raise Refusal("public-held")


def take_public(move: Move, action: Action, earlier: Result) -> None:
    """Follow what has changed in the result's public text. Words or a signature that were set apart stay otherwise."""
    assert action.result
    result, drafted = action.result, action.public_result
    if (result.public, result.unsigned) == (earlier.public, earlier.unsigned):
        return
    if not result.public:
        if drafted == earlier.public:
            _set_public(move, action, None, False)
        return
    unsigned_apart = bool(drafted and action.unsigned_as and not earlier.unsigned)
    _set_public(move, action, result.public, result.unsigned or unsigned_apart)


def public_written(action: Action, result: Result, typed_in: tuple[str | None, ...]) -> Written:
    part = UNSIGNED if result.unsigned else SIGNED
    return Written(result, "public", action.unsigned_as or action.id, (), typed_in, part)


def publish_prose(move: Move, action: Action, copy: PublishedProse | None) -> None:
    """If the group has a `copy` already, a new description corrects it."""
    game, text = move.game, action.plan.description
    if not copy:
        move.tell(Published(audience=EVERYONE, entries=[_publication(game, action, description=text)]))
    copy = copy or _as_first_published(game, action)
    if text not in (copy.filed, copy.shown):
        told = Line(code="published", text=text)
        record = move.recorder.add(
            Kind.PUBLICATION, EVERYONE.readers, told, subject=copy.action, about=[copy.seat], part=copy.first
        )
        record.turn, record.edited = copy.turn, True
        move.tell(Corrected(audience=EVERYONE, told_in=copy.turn, texts=[reworded(record, told, copy.shown)]))
        copy.shown = text
    copy.filed, copy.filed_as = text, action.id
    game.published = [*(each for each in game.published if each is not copy), copy][-_MOST_COPIES:]


def published_copy(game: Game, action: Action) -> PublishedProse | None:
    """An action that was carried over has a new id. One with no copy on the list reads as it was filed."""
    own = [copy for copy in game.published if copy.seat == action.seat]
    carried = (c for c in own if c.turn < game.play.turn.number and c.filed == action.plan.description)
    found = next((copy for copy in own if copy.filed_as == action.id), None) or next(carried, None)
    return found or (_as_first_published(game, action) if action.plan.public else None)


def forget_old_copies(game: Game) -> None:
    """Only those are kept whose action can still be revised."""
    actions = (*game.play.actions.values(), *game.play.shelved_actions.values())
    filed = {(action.seat, action.plan.description) for action in actions}
    game.published = [copy for copy in game.published if (copy.seat, copy.filed) in filed]


def publish_results(move: Move, sent: Sequence[Action]) -> None:
    """Unsigned ones go apart and in no telling order, or they would seem to stand under the name above them."""
    public = sorted((action for action in sent if action.public_result), key=lambda action: action.unsigned_as)
    signed = [_publication(move.game, a, result=a.public_result) for a in public if not a.unsigned_as]
    unsigned = [Publication(action=a.unsigned_as, name="", result=a.public_result) for a in public if a.unsigned_as]
    move.tell(*(Published(audience=EVERYONE, entries=entries) for entries in (signed, unsigned) if entries))


def bound_for_digest(rules: RuleSet[Any], game: Game, action: Action) -> bool:
    """Whether the digest will show an action: it was filed as open, is not covert, and the table is still open."""
    return game.settings.open_table and action.plan.open and not rules.actions.is_covert(action)


def publish_digest(move: Move) -> None:
    game, entries = move.game, []
    for action in game.play.actions.values():
        if action.ruling_sent and bound_for_digest(move.rules, game, action):
            entry = _publication(game, action, goal=action.plan.goal, description=action.plan.description)
            if (copy := published_copy(game, action)) and copy.filed == entry.description:
                entry.description = copy.shown
            entry.roll = move.rules.actions.public_roll(action)
            entry.result = action.result.text if action.result and action.result_sent else None
            entries.append(entry)
    if entries:
        move.tell(Digest(audience=EVERYONE, entries=entries))


def _set_public(move: Move, action: Action, text: ProseId | None, unsigned: bool) -> None:
    action.public_result = text
    action.unsigned_as = (action.unsigned_as or move.dice.token()) if unsigned else ""


def _as_first_published(game: Game, action: Action) -> PublishedProse:
    text, turn = action.plan.description, game.play.turn.number
    return PublishedProse(
        seat=action.seat, turn=turn, action=action.id, first=text, filed_as=action.id, filed=text, shown=text
    )


def _publication(game: Game, action: Action, **texts: ProseId | None) -> Publication:
    return Publication.model_validate(
        {"action": action.id, "seat": action.seat, "name": game.name_of(action.seat)} | texts
    )
