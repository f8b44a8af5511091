"""A rule that is written as a sentence, put as a change line: "Each citizen eats 1 food", «Налог 5 золота с города»."""

import re

from tgbot.parsing.common.markup import DASHES
from tgbot.parsing.common.vocabulary import Vocabulary

_EVERY_PLAYER = re.compile(r",? (?:(?:у|для) каждого|каждому|(?:rolled )?for each player)(?: игрок\w)?$", re.I)
_EVERYBODY = re.compile(
    r"^(?:(?:each|every|кажд\w+) \w+|everyone|you|they|все|вы|они?|also|ещ[её]) "
    r"(?=(?:получа|теря)[ею]те? |(?:gets?|gains?|loses?|pays?) )",
    re.I,
)
_IDLE = re.compile(
    r"(?:(?<=per )|(?<=each )|(?<=every ))point of |(?<=[0-9] )(?:extra|more) |(?<=кажд.. )единиц\w |"
    r"^(?:income|доход): (?=[-+−])|(?<=\w )(?:now|теперь) (?=[^\W\d])| (?:too|as well|тоже)$",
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
    r"(?:(?:each|every|кажд\w+) |(?=\w+ \w+ по [0-9]))(?P<of>[\w ]{1,40}?) (?:(?P<takes>eats|consumes|needs|"
    r"loses|съедает|ест|потребляет)|"
    r"pays|yields|produces|gives|платит|приносит|да[её]т) (?:по )?"
    r"(?=(?:[^\W\d][\w ]{0,40} )?\+?(?P<amount>[0-9][0-9.,]*))"
    r"(?P<what>\+?[0-9][0-9.,]* [\w ]{1,40}|[^\W\d][\w ]{0,40} \+[0-9][0-9.,]*)",
    re.I,
)


def is_for_each(typed: str) -> bool:
    """ "Each citizen eats 1 food", if its nouns are the game's."""
    taxed = re.match(rf"(?i){_INCOME_OPENS}.* (?:per|for each|за|с) (?!ход|turn)", typed)
    return bool(taxed or _FOR_EACH.fullmatch(EACH_TURN.sub("", typed.rstrip("."))))


def as_change_line(vocabulary: Vocabulary, typed: str) -> str:
    text = _without_subject(vocabulary, _without_timing(vocabulary, typed.rstrip(".;")))
    if re.fullmatch("C[-+~uv]b?Cq", (line := vocabulary.read(text)).shape) and text.endswith("%"):
        text += f" × {line.words(0, 1)}"  # `Gold − Graft %` is a share of the gold.
    text = _with_factors(text)
    return re.sub(rf"(?<=\w) [{DASHES}] (?=[0-9])", " −", text)


def _without_timing(vocabulary: Vocabulary, typed: str) -> str:
    """ "A turn" may end a figure's name."""
    typed = re.sub(r"(?i)(?<=\w) (?:a|per|each) turn(?= (?:for|to|in) [^\W\d])", "", typed)
    tail = EACH_TURN.search(typed)
    return typed[: tail.start()] if tail and not vocabulary.read(typed).shape.endswith("C") else typed


def _without_subject(vocabulary: Vocabulary, typed: str) -> str:
    """ "Each port" multiplies the change, while "each nation" only says that it is for all."""
    typed = re.sub(r"(?i)(?<=lose |gain )an? ", "1 ", _IDLE.sub("", _INCOME.sub("+", typed)))
    if (said := _FOR_EACH.fullmatch(typed)) and vocabulary.read(said["of"]).shape == "C":
        what = said["what"].replace(said["amount"], "", 1).strip("+ ")
        what, *reason = re.split(" (?:in|as|to) ", what, maxsplit=1)
        times = f"{said['amount']} × " * (said["amount"] != "1")
        return f"{what} {'−' if said['takes'] else '+'} {times}{said['of']}" + "".join(f" ({e})" for e in reason)
    if not vocabulary.read(typed).shape.startswith("eC"):
        typed = _EVERYBODY.sub("", typed)
    if verb := re.match(r"(?i)(?:loses?|gains?|gets?|теря\w+|получа\w+) (?=[0-9])", typed):
        typed = re.sub(r" (?:and|и) (?=[0-9])", f", {verb[0]}", typed)
    return _EVERY_PLAYER.sub("", re.sub(r"(?i)^(?:gets?|gains?|получа[ею]т) (?=\+)", "", typed))


def _with_factors(text: str) -> str:
    """Per cent, rounding and "for each" as a formula has them."""
    if text.startswith("+"):
        text = re.sub(r"(?i) с (?:каждо\w+ |единицы )+|(?<=[^\W\d]) с (?=\w+$)", " за каждый ", text)
    text = re.sub(r"(?<=[^\W\d]) ?%", " / 100", text)
    text = _ROUNDED.sub(lambda said: f"{said['sign']} {'ceil' if said['up'] else 'floor'}({said['term']})", text)
    text = re.sub(r"(?i)\(((?:per|за кажд|for each).*)\)", r"\1", text)
    text = re.sub(r"(?i) (?:за каждые|for (?:each|every)|per) ([0-9]+) ([^\W\d][\w ]*)", r" × floor(\2 / \1)", text)
    return re.sub(r"(?i) (?:за|for) (?!кажд|each|every|(?:the next )?\w+ turns?\b|the )", " за каждый ", text)
