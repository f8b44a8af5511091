"""A backstory, after all or part of its sheet has been pasted again."""

import re
from itertools import pairwise
from typing import NamedTuple

from states.stored.prose import Text
from tgbot.parsing.common.markup import LINK, NUMBERING, comparable
from tgbot.parsing.forms.headings import usual_title

_SET_APART = re.compile(rf"{NUMBERING}|{LINK}")


class Revised(NamedTuple):
    backstory: Text
    replaced: Text
    """What is in it no longer."""


def revise(old: Text, new: Text, retold: bool, whole: bool) -> Revised:
    """A section of `new` replaces its namesake. If `retold`, so does the untitled prose; if `whole`, nothing stays."""
    fresh = _sections(new)
    titles, texts = {_title(each) for each in fresh} - {None}, {comparable(each.text) for each in fresh}
    kept, replaced = [], []
    for section in _sections(old):
        title = _title(section)
        if comparable(section.text) in texts:
            continue
        if whole or title in titles or (retold and not title and not _SET_APART.match(section.text)):
            replaced.append(section)
        else:
            kept.append(section)
    both = [each for each in (Text.joined(kept, "").stripped(), new) if each.text]
    return Revised(Text.joined(both), Text.joined(replaced, "").stripped())


def _title(section: Text) -> str | None:
    return usual_title(section.text.partition("\n")[0])


def _sections(story: Text) -> list[Text]:
    """Each starts at a paragraph or at a heading, and keeps the line breaks after it."""
    starts, end = [0], 0
    for line in re.finditer(r"^[^\S\n]*+\S.*", story.text, re.M):
        if end and (line.start() > end + 1 or usual_title(line[0])):
            starts.append(line.start())
        end = line.end()
    return [each for each in story.cuts(pairwise([*starts, len(story.text)])) if each.text]
