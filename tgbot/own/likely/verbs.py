"""Whether the verbs of a sentence add to a figure or take from it."""

import re

from tgbot.own.likely.names import Names
from tgbot.parsing.common.russian import may_be
from tgbot.parsing.common.vocabulary import Line

_UP = re.compile(
    r"(?i)\b(?:collect|bring|send|arriv|produc|yield|giv|advanc|income|harvest|scaveng|generat|provid|grant|restor|"
    r"recover|born|join|recruit|pump|extract|gather|profit|revenue|draws?\b|digs?\b|прино|привоз|приход|прибы|"
    r"поступ|перечисл|да[её]т|дают|выда[её]|произв|добы|доход|собира|рожда|прирос|прираст|восстан|начисл|зачисл|"
    r"капа[ею]|притаск|род[ия]т|привод|поставля|выруч|пополня|субсиди|плод[ия]т|subsid|присыла|выпуска|"
    r"вырабатыва|salvag|"
    r"всем(?= по [0-9])|mines?(?= [0-9]))\w*"
)
_DOWN = re.compile(
    r"(?i)\b(?:consum|costs?|burn|requir|need|starv|depart|desert|fined|upkeep|maint|wages|subtract|rots?\b|spoil|"
    r"drain|vanish|lowers?\b(?! than)|loose|to keep|to run|freez|decay|expens|eats?\b|dies?\b|uses?\b|leaves?\b|"
    r"drinks?\b|go(?:es)? through|съеда|потребл|сто[ия]т|треб|уход|расход|содерж|обход|жалов|обслуж|гибн|погиба|"
    r"умира|забира|вычит|штраф|выпива|сгора|жр[уё]т|прокорм|корм|куша|зарплат|разбега|дезертир|отнима|тян[еу]т|"
    r"изыма|уничтож|взнос|унос[ия]т|destroy|уб[ьи][ёв]|"
    r"сжига|сбега|убавля|evaporat|испаря|steal|taking|вору[ею]|крад[еу]|"
    r"ест\b|едят|пь[её]т|пьют)\w*"
)
TAX = re.compile(r"(?i)\b(?:tax|tribute|налог|подат[ьие]|дань)\w*")
PAYS = re.compile(r"\b(?:pays?|плат[ия]т|внос[ия]т)\b", re.I)
_PAYS_YOU = re.compile(r"(?i)\b(?:pays? (?:you|u|into your)|плат[ия]т (?:вам|тебе|в (?:казну|бюджет))|вам плат[ия]т)\b")
_ANOTHER_PAYS = re.compile(r"(?i)(?!(?:you|u|they|everyone|all|nations|players|вы|все)\b)(?:\w+ ){1,3}(?:pays|платит) ")
_WHO_PAYS = re.compile(r"(?i)(?:the |your |ваш\w* )?(\w+) (?:pays|платит) ")
_ALL_PAY = re.compile(r"(?i)\b(?:(?:все|игроки|державы) платят|каждый платит|(?:everyone|you|all) pays?)\b")
_TAKEN_BY = re.compile(r"(?i)(?P<who>[^:,0-9]*?) ?\b(?:collects?|gathers?|собира[ею]т|(?:gets?|получа[ею]т)(?=.*%))\b")
_THE_PLAYER = re.compile(r"(?i)\b(?:you|u|they|it|every\w*|all|each|вы|все|они|кажд\w+|also|then|ещ[её]|также)\b|^$")
_PAID_TO = re.compile(r"(?i:tribute|tithe|tax(?:es)?) to (?!you|u\b)(?:the )?[A-Z]|(?i:дань|налог) [А-Я]\w+[еу]\b")


def has_a_verb(words: str) -> bool:
    return bool(_UP.search(words) or _DOWN.search(words) or PAYS.search(words))


def is_only_a_verb(words: str) -> bool:
    """Such as "brings in", which leaves no room for the name of a figure that the rules lack."""
    rest = _DOWN.sub("", _UP.sub("", words))
    return not re.sub(r"(?i)\b(?:in|back|of|earns|makes|по|ещ[её]|затем|потом)\b|[\s:]", "", rest)


def sign_in(line: Line, factor: int | None, names: Names) -> str | None:
    """What a figure pays, the sheet gains. "" if no word tells, and None if the words may go either way."""
    if written := re.search("([-+])[9d]", line.shape):
        return written[1].replace("-", "−")
    if _PAID_TO.search(line.text):
        return "−"
    if factor is None and _goes_to_somebody(line, names) and not _ALL_PAY.search(line.text):
        return None  # That may be the player's servant, or their overlord.
    if re.search(r"(?i)\bплат[ия]т штраф", line.text):
        return "−"
    if _PAYS_YOU.search(line.text):
        return "+"
    if factor is not None and PAYS.search(line.text, line.tokens[factor].end):
        return "+" if _is_the_payer(line, factor) else None
    if (who := _WHO_PAYS.match(line.text)) and names.is_a_nation(who[1]):
        return "−"
    if _ANOTHER_PAYS.match(line.text) and not re.search(r"(?i)\b(?:дань|(?:as|in) tribute)", line.text):
        return None
    ups, downs = (
        ("u" in line.shape and not re.search(r"(?i)\b(?:use|eat|burn)s? up", line.text)) or _UP.search(line.text),
        "v" in line.shape or _DOWN.search(line.text) or _ALL_PAY.search(line.text),
    )
    if ups and downs:  # Words before a colon only tell the story of it.
        told = line.text.partition(": ")[2] * (factor is None)
        return (sign_in(names.vocabulary.read(told), None, names) or None) if told else None
    if ups or downs or not TAX.search(line.text):
        return "−" if downs else "+" if ups else ""
    return "+" if factor is not None or _is_revenue(line, names) else None


def _is_revenue(line: Line, names: Names) -> bool:
    """A tax may as well be one that the sheet pays, unless it heads a line, is nobody's, and is not on its money."""
    named = {each.nouns[0].name for each in line.tokens if each.nouns}
    is_on_money = "%" in line.text and named <= {names.money}
    return bool((tax := TAX.match(line.text)) and not (is_on_money or re.match(" [A-ZА-Я]", line.text[tax.end() :])))


def _is_the_payer(line: Line, factor: int) -> bool:
    """«Каждому рабочему платят» and «за каждый полк платят» have the word for paying in the same place."""
    lead = line.text[: line.tokens[factor].end].rpartition(": ")[2].split()[-3:]
    is_counted = re.search("[0-9]", "".join(lead))
    is_an_object = re.search(r"(?i)\b(?:за|for|каждо(?:му|й)|всем)\b", " ".join(lead))
    return not is_an_object and bool(is_counted or may_be(lead[-1], "nomn"))


def _goes_to_somebody(line: Line, names: Names) -> bool:
    """Other than the sheet itself: "the Pope collects"."""
    said = next(filter(None, map(_TAKEN_BY.match, line.text.split(": "))), None)
    who = said["who"].strip() if said else ""
    return not (_THE_PLAYER.search(who) or names.is_a_nation(who) or "C" in names.vocabulary.read(who).shape)
