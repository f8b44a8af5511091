"""Reading a corrected text. Only its words are taken: never a change line, and never another part of a result."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from rules.core.model import ProseId, Token
from rules.core.publishing import SIGNED, UNSIGNED
from rules.core.record import Kind, Line, Record
from rules.core.refusal import Refusal
from states.delivered import Fix, Origin
from states.prose import Part, Prose, Text
from tgbot.ui.screens import RuleSetUI

_UNLABELLED = "text"
_PARTS = {"result": _UNLABELLED, "consequence": "consequence", "if-weakened": "weakened", "cost": "cost"}
"""The part of a result that each line of a record comes from."""


def part_in(record: Record, line: Line) -> str | None:
    if line.code == "public-result":
        return SIGNED if record.about else UNSIGNED
    return "to_opponent" if (record.kind, line.code) == (Kind.HARM, "result") else _PARTS.get(line.code)


def looks_alike(one: Prose, other: Prose) -> bool:
    return (one.body, one.photos) == (other.body, other.photos)


def read_text(rule_set: RuleSetUI[Any], typed: Prose, old: Prose, part: str | None) -> tuple[Prose, list[str]]:
    """One text written anew, and its change lines. A line that was sent as prose before stays prose."""
    if part and _pieces(rule_set, old).keys() - {_UNLABELLED}:
        part = None  # Its labels were sent as prose, as in a blow or a public text that was drafted apart.
    if part:
        pieces = _pieces(rule_set, typed)
        if len(pieces) > 1 or not pieces.keys() <= {_UNLABELLED, part}:
            raise Refusal("other-parts")
        if part != _UNLABELLED and part in pieces:
            typed = pieces[part].with_photos_of(typed)
    sent = set(rule_set.change_lines(old))
    changes = [line for line in rule_set.change_lines(typed) if line not in sent]
    if not (words := _without(typed, changes)):
        raise Refusal("no-words-left")
    return words, changes


def read_parts(
    rule_set: RuleSetUI[Any], origin: Origin, before: Sequence[Prose], after: Sequence[Prose]
) -> tuple[list[Fix], list[str]]:
    """The sent parts of a result whose words differ, and whatever else differs and so has no effect."""
    old, new = rule_set.read_result(*before), rule_set.read_result(*after)
    if _made_public(old, new):
        raise Refusal("part-lost")
    fixed: dict[tuple[Token, ProseId], Prose | None] = {}
    unmade: list[str] = []
    for part in old:
        had, has = rule_set.change_lines(old[part]), rule_set.change_lines(new[part])
        was, now = _without(old[part], had), _without(new[part], has)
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
    rule_set: RuleSetUI[Any], typed: Sequence[Prose], part: str, old: Prose, new: Prose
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
    wanted = _gist(rule_set, typed)
    wanted[part] = new.body.text.split(), wanted[part][1]
    return edited if _gist(rule_set, edited) == wanted else typed


def _made_public(old: dict[str, Prose], new: dict[str, Prose]) -> bool:
    """Whether a line has left the private parts for the public one, as when the label above it is deleted."""

    def lines(parts: dict[str, Prose], public: bool) -> set[str]:
        texts = (prose.body.text for part, prose in parts.items() if (part in (SIGNED, UNSIGNED)) == public)
        return {line.strip() for text in texts for line in text.split("\n")} - {""}

    return bool((lines(old, False) - lines(new, False)) & (lines(new, True) - lines(old, True)))


def _pieces(rule_set: RuleSetUI[Any], typed: Prose) -> dict[str, Prose]:
    return {name: piece for name, piece in rule_set.read_result(typed, Prose()).items() if piece.body.text}


def _gist(rule_set: RuleSetUI[Any], typed: Sequence[Prose]) -> dict[str, tuple[list[str], list[str]]]:
    """The words and the change lines of each part."""
    pieces = ((part, piece, rule_set.change_lines(piece)) for part, piece in rule_set.read_result(*typed).items())
    return {part: (_without(piece, changes).body.text.split(), changes) for part, piece, changes in pieces}


def _without(prose: Prose, lines: Collection[str]) -> Prose:
    unwanted, parts = set(lines), list[Part]()
    for part in prose.parts:
        gone = [line.span() for line in re.finditer(r".+\n?", part.body.text) if line[0].rstrip("\n") in unwanted]
        edges = [0, *(edge for span in gone for edge in span), len(part.body.text)]
        rest = Text.joined(list(part.body.cuts(zip(edges[::2], edges[1::2], strict=True))), "")
        if (body := rest.stripped() if gone else part.body).text or part.photo:
            parts.append(part.model_copy(update={"body": body}))
    return Prose(parts=tuple(parts))
