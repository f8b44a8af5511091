"""Reading a corrected text. Only its words are taken: never a change line, and never another part of a result."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from rules.core.basics import ProseId, Refusal, SeatId, Token
from rules.core.state import Kind, Line, Record
from rules.core.turn.publishing import SIGNED, UNSIGNED
from states.stored.delivered import Fix, Origin
from states.stored.prose import Prose, Text
from tgbot.parsing.results.blocks import OPPONENT, TEXT, TO
from tgbot.parsing.results.books import Books
from tgbot.parsing.results.mending import without_lines
from tgbot.parsing.results.results import POST, POST_FIELDS, blocks_of

_PARTS = {"result": TEXT, "consequence": "consequence", "if-weakened": "weakened", "cost": "cost"}
"""The part of a result that each line of a record comes from."""


def part_in(record: Record, line: Line) -> str | None:
    if record.kind is Kind.POST:
        return POST
    if line.code == "public-result":
        return SIGNED if record.about else UNSIGNED
    return OPPONENT if (record.kind, line.code) == (Kind.HARM, "result") else _PARTS.get(line.code)


def looks_alike(one: Prose, other: Prose) -> bool:
    return (one.body, one.photos) == (other.body, other.photos)


def read_text(books: Books[Any], typed: Prose, old: Prose, part: str | None) -> tuple[Prose, list[str]]:
    """One text written anew, and its change lines. A line that was sent as prose before stays prose."""
    unmade: list[str] = []
    if part == POST:
        blocks = books.split(typed, only=POST_FIELDS)
        typed, unmade = blocks[TEXT], [each.words for name, each in blocks.fields.items() if name != TEXT]
    elif part and not _pieces(books, old).keys() - {TEXT}:  # Or its labels were sent as prose, as in a blow.
        pieces = _pieces(books, typed)
        if len(pieces) > 1 or not pieces.keys() <= {TEXT, part}:
            raise Refusal("other-parts")
        if part != TEXT and part in pieces:
            typed = pieces[part].with_photos_of(typed)
    sent = set(books.change_lines(old))
    changes = [line for line in books.change_lines(typed) if line not in sent]
    if not (words := without_lines(typed, changes) if sent else books.sort(typed)[0]):
        raise Refusal("no-words-left")
    return words, changes + unmade


def read_parts(
    books: Books[Any], origin: Origin, before: Sequence[Prose], after: Sequence[Prose], own: SeatId
) -> tuple[list[Fix], list[str]]:
    """The sent parts of a result whose words differ, and whatever else differs and so has no effect."""
    old, new = _parts(books, before, own), _parts(books, after, own)
    if _made_public(old, new):
        raise Refusal("part-lost")
    fixed: dict[tuple[Token, ProseId], Prose | None] = {}
    unmade: list[str] = []
    for part in old | new:
        had, has = books.change_lines(old[part]), books.change_lines(new[part])
        was, now = books.sort(old[part])[0], books.sort(new[part])[0]
        if was and not now:  # With its label gone, its words have run into a part that has other readers.
            raise Refusal("part-lost")
        unmade += [line for line in has if line not in had] or [line for line in had if line not in has]
        fix = None if looks_alike(was, now) else now
        told = [(subject, text) for name, subject, text in origin.told if name == part]
        if any(fixed.setdefault(key, fix) != fix for key in told):
            raise Refusal("same-words")
        if fix and not told:
            unmade.append(fix.body.text)
    return [Fix(subject=subject, old=text, new=fix) for (subject, text), fix in fixed.items() if fix], unmade


def with_words_replaced(
    books: Books[Any], typed: Sequence[Prose], part: str, old: Prose, new: Prose
) -> Sequence[Prose]:
    """A result as it was typed, with new words for one part. If that would not read back rightly, it is unchanged."""
    lines, replacement = [line.strip() for line in old.body.text.split("\n") if line.strip()], new.body
    edited = []
    for prose in typed:
        parts = []
        for each in prose.parts:
            pieces, start = [], 0
            for line in re.finditer(r"[^\n]*\S", each.body.text):
                if lines and line[0].endswith(lines[0]):
                    pieces += [each.body.cut(start, line.end() - len(lines.pop(0))), replacement]
                    start, replacement = line.end(), Text()
            body = Text.joined([*pieces, each.body.cut(start)], "").stripped()
            parts += [each.model_copy(update={"body": body})] if body.text or each.photo else []
        edited.append(Prose(parts=tuple(parts)))
    wanted = _gist(books, typed)
    wanted[part] = new.body.text.split(), wanted.get(part, ((), []))[1]
    return edited if _gist(books, edited) == wanted else typed


def _made_public(old: dict[str, Prose], new: dict[str, Prose]) -> bool:
    """Whether a line has left the private parts for the public one, as when the label above it is deleted."""

    def lines(parts: dict[str, Prose], public: bool) -> set[str]:
        texts = (prose.body.text for part, prose in parts.items() if (part in (SIGNED, UNSIGNED)) == public)
        return {line.strip() for text in texts for line in text.split("\n")} - {""}

    return bool((lines(old, False) - lines(new, False)) & (lines(new, True) - lines(old, True)))


def _parts(books: Books[Any], typed: Sequence[Prose], own: SeatId = 0) -> dict[str, Prose]:
    """Words under the opponent's name are the opponent's part, as they were when they were sent."""
    parts = defaultdict(Prose, blocks_of(books, typed, own))
    if len(named := [name for name in parts if name.startswith(TO)]) == 1 and OPPONENT not in parts:
        parts[OPPONENT] = parts.pop(named[0])
    return parts


def _pieces(books: Books[Any], typed: Prose) -> dict[str, Prose]:
    return {name: piece for name, piece in _parts(books, [typed]).items() if piece.words}


def _gist(books: Books[Any], typed: Sequence[Prose]) -> dict[str, tuple[list[str], list[str]]]:
    """The words and the change lines of each part."""
    parts = _parts(books, typed).items()
    return {part: (books.sort(piece)[0].words.split(), books.change_lines(piece)) for part, piece in parts}
