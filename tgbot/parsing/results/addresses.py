"""Words that turn from a text's readers to somebody else: «Вика, тебе одной:», "(PM to Bob: …)", «Хану: …»."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from rules.core.basics import SeatId
from tgbot.parsing.common.asides import TO_THEM, Mark, Stretch
from tgbot.parsing.common.cues import Cue, cues_in, has_only_cues
from tgbot.parsing.common.markup import DASHES, comparable
from tgbot.parsing.common.vocabulary import Line, Token, Vocabulary
from tgbot.parsing.results.books import Books

_FOR_ONE = {Cue.TO_ONE, Cue.SECRET, Cue.ONLY}
_SPEECH = re.compile(rf"\s*(?:«_*»\W*$|[{DASHES}] ?[^\W\d])")
_TO_SOMEBODY = re.compile(r"(?i:to|for|для) (?:the )?[A-ZА-ЯЁ]\w+(?: \w+){0,3} ?|[А-ЯЁ][а-яё]+[^аеиоуыья][еую] ?")
"""With a preposition, or in the dative."""
_PLACE_OR_TIME = re.compile("Вни|Навер|Снару|Поз|Так|Коро|Даль|Рань|Втай|Лаге")
_SOME_PLAYER = re.compile(
    r"@\w|(?:остальным|(?:to |for )?(?:the others|everyone else)):|\W*(?:(?:след\w*\.?|next) (?:игрок|player)|"
    r"(?:игрок|player) [0-9])",
    re.I,
)
_FOR_THEM = re.compile(r"^\W*(?:для|for|to) $", re.I)
_PASS_IT_ON = re.compile(r"(?:[аи] |and |also )?(?:tell|let|send|same for|(?:передай|скажи|сообщи)(?:те)?) ", re.I)
_TO_PASS_ON = re.compile(r" (?:переда|сказа|сообщи)ть\b", re.I)
_POINTS_BACK = re.compile(r"\W*+(?:\w++\W++){0,3}(?:that|this|it|это(?:м|го)?)\b(?:\W++\w++){0,4}\W*", re.I)
"""«Tom, keep that to yourself» is about the words before it."""
_LONGEST_ADDRESS, _LONGEST_NEWS = 80, 600


class Address(NamedTuple):
    seat: SeatId
    """0 if the game does not know them."""
    start: int
    words: int
    """Where the words for them begin."""
    end: int


def addresses_in(
    line: Line, stretches: Sequence[Stretch], below: str, books: Books[Any], readers: Collection[SeatId]
) -> Iterator[Address]:
    """With no `readers` it is a post, where speaking to one player is common, so it takes a word of secrecy too."""
    for stretch, following in zip(stretches, [*(each.text for each in stretches[1:]), below], strict=False):
        names, rest = names_in(line, stretch), stretch.after_head
        named = [each for each in names if set(each.seats) - set(readers)]
        if stretch.signs & {Mark.TAIL, Mark.SPEECH} or (named and _is_kept_from(line, named[0])):
            continue
        words, end = stretch.end - len(rest), stretch.end if Mark.BRACKET in stretch.signs else len(line.text)
        to_you = Cue.YOU in stretch.signs or (len(stretch.text) < 30 and Cue.YOU in cues_in(following[:200]))
        labelled = (
            Mark.LABEL in stretch.signs and Cue.IF not in cues_in(stretch.head) and not _SPEECH.match(rest or below)
        )
        for_one = cues_in(stretch.head) & _FOR_ONE and (labelled or has_only_cues(_without(stretch, named, words)))
        seat = next((each.seats[0] for each in named if each.start < words), 0)
        seat = seat or _by_short_name(stretch.head, books.with_aliases, readers)
        for_one = for_one or (not named and Cue.TO_ONE in cues_in(stretch.opening))
        to_one = to_you and Cue.TABLE_TALK not in stretch.signs and sum(each.start < words for each in named) < 2
        players = [
            each for each in named if readers and each.stem in books.players and _opens_with(line, stretch, each)
        ]
        if seat and (for_one or (labelled and (readers or to_one or _is_dative(line, books.with_aliases)))):
            yield Address(seat, stretch.start, words, end)
        elif named and (players or _turns_to(line, stretch, named, to_you, bool(readers))):
            name = (players or named)[0]
            called = name.start - stretch.start <= 1 and is_called(line, name)
            words = max(_after_label(stretch), (name.end + 1) * called)
            goes_back = Mark.BRACKET not in stretch.signs and _POINTS_BACK.fullmatch(line.text, words)
            yield Address(name.seats[0], *((0, 0) if goes_back else (stretch.start, words)), end)
        elif not (names and names[0].start <= max(words - 1, stretch.start + 1)) and _is_for_a_stranger(
            stretch, labelled, bool(readers)
        ):
            yield Address(0, stretch.start, words, end)


def is_impersonal(lines: Sequence[str]) -> bool:
    """Whether a short text speaks to nobody, as news does."""
    text = "\n".join(lines)
    return 0 < len(text) <= _LONGEST_NEWS and cues_in(text).isdisjoint({Cue.YOU, Cue.TABLE_TALK})


def turn_to_one(line: Line, stretches: Sequence[Stretch]) -> Address | None:
    """News that ends by telling one reader what has happened to them: «Агата, твой человек ушёл чисто»."""
    for each in (each for each in stretches if Mark.TAIL not in each.signs):
        names, tells = names_in(line, each), each.signs & (TO_THEM | {Mark.SPEECH}) == {Cue.YOU}
        if (
            len(names) == 1
            and tells
            and is_called(line, names[0])
            and len(each.text.split()) > 5
            and "?" not in line.text
        ):
            return Address(names[0].seats[0], each.start, each.start, len(line.text))
        if Cue.YOU in each.signs:
            break
    return None


def names_in(line: Line, stretch: Stretch) -> list[Token]:
    """But for those in speech."""
    tokens = line.tokens_in(stretch.start, stretch.end)
    return [each for each in tokens if each.seats and stretch.text[each.start - stretch.start] != "_"]


def is_called(line: Line, name: Token) -> bool:
    """Whether it stands as the name of somebody who is spoken to does: outside its sentence's grammar."""
    before, after = line.text[max(name.start - 30, 0) : name.start], line.text[name.end : name.end + 12]
    opens = re.search(r"(?i)(?:^\W*(?:\w+ )?|[,.!?@] ?|\b(?:you|hi|hey|and|meanwhile|question|а|и|ну) )$", before)
    if _FOR_THEM.match(line.text, 0, name.start):
        return True
    return bool(opens and re.match(r"(?i)[,!.]|$| (?:ты|теб[ея]|тво\w+|your?|ur?)\b", after))


def _opens_with(line: Line, stretch: Stretch, name: Token) -> bool:
    """Whether a player's name is called, or among the first words. In small letters it may be a word, like "will"."""
    before = line.text[stretch.start : name.start]
    is_name = line.text[name.start].isupper() or re.search(r"(?i)(?:^\W*|\b(?:to|for|and|[pd]m|для|а|и) )$", before)
    is_early = len(before.split()) < 4 and Cue.TABLE_TALK not in cues_in(before)
    return bool(is_name and (is_early or is_called(line, name)))


def _turns_to(line: Line, stretch: Stretch, named: Sequence[Token], to_you: bool, private: bool) -> bool:
    """By a name with a word of secrecy; or in a private text, by a name that is called."""
    called, label_end = any(is_called(line, each) for each in named), _after_label(stretch)
    first = [each for each in named if len(line.text[stretch.start : each.start].split()) < 4]
    in_label = named[0].start < label_end and cues_in(line.text[stretch.start : label_end]) & _FOR_ONE
    near = stretch.signs if called else cues_in(stretch.opening) if first and label_end == stretch.start else set()
    if Cue.TABLE_TALK in cues_in(stretch.opening):
        return False
    if in_label or near & {Cue.TO_ONE, Cue.SECRET} or (Cue.WITHHELD in near and (called or to_you)):
        return True
    passed_on = _PASS_IT_ON.fullmatch(line.text, stretch.start, named[0].start)
    passed_on = passed_on or _TO_PASS_ON.match(line.text, named[0].end)
    elsewhere = first and Cue.MEANWHILE in stretch.signs and not to_you
    return private and bool((called and to_you) or passed_on or elsewhere)


def _is_kept_from(line: Line, name: Token) -> bool:
    """«Не говорить Ионе» is a note."""
    before = re.split("[,:(]", line.text[max(name.start - 25, 0) : name.start])[-1]
    return Cue.WITHHELD in cues_in(before)


def _is_dative(line: Line, vocabulary: Vocabulary) -> bool:
    """«Вике:» can only address her, while «Вика:» may report what she does."""
    label = comparable(line.words(0, 1))
    as_it_is = any(label in comparable(name).split() for _, name in vocabulary.names)
    return line.shape.startswith("W:") and label[-1] in "еую" and not as_it_is


def _after_label(stretch: Stretch) -> int:
    return stretch.start + stretch.text.find(":", 0, _LONGEST_ADDRESS) + 1


def _without(stretch: Stretch, names: Sequence[Token], end: int) -> str:
    letters = list(stretch.text)
    for each in names:
        letters[each.start - stretch.start : each.end - stretch.start] = " " * (each.end - each.start)
    return "".join(letters[: end - stretch.start])


def _by_short_name(head: str, vocabulary: Vocabulary, readers: Collection[SeatId]) -> SeatId:
    """By initials, or by a pet name that begins as their own does: «ВГ», «Серёж», "Kes"."""
    short = comparable(word := re.sub("(?i),.*| (?:отдельно|лично|тайно).*|^(?:для|передать) ", "", head).strip())
    for seat, name in vocabulary.names if short.isalpha() and word not in ("A", "I", "Я", "А", "В", "О", "У") else ():
        words = comparable(name).split()
        initials = word.isupper() and short in ("".join(each[0] for each in words), *(each[0] for each in words))
        pet = 3 < len(short) < 7 and not short.isascii() and [each[:3] for each in words] == [short[:3]]
        clipped = len(short) > 2 and word.istitle() and any(each.startswith(short) for each in words[-1:])
        if seat not in readers and (initials or pet or clipped):
            return seat
    return 0


def _is_for_a_stranger(stretch: Stretch, labelled: bool, private: bool) -> bool:
    """Somebody is singled out in a post, or a private text turns to a name, a handle or «the next player»."""
    of_head = cues_in(stretch.head)
    if not private and (labelled or stretch.head.count(" ") < 3) and Cue.TO_ONE in of_head:
        return Cue.TABLE_TALK not in stretch.signs
    if private and not stretch.start and _SOME_PLAYER.match(stretch.text):
        return True
    to_somebody = _TO_SOMEBODY.fullmatch(stretch.head) and not _PLACE_OR_TIME.match(stretch.head)
    return bool(labelled and to_somebody and not of_head and not stretch.start)
