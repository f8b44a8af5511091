"""What each new turn does to the GM's own figures, and each player's statement of it."""

from collections.abc import Sequence

from rules.core.basics import Figure, Figures, Model, Refusal, Remark, SeatId, Seen
from rules.core.kernel import Move
from rules.core.kernel.rolling import Rolled, roll
from rules.core.state import GM, Event, Kind, Readers, Recorder, line, only


class StatementLine(Model):
    name: str
    old: int
    value: int
    rolled: Rolled | None = None
    """How the change was worked out, unless that is a secret or only a bound has moved it."""


class StatementSent(Event, stored_as="StatementSent"):
    entries: list[StatementLine]

    def record(self, to: Recorder) -> None:
        for entry in self.entries:
            _record_dice(to, self.readers, self.audience.seats[0], entry.name, entry.rolled)


class SecretlyRolled(Event, stored_as="SecretlyRolled"):
    """The dice of a formula that only the GM may see worked out."""

    seat: SeatId
    name: str
    rolled: Rolled

    def record(self, to: Recorder) -> None:
        _record_dice(to, self.readers, self.seat, self.name, self.rolled)


class FormulaFailed(Event, stored_as="FormulaFailed"):
    """It was passed over, and the game has gone on."""

    seat: SeatId
    name: str
    cause: Remark


def grow_figures(move: Move, first_turn: bool) -> None:
    """Every formula reads the sheet as the last turn left it, so their order does not matter."""
    game, figures = move.game, Figures(move.game.play.figures)
    due = [(place, each) for place, each in enumerate(figures.all, 1) if each.growth]
    due = [(place, each) for place, each in due if each.from_first or not first_turn]
    for seat, sheet in game.play.sheets.items() if due else ():
        if game.seats[seat].left:
            continue
        before, shown = dict(sheet.figures), dict[str, Rolled]()
        for place, figure in due:
            try:
                rolled = roll(move, figures.formula(figure.growth), before, f"{game.play.turn.number}.{seat}.f{place}")
            except Refusal as refusal:
                tell_of_failure(move, seat, figure.name, refusal)
                continue
            sheet.figures[figure.key] += rolled.total
            if figure.seen is not Seen.GM and not figures.is_secret(figure.growth):
                shown[figure.key] = rolled
            elif rolled.throws:
                move.tell(SecretlyRolled(audience=GM, seat=seat, name=figure.name, rolled=rolled))
        figures.settle(sheet.figures)
        for figure, fault in figures.faults(sheet.figures):
            tell_of_failure(move, seat, figure.name, fault)
        move.account("growth", seat)
        if entries := _entries(figures.all, before, sheet.figures, shown):
            move.tell(StatementSent(audience=only(seat), entries=entries))


def tell_of_failure(move: Move, seat: SeatId, name: str, refusal: Refusal) -> None:
    cause = Remark(code=refusal.code, details=refusal.details)
    move.tell(FormulaFailed(audience=GM, seat=seat, name=name, cause=cause))


def _entries(
    figures: Sequence[Figure], before: dict[str, int], after: dict[str, int], shown: dict[str, Rolled]
) -> list[StatementLine]:
    return [
        StatementLine(name=each.name, old=before[each.key], value=after[each.key], rolled=shown.get(each.key))
        for each in figures
        if each.seen is not Seen.GM and (before[each.key] != after[each.key] or _tells(shown.get(each.key)))
    ]


def _tells(rolled: Rolled | None) -> bool:
    """Whether it is worth a line though the figure stays: it had dice, or a bound has swallowed it."""
    return bool(rolled and (rolled.throws or rolled.total))


def _record_dice(to: Recorder, readers: Readers, seat: SeatId, name: str, rolled: Rolled | None) -> None:
    if rolled and rolled.throws:
        dice = line("growth-roll", name=name, working=rolled.working, total=str(rolled.total))
        to.add(Kind.ROLL, readers, dice, subject=to.sheet_subject(seat), about=[seat], throws=rolled.throws)
