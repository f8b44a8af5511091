"""A pasted form, sorted into fields."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from rules.core.basics import NUMBER, Refusal, limits
from states.stored.prose import Text
from tgbot.parsing.common.labels import Label, Labels, Link, values_of
from tgbot.parsing.common.markup import (
    DASHES,
    LINK,
    NUMBERING,
    bare,
    is_blank,
    is_ornament,
    undressed,
    unquoted,
    without_bullet,
    without_full_stop,
)
from tgbot.parsing.forms.headings import Headings, Shape, is_usual, usual_title, with_plain_titles
from tgbot.parsing.forms.run_together import LineBreaker

BACKSTORY = "backstory"
"""The field whose prose may hold anything, even a label. Whatever fits no other field goes to it."""

_LONGEST_TITLE, _MOST_NAME_WORDS = 80, 8
_LONGEST = {Shape.LINE: limits.SHORT_FIELD, Shape.PROSE: limits.LONG_FIELD, Shape.LIST: limits.PROSE}
_OTHER_LABEL = rf"(?:{NUMBERING})?[^\w\n•{DASHES}]{{0,4}}(?:\[b\])?[^\W\d]{{2,20}}(?: [^\W\d]{{1,20}}){{0,3}}"
_WITH_COLON = re.compile(
    rf"\n(?P<bullet>[•{DASHES}] )?{_OTHER_LABEL}:(?![^\n]{{0,200}}\+2)(?P<figure>[ 0-9]{{1,4}}\r?$)?", re.M
)
_WITH_DASH = re.compile(rf"\n{_OTHER_LABEL} [{DASHES}] [^\W\d]")
_DASHED = re.compile(rf"\s*[•{DASHES}] ")
_FIGURE = re.compile(rf"\W*{NUMBER}(?: ?/ ?{NUMBER}|[a-zа-я]{{1,2}})?\W*", re.I)
_NEW_PARAGRAPH = re.compile(r"\n[^\S\n]*\n(?=\w(?![.)])[^\n(]{20,}[.!?…]\r?$)", re.M)
_SENTENCE = re.compile(r"\s*(?:[^\s\d;]+ ){2,}[^\s\d;]+[.!?…]\s*")


@dataclass
class Form:
    values: dict[str, Text] = field(default_factory=dict)
    doubts: dict[str, Refusal] = field(default_factory=dict)
    """The fields that must be asked for, and why."""
    title: Text = field(default_factory=Text)
    strays: list[Text] = field(default_factory=list)
    """What fits no field, such as «Возраст: 30», and among it the backstory in its place."""
    labelled: set[str] = field(default_factory=set)
    """The fields whose labels it has."""
    emptied: set[str] = field(default_factory=set)
    """The fields that it answers with «нет» or a dash."""
    retold: bool = False
    """Whether it has a backstory under that label."""

    @property
    def backstory(self) -> Text:
        return Text.joined([each for each in self.strays if each.text])


@dataclass(frozen=True)
class Blank:
    """The shape of a sheet."""

    labels: Labels
    lines: Collection[str]
    """The fields that take one line."""
    lists: Collection[str]
    numeric: Collection[str]
    """The fields that hold figures. With only words under it, such a label is a heading like any other."""
    long_prose: bool = False
    """Whether any other field may be as long as a backstory."""
    described: Collection[str] = ()
    """The lists whose items may have a dash and a description."""

    def read(self, body: Text) -> Form | None:
        """None if this is no form, but a name."""
        form, body = Form(), self._breaker.broken(body)
        labels = self._real_labels(body, form)
        if not labels or (len(labels) == 1 and labels[0].link is not Link.COLON and _may_be_a_name(body)):
            return None if _may_be_a_name(body) else Form(strays=[undressed(with_plain_titles(body))])
        if is_title(above := body.cut(0, labels[0].start)):
            form.title = title_in(above)
        else:
            form.strays.append(undressed(with_plain_titles(above)))
        headings = Headings(body)
        for label, value in values_of(body, labels):
            form.labelled.add(label.field)
            title, end = body.text[label.start : label.value_start], label.value_start + len(value.text)
            if label.field == BACKSTORY:
                story = undressed(with_plain_titles(value) if bare(title) != title.strip() or "#" in title else value)
                form.strays += [] if is_blank(story.text) else [story]
                form.retold = form.retold or not is_blank(story.text)
                continue
            heading = headings.first_after(label.start, label.value_start, end, self._shape(label.field))
            own = len(value.text) if heading is None else heading - label.value_start
            self._take(form, label.field, title, value.cut(0, own))
            form.strays += [] if heading is None else [undressed(with_plain_titles(value.cut(own)))]
        return form

    @cached_property
    def _breaker(self) -> LineBreaker:
        return LineBreaker("|".join(self.labels.spellings.values()), self.labels.spellings[BACKSTORY])

    def _shape(self, name: str) -> Shape:
        return Shape.LINE if name in self.lines else Shape.LIST if name in self.lists else Shape.PROSE

    def _take(self, form: Form, name: str, title: str, value: Text) -> None:
        """What cannot be this field's value goes to the backstory, with its title."""
        place = len(form.strays)
        own = self._own_part(form, name, value, ":" in title)
        shape = self._shape(name)
        longest = limits.PROSE if self.long_prose and shape is Shape.PROSE else _LONGEST[shape]
        if len(own.text) > longest:
            form.doubts[name] = Refusal("too-long-for-field", limit=longest)
        worded = name in self.numeric and not is_blank(own.text) and not re.search("[0-9]", own.text)
        heads_a_table = "|" in title and name in self.lines and is_usual(own.text.partition("|")[0].strip())
        if len(own.text) > longest or worded or heads_a_table:
            del form.strays[place:]
            form.strays.append(undressed(with_plain_titles(Text.joined([Text(text=title), value], ""))))
        else:
            self._put(form, name, own)

    def _real_labels(self, body: Text, form: Form) -> list[Label]:
        labels: list[Label] = []
        seen: set[str] = set()
        story: Label | None = None
        found = self.labels.find(body, loosely=True)
        last = {label.field: label for label in found}
        for label, value in values_of(body, found):
            line = value.text.strip().partition("\n")[0]
            if label.field in self.numeric and label.field in self.lists and not line:
                story = None  # Ratings may stand anywhere, and under several labels.
            if story and (label.field in seen or (label.field not in self.lists and last[label.field] is not label)):
                continue
            if story and label.field in self.labels.figures and not (is_blank(line) or _FIGURE.fullmatch(bare(line))):
                continue  # «Reward: 50 guineas», on a poster.
            if labels and self._is_item(body, label, labels[-1]):
                continue
            if story and self._reads_as_prose(label, line, story):
                form.doubts[label.field] = Refusal("label-in-story", line=line[:60])
                continue
            form.doubts.pop(label.field, None)
            labels.append(label)
            seen.add(label.field)
            story = label if label.field == BACKSTORY and not is_blank(value.text) else None
        return labels

    def _is_item(self, body: Text, label: Label, above: Label) -> bool:
        """«- Технологии — наше всё», in a list of aspects."""
        hangs = _DASHED.match(body.text, label.start) and not _DASHED.match(body.text, above.start)
        return bool(hangs) and label.link in (Link.DASH, Link.LOOSE) and above.field in self.lists

    def _reads_as_prose(self, label: Label, line: str, story: Label) -> bool:
        sentence = bool(_SENTENCE.fullmatch(line[: limits.LONG_FIELD]))
        if label.link is story.link:
            return sentence and label.field in self.lists
        return sentence or label.link is Link.LOOSE

    def _own_part(self, form: Form, name: str, value: Text, with_colon: bool) -> Text:
        """Cuts off whatever follows the value and has no label that we know."""
        below, value = not bare(value.text.partition("\n")[0]), undressed(value)
        ends = [_other_field(value.text, below), _NEW_PARAGRAPH.search(value.text) if name in self.lists else None]
        dashed = _dashed_field(value.text, among_items=with_colon and name in self.described)
        ends += [re.search("\n", value.text) if name in self.lines else None if below else dashed]
        if (end := min((each.start() for each in ends if each), default=None)) is None:
            return value
        if not all(map(is_ornament, value.text[end:].split("\n"))):
            form.strays.append(stray := undressed(with_plain_titles(value.cut(end))))
            after_gap = value.text[:end].rstrip("\r ").endswith("\n") or _NEW_PARAGRAPH.match(value.text, end)
            odd_one = with_colon and dashed and dashed.start() == end and not _has_usual_title(dashed)
            if (below or odd_one) and name in self.lists and not after_gap:
                form.doubts[name] = Refusal("item-or-field", line=stray.text.partition("\n")[0][:60])
        return undressed(value.cut(0, end))

    def _put(self, form: Form, name: str, value: Text) -> None:
        if is_blank(value.text):
            form.emptied |= {name} if value.text else set()
            return
        value = value.cut(0, len(value.text.rstrip(";,")))
        if name in self.lines:
            value = Text(text=unquoted(without_full_stop(bare(without_bullet(bare(value.text)).rstrip(";,")))))
        if not (earlier := form.values.get(name)):
            form.values[name] = value
        elif name in self.lists:
            form.values[name] = Text(text=f"{earlier.text}\n{value.text}")
            limits.check_count(form.values[name].text.split("\n"))
        elif earlier.text != value.text and name in form.doubts:
            form.strays.append(value)
        elif earlier.text != value.text:
            form.doubts[name] = Refusal("given-twice", first=earlier.text[:60], second=value.text[:60])
            form.strays += [each for each in (earlier, value) if len(each.text) > 60]


def _may_be_a_name(body: Text) -> bool:
    """A name is shown to everyone, so it is never several lines, a link, a heading with its answer, or a story."""
    text = body.text.strip()
    if "\n" in text or re.search(LINK, text, re.I) or any(span.url for span in body.spans):
        return False
    return len(text.split()) <= _MOST_NAME_WORDS and text.count(": ") < (1 if usual_title(text) else 2)


def _other_field(value: str, below: bool) -> re.Match[str] | None:
    """«Нож: 5» is an item after «Лодка: 20», and so is a bulleted line in a list that stands `below` its label."""
    priced = re.match(r"[^\n]*:[ 0-9]{1,4}\r?$", value, re.M)
    found = (each for each in _WITH_COLON.finditer(value) if not (each["figure"] and priced))
    return next((each for each in found if not (each["bullet"] and below)), None)


def _dashed_field(value: str, among_items: bool) -> re.Match[str] | None:
    """Where labels take a colon, «Дирижабли - разведка» right under an item is another item."""
    for found in _WITH_DASH.finditer(value):
        if not among_items or _has_usual_title(found) or value[: found.start()].rstrip("\r ").endswith("\n"):
            return found
    return None


def _has_usual_title(dashed: re.Match[str]) -> bool:
    return is_usual(without_bullet(bare(dashed[0][: -len(" - x")])))


def of_owner(names: str, english: str, russian: str) -> str:
    """A label may say whose it is: "Character's name", «Имя героя»."""
    before = rf"(?:{english})(?:['’]s)? |your |my |ваш[аеи]? |мо[еёяий] "
    after = rf" (?:(?:мо|тво|сво|ваш)(?:его|ей) )?(?:{russian})| of (?:the |my |your )?(?:{english})"
    return rf"(?:{before})?(?:{names})(?:{after})?"


def is_title(above: Text) -> bool:
    """One short line that is no sentence and no field."""
    title = title_in(above).text
    return len(title) <= _LONGEST_TITLE and not re.search(r"\n|: *\S|[.!?…]$", title)


def title_in(above: Text) -> Text:
    return Text(text="\n".join(bare(line) for line in above.text.split("\n") if not is_ornament(line)))
