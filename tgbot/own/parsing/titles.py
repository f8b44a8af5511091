"""A GM's own titles, such as "Things you can build", put as the headings of the parts that stand under them."""

import re
from collections.abc import Iterator, Sequence

from tgbot.own.parsing.catalogue import is_kind, is_priced
from tgbot.own.parsing.looks import A_FIGURE, AT_FIRST, may_be_a_title, part_headed_by
from tgbot.own.parsing.parts import ACTION, KINDS, SHEET, Typed, touches_secrets
from tgbot.own.parsing.preamble import with_sheet
from tgbot.parsing.common.money import MONEY
from tgbot.parsing.rules.blank_lines import LONGEST_LINE
from tgbot.parsing.rules.blank_words import SCHEDULE

_OF_A_SHOP = re.compile(
    r"(?i)\b(?:shop|store|prices?|costs|buy|build\w*|purchases|units|construction|магаз\w*|цены|прайс|[пз][оа]купк\w+|"
    r"купить|\w*строить|строим|стройка|постройки|строительство|здания|войска|юниты)\b"
)
_OF_THE_WORLD = re.compile(r"(?i)\b(?:world|globals?|galaxy|shared|мир[аеу]?|миров\w+|глобальн\w+|галактик\w|общее)\b")
_OF_A_TURN = re.compile(
    r"(?i)\b(?:turns?|rounds?|phase|upkeep|income|reckoning|processing|production|economy|year|season|month|week|day|"
    r"ход(?:[аеуы]|ов|ами)?|раунд\w*|фаз[аы]|\w+сч[её]т|доход\w*|экономик\w|хозяйство|год[ау]?|сезон\w?|месяц\w?|недел\w|цикл\w?|времени)\b"
)
_OF_PLAYERS_MOVES = re.compile(r"(?i)\b(?:your|orders?|how|can|may|ваш\w*|заявк\w+|приказ\w*|как|можно)\b")
_PER_TURN = r"(?:/ ?|\b(?:[вз]а?|a|per|each|every|кажд\w+) )(?:\w+ )?(?:ход|turn|t\b|year|cycle|season|цикл)"
_IN_A_SHOP = re.compile(r"(?i)\W*(?:[^\W\d][\w'’-]*+ ){0,4}?[^\W\d][\w'’-]*+(?:\W| (?:costs?|for|за) )++[0-9]")
_HAS_TERMS = re.compile(
    rf"(?i)^[^0-9]*+[0-9]++(?:[^0-9]++[0-9].*{_PER_TURN}|.*(?:[0-9] (?:turns|хода)|upkeep|содержан))"
)
_RECURS = re.compile(rf"(?i){_PER_TURN}|\b(?:every|per|if|ежегодно|кажд\w+|если|раз в|при)\b")
_OF_WAR = re.compile(r"(?i)\b(?:wars?|combat|battles?|diplomacy|войн\w*|бо[ий]|битв\w+|дипломат\w+)\b")


def with_headings(lines: Sequence[Typed], is_first: bool) -> Iterator[Typed]:
    """What a paragraph is, its lines tell. Only the `is_first` message of rules may have a sheet found so."""
    parts, last = set(map(part_headed_by, lines)), ""
    is_a_post = is_first and has_a_shop(lines)
    headed = with_sheet(lines, is_a_post) if is_first and SHEET not in parts else lines
    for paragraph in _paragraphs(headed, is_a_post):
        first, is_titled = paragraph[0], bool(paragraph[1:]) and may_be_a_title(paragraph[0])
        if part := part_headed_by(first):
            last = part
        elif not ((last == ACTION and not first.after_gap) or (is_titled and touches_secrets(first))):
            title, under = first * is_titled, paragraph[is_titled:]
            is_due = last == KINDS and "turn" not in parts
            if (first is not lines[0] or not is_first) and (part := _part_over(title, under, is_due, is_a_post)):
                paragraph, last = [first.reworded(part), *under], part_headed_by(part)
                parts.add(last)
        yield from paragraph


def has_a_shop(lines: Sequence[str]) -> bool:
    """Then it is a post about a game, and no blank with only fields on it."""
    titles = (at for at, each in enumerate(lines[:-1]) if may_be_a_title(each) and _OF_A_SHOP.search(each))
    is_titled = any(_has_a_price(lines[at + 1], lines[:at]) for at in titles)
    return is_titled or sum(bool(_HAS_TERMS.search(each[:LONGEST_LINE])) for each in lines) > 1


def _has_a_price(line: str, above: Sequence[str]) -> bool:
    """In money, or in something that is named `above`. On a blank, "Buildings" may stand over any figure."""
    unit = re.search(r"[0-9] ?([^\W\d]{4,})", line[:LONGEST_LINE])
    is_named = unit and any(unit[1][:4].lower() in each.lower() for each in above)
    is_named = is_named or (unit and MONEY.search(unit[1]) and not MONEY.search(line, 0, unit.start()))
    return _is_priced(line) and bool(is_named or is_kind(line[:LONGEST_LINE]) or re.search("[$€£₽]", line))


def _paragraphs(lines: Sequence[Typed], is_a_post: bool) -> list[list[Typed]]:
    """A title that stands alone goes with the lines below it, unless they have their own. In a post it needs no gap."""
    found = list[list[Typed]]()
    for line in lines:
        is_under_a_title = found and not found[-1][1:] and may_be_a_title(found[-1][0]) and not may_be_a_title(line)
        heads = is_a_post and may_be_a_title(line) and (_OF_A_SHOP.search(line) or _OF_A_TURN.search(line))
        if (
            not found
            or heads
            or (line.after_gap and not is_under_a_title)
            or (part_headed_by(line) and not line.is_table)
        ):
            found.append([])
        found[-1].append(line)
    return found


def _is_priced(line: str) -> bool:
    return is_priced(line[:LONGEST_LINE]) or bool(_IN_A_SHOP.match(line[:LONGEST_LINE]))


def _part_over(title: str, under: Sequence[Typed], turn_is_due: bool, is_a_post: bool) -> str:
    """Its heading, or "". The rules of each turn are due after a catalogue, whatever they are called."""
    lines = [each[:LONGEST_LINE] for each in under if re.search("[0-9]", each)]
    if not lines or (SCHEDULE.search(title) and not _is_each_turn(title)) or _OF_WAR.search(title):
        return ""
    is_of_turns = _OF_A_TURN.search(title) and not _OF_PLAYERS_MOVES.search(title)
    priced = list(filter(_is_priced, lines))
    things = [each for each in priced if is_kind(each) or _HAS_TERMS.search(each)]
    if is_of_turns and turn_is_due and not _OF_A_SHOP.search(title):
        return "Each turn"
    if 2 * len(lines) < len(under):
        return ""
    are_figures = not things and all(re.search("[0-9]$", each) for each in lines)
    is_a_shop = things[1:] or (is_a_post and _OF_A_SHOP.search(title) and not are_figures)
    if 2 * len(priced) > len(lines) and is_a_shop and not (is_of_turns and sum(map(is_kind, lines)) < 2):
        is_plain = not (A_FIGURE.match(lines[0]) or is_kind(lines[0]) or under[0] != lines[0])
        if title or (is_plain and not _RECURS.match(lines[0])):
            return "Catalogue"
    typed = [each.raw[:LONGEST_LINE] for each in under]  # A line that was read anew has lost its "each turn".
    recurring = [each for each in typed if _RECURS.search(each) and not (A_FIGURE.match(each) or AT_FIRST.search(each))]
    if turn_is_due and len(lines) > 2 and (title or recurring):
        return "Each turn"
    if is_a_post and not title and recurring[1:] and 2 * len(recurring) >= len(lines):
        return "Each turn"
    if _OF_THE_WORLD.search(title) and not any(map(is_priced, lines)) and not any(e.is_table for e in under):
        return "World"
    return "Each turn" if is_of_turns and 2 * sum(bool(A_FIGURE.match(each)) for each in lines) < len(lines) else ""


def _is_each_turn(title: str) -> bool:
    return bool(re.search(r"(?i)(?:each|every|the|of|кажд\w+|конце|начале|раз в) (?:turn|round|ход|раунд)", title))
