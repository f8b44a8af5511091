"""A pasted request: one action or several, with or without headings and labels."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field

from rules.core import limits
from states.prose import Text
from tgbot.typed.dress import is_blank, is_bulleted, undressed
from tgbot.typed.form import is_title
from tgbot.typed.labels import Label, Labels, Link, values_of

DESCRIPTION, NOTE, HEADING = "description", "note", "heading"

_ACTION = "(?:действие|заявка|акция|action|request)"
_ORDINAL = (
    r"(?:перв|втор|трет|четвёрт|пят)(?:ое|ая|ье|ья)|first|second|third|fourth|fifth|[0-9](?:-?[еяо]{1,2}|st|nd|rd|th)?"
)
_SHARED = {
    HEADING: rf"{_ACTION}(?: )?[№#n]?(?: )?[0-9]{{1,2}}(?:[.)](?=\s|$))?|(?:{_ORDINAL}) {_ACTION}\.?",
    DESCRIPTION: "(?:ролевое |художественное )?описание(?: действия)?|действие|description|action",
    NOTE: r"оффтоп|офф?|вне игры|мастеру(?:, вне игры)?|примечание|заметка|p\.?s\.?|ooc|note(?: (?:for|to) the gm)?",
    "target": "против(?: кого)?|жертва|противник|against|target|opponent",
}
_NUMBERED_HEADING = re.compile(rf"^[\W_]{{0,8}}({_ACTION} ?[№#]? ?[0-9]{{1,2}})[.)] ", re.I | re.M)
_FIRST = re.compile(r"\b0?1(?![0-9])|перв|first", re.I)

Sorter = Callable[[str, Text], list[tuple[str, Text]]]
"""Gives the fields that a value really belongs to, where its label can mean several things."""


@dataclass
class PastedAction:
    values: dict[str, Text] = field(default_factory=dict)
    story: list[Text] = field(default_factory=list)
    rest_of_paste: Text = field(default_factory=Text)
    """The actions after this one, as they were typed."""

    @property
    def fields(self) -> dict[str, Text]:
        return self.values | {DESCRIPTION: Text.joined([piece for piece in self.story if piece.text])}


class RequestReader:
    def __init__(self, spellings: Mapping[str, str], sort: Sorter, openers: Collection[str] = ()) -> None:
        """A label among `openers` starts an action of its own kind, and its value is that action's description."""
        self._openers, self._sort = openers, sort
        prose = (HEADING, DESCRIPTION, NOTE, *openers)
        self._labels = Labels({**_SHARED, **spellings}, figures=["stress"], prose=prose)

    def first_action(self, body: Text) -> PastedAction | None:
        """None if this is plain prose."""
        if not (labels := self._real_labels(body)):
            return None
        action, first, above = PastedAction(), labels[0], body.cut(0, labels[0].start)
        heads_the_first = first.field == DESCRIPTION or (
            first.field == HEADING and _FIRST.search(body.text[first.start : first.value_start])
        )
        if not (heads_the_first and is_title(above)):
            action.story.append(undressed(above))
        tail: int | None = None
        for label, value in values_of(body, labels):
            fields, after = self._split(label, value)
            if not (label is first and heads_the_first) and self._starts_another(action, label, fields):
                # Prose that stands between two actions' labels is the second one's, unless the first has no other.
                if tail is not None and label.field not in (HEADING, DESCRIPTION, *self._openers) and action.story[:-1]:
                    action.story.pop()
                    action.rest_of_paste = body.cut(tail).stripped()
                else:
                    action.rest_of_paste = body.cut(label.start).stripped()
                break
            action.story = [piece for piece in action.story if piece.text]
            action.story += (text for name, text in fields if name == DESCRIPTION)
            action.values |= {name: text for name, text in fields if name != DESCRIPTION}
            tail = label.value_start + len(value.text) - len(after.text) if undressed(after).text else None
            action.story += [undressed(after)] if tail is not None else []
        return action

    def _real_labels(self, body: Text) -> list[Label]:
        found = {label.start: label for label in self._labels.find(body)}
        for heading in _NUMBERED_HEADING.finditer(body.text):
            found.setdefault(heading.start(), Label(HEADING, heading.start(), heading.end(), Link.COLON))
            limits.check_count(found)
        labels = sorted(found.values(), key=lambda label: label.start)
        return [label for label, value in values_of(body, labels) if not self._is_prose(label, value, len(labels))]

    def _is_prose(self, label: Label, value: Text, count: int) -> bool:
        """«Цель — ничто, движение — всё.» is a sentence, and a lone «Цель» is a word."""
        line, _, more = value.text.strip().partition("\n")
        if label.link is not Link.DASH or label.field == HEADING:
            return label.link is Link.NEW_LINE and not line and label.field not in self._openers
        sentence = line.rstrip().endswith(tuple(".!?…"))
        return sentence and (label.field in self._openers or " — " in line or (count == 1 and bool(more)))

    def _split(self, label: Label, value: Text) -> tuple[list[tuple[str, Text]], Text]:
        """What a label's value says, and the prose that follows it."""
        if label.field in (HEADING, DESCRIPTION, NOTE, *self._openers):
            return self._sort(DESCRIPTION if label.field == HEADING else label.field, undressed(value)), Text()
        end = _end_of_value(value.text)
        own = undressed(value.cut(0, end))
        return [] if is_blank(own.text) else self._sort(label.field, own), value.cut(end)

    def _starts_another(self, action: PastedAction, label: Label, fields: list[tuple[str, Text]]) -> bool:
        told = any(piece.text for piece in action.story)
        if label.field in (HEADING, *self._openers):
            return told or bool(action.values)
        names = {name for name, _ in fields}
        return bool(names & action.values.keys()) or (DESCRIPTION in names and told and bool(action.values))


def _end_of_value(text: str) -> int:
    """A value is one line, on the label's own or below it, with any list that hangs from it."""
    end, below = 0, not text.partition("\n")[0].strip()
    for line in _lines(text):
        if not end:
            end = line.end() if line[0].strip() else 0
        elif line[0].strip() and (is_bulleted(line[0]) or below) and not line[0].rstrip().endswith(tuple(".!?…")):
            end = line.end()
        else:
            break
    return end


def _lines(text: str) -> Iterator[re.Match[str]]:
    return re.finditer(r"^.*$", text, re.M)
