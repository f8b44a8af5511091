"""The question about lines that may not be meant for their readers."""

from collections.abc import Callable, Iterable, Sequence

from rules.core.doubts import Doubt
from states.prose import Prose, Text
from tgbot.parsing.doubts import doubts_in
from tgbot.text.screen import GAP, Block, Quote, Row, Screen
from tgbot.ui.buttons import Press, button, in_rows
from tgbot.ui.screens import ScreenContext

AS_IT_IS, ALL_OUT, REWRITE = "send", "out", "rewrite"
"""What a button chooses. A number takes out the line in that place."""
_MOST_NUMBERED = 8


def doubts_of(ui: ScreenContext, texts: Iterable[Prose]) -> list[Doubt]:
    return [doubt for text in texts for doubt in doubts_in(text.words, ui.rule_set.change_lines(text))]


def doubt_lines(ui: ScreenContext, doubts: Sequence[Doubt]) -> list[Block]:
    """Every line is shown whole, since one tap sends them all."""
    lines = [f"{place}. {doubt.line}" if len(doubts) > 1 else doubt.line for place, doubt in enumerate(doubts, 1)]
    causes = (ui.t(f"doubt.{looks}") for looks in dict.fromkeys(doubt.looks for doubt in doubts))
    return [ui.t("doubt", count=len(doubts)), Quote(_as_prose(lines), folded=True), GAP, *causes]


def doubt_rows(ui: ScreenContext, doubts: Sequence[Doubt], press: Callable[[str], Press]) -> list[Row]:
    places = range(min(len(doubts), _MOST_NUMBERED) if len(doubts) > 1 else 0)
    return [
        [ui.button("lines-out", press(ALL_OUT), count=len(doubts))],
        *in_rows([button(f"✂️ {place + 1}", press(str(place))) for place in places], 4),
        [ui.button("as-it-is", press(AS_IT_IS), "danger")],
    ]


def lines_chosen(doubts: Sequence[Doubt], choice: str) -> list[str]:
    return [doubt.line for place, doubt in enumerate(doubts) if choice in (ALL_OUT, str(place))]


def handed_back(ui: ScreenContext, lines: Sequence[str]) -> Screen:
    return ui.card(Quote(_as_prose(lines), ui.t("doubt.taken-out"), folded=True))


def _as_prose(lines: Sequence[str]) -> Prose:
    return Prose.of(Text(text="\n".join(lines)))
