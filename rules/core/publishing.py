"""What the group reads of an action: prose that its player published, a public result, an open table's digest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rules.core.action import Action, Stage
from rules.core.events import EVERYONE, Event
from rules.core.game import Game
from rules.core.model import Model, ProseId, Remark, SeatId, Token
from rules.core.move import Command, Move
from rules.core.refusal import Outdated
from rules.core.ruleset import RuleSet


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


class Digest(Event, stored_as="Digest"):
    entries: list[Publication]


@dataclass(frozen=True)
class DraftPublicResult(Command):
    action: Token
    text: ProseId | None

    def apply(self, move: Move) -> None:
        move.require_gm()
        action = move.game.play.action(self.action, Stage.ROLLED)
        if action.result_waits:  # A public result would give it away.
            raise Outdated
        action.public_result = self.text


def publish_prose(move: Move, action: Action) -> None:
    entry = _publication(move.game, action, description=action.plan.description)
    move.tell(Published(audience=EVERYONE, entries=[entry]))


def publish_results(move: Move, sent: Sequence[Action]) -> None:
    if entries := [_publication(move.game, a, result=a.public_result) for a in sent if a.public_result]:
        move.tell(Published(audience=EVERYONE, entries=entries))


def bound_for_digest(rules: RuleSet[Any], game: Game, action: Action) -> bool:
    """Only if its player was told so when filing, and the table is open still."""
    return game.settings.open_table and action.plan.open and not rules.is_covert(action)


def publish_digest(move: Move) -> None:
    game, entries = move.game, []
    for action in game.play.actions.values():
        if action.ruling_sent and bound_for_digest(move.rules, game, action):
            entry = _publication(game, action, goal=action.plan.goal, description=action.plan.description)
            entry.roll = move.rules.public_roll(action)
            entry.result = action.result.text if action.result and action.result_sent else None
            entries.append(entry)
    if entries:
        move.tell(Digest(audience=EVERYONE, entries=entries))


def _publication(game: Game, action: Action, **texts: ProseId | None) -> Publication:
    return Publication.model_validate(
        {"action": action.id, "seat": action.seat, "name": game.name_of(action.seat)} | texts
    )
