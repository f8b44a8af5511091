"""The GM's own figures on the screen: their values, and their rules in plain words or as the lines that define them."""

import re
from collections.abc import Sequence

from markupsafe import Markup

from rules.core.basics import Figure, Number, SeatId, Seen, name_key
from rules.core.basics.number import amount_text
from rules.core.sheets.figure_books import MoveFigure
from rules.core.sheets.lasting import lasting_remark
from rules.core.state import Game
from rules.core.state.holder import Lasting
from tgbot.parsing.rules.blank_words import SOUNDS_HIDDEN
from tgbot.text.screen import GAP, Block
from tgbot.text.wording import Wording


def figure_line(
    t: Wording,
    name: str,
    value: Number,
    seen: Seen = Seen.PRIVATE,
    lasting: Sequence[Lasting] = (),
    percent: bool = False,
) -> Markup:
    line = t("figure-value", name=name, value=t.numbers(amount_text(value)) + "%" * percent, hidden=seen is Seen.GM)
    return Markup("\n").join([line, *(t("lasting", **lasting_remark(each).details) for each in lasting)])


def figure_change_line(t: Wording, game: Game, change: MoveFigure) -> Markup:
    amount = plain_shares(change.signed).replace("-", "−")
    line = t("figure-change", who=holder_name(t, game, change.seat), name=change.name, amount=amount)
    return line + lasting_words(t, change)


def lasting_words(t: Wording, change: MoveFigure) -> Markup:
    return t(f"lasts.{change.lasts}", turns=change.turns) if change.lasts else Markup()


def holder_name(t: Wording, game: Game, seat: SeatId) -> str:
    return game.name_of(seat) if seat else t.plain("world-sheet")


def figure_in_words(t: Wording, figure: Figure, of_place: bool = False) -> Markup:
    def part(key: str, text: str) -> Markup | None:
        formula = t.plain("figure-words.secret") if text == "?" else text
        return t(f"figure-words.{key}", formula=formula) if text else None

    if figure.is_worked_out:
        parts = [part("always", figure.start)]
    else:
        start = figure.start or ("0" if figure.seen is Seen.GM else "")
        parts = [part("start", start) or t("figure-words.chosen"), part("low", figure.low)]
        parts += [part("high", figure.high), part("start-high", figure.start_high)]
    parts.append(t("figure-words.fractional") if figure.fractional else None)
    parts.append(t("figure-words.percent") if figure.percent else None)
    words = Markup(", ").join(filter(None, parts))
    seen = "owner" if of_place and figure.seen is Seen.PRIVATE else figure.seen
    return t("figure-words", name=figure.name, words=words, seen=t(f"seen-by.{seen}"))


def figures_in_words(t: Wording, figures: Sequence[Figure]) -> list[Block]:
    return [*(figure_in_words(t, each) for each in figures), *growth_in_words(t, figures)]


def growth_in_words(t: Wording, figures: Sequence[Figure]) -> list[Block]:
    return [
        t(
            "growth-words",
            name=each.name,
            formula=rounding_in_words(t, re.sub("^-", "− ", each.growth)),
            secret=each.growth == "?",
            first=each.from_first,
        )
        + (" " + t("seen-by.gm") if each.seen is Seen.GM else "")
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
        plain = re.fullmatch("[-−]?[0-9.]+", figure.start)
        clauses = [figure.start if plain or not figure.start else f"{t.plain('rule-word.start')} {figure.start}"]
        clauses += (f"{t.plain(f'rule-word.{key}')} {text}" for key, text in _bounds(figure) if text)
    if figure.percent and (at := next((at for at, each in enumerate(clauses) if each), None)) is not None:
        clauses[at] += "%" * bool(re.search("[0-9]$", clauses[at]))
    clauses += [f"{t.plain('rule-word.start-high')} {figure.start_high}"] * bool(figure.start_high)
    clauses += [t.plain("rule-word.fractional")] * figure.fractional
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


def _bounds(figure: Figure) -> list[tuple[str, str]]:
    return [("low", figure.low), ("high", figure.high)]


def _however_spelt(line: Block) -> str:
    """The same formula in another spelling is no change."""
    return name_key(str(line)).translate(str.maketrans("×−–к", "*--d"))


_AS_FAR_AS_IT_GOES = re.compile(r"min\(([^(),;]+)[,;] floor\(([^()/]+) / [0-9.]+\)\)")
"""How many things of a kind have enough of a figure to work on."""


def rounding_in_words(t: Wording, formula: str) -> str:
    """For a formula that is only read, and never sent back."""
    formula = plain_shares(formula)
    formula = _AS_FAR_AS_IT_GOES.sub(lambda each: t.plain("rounded.working", kind=each[1], source=each[2]), formula)
    return re.sub(r"(floor|ceil)\(([^()]*)\)", lambda each: f"({each[2]}, {t.plain(f'rounded.{each[1]}')})", formula)


def plain_shares(formula: str) -> str:
    """That a share is only of what there is goes without saying."""
    return re.sub(r"(?<=% × )(?:max|макс)\(0[,;] ([^()−-]*)\)", r"\1", formula)
