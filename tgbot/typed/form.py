"""A pasted form, sorted into fields."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from rules.core import limits
from rules.core.refusal import Refusal
from states.prose import Text
from tgbot.typed.dress import bare, is_blank, is_ornament, undressed, unquoted, without_bullet
from tgbot.typed.labels import Label, Labels, Link, values_of

_LONGEST_TITLE = 80
_OTHER_LABEL = re.compile(r"\n[^\w\n]{0,4}(?:\[b\])?[^\W\d]{2,20}(?: [^\W\d]{2,20})?:(?![ 0-9]{1,4}$)", re.M)
_SENTENCE = re.compile(r"\s*(?:[^\s\d;]+ ){2,}[^\s\d;]+[.!?…]\s*")


@dataclass
class Form:
    values: dict[str, Text] = field(default_factory=dict)
    doubts: dict[str, Refusal] = field(default_factory=dict)
    """The fields that must be asked for, and why."""
    strays: list[Text] = field(default_factory=list)
    """What fits no field, such as «Возраст: 30»."""


@dataclass(frozen=True)
class Blank:
    """The shape of a sheet."""

    labels: Labels
    lines: Collection[str]
    """The fields that take one line."""
    lists: Collection[str]
    story: str = ""
    """The field whose prose may hold anything, even a label."""

    def read(self, body: Text) -> Form | None:
        """None if this is no form, but a plain answer to the first prompt."""
        form = Form()
        labels = self._real_labels(body, form)
        plausible_name = len(body.text) <= limits.SHORT_FIELD and "\n" not in body.text
        if not labels or (plausible_name and len(labels) == 1 and labels[0].link is not Link.COLON):
            return None
        if not is_title(above := body.cut(0, labels[0].start)):
            form.strays.append(undressed(above))
        for label, value in values_of(body, labels):
            self._put(form, label.field, self._own_part(form, label.field, undressed(value)))
        return form

    def _real_labels(self, body: Text, form: Form) -> list[Label]:
        labels: list[Label] = []
        seen: set[str] = set()
        story: Label | None = None
        for label, value in values_of(body, self.labels.find(body, loosely=True)):
            line = value.text.strip().partition("\n")[0]
            if story and label.field in seen:
                continue
            if story and self._reads_as_prose(label, line, story):
                form.doubts[label.field] = Refusal("label-in-story", line=line[:60])
                continue
            form.doubts.pop(label.field, None)
            labels.append(label)
            seen.add(label.field)
            story = label if label.field == self.story and not is_blank(value.text) else None
        return labels

    def _reads_as_prose(self, label: Label, line: str, story: Label) -> bool:
        sentence = bool(_SENTENCE.fullmatch(line[: limits.LONG_FIELD]))
        if label.link is story.link:
            return sentence and label.field in self.lists
        return sentence or label.link is Link.LOOSE

    def _own_part(self, form: Form, name: str, value: Text) -> Text:
        end = re.search("\n", value.text) if name in self.lines else _OTHER_LABEL.search(value.text)
        if name == self.story or not end:
            return value
        if name in self.lists and re.match(r"\n\s*[-•]", end[0]):  # An item with a figure or a remark of its own.
            return value
        if not all(map(is_ornament, value.text[end.start() :].split("\n"))):
            form.strays.append(undressed(value.cut(end.start())))
        return undressed(value.cut(0, end.start()))

    def _put(self, form: Form, name: str, value: Text) -> None:
        if is_blank(value.text):
            return
        if name in self.lines:
            value = Text(text=unquoted(without_bullet(bare(value.text)).rstrip(";,")))
        if not (earlier := form.values.get(name)):
            form.values[name] = value
        elif name in self.lists:
            form.values[name] = Text(text=f"{earlier.text}\n{value.text}")
            limits.check_count(form.values[name].text.split("\n"))
        elif earlier.text != value.text:
            form.doubts[name] = Refusal("given-twice", first=earlier.text[:60], second=value.text[:60])


def is_title(above: Text) -> bool:
    lines = [bare(line) for line in above.text.split("\n") if not is_ornament(line)]
    return len(lines) <= 1 and len("".join(lines)) <= _LONGEST_TITLE and not re.search(r": *\S", "".join(lines))
