"""What a line of rules looks like, before any name in it is known."""

import re

from tgbot.own.parsing.catalogue import is_kind
from tgbot.own.parsing.parts import KINDS, SHEET, Typed, family_of, heading_of
from tgbot.parsing.common.markup import (
    DASHES,
    ends_a_sentence,
)
from tgbot.parsing.rules.blank_lines import LONGEST_LINE
from tgbot.parsing.rules.blank_words import CLAUSE, MARK
from tgbot.parsing.rules.turn_sentences import EACH_TURN

CHANCE = re.compile(
    r"(?:(?:с )?(?:шанс(?:ом)?|вероятност\w+) (?P<after>[0-9]+) ?%|"
    r"(?:(?:with )?a )?(?P<before>[0-9]+) ?% (?:шанс|chance))"
    rf"(?: (?:в|за|каждый) ход| (?:each|every|per) turn)?(?: of| to| that| что)?[:,]?(?: [{DASHES}])? (?P<changes>.+)",
    re.I,
)


FOR_SOME = re.compile(
    r"(?P<who>[^\W\d]+(?: [^\W\d]+)??)(?: now| also| теперь| также| тоже| ещё)? (?P<changes>(?:получа[ею]т|"
    r"теря[ею]т|плат[ия]т|gets?|gains?|"
    r"loses?|pays?) [-+−]?[0-9].*)",
    re.I,
)
"""«Горцы получают +15 казны»: for those who have made this choice."""
THOSE_WITH = re.compile(
    r"(?:(?:[^\W\d]+,? ){1,2}(?:with|whose|(?:who|that) ha(?:s|ve))|(?:[^\W\d]+,? ){0,2}у (?:кого|котор(?:ых|ой|ого))) "
    rf"(?P<when>[^:,0-9]*+[0-9]+[\w ]*?)(?:(?:[:,]| [{DASHES}]) |(?: now| also)? (?=(?:gets?|gains?|loses?|pays?|"
    r"получа[ею]т|теря[ею]т|плат[ия]т) ))(?P<changes>.*[0-9].*)",
    re.I,
)
""""Nations with more than 2 ports get 5 gold"."""
ON_TURN = re.compile(
    r"(?=.{0,12}(?:ход|turn))(?:на|в|on|at|in) (?:ходу? |"
    r"turn )?(?P<turn>[0-9]+)(?:-?[мй])?(?: ход[уе]?)?[:,]? (?P<changes>.+)",
    re.I,
)


REMOVAL = re.compile(
    r"(?:уб(?:рать|ери|ерите|ираем|ираю)|удал(?:ить|и|ите|яем)|отмен(?:ить|и|яем|яю)|remove|delete|drop|"
    r"no more(?! than)|get rid of|scrap(?= the )):? (.+)",
    re.I,
)


_A_TITLE = re.compile(r"\W*(?:[^\W\d]++(?:['’-][^\W\d]++)?,? ?(?:[&/] |\()?){1,7}\W*")
A_FIGURE = re.compile(
    r"[^0-9.,«!?+*×/]{1,40}-?[0-9][0-9,. ]*+%?(?:\w+)?(?: ?[$€£₽])?(?:$|\||[,;]|(?<= )[(\[/]| [(\[/])|"
    r"[$€£]?[0-9][0-9, ]* [^\W\d]+(?:$| \()"
)
_OF_CONDUCT = re.compile(
    r"(?i)\b[0-9]{1,2}:[0-9]{2}\b|\b[0-9]{1,2} ?[ap]m\b|[0-9] (?:turns in a row|ход\w+ подряд)|"
    r"(?:miss\w*|пропус\w+) [0-9]|(?:turn|ход) (?:=|is|[–—-]) [0-9]+ (?:month|year|day|week|месяц|год|лет|дн|недел)"
)
_OF_THE_TABLE = re.compile(
    r"(?i)[0-9]+ (?:turns|lines|words|players|days|hours|ход|строк|слов|игрок|дн[яе]|час)|turn [0-9]+|"
    r"\b[0-9]?[dдк][0-9]+|[A-Z]-[0-9]+"
)
OF_ONE_PLAYER = re.compile(
    r"(?i)(?!.*\b(?:each|every\w*|all|you|your|u|players|nations|кажд\w+|вс[еёя]\w?|вы|вас|ваш\w*|игрок\w+|страны)\b)"
    r"(?:у )?\w+(?: \w+)? (?:also )?(?:starts|begins|gets|has|начинает|получает|стартует|на старте|есть)\b"
)
AT_FIRST = re.compile(
    r"(?i)\b(?:start\w*|begins?|everyone gets|старт\w*|в начале|начальн\w+|"
    r"начина\w+|у всех|у кажд\w+|(?:each|every) \w+ has)\b"
)


def is_sentence(line: str) -> bool:
    """Whether a line that cannot be played is words, and not a rule with a mistake in it."""
    words = re.findall(r"[^\W\d]+", line)
    signs = re.search(r"[+×*=≥≤<>−] ?[0-9(]|[0-9] ?[+×*]| [+−×] |[0-9]?[dк][0-9]+;|\)[dк][0-9]", line)
    labelled = re.match(r"(?:\S+ ){0,2}\S+: (?:[0-9]|от |цена|from|costs?)", line, re.I)
    return not signs and not labelled and (len(words) > 7 or (len(words) > 3 and ends_a_sentence(line)))


def says_each_turn(line: str) -> bool:
    """`Gold +50 per turn`, as opposed to a figure's own line."""
    return bool(
        EACH_TURN.search(line.rstrip("."))
        and re.match(r"[^:(,0-9]*(?:[+−]| -|\b(?:раст[её]т|получа[ею]т|теря[ею]т|grows|gets|gains|loses) )", line)
    )


def looks_played(line: Typed) -> bool:
    """Whether a line among prose is written as a rule would be."""
    changes = (is_conditional(line) or not is_sentence(line)) and re.search(r"[^\W\d] [+−-] ?[0-9]+%?\.?$", line)
    return bool(changes) or line.is_table or (is_kind(line) and not is_sentence(line))


def gives_starts(line: Typed) -> bool:
    """Whether a sentence among the rules, or among secrets, says what a figure starts at."""
    has_a_start = AT_FIRST.search(line) and re.search(r"(?i)[0-9]|\b(?:zero|нул[юя])\b", line)
    is_of_the_game = re.search(r"(?i)\b(?:game (?:start|begin)|year|игра |год)|(?:turn|ход\w?) [0-9]|[0-9] ход", line)
    return bool(has_a_start) and (line.stands_in in (SHEET, KINDS, "turn") or line.is_secret) and not is_of_the_game


def gives_one_start(line: str) -> bool:
    """ "Britain starts with 2 ironclads", which rules cannot say, since they are the same for every sheet."""
    said = OF_ONE_PLAYER.match(line[:LONGEST_LINE])
    return bool(said and re.match(r" (?:with|с|со) [$€£₽]?[0-9]+ ?[^\W\d]{3}", line[said.end() :]))


def is_conditional(line: str) -> bool:
    timed = CHANCE.fullmatch(line) or ON_TURN.fullmatch(line)
    return bool(
        timed
        and re.search(
            "(?i)[-+−=] ?[0-9]|(?:^|everyone |все |: )(?:loses?|gains?|gets|теряют|получают) ", timed["changes"]
        )
    ) or bool(
        THOSE_WITH.fullmatch(line[:LONGEST_LINE])
        or re.match(
            r"(?:если|когда|if|when) .*(?:[<>=≥≤≠]|[\w,:] [+−-] ?[0-9]|\b(?:hits|reaches|exceeds?|превы\w+|"
            r"достиг\w+|до|"
            r"меньше|больше|ниже|выше|below|above|under|over|is) [0-9])|"
            r"(?:иначе|else|otherwise)\b",
            line,
            re.I,
        )
    )


def is_title(line: str) -> bool:
    is_short = re.fullmatch(r"\W*(?:[^\W\d]++,? ?(?:[&/] )?){1,4}\W*", line)
    return bool(is_short) and not (ends_a_sentence(line) or REMOVAL.match(line))


def is_of_winning(line: str) -> bool:
    """The bot declares no winner, so whatever figures such a sentence names, it is a house rule."""
    return (
        line.count(" ") > 3
        and ":" not in line
        and bool(re.search(r"(?i)\b(?:wins?|winner|first to(?= [0-9])|побежда\w+|побед[ия]т\w*|выигр\w+т)\b", line))
    )


def is_of_conduct(line: str) -> bool:
    """Whether it is a sentence whose only numbers are hours, or turns that a player has missed."""
    rest, found = _OF_CONDUCT.subn("", line[:LONGEST_LINE])
    return bool(found) and line.count(" ") > 3 and not re.search("[0-9]", rest)


def counts_no_figure(line: str) -> bool:
    """Whether it is a sentence whose numbers, if any, count turns, lines or players, or name a die."""
    rest = _OF_THE_TABLE.sub("", line[:LONGEST_LINE])
    return ends_a_sentence(line) and not re.search(r"(?i)[0-9:]|\b(?:each|every|per|кажд\w+|раз в|[вз]а? ход)\b", rest)


def is_only_bounds(line: str) -> bool:
    """`Energy: at most 200`."""
    name, _, rest = line[:LONGEST_LINE].partition(": ")
    clauses = [each.lastgroup for each in CLAUSE.finditer(rest)]
    is_led = CLAUSE.match(rest) or re.match("-?[0-9]+ (?:to|до) [0-9]", rest)
    return bool(is_led) and set(clauses) <= {"low", "high"} and ";" not in rest and not re.search("[0-9]", name)


def part_headed_by(line: str) -> str:
    heading = heading_of(line[:LONGEST_LINE])
    return family_of(heading[0]) if heading and not heading[1] else ""


def may_be_a_title(line: str) -> bool:
    return (
        bool(_A_TITLE.fullmatch(line[:LONGEST_LINE]))
        and not line.endswith((".", "!"))
        and not (_is_marked(line) or REMOVAL.match(line))
    )


def _is_marked(line: str) -> bool:
    """«Постройки (список)» is a field."""
    return any(MARK.fullmatch(each.strip(" )")) for each in re.split("[(,]", line)[1:])
