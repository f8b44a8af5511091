"""What a player types to `/buy`: «ферма», «3 фермы и рынок», «Ферма x3», «пехоты на все»."""

import re
from collections import Counter
from collections.abc import Iterator

from rules.core.basics import LARGEST, Figure, Refusal, limits, within
from rules.core.basics.figure import LONGEST_NAME
from rules.own.catalogue import Shop
from tgbot.parsing.common.fields import pick_by_name, whole_number
from tgbot.parsing.common.markup import bare
from tgbot.parsing.common.number_words import with_digits
from tgbot.parsing.common.vocabulary import Noun, stems_of, vocabulary_of

Wish = tuple[str, int]
"""A kind and how many, or 0 if that is still to be asked."""

_MOST_AT_ONCE = 20
_WISH = re.compile(r"^(?:(?:i want|i.ll take|buy|build|хочу|беру|купи(?:ть)?|куплю|построить|строю|ещ[её]) )+", re.I)
_ALL = re.compile(
    r"\b(?:(?:на )?вс[её](?: деньги)?|(?:по )?макс(?:имуму?)?|сколько (?:можно|хватит|влезет)"
    r"|all|max|as many|as (?:possible|i can(?: afford)?))\b",
    re.I,
)
_BETWEEN = re.compile(r"[;\n]|(?<![0-9]),|,(?![0-9])| (?:and|plus|и|плюс|[&+]) ", re.I)
_ONE_WISH = re.compile(r"(?:(?P<before>9)[*w]?)?(?P<name>C)(?:[:*~]?(?P<after>9)w?)?,?")


def read_count(shop: Shop, kind: Figure, text: str) -> int:
    typed = with_digits(text)
    is_all = _ALL.search(typed) and not re.search("[0-9]", typed)
    count = shop.most(kind) if is_all else within(whole_number(typed), 1, LARGEST)
    shop.price(kind, max(count, 1))
    return count


def read_wishes(shop: Shop, text: str) -> list[Wish]:
    """All of them can be had together. Among several, a kind with no number is one."""
    try:
        wishes = [_wish(shop, text)]
    except Refusal as refusal:
        if refusal.code != "no-such-kind" or len(pieces := list(_pieces(text))) < 2:
            raise
        limits.check_count(pieces, _MOST_AT_ONCE)
        wishes = []
        for piece in pieces:
            name, count = _wish(shop.after(shop.orders(wishes)) if _ALL.search(piece) else shop, piece)
            wishes.append((name, count or 1))
    shop.orders([(name, count or 1) for name, count in wishes])
    return wishes


def _pieces(text: str) -> Iterator[str]:
    """With nothing between them, each has its number on the same side as the first."""
    for each in filter(None, (_WISH.sub("", bare(piece).strip(" -–—•")) for piece in _BETWEEN.split(text))):
        yield from re.split(r"(?<=[^\W\d]) (?=[0-9]+ \w)" if each[0].isdigit() else r"(?<=[0-9]) (?=[^\W\d]{4})", each)


def _wish(shop: Shop, text: str) -> Wish:
    typed, names = re.sub("(?i)^an? ", "1 ", _WISH.sub("", bare(text))), {e.name: e.name for e in shop.kinds}
    if name := pick_by_name(typed, names):
        return name, 0
    rest, times = _ALL.subn("", with_digits(typed))
    line = vocabulary_of(_nouns(shop, rest), ()).read(rest.strip())
    if not (found := _ONE_WISH.fullmatch(line.shape)) or sum(map(bool, (found["before"], found["after"], times))) > 1:
        raise Refusal("no-such-kind", name=typed[:LONGEST_NAME])
    kind = shop.kind(line.tokens[found.start("name")].nouns[0].key)
    number = next((line.words(*found.span(each)) for each in ("before", "after") if found[each]), "")
    return kind.name, within(whole_number(number), 1, LARGEST) if number else max(1, shop.most(kind)) if times else 0


def _nouns(shop: Shop, typed: str) -> tuple[Noun, ...]:
    """Typed alone, a word that only one kind's name has will do for it."""
    words = [(word, each) for each in shop.kinds for word in re.findall(r"[^\W\d]{4,}", each.name)]
    shared = Counter(stems_of(word) for word, _ in words)
    is_one_word = len(re.findall(r"[^\W\d]{2,}", typed)) == 1
    own = [(word, kind) for word, kind in words if is_one_word and shared[stems_of(word)] == 1]
    return tuple(Noun(kind.name, "C", name) for name, kind in (*((e.name, e) for e in shop.kinds), *own))
