"""The public text of a result. It runs from `Всем:` to the next label, change line or the end of its message.

Where that end is in doubt, it comes early: the words that are left go to the player, and give nothing away.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise

from rules.core.publishing import SIGNED, UNSIGNED
from rules.core.refusal import Refusal
from states.prose import Part, Prose, Text
from tgbot.parsing.labels import HEADING, Label, Labels, Link
from tgbot.parsing.markup import DASHES, is_blank

_EVERYONE = "всем|(?:текст )?для всех|(?:to |for )?every(?:one|body)|(?:to|for) all"
_NAMELESS = "без подписи|анонимно|unsigned|anonymously"
_PRIVATE, _ADDRESS, _AFRESH = "private", "address", "afresh"
_ONLY = r"(?:лично|только|privately|only)(?: \w{1,30}){1,3}"
"""Without a colon or a dash after it, this is plain prose: «Только ветер воет.»"""
_NAMES = {
    UNSIGNED: f"(?:{_EVERYONE}),? (?:{_NAMELESS})",
    SIGNED: _EVERYONE,
    _PRIVATE: "лично|privately",
    _ADDRESS: f"{_ONLY}|тебе|вам|игроку|(?:в )?личк[уе]|приватно|отписка|"
    "тайно|секретно|secretly|private|(?:to|for) (?:you|the player)|player|result",
}
"""An address ends a public text as `Лично:` does, but stays in the prose."""
_LABELS = Labels(_NAMES, prose=_NAMES)
_BACK_TO_THE_RESULT = re.compile(r"[^\w\n]*(?:лично|privately|отписка|result)[^\w\n]*[:：]", re.I)
_NAMELESS_AFTER = re.compile(rf"\s*(?:\((?:{_NAMELESS})\)[:.,]?|(?:{_NAMELESS}) ?(?:[:.{DASHES}]|$))", re.I | re.M)
_PROBE = "\0"

Reader = Callable[[Prose], dict[str, Prose]]


def with_public(
    typed: Prose, labels: Labels, read: Reader, is_change: Callable[[str], bool] = lambda _: False
) -> dict[str, Prose]:
    """The parts of a result. Any of the rule set's `labels` ends a public text, and `read` sorts all that is private.

    `Лично:` ends any labelled part, and leads back to the result itself. Photos stay private.
    """
    runs: list[list[Part]] = [[]]
    found: dict[str, list[Part]] = {SIGNED: [], UNSIGNED: []}
    for part in typed.parts:
        for field, body in _pieces(part.body, labels, is_change):
            if field == _PRIVATE:
                runs[-1].append(Part(body=body))
            elif field == _AFRESH:
                runs.append([Part(body=body)])
            else:
                found[field] += [Part(body=body)] if body.text and not is_blank(body.text) else []
                runs.append([])  # What follows must not join the labelled part that stood before it.
        runs[-1] += (Part(photo=photo) for photo in part.photos)
    for run in runs:
        for field, prose in read(Prose(parts=tuple(run))).items():
            found.setdefault(field, []).extend(prose.parts)
    return {field: Prose(parts=tuple(parts)) for field, parts in found.items()}


def public_of(pieces: Mapping[str, Prose]) -> Prose:
    if pieces[SIGNED] and pieces[UNSIGNED]:
        raise Refusal("public-twice")
    return pieces[SIGNED] or pieces[UNSIGNED]


def in_one_message(typed: Prose, read: Reader, privately: str) -> Text:
    """A result's messages as one text that `read` sorts as before: a label stands where a message's end was enough."""
    bodies = [part.body for part in typed.parts if part.body.text]
    joined = bodies[:1]
    probe = Text(text=f"x{_PROBE}")

    def probed(*messages: Text) -> list[str]:
        pieces = read(Prose(parts=tuple(Part(body=each) for each in messages)))
        return [field for field, prose in pieces.items() if prose.body.text.endswith(_PROBE)]

    for place, body in enumerate(bodies[1:], 1):
        before = bodies[max(place - 2, 0) : place]  # A label may have had a message to itself.
        runs_on = probed(Text.joined([*joined[-2:], probe])) != probed(*before, probe)
        joined.append(Text.joined([Text(text=privately), body], "\n") if runs_on else body)
    return Text.joined(joined)


def _pieces(body: Text, labels: Labels, is_change: Callable[[str], bool]) -> Iterator[tuple[str, Text]]:
    edges = {each.start: _edge(body, each, is_change) for each in _LABELS.find(body)}
    if not edges:
        yield _PRIVATE, body
        return
    edges |= {each.start: (_PRIVATE, each.start) for each in labels.find(body)}
    for at, following in pairwise([*sorted(edges), len(body.text)]):
        field, start = edges[at]
        if (
            field in (SIGNED, UNSIGNED)
            and (end := _early_end(body.text, start, following, labels, is_change)) is not None
        ):
            edges[end] = _PRIVATE, end
    fields, starts, ends = [_PRIVATE], [0], []
    for at, (field, start) in sorted(edges.items()):
        if field != _PRIVATE or fields[-1] != _PRIVATE:
            fields.append(field)
            starts.append(start)
            ends.append(at)
    for field, piece in zip(fields, body.cuts(zip(starts, [*ends, len(body.text)], strict=True)), strict=True):
        yield field, piece.stripped()


def _early_end(text: str, start: int, end: int, labels: Labels, is_change: Callable[[str], bool]) -> int | None:
    """Where a public text stops short of the next sure label, if it does."""
    names = "|".join((_NAMES[_PRIVATE], _NAMES[_ADDRESS], *labels.spellings.values()))
    loose = re.compile(rf"\W{{0,9}}(?!{_ONLY})(?:{names}) ?[^\w\s,]", re.I)
    inline = re.compile(rf"(?:(?<=[.!?…;] )|(?<= )(?=[A-ZА-Я])|\()(?i:{names})[:)]")
    for line in re.compile(r".+").finditer(text, start, end):
        if line.start() == start:
            if line[0].strip() and is_blank(line[0]):  # «Всем: нет» is all that there is of it.
                return line.end() if line.end() < end else None
        elif HEADING.match(line[0]) or loose.match(line[0]) or is_change(line[0]):
            return line.start()
        if found := inline.search(text, *line.span()):
            return found.start()
    return None


def _edge(body: Text, label: Label, is_change: Callable[[str], bool]) -> tuple[str, int]:
    """The part that a label starts, and where its words begin."""
    if label.field in (_PRIVATE, _ADDRESS):
        spent = label.field == _PRIVATE and label.link is Link.COLON
        afresh = spent or _BACK_TO_THE_RESULT.match(body.text, label.start)
        return _AFRESH if afresh else _PRIVATE, label.value_start if spent else label.start
    if not (field := _public_field(body, label, is_change)):
        return _PRIVATE, label.start
    nameless = _NAMELESS_AFTER.match(body.text, label.value_start)
    return (UNSIGNED, nameless.end()) if nameless else (field, label.value_start)


def _public_field(body: Text, label: Label, is_change: Callable[[str], bool]) -> str | None:
    """Only a colon makes a label of so common a word, and not in speech or with a proviso: «Всем (кроме Анны):»."""
    head = body.text[label.start : label.value_start]
    if label.link is not Link.COLON or not re.search("[:：]", head) or re.match(rf"\s*[{DASHES}]", head):
        return None
    value, _, rest = body.text[label.value_start :].partition("\n")
    below = rest.lstrip().partition("\n")[0]
    if is_change(head + value) or (label.field == SIGNED and not label.hint and not value.strip() and is_change(below)):
        return None  # It says whom a change is for.
    if label.hint:
        return UNSIGNED if re.fullmatch(_NAMELESS, label.hint.strip(), re.I) else None
    return label.field
