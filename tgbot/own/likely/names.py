"""The names that a GM's rules have so far, and a sentence with those names and its numbers written plainly."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from rules.core.basics import NUMBER, Figure
from rules.core.basics.formula_names import is_russian
from rules.own.setup import SetRules
from tgbot.own.likely.unclear import Leaning, Unclear
from tgbot.own.parsing.as_typed import chance_of
from tgbot.own.parsing.parts import touches_secrets
from tgbot.parsing.common.cues import Cue, cues_in
from tgbot.parsing.common.markup import DASHES, comparable
from tgbot.parsing.common.money import MONEY, is_a_coin
from tgbot.parsing.common.number_words import with_digits
from tgbot.parsing.common.russian import may_name, nominative
from tgbot.parsing.common.vocabulary import Noun, stems_of, vocabulary_of

_SHARES = {
    "0": "zero|ноль|нул[яюье]",
    "50%": "half(?= (?:of|your|the) )|половин[ау]",
    "25%": "a quarter(?= of )|четверть",
    "20%": "a fifth(?= of )",
    "10%": "a tenth(?= of )",
}
_A_SHARE = re.compile(rf"(?<![0-9] )\b(?:{'|'.join(f'({each})' for each in _SHARES.values())})\b(?!-)", re.I)
_WITH_UNIT = re.compile(
    rf"(?P<name>[^:=(]+?) ?(?:\((?P<short>[^\W\d]+)\.?\)|"
    rf"[:={DASHES}] ?(?:(?P<sign>[$€£₽]){NUMBER}|(?P<amount>{NUMBER}) (?P<word>[^\W\d]{{4,}}|(?-i:[A-ZА-Я]{{2,3}})$)"
    r"(?: (?P<of>[^\W\d]{4,})$)?))",
    re.I,
)
_A_COIN = re.compile(r"(?i)^[^0-9]+[0-9][0-9 ]*(?<=[0-9]) ?(?![kкmb]\b|тыс|млн|bn)([^\W\d]{1,2})\b")
"""A letter or two after the first number of a line. Under several prices, it is the money."""
_IN_MONEY = re.compile(rf"([$€£₽])({NUMBER})", re.I)
_SIGN_LAST = re.compile(rf"({NUMBER}) ?([$€£₽])(?![0-9])", re.I)
_A_TURN = re.compile(
    r"(?i)(/ ?|\b(?:a|per|each|every|\w+th|third|other|[0-9]+) )(?:year|season|cycle|round|month|week|night|t)(s?)\b"
)
_YEARS = re.compile(r"(?i)((?:стро|срок|постройк)\w*:?(?: [0-9]+)?) (?:года?|лет|сезон\w*|месяц\w*)")
_A_SHORT_TURN = re.compile(
    r"(?i)\b(?:ход|turn) (?:=|is|[–—-]|это)+ (?:\w+ ){0,2}"
    r"(?:пол\w*года|сезон|месяц|недел|квартал|season|month|week|half)"
)
_IN_YEARS = re.compile(r"(?i) (?:года?|лет|years?)\b")
_NATIONS = (
    "nation|state\\b|player|countr|realm|kingdom|empire|faction|clan|tribe|settlement|colony|колони[яи]|держав|игрок|стран|государств|королевств|"
    "импери|фракци|клан|плем|княжеств|общин"
)
_SOME_NATIONS = re.compile(
    r"(?i)(?:^|[,:] )(?:all |все )?(?!all|the|your|every|each|both|все|кажд|ваш)(?:[a-z]+|[а-яё]+[ыи][ех]) "
    rf"(?=(?:{_NATIONS})\w*\b)(?:[a-z]+s|[а-яё]+)\b"
)
"""A word before "nations" picks some of them."""
_HOLDS_A_SHEET = re.compile(
    r"(?i)\b(?:each|every|кажд\w+) (?P<who>[^\W\d]{4,}) (?:also )?(?:starts|begins|has|tracks|начинает|есть|на стар|"
    r"(?<=[аи] )[0-9])"
)
_ALIKE = (
    r"people|person|population|ppl|citizens|inhabitants|survivors|"
    r"населени\w|жител\w+|чел(?:овека?)?|люд(?:и|ей)|граждан\w?|выживш\w+",
    r"treasury|money|cash|coffers|казн\w|ден(?:ьги|ег)|бюджет\w?",
)
"""Each of these stands for the figure that is called by another of them."""
_FOLK = (
    r"peasants|villagers|workers?|colonists|settlers|crew|крестьян\w*|работник\w*|рабочи\w|колонист\w*|поселен[ец]\w+"
)
"""These stand for people only where the rules count one sort."""
_OF_KNOWING = re.compile(
    r"(?i)\b(?:see[sn]?|know\w*|told|tell|shown?|[gd]m|ви[дж](?:у|[ия]т|ите|но|ен|на)|"
    r"зна[еюя]\w*|гм[ау]?|мастер[ау]?|admins?|mods?|извест\w+|админ\w*|ведущ\w+)\b"
)
_EVERY_PLAYER = re.compile(r"(?i)(?:each|every|all|кажд\w+|все\w?) (?:player|игрок)")
SETS_IT = re.compile(
    r"(?i)(?<!не )(?<!not )\b(?:меня(?:ю|ет|ют|ть)|выбира\w+|устанавлива\w+|sets?|changes?|chooses?)\b"
)
"""Words that say who sets a figure, and not who sees it."""
_COUNTED = re.compile(
    r"(?i)[0-9] (?:к |to |очк\w+ )?"
    r"(?!ход|turn|раз|time|год|year|штук|млрд|[mb]illion|each|more|when|with|from)([^\W\d]{4,})(-[0-9]+\b)?"
)
_SHORTEST_ROOT, _UNDOTTED, _DOTTED = 4, 3, 2


class Names:
    def __init__(self, rules: SetRules, lines: Sequence[str], more_kinds: Sequence[str]) -> None:
        """Among the `lines` may be a figure's with its unit, as in «Казна: 250 гривен»."""
        self._given, self.leaning = (rules, lines, more_kinds), Leaning()
        self.figures = [each.name for each in (*rules.figures, *rules.rulebook.world) if not each.entry]
        self.kinds = [*(each.name for each in rules.figures if each.entry), *more_kinds]
        nouns = [Noun(name, "C", name) for name in dict.fromkeys((*self.figures, *self.kinds))]
        nouns += (Noun(each.key, "L" if each.is_list else "T", each.name) for each in rules.rulebook.fields)
        self.vocabulary, by_stems = vocabulary_of(tuple(nouns), ()), {stems_of(each): each for each in self.figures}
        words = {
            name: re.findall(r"(?!the|and|price|cost|цена|стоимость)\b[^\W\d]{3,}", comparable(name))
            for name in self.figures
        }
        self._units = [(word, name) for name in words for word in words[name]]
        self._units += ((_head_of(each), each) for each in self.kinds if " " in each)
        self._units += (("".join(e[0] for e in some), name) for name, some in words.items() if some[1:])
        self.yields = {(each.name, name) for each in rules.figures if each.entry for name in each.entry.yields}
        """Each kind with each figure that it changes every turn."""
        self.choices = {choice: each.name for each in rules.rulebook.fields for choice in each.choices}
        """The name of the field, by each of its choices."""
        self.entries = {each.name: each.entry for each in rules.figures if each.entry}
        events = (each for each in rules.rulebook.turn_rules if not each.table or chance_of(each.table))
        titled = (((each.table or each).name, each) for each in events)
        self.events = {name: each for name, each in titled if name and "C" not in self.vocabulary.read(name).shape}
        self._has_short_turns = any(map(_A_SHORT_TURN.search, lines))
        self.percents = {each.name for each in rules.figures if each.percent}
        self.starts = {
            each.name: int(each.start) for each in (*rules.figures, *rules.rulebook.world) if each.start.isdigit()
        }
        for found in filter(None, map(_WITH_UNIT.match, lines)):
            name = by_stems.get(stems_of(found["name"]))
            if name and not (found["word"] and self._is_a_price(name, found["amount"])):
                self._units.append((comparable(found["short"] or found["sign"] or found["word"]), name))
                self._units += [(comparable(found["of"]), name)] if found["of"] else []
        prices = Counter(name for each in rules.figures if each.entry for name in each.entry.price or ())
        self.money = next(iter([*filter(MONEY.search, self.figures), *(name for name, _ in prices.most_common())]), "")
        """What a bare price is in, or ""."""
        coins = Counter(each[1].lower() for each in map(_A_COIN.search, lines) if each)
        for coin, count in coins.most_common(1):
            if count > 2 and self.vocabulary.read(coin).shape == "w" and coin not in dict(self._units):
                self._units.append((coin, self._kin_of(coin, _DOTTED) or self.money))
        own = (comparable(each)[:-2] for each in re.findall(r"\w{5,}", rules.rulebook.name_label))
        holders = (found["who"][:-1] for found in map(_HOLDS_A_SHEET.search, lines) if found)
        self._nation = re.compile(
            rf"(?i)\b(?:each|every|кажд\w+) (?:(?:{'|'.join((_NATIONS, *own, *holders))})\w*|"
            r"(?=gets|loses|получает|теряет)|\w+ (?=loses|теряет))|"
            r"\bкажд\w+ \w+ (?=платит (?:взнос|дань|штраф|десятин))|"
            r"\bу каждого(?= (?:по )?[0-9]|\.?$)"
        )

    def with_figure(self, name: str) -> "Names":
        rules, lines, kinds = self._given
        kinds = [each for each in kinds if stems_of(each) != stems_of(name)]
        names = Names(replace(rules, figures=[*rules.figures, Figure(name=name)]), lines, kinds)
        names.leaning = self.leaning
        return names

    def unknown_in(self, text: str) -> list[str]:
        """What it has amounts of, if it names nothing that the rules have."""
        if "C" in self.vocabulary.read(text).shape:
            return []
        words = ((each, tail) for each, tail in _COUNTED.findall(text) if may_name(each))
        return [(nominative([e], "5")[0] if is_russian(e) else e).capitalize() + tail for e, tail in words]

    def _is_a_price(self, name: str, amount: str) -> bool:
        """«Драккар = 15 дерева» gives no unit to the one that everybody starts with."""
        return amount.isdigit() and self.starts.get(name, int(amount)) != int(amount)

    @staticmethod
    def with_digits(text: str) -> str:
        text = re.sub(r"(?i)\ban? level ([0-9]+) (?=\w)", r"\1 ", text)
        return _A_SHARE.sub(lambda found: list(_SHARES)[(found.lastindex or 1) - 1], with_digits(text))

    def plain(self, text: str) -> str:
        """With digits for number words, turns for years, and a figure's own name for its unit or a word of its root."""
        text = _A_TURN.sub(self._in_turns, _SIGN_LAST.sub(r"\2\1", self.with_digits(text)))
        line = self.vocabulary.read(text := _YEARS.sub(self._in_turns, _IN_MONEY.sub(self._in_money, text)))
        for at, token in reversed(list(enumerate(line.tokens))):
            before, after = text[: token.start], text[token.end :]
            shortest = (_DOTTED if after.startswith(".") else _UNDOTTED) * (line.shape[at - 1 : at] == "9")
            if token.kind == "w" and (name := self._kin_of(comparable(text[token.start : token.end]), shortest)):
                text = before + " " * before[-1:].isdigit() + name + re.sub(r"^\.(?! [A-ZА-Я])", "", after)
        return text

    def _in_turns(self, found: re.Match[str]) -> str:
        """A year is none where the rules say that a turn is shorter."""
        if self._has_short_turns and _IN_YEARS.search(found[0]):
            return found[0]
        return f"{found[1]} ход" if is_russian(found[0]) else f"{found[1]}turn{found[2]}"

    def whose(self, text: str) -> tuple[str, str]:
        """The condition that a choice stands for, as in "Moon realms lose 1 food", or "", and the text without it."""
        line = vocabulary_of(tuple(Noun(each, "C", each) for each in self.choices), ()).read(text)
        named = [
            each for each in line.tokens if each.nouns and "C" not in self.vocabulary.read(each.nouns[0].name).shape
        ]
        if named[1:] or (not named and _SOME_NATIONS.search(text)):
            raise Unclear
        if not named:
            return "", text
        choice = named[0].nouns[0].name
        return f"{self.choices[choice]} = {choice}", text[: named[0].start] + text[named[0].end :]

    def is_of_world(self, figure: str) -> bool:
        return self._given[0].rulebook.is_of_world(figure)

    def is_a_nation(self, words: str) -> bool:
        return bool(self._nation.fullmatch(f"each {words.split()[-1]}"))

    def without_nation(self, text: str) -> str:
        """A sentence about every nation multiplies nothing."""
        return self._nation.sub(lambda said: said[0] * ("C" in self.vocabulary.read(said[0]).shape), text)

    def _in_money(self, found: re.Match[str]) -> str:
        if re.match(" (?:to|of|in) ", found.string[found.end() :]) and "C" in self._shape_after(found)[:3]:
            return found[2]
        named = [name for unit, name in self._units if unit == found[1]]
        return f"{found[2]} {self.money or ''.join(named) * (len(named) == 1)}"

    def _shape_after(self, found: re.Match[str]) -> str:
        return self.vocabulary.read(found.string[found.end() :]).shape

    def _kin_of(self, word: str, shortest: int) -> str:
        """After a number, a word may be cut short as «зол» is, to the `shortest` length. Elsewhere that is 0."""

        def is_kin(unit: str) -> bool:
            root = len(list(takewhile(bool, map(str.__eq__, unit, word))))
            is_alike = any(re.fullmatch(each, unit) and re.fullmatch(each, word) for each in _ALIKE)
            is_cut = root == len(word) >= min(len(unit), shortest) > 0
            return is_alike or is_cut or root >= max(len(unit) - 2, len(word) - 5, min(len(unit), _SHORTEST_ROOT), 3)

        if found := {name for unit, name in self._units if is_kin(unit)}:
            is_money = self.money in found and is_a_coin(word, self.money)  # A price may be counted in it too.
            return self.money if is_money else "" if len(found) > 1 else found.pop()
        if is_of_people(word) and len(folk := [each for each in self.figures if is_of_people(each)]) == 1:
            return folk[0]
        return self.money * bool(re.fullmatch(_ALIKE[1], word) or (shortest and is_a_coin(word, self.money)))


def is_of_people(name: str) -> bool:
    return bool(re.fullmatch(f"{_ALIKE[0]}|{_FOLK}", comparable(name)))


def _head_of(name: str) -> str:
    """The word that may stand for all of a name: the mine of a gold mine, and «храм» of «Храм предков»."""
    first, *_, last = comparable(name).split()
    return first if is_russian(first) and not re.search("(?:[оыи]й|[ая]я|[оеыи]е)$", first) else last


def may_be_secret(words: str) -> bool:
    """The words that are passed over may ask for secrecy, so any that speak of who knows are taken to."""
    words = re.sub(r"(?i)(?<!is )(?<!only )\bmine\b|\bсам\w? по себе", "", words)  # A mine is likelier to be dug.
    of_people = cues_in(words) & {Cue.ME, Cue.PLAYERS} and not (_EVERY_PLAYER.search(words) or SETS_IT.search(words))
    return touches_secrets(words) or bool(_OF_KNOWING.search(words) or of_people)
