"""Starting a game, choosing its language, ending it and deleting it."""

from dataclasses import dataclass
from typing import TypeVar

from rules.core.basics import ProseId, Refusal, UserId, limits
from rules.core.dice import Dice, TurnDice
from rules.core.kernel import Command, Giver, Move, RuleSet
from rules.core.running.engine import Outcome
from rules.core.state import EVERYONE, GM, Event, Game, Kind, Phase, Place, Recorder, line
from rules.core.turn.publishing import publish_digest

G = TypeVar("G", bound=Game)

_USUAL_ZONES = {"ru": "Europe/Moscow"}


class GameCreated(Event, stored_as="GameCreated"):
    pass


class GameEnded(Event, stored_as="GameEnded"):
    last_seed: str
    by_admin: bool = False
    revealed: bool = False

    def record(self, to: Recorder) -> None:
        to.add(Kind.NEWS, self.readers, line("game-ended"))
        to.add(Kind.SEAL, self.readers, line("seed", seed=self.last_seed))


class GroupFreed(Event, stored_as="GroupFreed"):
    admin: str
    """Empty for an anonymous one."""


class LanguageChanged(Event, stored_as="LanguageChanged"):
    premise: ProseId | None


@dataclass(frozen=True)
class NewGame:
    title: str
    language: str
    zone: str
    place: Place
    gm: UserId
    language_guessed: bool = False


def usual_zone(language: str) -> str:
    return _USUAL_ZONES.get(language, "UTC")


def found(rules: RuleSet[G], new: NewGame, games_led: int, dice: Dice) -> Outcome[G]:
    limits.check_length(new.title)
    limits.check_games_led(games_led)
    game = rules.game_type(
        id=dice.token() + dice.token()[:4],  # The id is also the invitation, so it must be hard to guess.
        rules=rules.name,
        title=new.title,
        language=new.language,
        language_guessed=new.language_guessed,
        zone=new.zone,
        place=new.place,
        gms=[new.gm],
        dice=TurnDice(seed=dice.secret()),
    )
    return Outcome(game, [GameCreated(audience=EVERYONE)])


@dataclass(frozen=True)
class SetLanguage(Command):
    """The language of the group's posts. Before the first turn, a zone guessed along with the old one follows it."""

    language: str

    def apply(self, move: Move) -> None:
        game = move.game
        if game.language_guessed and not game.play.turn.number and game.zone == usual_zone(game.language):
            game.zone = usual_zone(self.language)
        game.language_guessed = False
        if self.language != game.language:
            game.language = self.language
            move.tell(LanguageChanged(audience=EVERYONE, premise=game.premise))


@dataclass(frozen=True)
class EndGame(Command):
    reveal: bool = False

    def apply(self, move: Move) -> None:
        move.rules.turn.end_game(move)
        publish_digest(move)
        _end(move, reveal=self.reveal)


@dataclass(frozen=True)
class GroupAdmin:
    """What Telegram says of a user."""

    chat: int
    name: str
    """Empty for an anonymous one."""


def check_may_free(game: Game, user: UserId | None, admin: GroupAdmin | None) -> None:
    if user not in game.gms and not (admin and admin.chat == game.place.chat):
        raise Refusal("admins-only")


@dataclass(frozen=True)
class FreeGroup(Command):
    """Ends the game from its group. It reveals nothing, and publishes no digest even at an open table."""

    giver = Giver.ANYONE
    cause = "gm"
    admin: GroupAdmin | None

    def apply(self, move: Move) -> None:
        check_may_free(move.game, move.by, self.admin)
        admin = None if move.by in move.game.gms else self.admin
        move.rules.turn.end_game(move)
        _end(move, by_admin=admin is not None)
        if admin:
            move.tell(GroupFreed(audience=GM, admin=admin.name))


def _end(move: Move, reveal: bool = False, by_admin: bool = False) -> None:
    play = move.game.play
    play.turn.phase, play.turn.deadline = Phase.ENDED, None
    play.waits.clear()
    move.game.revealed, move.game.steps = reveal, []
    move.tell(GameEnded(audience=EVERYONE, last_seed=move.game.dice.seed, by_admin=by_admin, revealed=reveal))


def check_deletion(game: Game, by: UserId) -> None:
    game.require_gm(by)
    if not game.ended:
        raise Refusal("delete-live")


def members(game: Game) -> list[UserId]:
    return list(dict.fromkeys([*game.gms, *(seat.user for seat in game.seats.values() if not seat.left)]))
