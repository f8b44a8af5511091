"""What to try next. It reads the turn that every rule set shares, and whether a GM's own rules are set yet."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.state import Game, Phase, Stage, Wait
from rules.own.game import OwnGame
from tgbot.playground.participants import Participants
from tgbot.playground.standin import User
from tgbot.text.wording import wording


@dataclass(frozen=True)
class Hint:
    step: str
    person: User
    in_group: bool = False

    def text(self, language: str) -> str:
        return wording(language).plain(f"demo-hint-{self.step}", name=self.person.name)


def next_hint(participants: Participants, game: Game | None) -> Hint:
    if not game:
        return Hint("new-game", participants.gm, in_group=True)
    # The visitor may have started the game as someone other than the table's GM.
    gm = next((person for person in participants.people if person.id in game.gms), participants.gm)
    return next(_hints(participants, game, gm), Hint("next-turn" if game.play.turn.number else "first-turn", gm))


def search_tip(participants: Participants) -> str:
    """It is shown beside the hint until the visitor has searched."""
    typed = (message.text for person in participants.people for message in person.chat.messages if message.sender)
    return "" if any(text.startswith("/find") for text in typed) else participants.search_tip


def _hints(participants: Participants, game: Game, gm: User) -> Iterator[Hint]:
    """Most pressing first."""
    if game.paused_at:
        yield Hint("resume-or-skip" if game.paused_until else "resume", gm)
    if isinstance(game, OwnGame) and not game.play.rulebook.name_label:
        yield Hint("set-rules", gm)
    if any(not application.returned for application in game.play.applications.values()):
        yield Hint("accept", gm)
    if game.play.turn.phase is Phase.REACTION:
        yield from _in_reaction(participants, game, gm)
        return
    known = {*game.gms, *game.barred, *(seat.user for seat in game.seats.values())}  # Nobody who is out is asked back.
    known |= {person.id for person in participants.people if _has_played(person, game)}
    for person in participants.people:
        if seat := game.find_seat(person.id):
            if seat.id not in game.play.sheets:
                yield Hint("sheet", person)
        elif person.id not in known:
            yield Hint("join", person, in_group=True)
    if game.play.turn.phase is Phase.ACTION:
        yield from _in_action(participants, game, gm)


def _has_played(person: User, game: Game) -> bool:
    """A player who was replaced is on no seat any more, but their chat remembers the game."""
    texts = (each.text for each in person.chat.messages if not each.sender)
    return any(text.startswith(game.title) for text in texts)


def _in_action(participants: Participants, game: Game, gm: User) -> Iterator[Hint]:
    yield from _waits(participants, game)
    for person in participants.people:
        if (seat := game.find_seat(person.id)) and seat.id in game.present and seat.id not in game.play.turn.ready:
            yield Hint("hand-in" if game.play.request(seat.id) else "act", person)
    yield Hint("close", gm)


def _in_reaction(participants: Participants, game: Game, gm: User) -> Iterator[Hint]:
    play = game.play
    if play.at_stage(Stage.LATE):
        yield Hint("admit", gm)
    if filed := play.at_stage(Stage.FILED):
        yield Hint("send-rulings" if all(action.ruling for action in filed) else "rule", gm)
    yield from _waits(participants, game)
    if rolled := play.at_stage(Stage.ROLLED):
        yield Hint("send-results" if all(action.result for action in rolled) else "write", gm)
    if play.at_stage(Stage.RULED, Stage.ANSWERED):
        yield Hint("settle", gm)


def _waits(participants: Participants, game: Game) -> Iterator[Hint]:
    for person in participants.people:
        for wait in game.play.awaited:
            if game.seats[wait.seat].user == person.id:
                yield Hint(_step_for(game, wait), person)


def _step_for(game: Game, wait: Wait) -> str:
    own = game.play.request(wait.seat)
    if any(action.id == wait.subject and action.stage is Stage.RULED for action in own):
        return "roll"
    # A wait that follows a result need not name the action as its subject.
    return "reply" if any(action.stage is Stage.ANSWERED for action in own) else "answer"
