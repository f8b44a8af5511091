"""The one reader of change lines: `золото -30 (дорога)`, `Борис: +2 к славе и +1 к армии`, `+статус: ранен`.

It takes the whole of a line or none of it. A line that can be meant in two ways is read both ways, and is not `sure`.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.core.basics import SeatId
from tgbot.parsing.common.markup import NUMBERING, bare
from tgbot.parsing.common.secrecy import may_be_secret
from tgbot.parsing.common.turns import LASTING, lasting_as_typed, turns_in
from tgbot.parsing.common.vocabulary import Line, Noun, Token, Vocabulary

LONGEST_LINE = 600

_EACH = "(?:p?eC)?"
_TERM = rf"(?:[9d]{_EACH}|C|[(f](?:[-+~*,9dC]|[(f][-+~*,9dC]+\))+\))"
_FORMULA = rf"(?>{_TERM}(?:(?!~Cw)[-+~*]{_TERM}(?![bt]?C(?!:?[-+=~>uv])))*)(?![bt]?C(?!:?[-+=~>uv]))"
"""It leaves out a last term that counts something else, as in `gold +5 +3 army`."""
_AMOUNT = r"[9d](?:[-+*][9d]){0,30}"
_OF_FIGURES = [  # With whether each is sure. `n` is the figure, `s` the sign, `x` the amount and `y` the rest of it.
    (re.compile(pattern), sure)
    for pattern, sure in (
        (r"(?P<n>C)[:=~]?(?P<was>-?9)?(?P<s>>)(?P<x>-?9)", True),
        (r"(?P<n>C)[:~]?[uv]?[wp](?P<was>-?9),?(?P<s>t)(?P<x>-?9)", True),
        (r"(?P<n>C)[:=]?(?P<was>9)[-+~*][^CW=]*(?P<s>=)(?P<x>-?9)", False),
        (rf"(?P<n>C):?(?P<s>=)(?P<x>-?{_FORMULA})", True),
        (rf"(?P<n>C)(?::|~(?=[-+]))?(?P<s>[-+*])=?(?P<x>{_FORMULA})", True),
        (rf"(?P<n>C)(?::|~(?=[-+]))?\((?P<s>[-+])(?P<x>{_AMOUNT})\)", True),
        (r"(?:[uv](?=Ct))?(?P<n>C)[:~]?w?[uv]?(?P<s>t)(?P<x>-?9)", True),
        (rf"(?P<n>C)[:~]?w?(?P<s>[uv])b?(?P<x>{_FORMULA})", True),
        (rf"(?P<n>C):?(?P<s>~)(?P<x>{_FORMULA})", False),
        (rf"(?P<s>[-+])(?P<x>{_AMOUNT})[bt]?(?P<n>C)(?P<y>{_EACH})", True),
        (rf"(?P<s>[~uv]):?(?P<x>{_AMOUNT})(?:w?b|p)?(?P<n>C)(?P<y>{_EACH})", False),
        (rf"(?P<s>[uv])(?P<n>C)b(?P<x>{_AMOUNT})", False),
        (rf"(?P<n>C):?(?P<x>{_AMOUNT})", False),
        (rf"(?P<x>{_AMOUNT})b?(?P<n>C)", False),
    )
]
_OF_LISTS = re.compile(
    r"(?:(?P<s>[-+~uv])|[pt](?=L[:uv]))?(?P<h>h)?(?P<n>L)(?P<verb>[uv](?=w))?(?P<h2>\(h\))?(?P<link>[:=~]?(?P<s2>[-+](?!9))?)"
)
_INTO_A_LIST = re.compile(r"(?P<s>[-+uv])(?P<x>9?w{1,4})[ptb](?P<n>L)")
_OF_TEXTS = re.compile(r"(?P<n>T)(?P<s>[=>:])")
_NEXT_THING = re.compile(r"(?:W[:~]?)?(?:[-+](?:h?|9?w{1,4}[ptb])L|L:?[-+]|T[=>])")
_LABEL = re.compile(r"(?![uv]:[9d])[wuvbtpqeh,W]{1,6}:|p?W(?:,W)*")
_GIVING = re.compile(
    r"по|ещ[её]|(?:вы)?да[тйёею]\w*|начисл\w+|награда|бонус|also|another|each|give|wins?|reward|bonus", re.I
)
_OF_LOSS = re.compile(r"\b(?:штраф|расход|цен[аы]|стоимост|урон|cost|price|expense|penalt|damage|fine)", re.I)
_EXCEPT = re.compile(r"\b(?:кроме|except|but)\b", re.I)
_NOUN_LEFT_OUT = re.compile(r"(?:(C):?[-+]9|[-+]9b?(C))[wpb()]*,(?:W:?(?=[-+]9(?!b?C))|w?(?=[-+]9[wp(]))")
_NEUTRAL = re.compile(
    r"(?:итог|результат|наград|добыч|изменен|потер|цен[аы]|стоимост|доход|расход|бонус|штраф|урон|эффект|лист|получ|"
    r"кроме|except|but|total|result|reward|loot|change|loss|cost|price|income|expense|bonus|penalt|damage|effect|sheet|gain)\w*|"
    r"для|за|ход\w?|у|и|for|to|the|of|and|turn|,",
    re.I,
)
"""A label of other words may name somebody who has no sheet, so the change may not be for the reader's."""


class Stated(NamedTuple):
    """One change, in the words of the books."""

    noun: Noun
    sign: str
    """"+", "-", or "=" for a new value."""
    value: str
    """A figure's formula, a list's item, or a field's text."""
    who: Token | None = None
    seats: tuple[SeatId, ...] = ()
    reason: str = ""
    hidden: bool = False
    was: str = ""
    """What stands before an arrow."""
    rivals: tuple[str, ...] = ()
    """The names that fit as well as the noun's, or as the character's."""
    turns: int = 0
    temporary: bool = False


class Reading(NamedTuple):
    changes: list[Stated]
    otherwise: list[Stated]
    """The same changes, or else the second likeliest meaning."""
    sure: bool
    is_story: bool = False
    """Whether it has words that are no part of any change."""
    unused: str = ""
    """Words that may alter what it means, and are in neither reading."""


@lru_cache(2000)
def read_line(vocabulary: Vocabulary, typed: str) -> Reading | None:
    """What follows `#` is the reason, whatever it holds."""
    if len(typed) > LONGEST_LINE:
        return None
    text, _, reason = re.sub(rf"^(?:[•·▪>#]+|\*(?= )|{NUMBERING})", "", bare(typed)).partition(" #")
    text = re.sub(r"^\s*[(\[](.*)[)\]]\.?$", r"\1", text) if not re.search(r"^[^)\]]*[)\]].*[(\[]", text) else text
    line = vocabulary.read(re.sub(r"(?<=[0-9]) / (?=[^\W\d][\w ]{0,40} [-+−][0-9])", ", ", text))
    text = line.text
    if (but := re.match("w,?wW(?=[-+C])", line.shape)) and line.tokens[0].everyone:  # «всем кроме Марты стресс -3»
        line = vocabulary.read(f"{line.words(0, but.end())}: {text[line.tokens[but.end()].start :]}")
    if not re.search("[CLT]", line.shape):
        return None
    for _ in range(line.shape.count(",")):  # «казна +100 налоги, -30 жалованье»
        if found_at := _NOUN_LEFT_OUT.search(line.shape):
            if re.match(r"\W*[0-9]+[^\W\d]", line.text[line.tokens[found_at.end()].start :]):
                break  # "-20g" has a noun of its own.
            at, noun = line.tokens[found_at.end()].start, line.words(*found_at.span(found_at.lastindex or 1))
            before = line.tokens[found_at.end() - 1]
            line = vocabulary.read(f"{line.text[: before.start if before.kind == 'w' else at]}{noun} {line.text[at:]}")
    if re.fullmatch("L:(?:[-+][^-+]+,)+[-+][^-+]+", line.shape):  # «Активы: -карта, +пропуск»
        line = vocabulary.read(re.sub(r", ?(?=[-+−])", f", {line.words(0, 2)} ", line.text))
    bulleted = re.match(r"~(?=[-+CTW(]|L:[-+]|w+:)", line.shape)
    found = _Reader(vocabulary, line).read(bool(bulleted))
    if found and reason.strip():
        found.changes[:] = found.otherwise[:] = [each._replace(reason=reason.strip()) for each in found.changes]
    return found


def read_within(vocabulary: Vocabulary, line: Line) -> Iterator[Stated]:
    """Whatever reads as a change, in a line of story. It is about whoever is named just before it.

    A bare amount, as in «20 золота переходит к Броку», has no sign.
    """
    reader, at, last = _Reader(vocabulary, line), 0, (-2, "")
    while at < len(line.shape):
        listed = _INTO_A_LIST.match(line.shape, at) or re.compile("[pt]L[:uv]").match(line.shape, at)
        end, found = reader.thing(at) if listed else reader.figure(at)
        if found:
            before = (each for each in line.tokens[max(at - 2, 0) : at] if each.seats or each.everyone)
            who, sign = next(before, None), found.changes[0].sign * (line.shape[at] not in "9d")
            change = found.changes[0]._replace(who=who, seats=who.seats[:1] if who else (), sign=sign)
            if not sign and last[1] and last[0] == at - 1 and line.words(at - 1, at).isalpha():  # "and 5 food"
                change = change._replace(sign=last[1], value=last[1] + change.value[1:])
            last = end, change.value[0] * (change.sign == "+" and change.noun.kind == "C")
            yield change
        at = max(end, at + 1)


def is_heading(vocabulary: Vocabulary, typed: str) -> bool:
    """Whether a line only says what the changes under it are, or whose: «Итог:», «Борис:»."""
    line = vocabulary.read(bare(typed[:100]))
    return line.shape.endswith(":") and bool(_LABEL.fullmatch(line.shape)) and not _strange(line, line.tokens[:-1])


def written(vocabulary: Vocabulary, change: Stated, everyone: str, hidden: str) -> str:
    """As a line that is sure to read as this change, given the words for "everyone" and "hidden"."""
    who = ", ".join(vocabulary.cast[each] for each in change.seats) or everyone * bool(change.who)
    name, sign, value = change.noun.name, change.sign, change.value
    if change.noun.kind == "L":
        line = f"{sign}{name}: {value}{f' ({hidden})' * change.hidden}"
    else:
        line = (
            f"{name}: {change.was} → {value}"
            if change.was
            else f"{name} = {value}"
            if sign == "="
            else f"{name} {value}"
        )
        each_turn = change.noun.is_trait and sign != "="
        line += f" {lasting_as_typed(name, change.turns, change.temporary, each_turn)}" if change.turns else ""
    return f"{who}: " * bool(who) + line + f" # {change.reason}" * bool(change.reason)


def _strange(line: Line, label: list[Token]) -> bool:
    words = (line.text[each.start : each.end] for each in label if each.kind != "W" and not each.everyone)
    return not all(map(_NEUTRAL.fullmatch, words))


class _Reader:
    def __init__(self, vocabulary: Vocabulary, line: Line) -> None:
        self._vocabulary, self._line, self._shape = vocabulary, line, line.shape

    def read(self, at: int) -> Reading | None:
        whole, head = Reading([], [], True), dict[str, object]()
        while (at := at + len(re.split("[^,(]", self._shape[at:], maxsplit=1)[0])) < len(self._shape):
            at, sure = self._head(at, head)
            at += self._shape.startswith("(", at)
            at, found = self.figure(at) if self.figure(at)[1] else self.thing(at)
            if not found:
                return None
            if found.changes[0].noun.kind == "C":
                at, found = self._with_reason(*self._with_turns(at, found), "who" in head)
            for changes, new in ((whole.changes, found.changes[0]), (whole.otherwise, found.otherwise[0])):
                changes.append(new._replace(**{name: old for name, old in head.items() if not getattr(new, name)}))  # type: ignore[arg-type]
            whole = whole._replace(sure=whole.sure and sure and found.sure, is_story=whole.is_story or found.is_story)
            whole = whole._replace(unused=whole.unused or found.unused)
        return whole if whole.changes else None

    def _head(self, at: int, head: dict[str, object]) -> tuple[int, bool]:
        """Labels and names, which hold for the rest of the line. Returns where they end, and whether they are sure."""
        sure, tokens = True, self._line.tokens
        while label := _LABEL.match(self._shape, at) or re.compile(".?").match(self._shape, at):
            named = [each for each in tokens[at : label.end()] if each.kind == "W" or each.everyone]
            if label.re is not _LABEL and not named:
                break
            if named:
                seats = tuple(dict.fromkeys(each.seats[0] for each in named if each.seats))
                if named[0].everyone and _EXCEPT.search(self._line.words(at, label.end())):
                    if not seats:  # Whoever is to be spared is not known.
                        return len(self._shape), False
                    seats = tuple(seat for seat in self._vocabulary.cast if seat not in seats)
                head |= {"who": named[0], "seats": seats}
                head["rivals"] = tuple(self._vocabulary.cast[s] for t in named if t.seats[1:] for s in t.seats)
            if _strange(self._line, tokens[at : label.end() - label[0].endswith(":")]):
                words = {"hidden": True} if "h" in label[0] else {"reason": self._line.words(at, label.end() - 1)}
                sure, _ = False, head.update(words)
            link = named and re.match("(?:~(?=[-+C])|u(?=[-+])|w(?=[-+]?9C))?", self._shape[label.end() :])
            if link and self._shape.startswith("w9", label.end()):  # A bare amount may be a loss, by a verb not known.
                link = link if _GIVING.fullmatch(self._line.words(label.end(), label.end() + 1)) else None
            at = label.end() + (link.end() if link else 0)
        return at, sure

    def figure(self, at: int) -> tuple[int, Reading | None]:
        found, sure = next(
            ((m, sure) for form, sure in _OF_FIGURES if (m := form.match(self._shape, at))), (None, False)
        )
        if not found:
            return at, None
        parts, token = found.groupdict(), self._line.tokens[found.start("n")]
        sign, amount = parts.get("s") or "", self._formula(*found.span("x"))
        amount += self._formula(*found.span("y")) if parts.get("y") else ""
        if sign in ("", "=") and (out_of := re.fullmatch(r"([0-9]+) ?/ ?[0-9]+", amount)):
            amount, sure = out_of[1], False
        rivals = tuple(each.name for each in token.nouns if token.nouns[1:])
        base = Stated(token.nouns[0], "=", amount, was=self._formula(*found.span("was")) if parts.get("was") else "")
        base = base._replace(rivals=rivals)
        gain, loss = (base._replace(sign="+", value=f"{each}{amount}") for each in "+-")
        if sign == "*":
            best = base._replace(value=f"{base.noun.name} {self._line.words(*found.span('s'))} {amount}")
        elif sign == "v":
            best = loss._replace(value=f"-({amount})") if re.search("[-+~]", found["x"]) else loss
        else:
            best = {"+": gain, "u": gain, "-": loss, "~": loss}.get(sign, base if found.start("n") == at else gain)
        if sign == "~" and found.start("n") == at and (found["x"] != "9" or "%" in amount):
            sure = True  # Nobody gives a figure's value as a share, a sum or dice.
        other = best if sure or sign in ("u", "v") else base if sign and found.start("n") == at else gain
        other = loss if other == best == gain and not sure and sign != "u" else other
        is_of_loss = "v" in self._shape or _OF_LOSS.search(self._line.text, 0, self._line.tokens[at].start)
        if not sign and best == gain and is_of_loss and "u" not in self._shape:  # «Потери: 4 армии»
            best, other = loss, gain
        if sign in "-~" and sign and (dice := re.fullmatch(r"(\w+)([-+][0-9]+)", amount)) and found["x"][0] == "d":
            best, other = (loss._replace(value=each) for each in (f"-({amount})", f"-{dice[1]} {dice[2]}"))
            sure = False  # Damage of 1d8+2, or 2 back.
        if re.fullmatch("[-+][0-9]+к", best.value) and re.search("[еуюим]$", self._line.words(*found.span("n"))):
            best, other, sure = best._replace(value=best.value[:-1]), best, False  # «+2к славе»
        return found.end(), Reading([best], [other], sure, is_story=sign in ("u", "v") and not sure)

    def _formula(self, start: int, end: int) -> str:
        def word(place: int, token: Token) -> str:
            typed = self._line.words(place, place + 1)
            return token.nouns[0].name if token.nouns else {"e": "×", "p": "", "~": "-"}.get(token.kind, typed)

        text = self._line.words(start, end)
        if re.search("[Ce~]", self._shape[start:end]):
            text = " ".join(filter(None, map(word, range(start, end), self._line.tokens[start:end])))
        return " " * text.startswith("×") + re.sub("(?i)плюс|plus", "+", re.sub("(?i)минус|minus", "-", text))

    def thing(self, at: int) -> tuple[int, Reading | None]:
        if found := _INTO_A_LIST.match(self._shape, at):
            noun, item = self._line.tokens[found.start("n")].nouns[0], self._line.words(*found.span("x"))
            change = Stated(noun, "+" if found["s"] in "+u" else "-", item)
            return found.end(), Reading([change], [change], found["s"] in "+-")
        if not (found := _OF_LISTS.match(self._shape, at) or _OF_TEXTS.match(self._shape, at)):
            return at, None
        line, parts, token = self._line, found.groupdict(), self._line.tokens[found.start("n")]
        end = self._next_change(found.end() + 1) if token.kind == "L" else len(self._shape)
        stop = line.tokens[end].start if end < len(self._shape) else len(line.text)
        value = line.text[line.tokens[found.end() - 1].end : stop].strip()
        value = re.sub(r"(?:[\s,;(]| и| and)+$", "", value) if token.kind == "L" else value
        sign, linked = parts.get("s2") or parts.get("verb") or parts["s"] or "", parts.get("link", ":")
        if not value or not (linked or (sign and not re.search(r":|[!?…]$", value))):
            return at, None
        if (linked or sign) == "~" and (not sign or re.search("[.!?…]$", value)):  # «Статус — это всё.»
            return at, None
        change = Stated(token.nouns[0], "-" if sign in ("-", "~", "v") else "+", value)
        change = change._replace(hidden=bool(parts.get("h") or parts.get("h2")))
        if token.kind == "T":
            return end, Reading([change._replace(sign="=")], [change._replace(sign="=")], sign != ":")
        other = change._replace(sign="+") if sign == "~" else change
        return end, Reading([change], [other], sign in ("+", "-"))

    def _next_change(self, at: int) -> int:
        """Where the next one begins, with a sign or after a comma, or else the end of the line."""
        for place in range(at, len(self._shape)):
            start = place + len(re.split("[^W:~]", self._shape[place:], maxsplit=1)[0]) * (self._shape[place] == "W")
            found = self.figure(start)[1]
            if _NEXT_THING.match(self._shape, place) or (found and (found.sure or self._shape[place - 1] == ",")):
                return place
        return len(self._shape)

    def _with_turns(self, at: int, found: Reading) -> tuple[int, Reading]:
        line = self._line
        if not found.changes[0].noun.lasts or not (said := LASTING.match(line.text, line.tokens[at - 1].end)):
            return at, found
        best, other = (each[0]._replace(turns=turns_in(said["turns"]) or -1) for each in found[:2])
        if any(said.group("before", "after", "last")):
            best, other = best._replace(temporary=True), other._replace(temporary=True)
        elif best.noun.is_trait and best.sign != "=" and not any(said.group("each", "each_last")):
            best, other, found = best._replace(temporary=True), best, found._replace(sure=False)
        return sum(each.end <= said.end() for each in line.tokens), found._replace(changes=[best], otherwise=[other])

    def _with_reason(self, at: int, found: Reading, has_owner: bool) -> tuple[int, Reading]:
        """Words after a change are its reason if they are set off as one, and could not alter what it means."""
        end = self._next_change(at)
        if not (tail := re.fullmatch(r"([,)]*)([(~]*)(.*?)[,()!]*", self._shape[at:end])) or not tail[3]:
            return end, found
        first, shape = at + tail.start(3), tail[3]
        if tail[2].startswith("~") and re.match("[9df]|C(?!w)", shape):
            shape = "~" + shape
        reason, best = self._line.words(first, first + len(shape.lstrip("~"))), found.changes[0]
        if len(shape) == 1 and self._line.tokens[first].everyone and not has_owner:
            changes = ([each[0]._replace(who=self._line.tokens[first])] for each in (found.changes, found.otherwise))
            return end, Reading(next(changes), next(changes), found.sure)
        named = re.match("[ptb]?W$" if tail[2] else "W$|[ptb]W(?!.*[-+][9d])", shape)
        if named and not has_owner and not re.search("['’]s", reason):
            who = self._line.tokens[first + named.end() - 1]
            theirs = best._replace(who=who, seats=who.seats[:1], reason="" if named[0] == shape else reason)
            return end, Reading([theirs], [best._replace(reason=reason)], False)
        set_off = bool(tail[2]) or (shape[0] in "pb" and not tail[1])
        loaded = r"[-+~*=>][9dC]|[deqh]|9b?C|C:?9|\).*[9f]" if "(" in tail[2] else "[-+*=>9deqh]|^~|~C"
        unused = reason if re.search(f"{loaded}|,[-+uv]?[LT]", shape) or may_be_secret(f"({reason})") else ""
        is_reason = set_off or (
            bool(re.fullmatch("w[wp]{0,5}", shape)) and not tail[1] and not found.is_story
        )  # «казна +100 налоги»
        changes = ([each[0]._replace(reason=reason * (is_reason and not unused))] for each in found[:2])
        sure = found.sure and set_off and not unused
        return end, Reading(
            next(changes), next(changes), sure, found.is_story or not is_reason, unused or reason * (not is_reason)
        )
