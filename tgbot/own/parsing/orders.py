"""What a player types to `/buy`: «ферма», «3 фермы и рынок», «Ферма x3», «пехоты на все»."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import partial
from itertools import islice

from rules.core.basics import LARGEST, Figure, Refusal, limits, within
from rules.core.basics.figure import LONGEST_NAME
from rules.own.shop import Shop
from tgbot.parsing.common.fields import pick_by_name, whole_number
from tgbot.parsing.common.markup import bare
from tgbot.parsing.common.money import is_a_sale
from tgbot.parsing.common.number_words import with_digits
from tgbot.parsing.common.vocabulary import Noun, stems_of, vocabulary_of

Wish = tuple[str, int]
"""A kind and how many, or 0 if that is still to be asked."""

_MOST_AT_ONCE, _ALIKE, _ROOT, _LONGEST = 20, 0.8, 5, 600
_WISH = re.compile(
    r"^(?:(?:i want|i.ll take|(?:i )?(?:buy|build|hire|recruit)|to|"
    r"я|хочу|беру|купи(?:ть|м)?|куплю|покупа\w+|(?:по)?стро(?:ить|ю|им)|нан[ия]\w+|ещ[её]) )+",
    re.I,
)
_ALL = re.compile(
    r"\b(?:(?:на )?вс[её](?: деньги)?|(?:по )?макс(?:имуму?)?|сколько (?:можно|хватит|влезет)"
    r"|all|max|as many|as (?:possible|i can(?: afford)?))\b",
    re.I,
)
_POLITE = re.compile(
    r"(?i)^(?:(?:(?:no|нет?)(?:[,.!]| (?=[0-9]|давай|make))|"
    r"(?:oh|ok|actually|ой|ладно|тогда|только|just|only|then|лучше|давай|make it)\b)\W*)+|"
    r",? ?\b(?:please|pls|plz|instead|пожалуйста|пож|плиз)\b| (?:then|тогда)$|"
    r"(?<=[0-9]) ?(?:шт(?:ук\w?)?|pcs)\b\.?|[.!]+$"
)
_LESS = re.compile(
    r"(?i)(?:not?|0|drop|skip|remove|without|cancel|не(?: надо| нуж\w+)?|нет|без|убери|убрать|отмени\w*) (?:the )?(.+)|"
    r"(.+) (?:не надо|не нуж\w+|убери|убрать)"
)
_MORE = re.compile(r"(?i)(?:(?:and|also|plus|и|ещ[её]|плюс) |\+ ?)+")
_ONLY = re.compile(r"(?i)\b(?:только|just|only)\b")
CALLS_OFF = re.compile(
    r"(?i)\W*(?:(?:actually|sorry|ой|нет|я),? )*"
    r"(?:cancel|call off|undo|refund|remove|отмен\w*|верн\w+|уб[еи]?р\w+|передума\w+)\b"
)
_SELLS = re.compile(r"(?i)\W*(?:i (?:want to )?|я |хочу )?(?:sell|disband|прода\w+|распу\w+)\b")
_BUYS = re.compile(
    r"(?i)\b(?:cancel|отмен|buy|build|hire|recruit|purchas|want|хочу|(?:по|за)?куп|(?:по)?стро|нан[ия]м|найм)"
    r"\w*(?=([^.\n]{1,80}))"
)
_A_SINGLE = re.compile(r"(?i)^(?:an?|another|one more) ")
_NEW = re.compile(r"(?i)\b(?:new|нов\w{2,3}) ")
_A_PAIR = re.compile(r"(?i)^(?:пар(?:очк)?у|a (?:couple|pair)(?: of)?) ")
_BETWEEN = re.compile(r"[;\n]|(?<![0-9]),|,(?![0-9])| (?:and|plus|и|плюс|[&+]) ", re.I)
_ONE_WISH = re.compile(r"(?:(?P<before>9)[*w]?)?(?P<name>C)(?:[:*~]?(?P<after>9)w?)?,?")


def read_count(shop: Shop, kind: Figure, text: str) -> int:
    typed = with_digits(_POLITE.sub("", text).strip())
    is_all = _ALL.search(typed) and not re.search("[0-9]", typed)
    count = shop.most(kind) if is_all else within(whole_number(typed), 1, LARGEST)
    shop.price(kind, max(count, 1))
    return count


def read_wishes(shop: Shop, text: str) -> list[Wish]:
    """All of them can be had together. Among several, a kind with no number is one."""
    if len(text := _POLITE.sub("", text[: _LONGEST * 2]).strip()) > _LONGEST:
        raise Refusal("no-such-kind", name=text[:LONGEST_NAME])
    if CALLS_OFF.match(text):
        raise Refusal("call-off-by-button")
    try:
        wishes = [_wish(shop, text)]
    except Refusal as refusal:
        if refusal.code != "no-such-kind" or len(pieces := list(_pieces(_WISH.sub("", text)))) < 2:
            raise
        limits.check_count(pieces, _MOST_AT_ONCE)
        wishes = []
        for piece in pieces:
            name, count = _wish(shop.after(shop.orders(wishes)) if _ALL.search(piece) else shop, piece)
            wishes.append((name, count or 1))
    shop.orders([(name, count or 1) for name, count in wishes])
    return wishes


def amended(shop: Shop, wishes: list[Wish], typed: str) -> list[Wish]:
    """By another number for a kind, by more after an "and" or fewer after a "no", or by new ones in their place."""
    if more := _MORE.match(text := _POLITE.sub("", typed)):
        added = read_wishes(shop.after(shop.orders(wishes)), text[more.end() :])
        return [*wishes, *((name, count or 1) for name, count in added)]
    if less := _LESS.fullmatch(text):
        name, count = _wish(shop, less[1] or less[2])
        left = [(each, its - (count or its) * (each == name)) for each, its in wishes]
        if left == wishes or not (left := [each for each in left if each[1] > 0]):
            raise Refusal("order-stays")
        return left
    try:
        new = {name: count or 1 for name, count in read_wishes(shop, text)}
        is_a_count = re.search("[0-9]", with_digits(text)) and new.keys() <= dict(wishes).keys()
        merged = list((dict(wishes) | new if is_a_count and not _ONLY.search(typed) else new).items())
        shop.orders(merged)
        return merged
    except Refusal as refusal:
        if refusal.code != "no-such-kind" or wishes[1:]:
            raise
        return [(wishes[0][0], read_count(shop, shop.kind(wishes[0][0]), text))]


def speaks_of_buying(text: str, kinds: Iterable[str]) -> bool:
    """Whether it is only a list of the kinds, or one soon follows a verb of buying, building or calling off."""
    names = vocabulary_of(tuple(Noun(each, "C", each) for each in kinds), ())
    shapes = (names.read(each).shape for each in _pieces(with_digits(text[:_LONGEST])))
    if len(text) <= _LONGEST and {bool(_ONE_WISH.fullmatch(each)) for each in shapes} == {True}:
        return True
    if _SELLS.match(text) and any(is_a_sale(each.name) for each in names.nouns):
        return True
    roots = [each.name[:_ROOT].lower() for each in names.nouns if len(each.name) > _ROOT]
    after = (found[1].lower() for found in islice(_BUYS.finditer(text), _MOST_AT_ONCE))
    return any("C" in names.read(each).shape[:5] or any(root in each[:30] for root in roots) for each in after)


def _sale(shop: Shop, text: str) -> Wish:
    """The rules may have a thing that is paid for in the goods, and gives something for them."""
    said = re.fullmatch(r" ([0-9]{1,15}) (.+)", with_digits(text))
    for kind in (each for each in shop.kinds if said and each.entry and each.entry.once and each.entry.price):
        (name, price), *more = shop.unit_price(kind).items() or [("", 1)]
        if said and not more and stems_of(name) == stems_of(said[2]) and int(said[1]) % price == 0:
            return kind.name, int(int(said[1]) // price)
    raise Refusal("no-selling")


def _pieces(text: str) -> Iterator[str]:
    """With nothing between them, each has its number on the same side as the first."""
    for each in filter(None, (_WISH.sub("", bare(piece).strip(" -–—•")) for piece in _BETWEEN.split(text))):
        gap = r"(?<=[^\W\d]) (?=[0-9]+ \w)" if each[0].isdigit() else r"(?<=[0-9]) (?=[^\W\d]{4})"
        yield from [each] if _SELLS.match(each) else re.split(gap, each)


def _wish(shop: Shop, text: str) -> Wish:
    if (sells := _SELLS.match(text)) and not _BETWEEN.search(text):
        return _sale(shop, text[sells.end() :])
    typed = _A_SINGLE.sub("1 ", _A_PAIR.sub("2 ", _WISH.sub("", bare(text))))
    names = {each.name: each.name for each in shop.kinds}
    if name := pick_by_name(bare(text), names) or pick_by_name(typed, names):
        return name, 0
    rest, times = _ALL.subn("", with_digits(typed))
    rest = rest if any(map(_NEW.search, names)) else _NEW.sub("", rest)
    rest = re.sub(r"[^\W\d]{3,}", partial(_respelt, shop), rest)
    line = vocabulary_of(_nouns(shop, rest), ()).read(rest.strip())
    if not (found := _ONE_WISH.fullmatch(line.shape)) or sum(map(bool, (found["before"], found["after"], times))) > 1:
        raise Refusal("no-such-kind", name=bare(text)[:LONGEST_NAME])
    kind = shop.kind(line.tokens[found.start("name")].nouns[0].key)
    number = next((line.words(*found.span(each)) for each in ("before", "after") if found[each]), "")
    return kind.name, within(whole_number(number), 1, LARGEST) if number else max(1, shop.most(kind)) if times else 0


def _respelt(shop: Shop, word: re.Match[str]) -> str:
    """A slip of the thumb, or a name cut short. The preview names the kind before anything is bought."""
    words = {each.lower() for kind in shop.kinds for each in kind.name.split()}
    if stems_of(word[0]) in map(stems_of, words):
        return word[0]
    near = [each for each in words if each.startswith(word[0].lower()[:_ROOT])] or get_close_matches(
        word[0].lower(), words, 2, _ALIKE
    )
    return near[0] if len(near) == 1 else word[0]


def _nouns(shop: Shop, typed: str) -> tuple[Noun, ...]:
    """Typed alone, a word that only one kind's name has will do for it."""
    words = [(word, each) for each in shop.kinds for word in re.findall(r"[^\W\d]{4,}", each.name)]
    shared = Counter(stems_of(word) for word, _ in words)
    is_one_word = len(re.findall(r"[^\W\d]{2,}", typed)) == 1
    own = [(word, kind) for word, kind in words if is_one_word and shared[stems_of(word)] == 1]
    return tuple(Noun(kind.name, "C", name) for name, kind in (*((e.name, e) for e in shop.kinds), *own))
