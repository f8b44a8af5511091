"""The question about lines that may not be meant for their readers."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from rules.core.reports.audiences import Passage, Secrets
from rules.core.state import Game
from states.stored.prose import Prose, Text
from tgbot.parsing.common.cues import Cue, cues_in
from tgbot.parsing.results.guard import Doubt, Guard, Looks
from tgbot.parsing.results.mending import Mend
from tgbot.parsing.results.strays import Addressee
from tgbot.text.screen import GAP, Block, Button, Quote, Row, Screen
from tgbot.ui.buttons import Press, button, in_rows
from tgbot.ui.screens import ScreenContext

AS_IT_IS, ALL_OUT, REWRITE, MEND, OTHERWISE, TO_NOTES, THEIRS = (
    "send",
    "out",
    "rewrite",
    "mend",
    "else",
    "notes",
    "theirs",
)
"""What a button chooses. A number takes out the line in that place."""
FOR_NOTES = (Looks.SECRET, Looks.HIDDEN, Looks.SUMMARY, Looks.OTHERS, Looks.STRANGERS)
_MOST_NUMBERED, _LONGEST_HEADING = 8, 5


def doubts_of(
    ui: ScreenContext,
    game: Game,
    texts: Sequence[tuple[Prose, Passage]],
    waiting: Sequence[Addressee] = (),
    typed: Sequence[Prose] = (),
    secrets: Secrets | None = None,
    makes_changes: bool = True,
) -> list[Doubt]:
    secrets, books = secrets or Secrets(ui.rules, game), ui.rule_set.books(game)
    guard = Guard(
        books,
        lambda key: ui.t.plain(f"typed-word.{key}"),
        cache(secrets.hidden_from),
        waiting,
        typed,
        secrets.held_by,
        makes_changes,
    )
    numbers = {passage.number for _, passage in texts}
    return [
        *(doubt for text, passage in texts for doubt in guard.doubts_in(text.words, passage)),
        *guard.under_labels(next((each.seat for each in waiting if each.number in numbers), 0)),
    ]


def open_doubts(found: Iterable[Doubt], passed: Iterable[Doubt]) -> list[Doubt]:
    """Each line once. One that `passed` in an earlier version of the text is not asked about again."""
    known, doubts = {each.line for each in passed}, dict[str, Doubt]()
    for each in found:
        doubts.setdefault(each.line, each)
    return [each for line, each in doubts.items() if line not in known]


def doubt_lines(ui: ScreenContext, doubts: Sequence[Doubt]) -> list[Block]:
    """Every line is shown whole, since one tap sends them all. Under it stands its likeliest reading."""
    lines = []
    for place, doubt in enumerate(doubts, 1):
        lines.append(f"{place}. {doubt.line}" if len(doubts) > 1 else doubt.line)
        is_whole = doubt.looks is Looks.OTHERS and not any(each.start for each in doubt.mends)
        lines += [f"→ {_reading(doubt)}"] if doubt.mends and not is_whole and not doubt.mends[0].is_one_way else []
    unread = any(each.looks is Looks.BOOKKEEPING and not each.mends for each in doubts)
    explained = (each for each in doubts if not (unread and each.looks is Looks.BOOKKEEPING and each.mends))
    causes = dict.fromkeys(cause_of(ui, doubt) for doubt in explained)
    return [ui.t("doubt", count=len(doubts)), Quote(_as_prose(lines), folded=True), GAP, *list(causes)[:_MOST_NUMBERED]]


def cause_of(ui: ScreenContext, doubt: Doubt) -> Block:
    if doubt.looks is Looks.BOOKKEEPING and not doubt.mends:
        return ui.t("doubt.examples" if doubt.name else "doubt.elsewhere", name=doubt.name)
    return ui.t(f"doubt.{doubt.looks}", name=doubt.name)


def mend_rows(ui: ScreenContext, doubts: Sequence[Doubt], press: Callable[[str], Press]) -> list[Row]:
    """One kind of line at a time, the gravest first. Whatever is left is asked about afterwards."""
    if first := next((each for each in doubts if each.looks is Looks.OTHERS and (each.mends or each.in_note)), None):
        return _rows_for_another(ui, first, press)
    if _only_under_labels(doubts):  # The way that fewer people read it comes first.
        return [[ui.button("doubt-stays", press(AS_IT_IS), "primary")], [ui.button("doubt-leaves", press(MEND))]]
    if twofold := first_twofold(doubts):
        return [
            [button(_label(mend), press(value)) for mend, value in zip(twofold.mends, (MEND, OTHERWISE), strict=True)]
        ]
    if mendable := [each for each in doubts if each.mends]:
        if len(mendable) > 1 or mendable[0].looks not in (Looks.BOOKKEEPING, Looks.HIDDEN):
            return [[ui.button("doubt-mend", press(MEND), "primary")]]
        choices = zip(mendable[0].mends, (MEND, OTHERWISE), ("primary", None), strict=False)
        return [[button(_label(mend), press(value), style)] for mend, value, style in choices]  # type: ignore[arg-type]
    secret = any(each.looks in FOR_NOTES for each in doubts)
    return [[ui.button("doubt-notes", press(TO_NOTES), "primary")]] if secret else []


def first_twofold(doubts: Sequence[Doubt]) -> Doubt | None:
    """A line with two equal readings is settled by itself, never along with others."""
    return next((each for each in doubts if each.mends and each.mends[0].is_one_way), None)


def doubt_rows(
    ui: ScreenContext,
    doubts: Sequence[Doubt],
    press: Callable[[str], Press],
    rewrite: Button | None = None,
    above: Sequence[Row] = (),
) -> list[Row]:
    """Sending it as it is comes neither first nor last, where a hurried thumb falls."""
    places = range(min(len(doubts), _MOST_NUMBERED) if len(doubts) > 1 else 0)
    return [
        *(above or [[rewrite]]),
        *in_rows([button(f"✂️ {place + 1}", press(str(place))) for place in places], _MOST_NUMBERED),
        [None if _only_under_labels(doubts) else ui.button("as-it-is", press(AS_IT_IS), "danger")],
        [rewrite if above else None, ui.button("lines-out", press(ALL_OUT), count=len(doubts))],
    ]


def _rows_for_another(ui: ScreenContext, doubt: Doubt, press: Callable[[str], Press]) -> list[Row]:
    """A heading likely begins their result, and words to them are an aside. Any other line is only about them."""
    cues = cues_in(doubt.line)
    speaks = Cue.YOU in cues or (re.search(r"(?::| [-–—]) *\S", doubt.line) and cues.isdisjoint({Cue.IF, Cue.THEM}))
    is_heading = len(doubt.line.split()) <= _LONGEST_HEADING or re.match(r"\W*[0-9]", doubt.line)
    offered = {THEIRS: doubt.number, OTHERWISE: doubt.mends, TO_NOTES: not doubt.in_note}
    order = (
        (OTHERWISE, THEIRS, TO_NOTES)
        if speaks
        else (THEIRS, OTHERWISE, TO_NOTES)
        if is_heading
        else (TO_NOTES, OTHERWISE, THEIRS)
    )
    labels = {THEIRS: "doubt-theirs", OTHERWISE: "doubt-aside", TO_NOTES: "doubt-notes"}
    return [
        [ui.button(labels[each], press(each), None if place else "primary", name=doubt.name, number=doubt.number)]
        for place, each in enumerate(each for each in order if offered[each])
    ]


def _label(mend: Mend) -> str:
    return "✓ " + ", ".join(re.sub(r" # (.*)", r" (\1)", line) for line in mend.text.strip().split("\n"))


def _only_under_labels(doubts: Sequence[Doubt]) -> bool:
    return all(each.looks is Looks.UNDER_LABEL for each in doubts)


def _reading(doubt: Doubt) -> str:
    mend = doubt.mends[0]
    whole = doubt.line[: mend.start] + mend.text + doubt.line[mend.end :]
    return " ⏎ ".join((mend.text if doubt.looks is not Looks.LABEL else whole[-200:]).strip().split("\n"))


def lines_chosen(doubts: Sequence[Doubt], choice: str) -> list[str]:
    return [doubt.line for place, doubt in enumerate(doubts) if choice in (ALL_OUT, str(place))]


def handed_back(ui: ScreenContext, lines: Sequence[str], how: str = "taken-out") -> Screen:
    return ui.card(Quote(_as_prose(lines), ui.t(f"doubt.{how}"), folded=True))


def _as_prose(lines: Sequence[str]) -> Prose:
    return Prose.of(Text(text="\n".join(lines)))
