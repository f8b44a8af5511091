"""A line sent alone that speaks of something which the rules have: "Fort upkeep is now 6 gold", «Скрыть казну»."""

import re
from collections.abc import Mapping

from tgbot.own.parsing.catalogue import is_kind, kind_in
from tgbot.own.parsing.kind_words import ALSO, CLAUSE_OF_KIND
from tgbot.own.parsing.parts import DEFINING, KINDS
from tgbot.parsing.common.markup import unquoted
from tgbot.parsing.common.secrecy import is_secret_mark
from tgbot.parsing.common.vocabulary import Noun, Vocabulary, vocabulary_of
from tgbot.parsing.rules.blank_words import CLAUSE, MARK

_IDLE = re.compile(
    r"(?<!\w)(?:теперь|отныне|ещ[её](?: и)?|также|тоже|можно|может быть(?= не бол)|"
    r"будет|будут|пусть|сдела\w+|постав\w+|"
    r"now|also|is|are|has(?= no )|be|should|will|make|set|the|from now on)(?!\w)",
    re.I,
)
_BEFORE_A_NAME = re.compile(r"(?i)(?:^| )(?:у|для|за|на|on|кажд\w+|each|every|an?|of|for|from) *$")
_RENAMING = re.compile(r"(?:переимен\w+|rename) (?P<old>.+?) (?:в|на|to|as|into) (?P<new>[^:,]+)", re.I)
_TO_HIDE = re.compile(r"(?i)^(?:скрыть|скрой|спрятать|спрячь|hide)\b")
_NEW = re.compile(
    r"(?i)^(?:(?:new|нов(?:ый|ая|ое)) |(?=\w+ (?:building|unit|stat|здание|постройка|параметр):))(?P<hidden>(?:hidden|"
    r"secret|скрыт\w+|тайн\w+) )?\w+(?::|(?= (?-i:[A-ZА-Я]))) "
    r"(?P<rest>[^,:]+[,:] .+)"
)
_UNCAPPING = re.compile(
    r"(?i)(?:remove|get rid of|lift|убрать|убери|снять) (?:the )?(?:(?P<before>[\w ]+) (?:cap|limit|maximum)|"
    r"(?:cap on|limit on|предел|лимит|потолок|максимум)(?: на| у)? (?P<after>[\w ]+))\.?"
)
_NEW_OF_THE_WORLD = re.compile(
    r"(?i)^(?:new|add(?: an?)?) (?P<hidden>hidden |secret )?(?P<part>world) (?:figure|stat):? "
    r"(?P<name>[^,:]+)[,:] (?P<rest>.+)"
)
_TO_A_PART = re.compile(
    r"(?i)^(?P<add>(?:добав\w+|add) )?(?:в|на|to|into) (?:the )?"
    r"(?:(?P<part>мир|каталог|world|catalog(?:ue)?)|лист|sheet):? "
)
_ALSO = re.compile(r"(?i)\b(?:also|также|тоже|ещ[её])\b")
_INSTEAD = re.compile(
    r"(?i),? (?:вместо|а не|instead of|not) (?:[-+−]?[0-9][\w%]*|од\w+|двух|тр[её]х|пяти|one|two|three|"
    r"каждый ход|each turn|every turn)\.?$| instead\.?$"
)


def bare_of_news(line: str) -> str:
    """Without the words that only say that it is new: "New building: …", «… вместо 10»."""
    line = re.sub(
        r"(?i)^(\w+(?: \w+)??)(?: больше (?:не нуж\w+|нет),?)? "
        r"(убираем|убрать|убери\w*|удаляем|удали\w*|отмен[яи]\w*|больше не будет)"
        r"(?: (?:их|его|е[её]))?(?: из игры)?[.!]?$",
        r"убрать \1",
        line,
    )
    line = _as_it_is_typed(re.sub(r"(?i)^(\w+(?: \w+)?) больше не нуж\w+[.!]?$", r"убрать \1", line))
    line = _TO_A_PART.sub(lambda said: (said["add"] or "") + f"{said['part']}: " * bool(said["part"]), line)
    line = _NEW_OF_THE_WORLD.sub(
        lambda new: f"{new['part'].title()}: {new['name']}: {new['rest']}" + ", 🙈" * bool(new["hidden"]), line
    )
    line = re.sub(r"(?i)^([\w ]+) (переимен\w+) в ", r"\2 \1 в ", line)
    if uncapped := _UNCAPPING.fullmatch(line):
        return f"{uncapped['before'] or uncapped['after']} no limit"
    return _INSTEAD.sub("", _NEW.sub(lambda new: new["rest"] + " (🙈)" * bool(new["hidden"]), line))


def _as_it_is_typed(line: str) -> str:
    """A rule may be copied from where the bot says it in words."""
    line = re.sub(r"(?i)(каждый ход|each turn)(?:, кроме первого| but the first)(?=:|, (?:если|if) )", r"\1", line)
    line = re.sub(r"(?i)в начале каждого ([0-9]+)-го хода", r"каждые \1 ходов", line.replace("▸ ", ""))
    line = re.sub(r"(?i)\b(каждый ход|each turn|ходов|turns), (?=(?:если|if) )", r"\1: ", line)
    return re.sub(r"🙈 (?:Видит только мастер|Only the GM sees it)\.?$", "(🙈)", line)


def says_it_changes(name: str) -> bool:
    """Neither "Riots now" nor "Make riots" is a name for a new thing."""
    return bool(re.search(r"(?i) (?:теперь|отныне|тоже|также|now|also)$|^(?:make the|let|пусть|сделай\w*) ", name))


def names_of(parts: Mapping[str, str]) -> Vocabulary:
    """`parts` has each name of the rules with the part that defines it."""
    return vocabulary_of(tuple(Noun(part, "C", name) for name, part in parts.items()), ())


def restated(typed: str, names: Vocabulary) -> tuple[str, str] | None:
    """Its part, and the line as that part would have it, with the name in front and only what is said of it."""
    if (renaming := _RENAMING.fullmatch(typed.rstrip("."))) and (old := names.read(renaming["old"])).shape == "C":
        noun = old.tokens[0].nouns[0]
        return noun.key, f"{unquoted(renaming['new'].strip())}: was: {noun.name}"
    line = names.read(typed.rstrip("."))
    if not (token := next((each for each in line.tokens if each.nouns), None)):
        return None
    noun, before = token.nouns[0], _BEFORE_A_NAME.sub("", _IDLE.sub("", line.text[: token.start]).rstrip())
    after = re.sub(r"(?i)^(?:['’]s)?[\s:–—]*(?:- )?(?:to(?= [0-9]))?", "", _IDLE.sub("", line.text[token.end :]))
    rest = re.sub(
        r"(?i)не (?:может )?(?:у(?:йти|ход\w+) в минус|(?:быть )?(?:меньше|ниже) нуля)",
        "от 0",
        " ".join(f"{before} {after}".split()),
    )
    if noun.key == KINDS:
        rest = re.sub(r"(?i)^(?:raise|lower|change) |(?:goes )?(?:(?<=.)up |down )?(?<!^up )\bto (?=[0-9])", "", rest)
        rest = re.sub(r"(?i)\b(?:подн[ия]м|повы[сш]|сни[зж]|увелич|уменьш)\w+ до (?=[0-9])", "", rest)
        rest = re.sub(r"(?i)^(?:по)?(?:дорож|дешев)\w+ до (?=[0-9])", "цена ", rest)
        rest = re.sub(r"(?i)^costs? ([0-9]+) (more|less)( \w+)?$", _by_how_much, rest)
        rest = f"costs {rest}" if re.match("C~9C(?:$|,)", line.shape) else rest
        is_new = is_kind(typed) and _IDLE.sub("", kind_in(typed)[0].name).split()[1:] and not CLAUSE_OF_KIND.match(rest)
        if (CLAUSE_OF_KIND.match(rest) or (not before and is_kind(typed) and rest[0] != "(")) and not is_new:
            return KINDS, f"{noun.name}: {rest}" + f"; {ALSO}" * bool(_ALSO.search(typed))
    if noun.key not in DEFINING:
        return None
    if not re.search("[0-9]", rest) and is_secret_mark(_TO_HIDE.sub("скрыто", rest)):
        return noun.key, f"{noun.name}: {rest if MARK.fullmatch(rest) else '🙈'}"
    bound = CLAUSE.match(rest)
    if MARK.fullmatch(rest) or (bound and (bound["low"] or bound["high"] or bound["start"]) and noun.key != KINDS):
        return noun.key, f"{noun.name}: {rest}"
    return None


def _by_how_much(said: re.Match[str]) -> str:
    return f"{said[1]}{said[3] or ''} {'dearer' if said[2].lower() == 'more' else 'cheaper'}"


def puts_numbers(line: str, names: Vocabulary) -> bool:
    """Whether it has a number or dice near one of these names, and so may be meant as a rule."""
    return bool(re.search("C.{0,4}[9d]|[9d].{0,4}C", names.read(line[:600]).shape))
