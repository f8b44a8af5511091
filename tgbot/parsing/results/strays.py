"""The second check on routing: lines of one reader's text that could begin somebody else's.

It knows nothing of headings or of how the text was cut, so that one bug is not enough for a leak.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rules.core.basics import SeatId
from tgbot.parsing.common.cues import Cue, cues_in
from tgbot.parsing.common.markup import DASHES, SPOILER, bare, comparable, roman
from tgbot.parsing.common.vocabulary import Line, Vocabulary, stems_of

_SHORT, _CLOSE = 80, 0.75
_OF_A_SENTENCE = {Cue.YOU, Cue.IF, Cue.TRUTH, Cue.THEM}
_LEAD = r"(?:(?:для|отписка|действие|заявка|ход|теперь|а|и|ну|наконец|далее|дальше|next|finally|then|"
_LEAD += r"что касается|по|про|насч[её]т|лично|только|персонаж|игрок|"
_LEAD += r"for|to|result|action|now|and|as for|re|privately|only|player)\b\W*+)*"
_NUMBER = re.compile(
    rf"\W*+(?i:{_LEAD})(?<![-+−])(?P<n>[0-9]{{1,3}}|[IVX]{{1,4}})\b(?P<stop>\W*$|[.):\]|]| ?[{DASHES}/] )?"
)
_SPEECH = re.compile(rf"\s*(?:[{DASHES}] ?[^\W\d]|[«\"“„])")
_SENTENCE_END = re.compile(r"[.!?…»”][»\"”)]*$")
_APPOSITION = re.compile(
    r", (?:котор|(?:не|уже|ещ[её]|вс[её]|если|как|по|судя|конечно|кажется|похоже|who\w*|still|if|as|however)\b|"
    r"\w+(?:[ая]сь|[ая]я|вши\w*|вш\w\w|ав|ив|ing|ed)\b)"
)
_A_HEADING = re.compile(
    rf"(?![{DASHES}«\"“„+])(?P<before>\W{{0,8}})"
    r"[^\W\d]+(?: [^\W\d]+){0,2}(?P<after>[^\w.!?…,]{0,8})"
)
_TO_SEVERAL = re.compile(r"(?i)\W*(?:for |to |для )?(?:both|оба|об[ое]и[мх])(?: of (?:you|them))?[ *_=]*(?::|$)")
_ALL_SPEECH = re.compile(r"\s*[«\"“„][^«»\"“”]*[»\"”][.!?…]*")


class Addressee(NamedTuple):
    """An action that waits for its result."""

    number: int
    seat: SeatId
    goal: str = ""
    player: str = ""
    answered: bool = False


class Stray(NamedTuple):
    line: str
    seat: SeatId
    number: int
    """The number of the action whose result it may begin, or 0."""
    of_several: bool = False
    """Whether it sums up how several characters stand."""


class _Waiting:
    """The open actions by all that a line may call them, so that a line costs the same at any table."""

    def __init__(self, actions: tuple[Addressee, ...]) -> None:
        self.goals = {each: _words(stems_of(each.goal[:_SHORT])) for each in actions}
        self.seats = Counter(each.seat for each in actions)
        self.by_key = defaultdict[object, list[Addressee]](list)
        for each in actions:
            for key in (each.number, ("seat", each.seat), ("player", each.player), *set(self.goals[each])):
                self.by_key[key].append(each)

    def under(self, keys: Iterable[object], but: int) -> list[Addressee]:
        found = {each for key in keys for each in self.by_key.get(key, ()) if each.number != but}
        return sorted(found)


_waiting_of = lru_cache(2)(_Waiting)


def strays_in(
    lines: Sequence[str],
    vocabulary: Vocabulary,
    readers: Collection[SeatId],
    actions: Sequence[Addressee],
    own: int = 0,
) -> Iterator[Stray]:
    """`readers` are the seats that the text is for, and `own` the number of its action among the open `actions`."""
    index = _waiting_of(tuple(actions))
    waiting = set(index.seats) - {each.seat for each in index.under([own], 0) if index.seats[each.seat] == 1}
    titled = ((each.strip(), bare(re.sub(rf"(?i){SPOILER}([^\]]*)\]", r"\1: ", each))) for each in lines)
    filled = [each for each in titled if each[1]]
    listed, called = (
        _own_lists([text for _, text in filled], len(actions)),
        _roll_call(lines, vocabulary) if readers else {},
    )
    pending = [each for each in actions if readers and not (each.answered or each.seat in readers)]
    parallel = dict(zip(_like_the_first(lines) or _labelled_alike(lines, vocabulary), pending, strict=False))
    for place, (typed, text) in enumerate(filled):
        following = filled[place + 1][1] if place + 1 < len(filled) else ""
        line, number = vocabulary.read(text[:400]), _number_in(text)
        rest = text[found.end() :] if (found := _NUMBER.match(text)) and number else text
        seats = [seat for seat in _named(line, vocabulary, rest, following, waiting) if seat not in readers]
        seats += waiting.intersection([called.get(typed, 0)]).difference(readers)
        stems = _words(stems_of(rest[: 2 * _SHORT]))
        titles = stems[:1] if _SENTENCE_END.search(text) or len(text) > 2 * _SHORT else stems
        is_readers = line.tokens and not set(line.tokens[0].seats).isdisjoint(readers)
        goals = {each: index.goals[each] for each in index.under(titles, own) if each.seat in readers or not is_readers}
        others = index.under([number, ("player", rest.strip("@: ")), *(("seat", seat) for seat in seats)], own)
        fitting = [each for each, goal in goals.items() if stems[: len(goal)] == goal or _has_title(text, stems, goal)]
        fitting += (each for each in others if each.number == number and (each.seat in seats or place not in listed))
        fitting += (each for each in others if each.seat in seats or (each.player and each.player == rest.strip("@: ")))
        led_in = place > 0 and filled[place - 1][1].endswith(":")
        if readers and (listed_seats := _summed_up(line, led_in) - set(readers)):
            yield Stray(typed, min(listed_seats), 0, of_several=True)
        elif readers and _TO_SEVERAL.match(text):
            yield Stray(typed, min(readers), 0, of_several=True)
        elif best := max(fitting, key=fitting.count, default=None):
            yield Stray(typed, best.seat, best.number * (not best.answered))
        elif seats and (readers or (_is_heading(line, rest) and Cue.YOU in cues_in(following[:200]))):
            yield Stray(typed, seats[0], 0)
        elif spoken_of := _turns_to(text, vocabulary, pending) * bool(place and following):
            yield Stray(typed, spoken_of[0].seat, spoken_of[0].number)
        elif typed in parallel:
            best = next((each for each in goals if each in pending), parallel[typed])
            yield Stray(typed, best.seat, best.number)


def _turns_to(text: str, vocabulary: Vocabulary, pending: Sequence[Addressee]) -> list[Addressee]:
    """Those whom a jotted line names by any word of their name, though with no capital: "ok now the marsh guys"."""
    if not text.islower() or len(text) > _SHORT or _SENTENCE_END.search(text) or re.search("[0-9:+]", text):
        return []
    stems = set(stems_of(" ".join(re.findall(r"\w{4,}", text))))
    return [each for each in pending if stems.intersection(stems_of(vocabulary.cast.get(each.seat, "")))]


def _like_the_first(lines: Sequence[str]) -> list[str]:
    """If the text opens with a heading, the later ones of its shape. Whatever they say, each may begin a result."""
    typed = [each.strip() for each in lines]
    shapes = [
        (line, found["before"], found["after"])
        for above, line, below in zip(["", *typed], typed, [*typed[1:], ""], strict=False)
        if (found := _A_HEADING.fullmatch(line)) and (not above or _SENTENCE_END.search(above)) and below
    ]
    opens = shapes and shapes[0][0] == next(filter(None, typed))
    return [line for line, *shape in shapes[1:] if opens and tuple(shape) == shapes[0][1:]]


def _labelled_alike(lines: Sequence[str], vocabulary: Vocabulary) -> list[str]:
    """If the text opens with a name as a label, the later lines that open with a word so. It may be a nickname."""
    typed = [each.strip() for each in lines if each.strip()]
    if not typed or not vocabulary.read(typed[0][:_SHORT]).shape.startswith("W:"):
        return []
    return [
        each for each in typed[1:] if each[0].isupper() and re.match("w:[^-+~9]", vocabulary.read(each[:_SHORT]).shape)
    ]


def _own_lists(lines: Sequence[str], actions: int) -> set[int]:
    """The places of items that count from 1 inside a story. With no story above it, such a list may be the batch."""
    numbers, found = [_number_in(each) * bool(re.search(r"[^\W\d]", each)) for each in lines], set[int]()
    told = next((at for at, each in enumerate(lines) if Cue.YOU in cues_in(each[: 5 * _SHORT])), len(lines))
    last = {number: at for at, number in enumerate(numbers)}
    for start in (at for at, number in enumerate(numbers) if at and number == 1):
        end = next((at for at in range(start, len(lines)) if numbers[at] != at - start + 1), len(lines))
        items = lines[start:end]
        are_things = len(items) != actions and not any(_SENTENCE_END.search(e) or len(e) > _SHORT for e in items)
        if items[1:] and (told < start or are_things) and last.get(len(items) + 1, 0) < end:
            found.update(range(start, end))
    return found


def _is_heading(line: Line, rest: str) -> bool:
    return len(re.findall(r"\w+", rest)) <= 4 and not _SENTENCE_END.search(rest) and "9" not in line.shape[1:]


def _roll_call(lines: Sequence[str], vocabulary: Vocabulary) -> dict[str, SeatId]:
    """Paragraphs that each open with another character's name, if there are several such characters."""
    firsts = (line.strip() for above, line in pairwise(["", *lines]) if line.strip() and not above.strip())
    heads = ((each, vocabulary.read(each[:_SHORT])) for each in firsts if not _SPEECH.match(each))
    found = {each: line.tokens[at].seats[0] for each, line in heads if (at := line.shape.find("W", 0, 2)) >= 0}
    return found if len(set(found.values())) > 1 else {}


def _summed_up(line: Line, led_in: bool) -> set[SeatId]:
    """Characters that each open a clause with something said of them: two after a label, or else three."""
    label = re.match(r"[^:W]{0,6}:", line.shape)
    places = (each.start(1) for each in re.finditer(r"(?:^|(?<=[,:]))(W)[^,]", line.shape))
    seats = {line.tokens[place].seats[0] for place in places}
    return seats if len(seats) >= (2 if label or led_in else 3) else set()


def _number_in(text: str) -> int:
    """An opening number that is set off from what follows it, as «3 дня спустя» is not."""
    if not (found := _NUMBER.match(text)) or (
        found["stop"] is None and not re.search(r"(?i)[#№]|действ|заявк|action", found[0])
    ):
        return 0
    if re.match(r"[.:][0-9]", text[found.end("n") :]):
        return 0
    return roman(found["n"])


def _named(line: Line, vocabulary: Vocabulary, rest: str, following: str, waiting: set[SeatId]) -> list[SeatId]:
    """The seats whose name is set off as no sentence would set it, or has a figure put to it."""
    text = line.text
    title = len(text) <= _SHORT and not re.search(r"[.!?…][»”\")]*(?: \(|$)|[»”]$", text) and not _SPEECH.match(text)
    title = title and not (len(line.tokens) > 4 and (text.islower() or not cues_in(text).isdisjoint(_OF_A_SENTENCE)))
    title = title and not (text.endswith(":") and _SPEECH.match(following) and len(line.tokens) > 3)
    lead = re.match(rf"\W*{_LEAD}(?:[0-9]+\W*)?", rest, re.I)
    opening, found = len(text) - len(rest) + (lead.end() if lead else 0), list[SeatId]()
    for place, token in ((place, each) for place, each in enumerate(line.tokens) if each.seats):
        after, waits = text[token.end :], not waiting.isdisjoint(token.seats)
        opens = token.start <= opening and not (_SPEECH.match(text) and _SENTENCE_END.search(text))
        if re.match(r"\W*:", after):
            set_off = not (_ALL_SPEECH.fullmatch if waits else _SPEECH.match)(after.partition(":")[2])
        elif after.startswith(","):
            set_off = waits and not _APPOSITION.match(after)
        else:
            set_off = not re.match(r"['’]| [^\W\d]", after) or (waits and text[token.start : token.end].isupper())
        handed_on = (
            waits
            and not _SPEECH.match(text)
            and re.match("[w,]{0,3}[tpb]W,", line.shape)
            and after.startswith(".")
            and place < 5
        )
        if (
            (opens and set_off and after.strip(".") not in ("»", "”"))
            or text[: token.start].endswith("@")
            or (handed_on and Cue.YOU not in cues_in(text[: token.start]))
            or (title and (waits or opens))
            or re.match(r"W[:~(=]?[-+]?(?:9|C:?9)", line.shape[place:])
        ):
            found += token.seats
    if title and len(words := re.findall(r"[^\W\d]{3,}", rest)) <= 2 and not found:
        names = {word: seat for seat in waiting for word in comparable(vocabulary.cast.get(seat, "")).split()}
        found += (
            names[near]
            for word in words
            for near in get_close_matches(comparable(word), names, 1, _CLOSE)
            if word[0].isupper()
        )
    return found


def _has_title(text: str, stems: tuple[str, ...], goal: tuple[str, ...]) -> bool:
    """Whether a line that is no sentence has most of a goal's words."""
    return not _SENTENCE_END.search(text) and len(text) <= 2 * _SHORT and len(set(goal) & set(stems)) * 2 > len(goal)


def _words(stems: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each for each in stems if len(each) > 1)
