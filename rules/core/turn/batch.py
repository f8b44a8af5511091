"""The GM's batch: rulings and results are drafted one by one and sent together."""

from dataclasses import dataclass
from typing import Any

from rules.core.basics import Outdated, ProseId, Token
from rules.core.features.notebook import take_note
from rules.core.features.talk import send_asides
from rules.core.kernel import Command, Move, RuleSet
from rules.core.state import Action, Game, Stage, Topic
from rules.core.state.action import Result
from rules.core.state.texts import sources_in
from rules.core.turn.publishing import check_public, publish_results, take_public


def drafted_rulings(game: Game) -> list[Action]:
    return [action for action in game.play.at_stage(Stage.FILED) if action.ruling]


def drafted_results(game: Game) -> list[Action]:
    return [action for action in game.play.at_stage(Stage.ROLLED) if action.result]


def renew_versions(move: Move, before: Game) -> None:
    game, versions = move.game, move.game.versions
    versions.play = move.dice.token()
    if drafted_rulings(game) != drafted_rulings(before):
        versions.rulings = versions.play
    if drafted_results(game) != drafted_results(before):
        versions.results = versions.play


@dataclass(frozen=True)
class GiveReasons(Command):
    rewrites = ("reasons",)
    action: Token
    reasons: ProseId | None

    def apply(self, move: Move) -> None:
        move.game.play.action(self.action, Stage.FILED).reasons = self.reasons


@dataclass(frozen=True)
class SendRulings(Command):
    step = "rulings"
    version: Token

    def apply(self, move: Move) -> None:
        for action in _as_shown(move, drafted_rulings(move.game), self.version == move.game.versions.rulings):
            action.stage = Stage.RULED
            move.rules.actions.send_ruling(move, action)


@dataclass(frozen=True)
class DraftResult(Command):
    rewrites = ("result",)
    action: Token
    result: Result

    def check(self, rules: RuleSet[Any], game: Game) -> Action:
        action = game.play.action(self.action, Stage.ROLLED)
        check_public(action, self.result)
        rules.actions.check_result(action, self.result)
        return action

    def apply(self, move: Move) -> None:
        action = self.check(move.rules, move.game)
        old, action.result = action.result, self.result.model_copy(update={"by": move.by}, deep=True)
        take_public(move, action, old or action.shelved_result or Result())
        take_note(
            move, self.result.note, Topic(character=move.recorder.character(action.seat)), old.note if old else None
        )
        action.shelved_result = None  # This one was begun from its words.


@dataclass(frozen=True)
class DraftResults(Command):
    """A whole file's worth, for the price of one reading of the game."""

    rewrites = DraftResult.rewrites
    drafts: tuple[DraftResult, ...]

    def apply(self, move: Move) -> None:
        for each in self.drafts:
            each.apply(move)


@dataclass(frozen=True)
class SendResults(Command):
    step = "results"
    version: Token

    def apply(self, move: Move) -> None:
        sent = _as_shown(move, drafted_results(move.game), self.version == move.game.versions.results)
        publish_results(move, sent)
        move.rules.actions.before_results(move, sent)
        for action in sent:
            action.stage = Stage.ANSWERED
            assert action.result
            move.use_up(sources_in(action.result), action.result.public)  # The action holds the public text that goes.
            send_asides(move, action.result.asides)
            move.rules.actions.send_result(move, action)


def _as_shown(move: Move, drafts: list[Action], unchanged: bool) -> list[Action]:
    if not drafts or not unchanged:
        raise Outdated
    return drafts


def number_new_actions(game: Game) -> None:
    """A number is never given twice in a turn, so a withdrawn action leaves a gap."""
    for action in game.play.actions.values():
        if not action.batch_number:
            action.batch_number = game.last_batch_number = game.last_batch_number + 1


def by_number(game: Game) -> list[Action]:
    return sorted(game.play.actions.values(), key=lambda action: action.batch_number)
