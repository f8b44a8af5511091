"""A GM's own titles, such as "Things you can build", put as the headings of the parts that stand under them."""

import re
from collections.abc import Iterator, Sequence

from tgbot.own.parsing.catalogue import is_kind, is_priced
from tgbot.own.parsing.looks import is_sentence
from tgbot.own.parsing.parts import ACTION, KINDS, SHEET, Typed, family_of, heading_of, touches_secrets
from tgbot.parsing.rules.blank_lines import LONGEST_LINE
from tgbot.parsing.rules.blank_words import SCHEDULE

_A_TITLE = re.compile(r"\W*(?:[^\W\d]++(?:['’-][^\W\d]++)?,? ?(?:[&/] )?){1,7}\W*")
_OF_A_SHEET = re.compile(
    r"(?i)\b(?:sheets?|form|application|template|profile|stats|resources|your|ur|start\w*|begins?|лист\w*|анкет\w*|"
    r"card|карточк\w*|начина\w+|"
    r"досье|паспорт|шаблон|показател\w+|ресурс\w+|параметр\w+|ваш\w*|тво\w\w?|старт\w*|начал\w+)\b"
)
OF_A_NAME = re.compile(r"(?i)\b(?:name|назван\w+|наз[оы]в\w+|наименован\w+|имя)\b")
_OF_THE_WORLD = re.compile(r"(?i)\b(?:world|globals?|galaxy|shared|мир[аеу]?|миров\w+|глобальн\w+|галактик\w|общее)\b")
_OF_A_TURN = re.compile(
    r"(?i)\b(?:turns?|rounds?|phase|upkeep|income|reckoning|processing|production|economy|year|season|month|week|day|"
    r"ход(?:[аеуы]|ов|ами)?|раунд\w*|фаз[аы]|\w+сч[её]т|доход\w*|экономик\w|год[ау]?|сезон\w?|месяц\w?|недел\w|цикл\w?|времени)\b"
)
_OF_PLAYERS_MOVES = re.compile(r"(?i)\b(?:your|orders?|how|can|may|ваш\w*|заявк\w+|приказ\w*|как|можно)\b")
_PER_TURN = r"(?:/ ?|\b(?:[вз]а?|a|per|each|every|кажд\w+) )(?:\w+ )?(?:ход|turn|t\b|year|cycle|season|цикл)"
_IN_A_SHOP = re.compile(r"(?i)\W*(?:[^\W\d][\w'’-]*+ ){0,4}?[^\W\d][\w'’-]*+(?:\W| (?:costs?|for|за) )++[0-9]")
_HAS_TERMS = re.compile(
    rf"(?i)^[^0-9]*+[0-9]++(?:[^0-9]++[0-9].*{_PER_TURN}|.*(?:[0-9] (?:turns|хода)|upkeep|содержан))"
)
_RECURS = re.compile(rf"(?i){_PER_TURN}|\b(?:every|per|if|кажд\w+|если|раз в|при)\b")
_OF_WAR = re.compile(r"(?i)\b(?:wars?|combat|battles?|diplomacy|войн\w*|бо[ий]|битв\w+|дипломат\w+)\b")
_A_FIGURE = re.compile(
    r"[^0-9.,«!?+*×/]{1,40}-?[0-9][0-9,. ]*+%?(?:\w+)?(?:$|[,;]|(?<= )[(\[/]| [(\[/])|"
    r"[$€£]?[0-9][0-9, ]* [^\W\d]+(?:$| \()"
)


def with_headings(lines: Sequence[Typed], is_first: bool) -> Iterator[Typed]:
    """What a paragraph is, its lines tell. Only the `is_first` message of rules may have a sheet found so."""
    parts = set(map(_part_of, lines))
    paragraphs, last = _paragraphs(_with_sheet(lines) if is_first and SHEET not in parts else lines), ""
    for paragraph in paragraphs:
        first, is_titled = paragraph[0], bool(paragraph[1:]) and _is_a_title(paragraph[0])
        if part := _part_of(first):
            last = part
        elif not ((last == ACTION and not first.after_gap) or (is_titled and touches_secrets(first))):
            title, under = first * is_titled, paragraph[is_titled:]
            is_due = last == KINDS and "turn" not in parts
            if (first is not lines[0] or not is_first) and (part := _part_over(title, under, is_due)):
                paragraph, last = [first.reworded(part), *under], _part_of(part)
                parts.add(last)
        yield from paragraph


def _with_sheet(lines: Sequence[Typed]) -> Sequence[Typed]:
    """It begins at the line that asks for a name, or with its figures, if what stands above is plainly a preamble."""
    begins = (at for at, e in enumerate(lines) if OF_A_NAME.search(e) or _part_of(e) or (at and _A_FIGURE.match(e)))
    if not (at := next(begins, 0)) or _part_of(lines[at]):
        return lines
    top, asks = max(place for place in range(at + 1) if lines[place].after_gap), OF_A_NAME.search(lines[at])
    has_a_shop = sum(bool(_HAS_TERMS.search(each[:LONGEST_LINE])) for each in lines[at:]) > 1
    if top and (asks or _is_a_preamble(lines[:top]) or (has_a_shop and any(map(is_sentence, lines[:top])))):
        is_titled = top < at and _is_a_title(lines[top]) and (asks or top + 1 < at or _OF_A_SHEET.search(lines[top]))
    elif (is_titled := _is_a_title(lines[at - 1]) and _OF_A_SHEET.search(lines[at - 1])) and (at == 1 or asks):
        top = at - 1
    elif asks and is_sentence(lines[0]):
        top = at
    else:
        return lines
    return [*lines[:top], lines[top].reworded("Sheet"), *lines[top + bool(is_titled) :]]


def _is_a_preamble(lines: Sequence[Typed]) -> bool:
    """A game's title, alone or with some words. A plain word or two is a field."""
    first = lines[0]
    is_set_off = first.raw != first or first.isupper() or re.search("[0-9«“]", first) or len(first.split()) > 2
    return bool(is_set_off) and (not lines[2:] or any(map(is_sentence, lines)))


def _paragraphs(lines: Sequence[Typed]) -> list[list[Typed]]:
    """A title that stands alone goes with the lines below it, unless they have their own."""
    found = list[list[Typed]]()
    for line in lines:
        is_under_a_title = found and not found[-1][1:] and _is_a_title(found[-1][0]) and not _is_a_title(line)
        if not found or (line.after_gap and not is_under_a_title) or (_part_of(line) and not line.is_table):
            found.append([])
        found[-1].append(line)
    return found


def _part_of(line: str) -> str:
    heading = heading_of(line[:LONGEST_LINE])
    return family_of(heading[0]) if heading and not heading[1] else ""


def _is_a_title(line: str) -> bool:
    return bool(_A_TITLE.fullmatch(line[:LONGEST_LINE])) and not line.endswith((".", "!"))


def _part_over(title: str, under: Sequence[Typed], turn_is_due: bool) -> str:
    """Its heading, or "". The rules of each turn are due after a catalogue, whatever they are called."""
    lines = [each[:LONGEST_LINE] for each in under if re.search("[0-9]", each)]
    if not lines or (SCHEDULE.search(title) and not _is_each_turn(title)) or _OF_WAR.search(title):
        return ""
    is_of_turns = _OF_A_TURN.search(title) and not _OF_PLAYERS_MOVES.search(title)
    priced = [each for each in lines if is_priced(each) or _IN_A_SHOP.match(each)]
    things = [each for each in priced if is_kind(each) or _HAS_TERMS.search(each)]
    if 2 * len(lines) < len(under):
        return "Each turn" * bool(turn_is_due and is_of_turns)
    if 2 * len(priced) > len(lines) and len(things) > 1 and not (is_of_turns and sum(map(is_kind, lines)) < 2):
        return "Catalogue" * bool(
            title or not (_A_FIGURE.fullmatch(lines[0]) or is_kind(lines[0]) or under[0] != lines[0])
        )
    if turn_is_due and len(lines) > 2 and (title or any(map(_RECURS.search, lines))):
        return "Each turn"
    if _OF_THE_WORLD.search(title) and not any(map(is_priced, lines)) and not any(e.is_table for e in under):
        return "World"
    return "Each turn" if is_of_turns and 2 * sum(bool(_A_FIGURE.match(each)) for each in lines) < len(lines) else ""


def _is_each_turn(title: str) -> bool:
    return bool(re.search(r"(?i)(?:each|every|the|of|кажд\w+|конце|начале|раз в) (?:turn|round|ход|раунд)", title))
