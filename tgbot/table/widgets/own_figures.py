"""The GM's own figures on the screen: in plain words, as the lines that define them, and in each turn's statement."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from rules.core.basics import Figure, Refusal, Seen, name_key
from rules.core.sheets.figure_books import MoveFigure
from rules.core.sheets.growth import FormulaFailed, StatementLine, StatementSent
from rules.core.state import Game
from tgbot.parsing.rules.blank_words import SOUNDS_HIDDEN
from tgbot.text.markup import folded
from tgbot.text.screen import GAP, Block
from tgbot.text.wording import Wording
from tgbot.ui import Notice, Routes, ScreenContext

routes = Routes()

_MOST_PROOFS = 12


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def figure_line(t: Wording, name: str, value: int, seen: Seen = Seen.PRIVATE) -> Markup:
    return t("figure-value", name=name, value=str(value), hidden=seen is Seen.GM)


def figure_change_line(t: Wording, game: Game, change: MoveFigure) -> Markup:
    return t("figure-change", who=game.name_of(change.seat), name=change.name, amount=change.signed.replace("-", "−"))


def figure_in_words(t: Wording, figure: Figure) -> Markup:
    def part(key: str, text: str) -> Markup | None:
        formula = t.plain("figure-words.secret") if text == "?" else text
        return t(f"figure-words.{key}", formula=formula) if text else None

    if figure.is_worked_out:
        parts = [part("always", figure.start)]
    else:
        start = figure.start or ("0" if figure.seen is Seen.GM else "")
        parts = [part("start", start) or t("figure-words.chosen"), part("low", figure.low)]
        parts.append(part("high", figure.high))
    words = Markup(", ").join(filter(None, parts))
    return t("figure-words", name=figure.name, words=words, seen=t(f"seen-by.{figure.seen}"))


def growth_in_words(t: Wording, figures: Sequence[Figure]) -> list[Block]:
    return [
        t(
            "growth-words",
            name=each.name,
            formula=each.growth.lstrip("+ "),
            secret=each.growth == "?",
            first=each.from_first,
        )
        for each in figures
        if each.growth
    ]


def difference(t: Wording, old: Sequence[Block], new: Sequence[Block]) -> list[Block]:
    """How two sets of rules differ as they are said back: the lines that come, and last those that go."""
    lines: list[Block] = []
    for key, one, other in (("rules-come", new, old), ("rules-go", old, new)) if old else ():
        known = set(map(_however_spelt, other))
        changed = [
            t(f"{key}.line", line=each)
            for each in one
            if isinstance(each, Markup) and _however_spelt(each) not in known
        ]
        lines += [GAP, t(key), *changed] if changed else []
    return lines


def figure_as_typed(t: Wording, figure: Figure) -> str:
    """It reads back as the same figure."""
    if figure.is_worked_out:
        clauses = [f"{t.plain('rule-word.always')} {figure.start}"]
    else:
        plain = figure.start.lstrip("-−").isdigit()
        clauses = [figure.start if plain or not figure.start else f"{t.plain('rule-word.start')} {figure.start}"]
        clauses += (f"{t.plain(f'rule-word.{key}')} {text}" for key, text in _bounds(figure) if text)
    clauses = list(filter(None, clauses)) or [t.plain("rule-word.number")]
    return f"{figure.name}: {', '.join(clauses + seen_as_typed(t, figure.name, figure.seen))}"


def seen_as_typed(t: Wording, name: str, seen: Seen) -> list[str]:
    return [] if seen is Seen.PRIVATE and not SOUNDS_HIDDEN.search(name) else [t.plain(f"rule-word.{seen}")]


def growth_as_typed(t: Wording, figures: Sequence[Figure]) -> list[str]:
    """Under their headings."""
    lines: list[str] = []
    for heading, first in (("turn", False), ("first-turn", True)):
        if due := [f"{each.name} {each.growth}" for each in figures if each.growth and each.from_first == first]:
            lines += ["", t.plain(f"rule-word.{heading}"), *due]
    return lines


@routes.tell_player(StatementSent)
def statement_sent(ui: ScreenContext, event: StatementSent) -> Iterator[Notice]:
    throws = [throw for entry in event.entries if entry.rolled for throw in entry.rolled.throws]
    proofs = [ui.t("roll-proof", id=throw.id, salt=throw.salt) for throw in throws[:_MOST_PROOFS]]
    lines = (_entry_line(ui.t, entry) for entry in event.entries)
    yield Notice(ui.card(ui.t("statement"), *lines, folded(proofs) if proofs else None))


@routes.tell_gm(FormulaFailed)
def formula_failed(ui: ScreenContext, game: Game, event: FormulaFailed) -> Iterator[Notice]:
    cause = ui.t.refusal(Refusal(event.cause.code, **event.cause.details))
    yield Notice(ui.card(ui.t("formula-failed", who=game.name_of(event.seat), name=event.name), cause))


def _entry_line(t: Wording, entry: StatementLine) -> Markup:
    line, rolled = t("figure-moved", name=entry.name, old=str(entry.old), value=str(entry.value)), entry.rolled
    if not rolled:
        return line
    bounded = entry.old + rolled.total != entry.value
    if rolled.working.lstrip("+−- ").isdigit() and not bounded:  # There is no sum to show.
        return line
    return t("statement-line", line=line, working=rolled.working, total=signed(rolled.total), bounded=bounded)


def _bounds(figure: Figure) -> list[tuple[str, str]]:
    return [("low", figure.low), ("high", figure.high)]


def _however_spelt(line: Block) -> str:
    """The same formula in another spelling is no change."""
    return name_key(str(line)).translate(str.maketrans("×−–к", "*--d"))
