"""Change lines in a GM's rules: `Золото + 50 за город`, `Сила растёт на 2d6`, `Очки = 5`."""

import re
from collections.abc import Mapping, Sequence

from rules.core.basics import Figure, Refusal
from rules.core.basics.formula_parser import parse
from rules.core.basics.number import exactly
from tgbot.parsing.common.markup import DASHES, is_blank, spelt
from tgbot.parsing.common.vocabulary import Noun, Vocabulary, vocabulary_of
from tgbot.parsing.results.books import with_shares
from tgbot.parsing.results.changes import Stated, read_line
from tgbot.parsing.rules.blank_words import SCHEDULE
from tgbot.parsing.rules.on_line import on_line
from tgbot.parsing.rules.turn_sentences import EACH_TURN, as_change_line

_PICTURE = re.compile("[\u2600-\u27bf\U0001f300-\U0001faff]")
_RANGE = re.compile(r"(?<=[+−-]) ?[0-9]+[-–][0-9]+(?![\w%])")


def says_nothing(typed: str) -> bool:
    return is_blank(typed) or bool(re.match(r"(?:ничего|nothing)\b", typed, re.I))


def changes_in(vocabulary: Vocabulary, typed: str) -> list[Stated] | None:
    """None unless all of the line is surely changes to the sheet that it applies to.

    Whatever else it has, which could not alter them, is their `reason`.
    """
    found = None if _RANGE.search(typed) else read_line(vocabulary, as_change_line(vocabulary, typed))
    sure = found and (found.sure or found.changes == found.otherwise)
    if not found or not sure or any(each.who or each.was or each.rivals for each in found.changes):
        return None
    if not re.fullmatch("[wpbth,]*", vocabulary.read(found.unused).shape) or "🙈" in found.unused:
        return None
    remark = found.unused or "".join(_PICTURE.findall(typed.rstrip(".;")[-3:]))
    return [each._replace(reason=each.reason or remark) for each in found.changes]


def why_unread(typed: str, names: tuple[str, ...], language: str) -> Refusal:
    """If it can, it names the spot that cannot be read."""
    if found := _RANGE.search(typed):
        return Refusal("range-unclear", place=found[0].strip())
    try:
        for name in (each for each in names if re.match(rf"{spelt(each)} ?[+=*×{DASHES}]", typed, re.I)):
            parse(typed[len(name) :].strip(" ="), names, language)
    except Refusal as refusal:
        return refusal
    return Refusal("schedule-unknown" if SCHEDULE.search(EACH_TURN.sub("", typed)) else "growth-unread", place=typed)


def read_growth(
    sections: Mapping[str, Sequence[str]], figures: Sequence[Figure], language: str, names: tuple[str, ...] = ()
) -> None:
    """Lines about one figure add up to its own formula. `names` has all that a formula may name, if that is more."""
    names, by_key = names or tuple(each.name for each in figures), {each.key: each for each in figures}
    vocabulary, times = vocabulary_of(tuple(Noun(each.key, "C", each.name) for each in figures), ()), dict[str, str]()
    for section, typed in ((name, line) for name in ("turn", "first-turn") for line in sections.get(name, ())):
        with on_line(typed):
            if (changes := [] if says_nothing(typed) else changes_in(vocabulary, typed)) is None:
                raise why_unread(typed, names, language)
            for change in changes:
                figure, formula = by_key[change.noun.key], change.value
                if times.setdefault(figure.key, section) != section or (change.sign == "=" and figure.growth):
                    raise Refusal("growth-twice", name=figure.name)
                if change.sign == "=":
                    formula = with_shares(formula, figure.name, names, language, figure, sets=True)
                    itself = re.match(rf"{spelt(figure.name)} ?(?=[+{DASHES}])", formula, re.I)
                    formula = formula[itself.end() :] if itself else f"+ ({formula}) − {figure.name}"
                    times[figure.key] = section if itself else "set"
                added = parse(with_shares(formula, figure.name, names, language, figure), names)
                exactly(added.constant or 0, typed, figure.fractional)
                figure.growth, figure.from_first = parse(f"{figure.growth} {added.text}", names).text, section != "turn"
