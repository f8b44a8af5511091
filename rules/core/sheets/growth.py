"""What each new turn does to the GM's own figures, and each player's statement of it."""

from collections import defaultdict
from typing import Any

from rules.core.basics import Figure, Figures, Model, Number, Refusal, Remark, SeatId, Seen, remark
from rules.core.basics.formula import Formula
from rules.core.basics.number import rounded_down
from rules.core.kernel import Move
from rules.core.kernel.rolling import Rolled, dice_of, filled_in, roll
from rules.core.sheets.changes import make_changes
from rules.core.sheets.lasting import values_at_opening
from rules.core.sheets.reckoning import Reckoned, RolledTable, Term, applies, entries_for, holders_of
from rules.core.state import EVERYONE, GM, Event, Kind, Readers, Recorder, line, only
from rules.core.state.facts import WORLD
from rules.core.state.record import THE_WORLD


class Contribution(Model):
    """What one source has added to a figure."""

    source: Remark
    amount: Number
    working: str = ""


class StatementLine(Model):
    name: str
    old: Number
    value: Number
    parts: list[Contribution] = []
    bounded: bool = False

    @property
    def falls_short(self) -> bool:
        """Whether a floor has held it up, as it does the food of the starving."""
        return self.bounded and self.old + sum(each.amount for each in self.parts) < self.value


class NamedRoll(Model):
    """The dice of a figure's formula or, with an outcome, of a table."""

    name: str
    rolled: Rolled
    outcome: str = ""

    def record(self, to: Recorder, readers: Readers, seat: SeatId) -> None:
        said = {"name": self.name, "working": self.rolled.working, "total": str(self.rolled.total)}
        dice = line("table-roll", **said, outcome=self.outcome) if self.outcome else line("growth-roll", **said)
        subject, about = (to.sheet_subject(seat), [seat]) if seat else (THE_WORLD, [])
        to.add(Kind.ROLL, readers, dice, subject=subject, about=about, throws=self.rolled.throws)


class StatementSent(Event, stored_as="StatementSent"):
    """Of a player's sheet or, for the group, of the world."""

    entries: list[StatementLine]
    rolls: list[NamedRoll] = []

    def record(self, to: Recorder) -> None:
        for each in self.rolls:
            each.record(to, self.readers, next(iter(self.audience.seats), WORLD))


class WorldStatement(StatementSent, stored_as="WorldStatement"):
    pass


class SecretlyRolled(Event, stored_as="SecretlyRolled"):
    """The dice of a formula or a table that only the GM may see worked out."""

    seat: SeatId
    name: str
    rolled: Rolled
    outcome: str = ""

    def record(self, to: Recorder) -> None:
        NamedRoll(name=self.name, rolled=self.rolled, outcome=self.outcome).record(to, self.readers, self.seat)


class FormulaFailed(Event, stored_as="FormulaFailed"):
    """It was passed over, and the game has gone on."""

    seat: SeatId
    name: str
    cause: Remark


def grow_figures(move: Move, first_turn: bool) -> None:
    """Every term reads the sheets as the last turn left them, so their order does not matter."""
    game, of_sheets, own = move.game, move.game.figures, move.rules.turn.terms
    accounts = [_Account(move, of_sheets if seat else game.figures_of(WORLD), seat) for seat in holders_of(game)]
    for account in accounts:
        for entry in entries_for(game, own, account.figures, account.seat, game.play.turn.number, first_turn):
            account.enter(entry)
    for account in accounts:
        account.close(first_turn)
    move.rules.turn.after_reckoning(move)
    if changes := [change for account in accounts for change in account.changes]:
        make_changes(move, changes, move.recorder.cause("growth"))


def tell_of_failure(move: Move, seat: SeatId, name: str, refusal: Refusal) -> None:
    cause = Remark(code=refusal.code, details=refusal.details)
    move.tell(FormulaFailed(audience=GM, seat=seat, name=name, cause=cause))


class _Account:
    """One holder's sums for the turn."""

    def __init__(self, move: Move, figures: Figures, seat: SeatId) -> None:
        holder = move.game.holder(seat)
        assert holder
        self._move, self._holder, self.figures, self.seat = move, holder, figures, seat
        self._old, self._rolls, self.changes = move.game.values_of(holder), list[NamedRoll](), list[Any]()
        self._read = values_at_opening(move.game, figures, holder, self._old)
        self._parts = defaultdict[str, dict[object, tuple[Contribution, bool]]](dict)
        """By figure, each with whether it is a secret. Of the terms that set a figure, the last stands."""

    def enter(self, entry: Reckoned) -> None:
        try:
            if applies(self.figures, entry, self._read):
                self._add(entry) if isinstance(entry, Term) else self._roll_on(entry)
        except Refusal as refusal:
            tell_of_failure(self._move, self.seat, entry.name, refusal)

    def close(self, first_turn: bool) -> None:
        move, holder = self._move, self._holder
        sums = {
            key: self._old[key] + sum(part.amount for part, _ in each.values()) for key, each in self._parts.items()
        }
        holder.figures |= {key: rounded_down(sums[key], self.figures.by_key[key].fractional) for key in sums}
        due = dict(holder.figures)
        move.rules.turn.reckoned(move, self.seat)
        move.game.settle(self.figures, holder)
        holder.lasting = [each for each in holder.lasting if first_turn or not each.tick()]
        for figure, fault in self.figures.faults(move.game.values_of(holder)):
            tell_of_failure(move, self.seat, figure.name, fault)
        if self.figures.all:
            move.recorder.account(move.recorder.cause("growth", self.seat), [self.seat])
        known = (each for key, each in self.figures.by_key.items() if each.seen is not Seen.GM)
        lines = (
            self._line(e, due[e.key]) for e in known if not holder.figures[e.key] == due[e.key] == self._old[e.key]
        )
        entries = [each for each in lines if each.value != each.old or each.falls_short]
        if entries or self._rolls:
            kind, audience = (StatementSent, only(self.seat)) if self.seat else (WorldStatement, EVERYONE)
            move.tell(kind(audience=audience, entries=entries, rolls=self._rolls))

    def _add(self, term: Term) -> None:
        if term.change:
            self.changes.append(term.change)
            return
        figure, formula, dice = self.figures.named(term.name), self.figures.formula(term.formula), []
        secret = bool(term.secrecy) or figure.seen is Seen.GM
        if formula.pools:
            rolled = self._roll(formula, self.seat, term.series)
            dice = dice_of(formula, self._read, rolled)
            self._tell_of(NamedRoll(name=figure.name, rolled=rolled), secret)
        totals, faces, parts = [total for total, _ in dice], [each for _, each in dice], self._parts[figure.key]
        amount = formula.exact(self._read, totals) * term.times - self._read[figure.key] * term.sets
        if term.source.code != "formula" or secret:
            working = filled_in(formula.pieces, self._read, faces) if dice else ""
            parts["set" if term.sets else len(parts)] = (
                Contribution(source=term.source, amount=amount, working=working),
                secret,
            )
            return
        for each in formula.addends:
            text, pieces = each.text.lstrip("+− "), formula.pieces[each.pieces]
            working = (
                filled_in(pieces, self._read, faces).lstrip("+− ")
                if pieces[2:] or formula.has_dice(each.tree)
                else text
            )
            part = Contribution(source=remark("formula", text=text), amount=formula.of(each.tree, self._read, totals))
            parts[len(parts)] = part.model_copy(update={"working": working * (working != text)}), False

    def _roll_on(self, table: RolledTable) -> None:
        rolled = self._roll(self.figures.formula(table.formula), WORLD if table.shared else self.seat, table.series)
        row = table.row_for(rolled.total)
        if not (table.shared and self.seat):
            self._tell_of(NamedRoll(name=table.name, rolled=rolled, outcome=row.name), table.secret)
        for term in row.terms:
            self.enter(term)

    def _roll(self, formula: Formula, seat: SeatId, series: str) -> Rolled:
        return roll(self._move, formula, self._read, f"{self._move.game.play.turn.number}.{seat}.{series}")

    def _tell_of(self, named: NamedRoll, secret: bool) -> None:
        if secret:
            self._move.tell(SecretlyRolled(audience=GM, seat=self.seat, **dict(named)))
        else:
            self._rolls.append(named)

    def _line(self, figure: Figure, due: Number) -> StatementLine:
        """Whatever secrets have done to it, a secret bound too, is one last part."""
        old, value, parts = self._old[figure.key], self._holder.figures[figure.key], self._parts[figure.key].values()
        known = [part for part, secret in parts if not secret and (part.amount or "[" in part.working)]
        bounded = value != due and bool(parts)
        secret_bound = bounded and any(map(self.figures.is_secret, (figure.low, figure.high)))
        rest = value - rounded_down(old + sum(part.amount for part in known), figure.fractional)
        is_cut_anyway = not secret_bound and rest * (value - due) > 0
        has_secrets = (known and secret_bound) or any(secret and part.amount for part, secret in parts)
        if has_secrets and not is_cut_anyway:
            known, bounded = [*known, *[Contribution(source=remark("other"), amount=rest)] * bool(rest)], False
        return StatementLine(name=figure.name, old=old, value=value, parts=known, bounded=bounded and bool(known))
