"""Dice outside any action, which anyone at the table may roll: in the open, or for themselves and the GM."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from rules.core.basics import Number, ProseId, Refusal, SeatId, Seen, UserId, name_key
from rules.core.basics.formula import Formula, Values
from rules.core.basics.formula_parser import parse
from rules.core.basics.pool import COMPARISONS, MOST_DICE
from rules.core.dice import Throw, fingerprint
from rules.core.kernel import Command, Giver, Move
from rules.core.kernel.rolling import Rolled, roll
from rules.core.state import EVERYONE, GM, Event, Game, Kind, Line, Recorder, line, only, quoted

MOST_ROLLS, NEWCOMERS_ROLLS = 200, 20
"""For one person in a turn: so many in the open, and as many in private. They leave a player moves for the game."""
MOST_THROWS = 20

_TESTS = {"≥": ">=", "≤": "<=", ">": ">", "<": "<", "=": "="}


class FreeRoll(Rolled):
    formula: str = ""
    """This roll's formula, if the command had several."""
    target: str = ""
    """What its total was held against: "≥ 15"."""
    met: bool = False


class DiceRolled(Event, stored_as="DiceRolled"):
    seat: SeatId | None
    """None for a GM."""
    name: str
    formula: str
    rolls: list[FreeRoll]
    comment: ProseId | None = None
    seed: str | None = None
    """Before the first turn no announcement carries a seed, so the roll does. No salt is known ahead of its roll."""

    @property
    def throws(self) -> list[Throw]:
        return [throw for each in self.rolls for throw in each.throws]

    def record(self, to: Recorder) -> None:
        readers, seat = self.readers, self.seat
        kind = Kind.FREE_ROLL if seat or readers.group else Kind.GM_ROLL
        shared = "rolls" if kind is Kind.GM_ROLL else f"rolls-{to.sheet_subject(seat) if seat else 'gm'}"
        code = "open-dice" if readers.group else "private-dice"
        lines: list[Line | None] = []
        for each in self.rolls:
            lines.append(line(code, formula=each.formula or self.formula, working=each.working, total=str(each.total)))
            lines.append(line("dice-target", target=each.target, met=each.met) if each.target else None)
        subject, about = "" if self.comment else shared, [seat] if seat else []
        to.add(kind, readers, quoted("text", self.comment), *lines, subject=subject, about=about, throws=self.throws)
        if self.seed:
            seal = line("fingerprint", fingerprint=fingerprint(self.seed)), line("seed", seed=self.seed)
            to.add(Kind.SEAL, readers, *seal)


class _Wanted(NamedTuple):
    formula: Formula
    sign: str
    target: Formula

    def roll(self, move: Move, values: Values, roll_id: str, named: bool) -> FreeRoll:
        rolled = FreeRoll(**dict(roll(move, self.formula, values, roll_id)), formula=self.formula.text * named)
        if self.sign:
            target = self.target.value(values)
            rolled.target, rolled.met = f"{self.sign} {target}", COMPARISONS[_TESTS[self.sign]](rolled.total, target)
        return rolled


@dataclass(frozen=True)
class RollFreely(Command):
    giver = Giver.ANYONE
    formula: str
    """One roll, or several with "; " between them. Each may end in a sign and a target, set off by spaces."""
    times: int = 1
    comment: ProseId | None = None
    in_the_open: bool = False
    gm_name: str = ""

    def apply(self, move: Move) -> None:
        game = move.game
        if move.by not in game.gms and not game.find_seat(move.by):
            raise Refusal("members-only")
        seat = None if move.by in game.gms else move.seat
        figures = {} if self.in_the_open else known_figures(game, move.by)
        wanted, values = self._read(tuple(figures)), {name_key(name): value for name, value in figures.items()}
        most = NEWCOMERS_ROLLS if seat and seat not in game.play.sheets else MOST_ROLLS
        if _count(game, f"by.{move.by}.{'open' if self.in_the_open else 'free'}") > most:
            raise Refusal("too-many-rolls", limit=most)
        # Each set of readers has its own numbers, so a gap in them gives no secret roll away.
        series = "open" if self.in_the_open else f"{seat}.free" if seat else "free"
        rolled = DiceRolled(
            audience=EVERYONE if self.in_the_open else only(seat) if seat else GM,
            seat=seat,
            name=game.name_of(seat) if seat else self.gm_name,
            formula=self.formula,
            rolls=[each.roll(move, values, _next_id(game, series), len(wanted) > 1) for each in wanted * self.times],
            comment=self.comment,
            seed=None if game.play.turn.number else game.dice.seed,
        )
        move.tell(rolled)

    def _read(self, names: tuple[str, ...]) -> list[_Wanted]:
        wanted = []
        for text in self.formula.split("; "):
            formula, sign, target = (*re.split(f" ([{''.join(_TESTS)}]) ", text, maxsplit=1), "", "0")[:3]
            with unknown_words_named():
                wanted.append(_Wanted(parse(formula, names), sign, parse(target or "0", names)))
        if not all(each.formula.pools and not each.target.pools for each in wanted):
            raise Refusal("dice-unread")
        pools = [pool for each in wanted for pool in each.formula.pools]
        if not 1 <= self.times <= min(MOST_THROWS // len(pools), MOST_DICE // sum(pool.count for pool in pools)):
            raise Refusal("roll-too-big", dice=MOST_DICE, throws=MOST_THROWS)
        return wanted


@contextmanager
def unknown_words_named() -> Iterator[None]:
    """In a roll, a word that is no figure may be a comment."""
    try:
        yield
    except Refusal as refusal:
        raise (
            Refusal("roll-word", name=refusal.details["name"]) if refusal.code == "formula-name" else refusal
        ) from None


def known_figures(game: Game, user: UserId | None) -> dict[str, Number]:
    """The figures of this player's own sheet, by name."""
    seat = game.find_seat(user)
    if not seat or not (sheet := game.play.sheets.get(seat.id)):
        return {}
    return {each.name: sheet.figures[each.key] for each in game.play.figures if each.seen is not Seen.GM}


def _next_id(game: Game, series: str) -> str:
    return f"{game.play.turn.number}.{series}.{_count(game, series)}"


def _count(game: Game, what: str) -> int:
    game.dice.counts[what] = game.dice.counts.get(what, 0) + 1
    return game.dice.counts[what]
