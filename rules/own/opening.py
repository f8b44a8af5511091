"""What a turn's opening does under the GM's own rules: things yield and arrive, conditions hold, tables are rolled."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from rules.core.basics import Figure, Figures, Number, Remark, SeatId, Seen, name_key, remark
from rules.core.basics.formula import Values
from rules.core.basics.number import amount_text
from rules.core.sheets.changes import make_changes
from rules.core.sheets.lasting import values_at_opening
from rules.core.sheets.reckoning import Reckoned, RolledTable, Secrecy, TableRow, Term, numbered
from rules.core.state.facts import WORLD
from rules.own.effects import change_of, is_hidden, is_secret_rule
from rules.own.game import OwnGame, OwnMove, OwnSheet, SetItem
from rules.own.rulebook import Effect, Rulebook, TurnRule


def own_terms(game: OwnGame, figures: Figures, seat: SeatId, turn: int, first: bool) -> Iterator[Reckoned]:
    rulebook, of_sheets = game.play.rulebook, figures if seat else game.figures
    if seat and not first:
        sheet = game.play.sheet(seat)
        held = values_at_opening(game, figures, sheet, game.values_of(sheet)) if sheet.lasting else sheet.figures
        yield from _of_things(sheet, held, figures, turn)
    for place, rule in numbered(rulebook.turn_rules, partial(is_secret_rule, rulebook, of_sheets)):
        if turn % rule.every == 0 and (rule.from_first or not first):
            yield from _of_rule(rulebook, of_sheets, rule, seat, f"r{place}")


def expire(move: OwnMove) -> None:
    """Items that were given for a time, and have run out, go."""
    game = move.game
    gone = [
        SetItem(seat=seat, field=each.field, item=each.item, gained=False)
        for seat, sheet in game.play.sheets.items()
        for each in sheet.expiring
        if game.seats[seat].in_play and each.tick() and game.play.rulebook.field(each.field)
    ]
    for sheet in game.play.sheets.values():
        sheet.expiring = [each for each in sheet.expiring if each.turns]
    make_changes(move, gone, move.recorder.cause("expiry"))


def deliver(move: OwnMove, seat: SeatId) -> None:
    """What has arrived is no longer being built."""
    if sheet := move.game.play.sheets.get(seat):
        sheet.building = [each for each in sheet.building if each.due > move.game.play.turn.number]


def _of_things(sheet: OwnSheet, held: Values, figures: Figures, turn: int) -> Iterator[Term]:
    for place, kind in numbered(figures.by_key.values(), lambda each: each.seen is Seen.GM):
        if kind.entry and (count := held[kind.key]):
            yield from _of_kind(figures, kind, kind.entry.yields, count, f"k{place}")
    for order, each in enumerate(sheet.building, 1):
        if each.due <= turn:
            yield Term(each.name, str(each.count), remark("arrived"))
            if (built := figures.by_key.get(name_key(each.name))) and built.entry:
                yield from _of_kind(figures, built, built.entry.once, each.count, f"b{order}")


def _of_kind(figures: Figures, kind: Figure, adds: Mapping[str, str], count: Number, series: str) -> Iterator[Term]:
    source = remark("thing", name=kind.name, count=amount_text(count))
    for order, (name, formula) in enumerate(adds.items(), 1):
        veiled = Secrecy.VEILED if figures.is_secret(formula) else Secrecy.OPEN
        secrecy = Secrecy.HIDDEN if kind.seen is Seen.GM else veiled
        yield Term(name, formula, source, f"{series}-{order}", times=count, secrecy=secrecy)


def _of_rule(rulebook: Rulebook, figures: Figures, rule: TurnRule, seat: SeatId, series: str) -> Iterator[Reckoned]:
    secret = is_secret_rule(rulebook, figures, rule)

    def terms_of(effects: Sequence[Effect], source: Remark, when: str) -> Iterator[Term]:
        for order, effect in enumerate(effects, 1):
            if rulebook.is_of_world(effect.name) == (seat == WORLD):
                later = effect.turns or rulebook.field(effect.name)
                yield Term(
                    effect.name,
                    effect.value,
                    source,
                    f"{series}-{order}",
                    sets=effect.how == "set",
                    when=when,
                    secrecy=Secrecy.HIDDEN if secret or is_hidden(rulebook, figures, effect) else Secrecy.OPEN,
                    change=change_of(rulebook, effect, seat) if later else None,
                )

    if not (table := rule.table):
        source = remark("if", condition=rule.when) if rule.when else remark("every", turns=rule.every)
        yield from terms_of(rule.effects, remark("event", name=rule.name) if rule.name else source, rule.when)
    elif (shared := any(rulebook.is_of_world(each.name) for each in rule.all_effects)) or seat:
        rows = [
            TableRow(each.up_to, each.name, list(terms_of(each.effects, remark("table", outcome=each.name), "")))
            for each in table.outcomes
        ]
        yield RolledTable(table.name or table.formula, table.formula, rows, series, rule.when, secret, shared)
