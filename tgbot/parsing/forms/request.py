"""A pasted request: one action or several, with or without headings and labels."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field

from rules.core.basics import limits
from states.stored.prose import Text
from tgbot.parsing.common.labels import Label, Labels, Link, values_of
from tgbot.parsing.common.markup import ends_a_sentence, is_blank, is_bulleted, undressed
from tgbot.parsing.forms.form import is_title, title_in

DESCRIPTION, NOTE, HEADING = "description", "note", "heading"

_ACTION = "(?:действие|заявка|акция|приказ|action|request|order)"
_ORDINAL = (
    r"(?:перв|втор|трет|четвёрт|пят)(?:ое|ая|ый|ой|ье|ья|ий)|"
    r"first|second|third|fourth|fifth|[0-9](?:-?[еяой]{1,2}|st|nd|rd|th)?"
)
_IN_WORDS = rf"один|два|три|четыре|пять|one|two|three|four|five|i{{1,3}}|iv|{_ORDINAL}"
_NOTE = (
    r"оффтоп|офф?|оос|вне игры|(?:для )?мастер[ау](?:, вне игры)?|примечание|заметка|ooc|note(?: (?:for|to) the gm)?"
)
_SHARED = {
    HEADING: rf"{_ACTION}(?: номер| number)?(?:(?: )?[№#n]?(?: )?[0-9]{{1,2}}| (?:{_IN_WORDS}))(?:[.)](?=\s|$))?|"
    rf"(?:{_ORDINAL}) {_ACTION}\.?",
    DESCRIPTION: "(?:ролевое |художественное )?описание(?: действия)?|действие|description|action",
    NOTE: _NOTE,
    "target": "против(?: кого)?|жертва|противник|against|target|opponent",
}
_NUMBERED_HEADING = re.compile(
    rf"^[\W_]{{0,8}}+({_ACTION}(?: ?[№#]? ?[0-9]{{1,2}}| (?:{_IN_WORDS})))[.)] ", re.I | re.M
)
_NUMBERED_LINE = re.compile(r"^([0-9]{1,2})[.)] ?(?=[^\s0-9])", re.M)
_MOST_NUMBERED = 5
"""A longer list is the steps of one plan."""
_OTHER_NOTE = re.compile(rf"^(?:[(\[/]{{1,2}} ?(?:{_NOTE}):|\(\(|[pп]\. ?[sс][.:]{{1,2}}|ps:) ?", re.I | re.M)
_LISTS = (NOTE, "assets", "allies", "technologies", "invokes")
_TITLE = re.compile(
    r"(?:мо[ия] |my )?(?:заявк[аи]|приказы|действия|requests?|orders|actions)\b.*|"
    r".*\b(?:ход|turn) ?[№#]? ?[0-9]{1,4}\b.*",
    re.I,
)
_FIRST = re.compile(r"\b0?1(?![0-9])|перв|first|\b(?:один|one|i)\b", re.I)

Sorter = Callable[[str, Text], list[tuple[str, Text]]]
"""Gives the fields that a value really belongs to, where its label can mean several things."""
Fits = Callable[[str, Text], bool]
"""Whether a field could have this value, for this player."""


@dataclass
class PastedAction:
    values: dict[str, Text] = field(default_factory=dict)
    story: list[Text] = field(default_factory=list)
    title: Text = field(default_factory=Text)
    overridden: list[Text] = field(default_factory=list)
    """Values that a later line replaced."""
    remarks: list[str] = field(default_factory=list)
    """What stood in brackets after its labels."""
    opened_with: str = ""
    """Its first field, which is the description unless its labels stand above its story."""
    rest_of_paste: Text = field(default_factory=Text)
    """The actions after this one, as they were typed."""

    @property
    def fields(self) -> dict[str, Text]:
        return self.values | {DESCRIPTION: Text.joined([piece for piece in self.story if piece.text])}

    @property
    def told(self) -> bool:
        return any(piece.text for piece in self.story)

    def take(self, name: str, value: Text) -> None:
        self.opened_with = self.opened_with or (name if value.text else "")
        if name == DESCRIPTION:
            self.story += [value] if value.text else []
        elif name in self.values and name in _LISTS:
            self.values[name] = Text.joined([self.values[name], value], "\n")
        else:
            self.overridden += [self.values[name]] if self.values.get(name, value).text != value.text else []
            self.values[name] = value


@dataclass(frozen=True)
class _Labelled:
    label: Label
    fields: list[tuple[str, Text]]
    after: Text
    """The prose between its value and the next label."""
    end: int

    @property
    def tells(self) -> bool:
        return bool(undressed(self.after).text) or any(name == DESCRIPTION for name, _ in self.fields)


class RequestReader:
    def __init__(
        self, spellings: Mapping[str, str], sort: Sorter, openers: Collection[str] = (), figures: Collection[str] = ()
    ) -> None:
        """A label among `openers` starts an action of its own kind, and its value is that action's description."""
        self._openers, self._sort = openers, sort
        self._stories = (HEADING, DESCRIPTION, NOTE, *openers)
        self._labels = Labels({**_SHARED, **spellings}, figures, prose=self._stories)

    def first_action(self, body: Text, fits: Fits = lambda *_: True) -> PastedAction | None:
        """The first action of a paste, or None if the text is plain prose."""
        if not (labels := self._real_labels(body, fits)):
            return None
        action, first, above = PastedAction(), labels[0], body.cut(0, labels[0].start)
        heads_the_first = first.field == DESCRIPTION or (
            first.field == HEADING and _FIRST.search(body.text[first.start : first.value_start])
        )
        action.title, story = _title_and_story(above, bool(heads_the_first) or _story_is_labelled(labels))
        action.take(DESCRIPTION, story)
        entries: list[_Labelled] = []
        untold = not action.told
        for label, value in values_of(body, labels):
            entries.append(self._entry(body, label, value, untold))
            untold = untold and not entries[-1].tells

        for place, entry in enumerate(entries):
            last = entries[place - 1] if place else None
            if (last or not heads_the_first) and (start := self._next_action(action, entries[:place], entries[place:])):
                action.take(
                    DESCRIPTION, undressed(body.cut(last.end - len(last.after.text), start)) if last else Text()
                )
                action.rest_of_paste = body.cut(start).stripped()
                return action
            for name, value in ([(DESCRIPTION, undressed(last.after))] if last else []) + entry.fields:
                action.take(name, value)
            self._take_hint(action, entry.label)
        action.take(DESCRIPTION, undressed(entries[-1].after))
        return action

    def _take_hint(self, action: PastedAction, label: Label) -> None:
        """«Действие 2 (отдых)» names the action's kind."""
        name, value = self._sort(DESCRIPTION, Text(text=label.hint))[0]
        if label.field == HEADING and name != DESCRIPTION:
            action.take(name, value)
        elif label.hint:
            action.remarks.append(label.hint)

    def _next_action(self, action: PastedAction, behind: list[_Labelled], ahead: list[_Labelled]) -> int | None:
        """Where another action starts, if the first of `ahead` belongs to one. An action needs prose of its own."""
        label, names = ahead[0].label, {name for name, _ in ahead[0].fields}
        between = behind[-1].after.text if behind and undressed(behind[-1].after).text else ""
        if label.field == HEADING or names & set(self._openers) & {label.field}:
            return label.start if action.told or action.values or between else None
        if DESCRIPTION in names:
            again = {e.label.field for e in behind} & {DESCRIPTION, HEADING, *(e.label.field for e in ahead)}
            return label.start if (action.told or between) and action.values and again else None
        if not (repeated := names & action.values.keys()):
            return None
        if between and action.told:  # It is the second action's, but for any lines that cling to the first.
            gap = re.search(r"\n[^\S\n]*\n", between.rstrip())
            return label.start - len(between) + (gap.end() if gap else 0)
        labels_first = not action.told or action.opened_with in repeated
        return label.start if labels_first and (between or action.told) and any(e.tells for e in ahead) else None

    def _real_labels(self, body: Text, fits: Fits) -> list[Label]:
        found = {label.start: label for label in self._labels.find(body)}
        for heading in _NUMBERED_HEADING.finditer(body.text):
            found.setdefault(heading.start(), Label(HEADING, heading.start(), heading.end(), Link.COLON))
            limits.check_count(found)
        labels = sorted(found.values(), key=lambda label: label.start)
        sure = {label.field for label in labels if label.link is Link.COLON}
        labels = [label for label, value in values_of(body, labels) if not self._misfits(label, value, sure, fits)]
        labels = [
            each
            for each, value in values_of(body, labels)
            if not self._is_prose(each, value, len(labels), each is labels[-1])
        ]
        return _with_other_notes(body.text, labels) if labels else _numbered_actions(body.text)

    def _misfits(self, label: Label, value: Text, sure: Collection[str], fits: Fits) -> bool:
        """«Активы — старая лодка.» is a field for whoever has that boat, and «Активы — для богатых.» is prose.

        So is any such sentence about a field that is `sure` to stand elsewhere, with a colon.
        """
        line = value.text.strip().partition("\n")[0]
        if label.link is not Link.DASH or label.field in self._stories or not ends_a_sentence(line) or " " not in line:
            return False
        fields = self._sort(label.field, Text(text=line))
        return label.field in sure or not (line[0].isdigit() or all(fits(*each) for each in fields))

    def _is_prose(self, label: Label, value: Text, count: int, last: bool) -> bool:
        """«Цель — ничто, движение — всё.» is a sentence, and a lone «Цель» is a word."""
        line, _, more = value.text.strip().partition("\n")
        if label.link is not Link.DASH or label.field == HEADING:
            heads_more = label.field == HEADING and not last
            return label.link is Link.NEW_LINE and not line and label.field not in self._openers and not heads_more
        return ends_a_sentence(line) and (label.field in self._openers or " — " in line or (count == 1 and bool(more)))

    def _entry(self, body: Text, label: Label, value: Text, untold: bool) -> _Labelled:
        """While the action is `untold`, a note ends with its paragraph, since the story has to be somewhere."""
        name, length = DESCRIPTION if label.field == HEADING else label.field, len(value.text)
        if label.field in self._openers and (line := value.text.partition("\n")[0].strip()) and is_blank(line):
            return _Labelled(label, [], value.cut(value.text.index(line) + len(line)), label.value_start + length)
        if name == NOTE and body.text[label.start] in "([/":
            end = _end_of_aside(value.text, body.text[label.start])
            own = value.cut(0, len(value.text[:end].rstrip(")] \r")))
        elif name == NOTE and untold and (gap := re.search(r"\S[^\S\n]*\n[^\S\n]*\n", value.text)):
            own = value.cut(0, end := gap.end())
        elif name in (DESCRIPTION, NOTE, *self._openers):
            own, end = value, length
        else:
            own = value.cut(0, end := _end_of_value(value.text, name in _LISTS))
        blank = is_blank(own.text) and name not in (DESCRIPTION, *self._openers)
        return _Labelled(
            label, [] if blank else self._sort(name, undressed(own)), value.cut(end), label.value_start + length
        )


def _numbered_actions(text: str) -> list[Label]:
    """In a text that is only a short numbered list, each item is an action. Once the first is sent, it starts at 2."""
    items = list(_NUMBERED_LINE.finditer(text))
    numbers = [int(item[1]) for item in items]
    if not items or not 1 < numbers[-1] <= _MOST_NUMBERED or numbers != list(range(numbers[0], numbers[-1] + 1)):
        return []
    if (above := text[: items[0].start()].strip()) and not (is_title(Text(text=above)) and _TITLE.fullmatch(above)):
        return []
    return _with_other_notes(text, [Label(HEADING, item.start(), item.end(), Link.COLON) for item in items])


def _with_other_notes(text: str, labels: list[Label]) -> list[Label]:
    """A P.S. is out of character at the very top or below a field. In the midst of a story, it is part of a letter."""
    found = {label.start: label for label in labels}
    fields_start = min(
        (label.start for label in labels if label.field not in (DESCRIPTION, HEADING)), default=len(text)
    )
    for note in _OTHER_NOTE.finditer(text):
        if note[0][0] in "([/" or not 0 < note.start() < fields_start:
            found[note.start()] = Label(NOTE, note.start(), note.end(), Link.LOOSE)
            limits.check_count(found)
    return sorted(found.values(), key=lambda label: label.start)


def _story_is_labelled(labels: list[Label]) -> bool:
    """Whether every action has a label for its description, so that what stands above them all is none."""
    counts = Counter(label.field for label in labels if label.field not in _LISTS)
    return not counts[HEADING] and 0 < counts[DESCRIPTION] == max(counts.values())


def _title_and_story(above: Text, story_is_below: bool) -> tuple[Text, Text]:
    """Split what stands above the first label."""
    if story_is_below and is_title(above):
        return title_in(above), Text()
    above = above.stripped()
    line = above.cut(0, len(above.text.partition("\n")[0]))
    if is_title(line) and _TITLE.fullmatch(title_in(line).text):
        return title_in(line), undressed(above.cut(len(line.text)))
    return Text(), undressed(above)


def _end_of_aside(text: str, opened_with: str) -> int:
    """At the first line that ends with a closing bracket, if its paragraph has one. Otherwise it is one line."""
    closed = re.search(r"[)\]][^\S\n]*$", re.split(r"\n[^\S\n]*\n", text, maxsplit=1)[0], re.M)
    return closed.end() if closed and opened_with != "/" else next(_lines(text)).end()


def _end_of_value(text: str, is_list: bool) -> int:
    """A value is one line, on the label's own or below it. A list goes on in the lines that hang from it."""
    end, below = 0, not text.partition("\n")[0].strip()
    for line in _lines(text):
        item = line[0].strip() and (is_bulleted(line[0]) or below) and not ends_a_sentence(line[0])
        if end and not (is_list and item):
            break
        end = line.end() if line[0].strip() else 0
    return end


def _lines(text: str) -> Iterator[re.Match[str]]:
    return re.finditer(r"^.*$", text, re.M)
