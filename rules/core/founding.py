"""Starting a game, and ending it."""

from dataclasses import dataclass
from typing import TypeVar

from rules.core import limits
from rules.core.dice import Dice, TurnDice
from rules.core.engine import Outcome
from rules.core.events import EVERYONE, Event
from rules.core.game import Game, Phase, Place
from rules.core.model import UserId
from rules.core.move import Command, Move
from rules.core.publishing import publish_digest
from rules.core.ruleset import RuleSet

G = TypeVar("G", bound=Game)


class GameCreated(Event, stored_as="GameCreated"):
    pass


class GameEnded(Event, stored_as="GameEnded"):
    last_seed: str


@dataclass(frozen=True)
class NewGame:
    title: str
    language: str
    zone: str
    place: Place
    gm: UserId


def found(rules: RuleSet[G], new: NewGame, games_led: int, dice: Dice) -> Outcome[G]:
    limits.check_length(new.title)
    limits.check_games_led(games_led)
    game = rules.game_type(
        id=dice.token() + dice.token()[:4],  # The id is also the invitation, so it must be hard to guess.
        rules=rules.name,
        title=new.title,
        language=new.language,
        zone=new.zone,
        place=new.place,
        gms=[new.gm],
        dice=TurnDice(seed=dice.secret()),
    )
    return Outcome(game, [GameCreated(audience=EVERYONE)])


@dataclass(frozen=True)
class EndGame(Command):
    reveal: bool = False

    def apply(self, move: Move) -> None:
        move.require_gm()
        play = move.game.play
        move.rules.end_game(move)
        publish_digest(move)
        play.turn.phase, play.turn.deadline = Phase.ENDED, None
        play.waits.clear()
        move.game.revealed, move.game.steps = self.reveal, []
        move.tell(GameEnded(audience=EVERYONE, last_seed=move.game.dice.seed))
