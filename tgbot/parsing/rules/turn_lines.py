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

_EVERY_PLAYER = re.compile(r",? (?:(?:у|для) каждого|каждому|(?:rolled )?for each player)(?: игрок\w)?$", re.I)
_EVERYBODY = re.compile(
    r"^(?:(?:each|every|кажд\w+) \w+|everyone|you|they|все|вы|они?|also|ещ[её]) "
    r"(?=(?:получа|теря)[ею]те? |(?:gets?|gains?|loses?|pays?) )",
    re.I,
)
_IDLE = re.compile(
    r"(?:(?<=per )|(?<=each )|(?<=every ))point of |(?<=[0-9] )(?:extra|more) |(?<=кажд.. )единиц\w |"
    r"^(?:income|доход): (?=[-+−])",
    re.I,
)
_INCOME_OPENS = r"(?:income|tax(?:es)?|доход|налоги?)(?: is| are)?(?: now| теперь)?(?::| [–—])? (?=[0-9]+ [^\W\d])"
_INCOME = re.compile(rf"^{_INCOME_OPENS}|^(?=[0-9]+ \w+ с )", re.I)
EACH_TURN = re.compile(r"(?:,? \(?(?:каждый ход|[вз]а? ход|(?:each|every|a|per) turn)\)?| ?/ ?(?:ход|turn))$", re.I)
_ROUNDED = re.compile(
    r"(?P<sign>[-+−]) ?(?P<term>[^-+−]+?),? \(?(?:(?:с )?округл\w+|round(?:ed|ing)?) (?:(?P<up>вверх|up)|вниз|"
    r"down)\)?$",
    re.I,
)
_FOR_EACH = re.compile(
    r"(?:each|every|кажд\w+) (?P<of>[\w ]{1,40}?) (?:(?P<takes>eats|consumes|needs|loses|съедает|ест|потребляет)|"
    r"pays|yields|produces|gives|платит|приносит|да[её]т) (?=(?:[^\W\d][\w ]{0,40} )?\+?(?P<amount>[0-9][0-9.,]*))"
    r"(?P<what>\+?[0-9][0-9.,]* [\w ]{1,40}|[^\W\d][\w ]{0,40} \+[0-9][0-9.,]*)",
    re.I,
)
_PICTURE = re.compile("[\u2600-\u27bf\U0001f300-\U0001faff]")
_RANGE = re.compile(r"(?<=[+−-]) ?[0-9]+[-–][0-9]+(?![\w%])")


def is_for_each(typed: str) -> bool:
    """ "Each citizen eats 1 food", if its nouns are the game's."""
    taxed = re.match(rf"(?i){_INCOME_OPENS}.* (?:per|for each|за|с) (?!ход|turn)", typed)
    return bool(taxed or _FOR_EACH.fullmatch(EACH_TURN.sub("", typed.rstrip("."))))


def says_nothing(typed: str) -> bool:
    return is_blank(typed) or bool(re.match(r"(?:ничего|nothing)\b", typed, re.I))


def changes_in(vocabulary: Vocabulary, typed: str) -> list[Stated] | None:
    """None unless all of the line is surely changes to the sheet that it applies to.

    Whatever else it has, which could not alter them, is their `reason`.
    """
    typed = _IDLE.sub("", _INCOME.sub("+", typed.rstrip(".;")))
    typed = (
        re.sub(r"(?i) с (?:каждо\w+ |единицы )+|(?<=[^\W\d]) с (?=\w+$)", " за каждый ", typed)
        if typed[:1] == "+"
        else typed
    )
    typed = re.sub(r"(?i)(?<=\w) (?:a|per|each) turn(?= (?:for|to) the )", "", typed)
    if (tail := EACH_TURN.search(typed)) and not vocabulary.read(typed).shape.endswith("C"):
        typed = typed[: tail.start()]
    if (said := _FOR_EACH.fullmatch(typed)) and vocabulary.read(said["of"]).shape == "C":
        what = said["what"].replace(said["amount"], "", 1).strip("+ ")
        typed = f"{what} {'−' if said['takes'] else '+'} {said['amount']} × {said['of']}"
    if not re.match("eC", vocabulary.read(typed).shape):  # "Each port loses…" is not "each nation loses…".
        typed = _EVERYBODY.sub("", typed)
    typed = re.sub(r"(?<=[^\W\d]) ?%", " / 100", typed)
    typed = _ROUNDED.sub(lambda said: f"{said['sign']} {'ceil' if said['up'] else 'floor'}({said['term']})", typed)
    typed = re.sub(r"(?i)^(?:gets?|gains?|получа[ею]т) (?=\+)", "", typed)
    text = re.sub(r"(?i)\(((?:per|за кажд|for each).*)\)", r"\1", _EVERY_PLAYER.sub("", typed))
    if _RANGE.search(text):
        return None
    text = re.sub(r"(?i) (?:за каждые|for (?:each|every)|per) ([0-9]+) ([^\W\d][\w ]*)", r" × floor(\2 / \1)", text)
    text = re.sub(r"(?i) (?:за|for) (?!кажд|each|every|(?:the next )?\w+ turns?\b|the )", " за каждый ", text)
    found = read_line(vocabulary, re.sub(rf"(?<=\w) [{DASHES}] (?=[0-9])", " −", text))
    sure = found and (found.sure or found.changes == found.otherwise)
    if not found or not sure or any(each.who or each.was or each.rivals for each in found.changes):
        return None
    if not re.fullmatch("[wpbth,]*", vocabulary.read(found.unused).shape) or "🙈" in found.unused:
        return None
    remark = found.unused or "".join(_PICTURE.findall(typed[-3:]))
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
