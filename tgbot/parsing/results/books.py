"""A game's books, as a GM's text meets them. A rule set adds its own nouns and parts to the GM's figures."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar, Generic, TypeVar

from rules.core.basics import Figure, Figures, Number, ProseId, Refusal, SeatId, Seen, Token, limits, name_key, within
from rules.core.basics.formula_parser import parse
from rules.core.basics.number import exactly, number_text, rounded_down
from rules.core.sheets.figure_books import MoveFigure
from rules.core.sheets.lasting import MOST_TURNS
from rules.core.state import Game
from rules.core.state.facts import WORLD
from states.stored.prose import Part, Prose, Text
from tgbot.parsing.common.markup import spelt, split_outside_brackets
from tgbot.parsing.common.secrecy import may_be_secret
from tgbot.parsing.common.turns import lasting_as_typed
from tgbot.parsing.common.vocabulary import Noun, Vocabulary, stems_of, vocabulary_of
from tgbot.parsing.results.blocks import TEXT, Blocks, Parts, split
from tgbot.parsing.results.changes import LONGEST_LINE, Reading, Stated, is_heading, read_line, written
from tgbot.parsing.results.mending import Mend, mended, without_lines
from tgbot.parsing.results.shorthand import spelt_out

G = TypeVar("G", bound=Game)

_GIVE = re.compile(r"(?i)(?:give|дай|дать)\b")
FIGURE, OF_WORLD = "figure:", "figure:world:"
"""How the key of one of the GM's own figures begins."""
_STRUCK = re.compile(r"~~[^~\n]+~~|\[s\][^\n]*?\[/s\]|<s>[^\n]*?</s>", re.I)
_BARE_THING = re.compile(
    r"(?P<sign>[-+~uv])(?P<name>w[wp]{0,4}(?:\(9\))?)(?:\((?P<why>[wpbv,]+)\))?,?|(?P<lost>w{1,3})v,?"
)
"""As a line's shape."""
_MOST_WORDS_IN_CLAUSE = 6
_SHARE = re.compile(r"(?:^|(?<=[+−] ))[0-9.]+%(?= [+−]|$)(?![^()]*\))")


class Books(Generic[G]):
    parts: ClassVar[Parts] = Parts()

    def __init__(self, game: G, save: Callable[[Prose], ProseId] = lambda prose: prose.id) -> None:
        self.game, self.save = game, save

    def nouns(self) -> Iterator[Noun]:
        for prefix, figures in ((FIGURE, self.game.play.figures), (OF_WORLD, self._of_world.all)):
            for each in figures:
                is_no_stock = each.high or each.entry or not each.start or each.seen is Seen.GM or prefix == OF_WORLD
                yield Noun(
                    prefix + each.key, "C", each.name, lasts=True, is_trait=bool(is_no_stock and not each.growth)
                )

    def make(self, change: Stated, seats: Sequence[SeatId], private: bool) -> list[Any]:
        """The changes that one of a line's clauses comes to. In a `private` text, they should give nothing away."""
        holders = [WORLD] if change.noun.key.startswith(OF_WORLD) else self.whom(change, seats)
        turns = change.turns and within(change.turns, 1, MOST_TURNS)
        fields = (self.counted(change, seat) for seat in holders)
        return [MoveFigure(name=change.noun.name, turns=turns, temporary=change.temporary, **each) for each in fields]

    def in_context(self, changes: Sequence[Stated]) -> Iterable[Stated]:
        """The clauses of one line, each with what it takes from those before it."""
        return changes

    def count(self, noun: Noun, seat: SeatId) -> Number:
        """A figure's present value."""
        holder = self.game.holder(WORLD) if noun.key.startswith(OF_WORLD) else None
        return (holder or self.game.play.sheet(seat)).figures[name_key(noun.name)]

    def columns(self) -> list[Noun]:
        """The numbers that every sheet has, each once."""
        return [each for each in Books.nouns(self) if not each.key.startswith(OF_WORLD)]

    def other_rows(self) -> dict[str, list[tuple[Token, str, list[Noun]]]]:
        """Whatever else has numbers, by the wording of its worksheet: each with its id, its name and those numbers."""
        of_world = [each for each in Books.nouns(self) if each.key.startswith(OF_WORLD)]
        return {"world-sheet": [("", "", of_world)]} if of_world else {}

    def figure_of(self, noun: Noun) -> Figure | None:
        """None for one of the rule set's own numbers."""
        figures = self._of_world if noun.key.startswith(OF_WORLD) else self._of_sheets
        return figures.named(noun.name) if noun.key.startswith(FIGURE) else None

    def labels_of(self, noun: Noun) -> dict[Number, str]:
        """For a column whose numbers stand for names: the name of each."""
        return {}

    def set_to(self, noun: Noun, seat: SeatId, value: Number) -> list[Any]:
        """The changes that give one of those numbers, or one of the world's, this value."""
        if not noun.key.startswith(FIGURE):
            return self.make(Stated(noun, "=", number_text(value)), [seat], private=False)
        figure = (self._of_sheets if seat else self._of_world).named(noun.name)
        if figure.is_worked_out:
            raise Refusal("figure-worked-out", name=figure.name, formula=figure.start)
        amount = exactly(value, f"{figure.name} = {number_text(value)}", figure.fractional)
        return [MoveFigure(seat=seat, name=figure.name, amount=amount, exact=True)]

    @cached_property
    def _of_sheets(self) -> Figures:
        return self.game.figures

    @cached_property
    def _of_world(self) -> Figures:
        return self.game.figures_of(WORLD)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        cast = tuple((seat, sheet.name) for seat, sheet in self.game.play.sheets.items())
        return vocabulary_of(tuple(self.nouns()), cast)

    def aliases(self) -> Iterator[tuple[SeatId, str]]:
        """What else a GM may call a sheet by."""
        yield from ((seat, self.game.seats[seat].name) for seat in self.game.play.sheets)

    @cached_property
    def with_aliases(self) -> Vocabulary:
        """For the guard alone. An alias may be an NPC's name too, so it raises a question and decides nothing."""
        return vocabulary_of(self.vocabulary.nouns, tuple(self.vocabulary.cast.items()), tuple(self.aliases()))

    def vocabulary_for(self, line: str) -> Vocabulary:
        """Where a reading is shown before it is made, `Kate: fame +2` is likeliest about her sheet."""
        is_labelled = re.match("(?:w,?w)?W(?:,W)*:", self.with_aliases.read(line[:60]).shape)
        return self.with_aliases if is_labelled else self.vocabulary

    @cached_property
    def players(self) -> set[str]:
        """The stems of the players' own names, which have no place in a story."""
        names = ((self.game.seats[seat].name, sheet.name) for seat, sheet in self.game.play.sheets.items())
        own, of_sheets = (
            {stem for each in some for stem in stems_of(each)} for some in zip(("", ""), *names, strict=True)
        )
        return own - of_sheets

    def split(self, typed: Prose, own: SeatId = 0, main: str = TEXT, only: tuple[str, ...] = ()) -> Blocks:
        return split(self.vocabulary, self.parts, typed, main, own, only)

    def take(self, prose: Prose, seats: Sequence[SeatId], private: bool = False) -> tuple[Prose, list[Any]]:
        """The prose without its change lines, and what they say. A line that names nobody is about `seats`."""
        rest, readings = self.sort(prose)
        return rest, self._made(readings, seats, private)

    def take_all(self, prose: Prose, seats: Sequence[SeatId], private: bool = False) -> list[Any]:
        """Where only changes are awaited, and a preview says them back, a line gets its likeliest reading."""
        for line in prose.words.split("\n"):
            clauses = self.clauses_of(line, seats)
            if clauses and (all(changes for _, changes in clauses) or not read_line(self.vocabulary, line)):
                prose = mended(prose, line.strip(), Mend(0, len(line.strip()), "\n".join(text for text, _ in clauses)))
        rest, readings = self.sort(prose, sure=False)
        for place, (line, found) in enumerate(readings):
            if found.unused and may_be_secret(f"({found.unused})"):
                if not all(self._is_unseen(each.noun) for each in found.changes):
                    raise Refusal("reason-secret", words=found.unused[:100])
                changes = [each._replace(reason=found.unused) for each in found.changes]
                readings[place] = line, (found := found._replace(changes=changes, unused=""))
            if re.search(r"(?i)\b(?:ход|turn)", found.unused) and (noun := found.changes[0].noun).lasts:
                said = written(self.vocabulary, found.changes[0]._replace(who=None), "", "")
                each, once = (lasting_as_typed(noun.name, 3, temporary, True) for temporary in (False, True))
                raise Refusal("change-time", words=found.unused[:100], line=said, each=each, once=once)
            if found.unused:
                raise Refusal("change-unused", line=line[:100], words=found.unused[:100])
            best, second = found.changes[0], found.otherwise[0]
            if seats and best.seats and best.seats != tuple(seats) and not found.changes[1:] and _GIVE.match(line):
                gift = written(self.vocabulary, best, "", "")
                paid = f"{best.noun.name} -{best.value.lstrip('+')}, {gift}"  # It may come from this sheet.
                raise Refusal("change-twofold", line=line[:100], one=gift, other=paid)
            is_dash = second.sign == "=" and " - " not in line  # «Казна — 700»
            is_labelled = best.value[:1] + second.value[:1] == "+-" and (best.reason or re.match("(?i)у |from ", line))
            if best.sign == "+" and (is_dash or is_labelled):
                one, other = (written(self.vocabulary, each[0]._replace(who=None), "", "") for each in found[:2])
                raise Refusal("change-twofold", line=line[:100], one=one, other=other)
        for line in rest.words.split("\n"):
            if len(meanings := self.of_a_thing(line, seats)) == 1:
                rest, readings = (
                    without_lines(rest, [line.strip()]),
                    [*readings, (line, Reading(meanings, meanings, True))],
                )
        if rest or not readings:
            raise Refusal("change-unread", line=rest.words.partition("\n")[0][:100], examples=self.examples)
        return self._made(readings, seats, private)

    def sort(self, prose: Prose, sure: bool = True) -> tuple[Prose, list[tuple[str, Reading]]]:
        """A heading that only says whose changes follow goes with them. A change that is struck through just goes."""
        parts, readings = list[Part](), list[tuple[str, Reading]]()
        for part in prose.parts:
            gone, heading = list[tuple[int, int]](), None
            for line, live in _lines(part.body):
                found = read_line(self.vocabulary, f"{heading[0].strip()} {live}") if heading else None
                found = found or read_line(self.vocabulary if sure else self.vocabulary_for(live), live)
                if not sure and (not found or found.unused):
                    found = (
                        read_line(self.vocabulary_for(live), spelt_out(self.vocabulary, live[: LONGEST_LINE + 1]))
                        or found
                    )
                if taken := bool(found and (found.sure or not sure)):
                    assert found
                    readings.append((line[0].strip(), found))
                    limits.check_count(readings)
                if taken or (live != line[0] and not found and read_line(self.vocabulary, line[0].replace("~~", ""))):
                    gone += [each.span() for each in (heading, line) if each and each.span() not in gone]
                else:
                    heading = (
                        line if line[0].rstrip("*_ \n").endswith(":") and is_heading(self.vocabulary, live) else None
                    )
            edges = [0, *(edge for span in gone for edge in span), len(part.body.text)]
            rest = Text.joined(list(part.body.cuts(zip(edges[::2], edges[1::2], strict=True))), "")
            if (body := rest.stripped() if gone else part.body).text or part.photo:
                parts.append(part.model_copy(update={"body": body}))
        return Prose(parts=tuple(parts)), readings

    def of_a_thing(self, line: str, seats: Sequence[SeatId]) -> list[Stated]:
        """What `-лодка` or `+walls` may mean, which does not say what list it is about."""
        read = self.vocabulary.read(line[:LONGEST_LINE])
        if not (said := _BARE_THING.fullmatch(read.shape)):
            return []
        name = re.sub("(?i)^an? ", "", read.words(*said.span("name" if said["name"] else "lost")))
        if may_be_secret(f"({(reason := read.words(*said.span('why')))})"):
            return []
        gains, meanings = said["sign"] in ("+", "u"), list[Stated]()
        for noun in {each.key: each for each in reversed(self.vocabulary.nouns) if each.kind == "L"}.values():
            with suppress(Refusal):
                self.make(change := Stated(noun, "+" if gains else "-", name, reason=reason), seats, False)
                meanings.insert(0, change)
        return meanings[: 2 if gains else 1]

    def clauses_of(self, line: str, seats: Sequence[SeatId]) -> list[tuple[str, list[Stated]]]:
        """Those of a jotted line that cannot be read whole, such as `silver -6, +whetstone`, each with its changes."""
        label = self.vocabulary.read(line[:LONGEST_LINE])
        if label.shape.startswith("W:") and label.tokens[0].seats == tuple(seats):
            line = line[label.tokens[1].end :]
        clauses = split_outside_brackets(re.compile("[,;] "), line.strip().rstrip("."))
        is_jotted = len(line) <= LONGEST_LINE and all(len(each.split()) <= _MOST_WORDS_IN_CLAUSE for each in clauses)
        if not (clauses[1:] and is_jotted and seats) or "W" in self.vocabulary.read(line).shape:
            return []
        if (whole := read_line(self.vocabulary, spelt_out(self.vocabulary, line))) and not whole.unused:
            return []
        readings = (read_line(self.vocabulary, spelt_out(self.vocabulary, each)) for each in clauses)
        return [
            (text, found.changes if found and not found.unused else self.of_a_thing(text, seats)[:1])
            for text, found in zip(clauses, readings, strict=True)
        ]

    def change_lines(self, prose: Prose) -> list[str]:
        return [line for line, _ in self.sort(prose)[1]]

    @property
    def examples(self) -> str:
        """Change lines in this game's own words."""
        nouns = {each.kind: each.name.lower() for each in reversed(self.vocabulary.nouns)}
        lines = [form.format(nouns[kind]) for kind, form in (("C", "{} -3"), ("L", "+{}: …")) if kind in nouns]
        for name in islice((each.name.lower() for each in self.vocabulary.nouns if each.lasts), 1):
            lines += (
                f"{name} +2 {lasting_as_typed(name, 3, temporary, each_turn=True)}" for temporary in (False, True)
            )
        return "\n".join(lines)

    def whom(self, change: Stated, seats: Sequence[SeatId]) -> Sequence[SeatId]:
        if not (seats := change.seats or (list(self.game.play.sheets) if change.who else seats)):
            raise Refusal("whose-change", change=f"{change.noun.name} {change.value}"[:100])
        return seats

    def counted(self, change: Stated, seat: SeatId) -> dict[str, Any]:
        """The fields of a change to a number. Only the GM's own figures can be set, or named in a formula."""
        noun, text, exact = change.noun, change.value, change.sign == "="
        figures = self._of_world if noun.key.startswith(OF_WORLD) else self._of_sheets
        names, own, now = figures.names, noun.key.startswith(FIGURE), f"({number_text(self.count(noun, seat))})"
        figure = figures.named(noun.name) if own else None
        if change.was:
            if "%" in change.was or _is_a_rate(figure):  # Then both sides of the arrow are values, and no shares.
                text = number_text(self._in_points(text, figure))
            if self._in_points(change.was, figure) != self.count(noun, seat):
                raise Refusal("arrow-differs", name=noun.name, now=now.strip("()"), was=change.was, value=text)
            text, exact = f"{text} - {now}", False
        if not own:
            text = (
                with_shares(text, noun.name, names, self.game.language, sets=True)
                if exact and _SHARE.fullmatch(text)
                else text
            )
            text = re.sub(spelt(noun.name), now, f"({text}) - {now}" if exact else text, flags=re.I)
        if _is_a_rate(figure) and (share := re.fullmatch(r"([-+]) ?([0-9]+(?:[.,][0-9]+)?) ?%", text)):
            points = number_text(Fraction(share[2].replace(",", ".")) / 100)
            raise Refusal("points-or-share", name=noun.name, sign=share[1], percent=share[2], points=points)
        text = with_shares(text, noun.name if own else now, names, self.game.language, figure, exact)
        constant = (formula := parse(text, names)).constant
        fractional, amount = bool(figure and figure.fractional), formula.checked(constant or 0)
        amount = rounded_down(amount, fractional) if "%" in text else exactly(amount, change.value, fractional)
        fields = {"seat": seat, "amount": amount, "formula": formula.text * (constant is None), "reason": change.reason}
        return fields | {"exact": exact} if own else fields

    def _in_points(self, number: str, figure: Figure | None) -> Number:
        """`15%` is 15 of a figure that counts per cent, and 0.15 of any other."""
        return parse(number.replace("%", "") if figure and figure.percent else number, (), self.game.language).exact({})

    def _is_unseen(self, noun: Noun) -> bool:
        figures = self._of_world if noun.key.startswith(OF_WORLD) else self._of_sheets
        return noun.key.startswith(FIGURE) and figures.named(noun.name).seen is Seen.GM

    def _made(self, readings: list[tuple[str, Reading]], seats: Sequence[SeatId], private: bool) -> list[Any]:
        changes = []
        for line, reading in readings:
            for change in self.in_context(reading.changes):
                limits.check_length(change.reason)
                if change.rivals:
                    raise Refusal("ambiguous-name", name=line[:100], first=change.rivals[0], second=change.rivals[1])
                changes += self.make(change, seats, private)
                limits.check_count(changes, limits.CHANGES)
        return changes


def with_shares(
    text: str, of: str, names: tuple[str, ...], language: str, figure: Figure | None = None, sets: bool = False
) -> str:
    """A formula written anew. A percentage that is added or taken away is a share `of` the figure itself.

    That is unless the figure counts per cent. One that a figure is set to is a rate, which a whole figure cannot hold.
    Nothing can be taken from a figure that is below zero, so a loss is never a gain.
    """
    text = parse(text, names, language).text
    if figure and figure.percent:
        return _SHARE.sub(lambda share: share[0].removesuffix("%"), text)
    if sets and _SHARE.fullmatch(text):
        if not _is_a_rate(figure):
            raise Refusal("percent-unclear", name=figure.name if figure else of, percent=text, number=text[:-1])
        return text
    held = f"max(0, {of})" if figure and not re.fullmatch("[0-9.]+", figure.low) else of
    return _SHARE.sub(lambda share: f"{share[0]} × {held if text[: share.start()].endswith('− ') else of}", text)


def _is_a_rate(figure: Figure | None) -> bool:
    return bool(
        figure and figure.fractional and not figure.percent and re.fullmatch(r"(?:0(?:\.[0-9]+)?|1)?", figure.start)
    )


def _lines(body: Text) -> Iterator[tuple[re.Match[str], str]]:
    """Each that is not blank, with what is left of it once all that is struck through is taken out."""
    letters = list(body.text)
    for span in (each for each in body.spans if each.kind == "strikethrough"):
        letters[span.start : span.end] = [""] * (span.end - span.start)
    for line in re.finditer(r".*\S.*\n?", body.text):
        yield line, _STRUCK.sub("", "".join(letters[line.start() : line.end()]))
