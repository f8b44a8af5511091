"""The words in which GMs write a blank and what each turn does to it."""

import re
from collections.abc import Mapping

from tgbot.parsing.common.cues import Cue, cues_in
from tgbot.parsing.common.secrecy import is_secret_mark


def _any_of(spellings: Mapping[str, str]) -> str:
    return "|".join(f"(?P<{name}>{each})" for name, each in spellings.items())


_GM = r"(?:мастер|гм|ведущ)\w{0,3}"
_SEEN = r"(?:вид[иея]т|вид(?:но|на|ны|ен))"
_ONLY_GM = rf"(?:{_SEEN} )?только (?:для )?{_GM}|only (?:for )?(?:the )?[gd]m(?: sees(?: it)?)?|"
_ONLY_GM += "[gd]m(?: eyes)?[ -](?:only|alone)"
_FOR_ALL = r"для всех|for everyone"

SECTIONS = {
    "sheet": "(?:лист|бланк|анкета)(?: персонажа| игрока| державы| страны| государства)?|"
    "(?:(?:character|player|nation|country|realm|faction) )?sheet|your (?:nation|country|realm|character)(?: sheet)?|"
    "(?:бланк|анкета) [а-я]+[аяыи]|ваш[ае]? (?:держава|страна|государство|персонаж)|"
    "starting (?:stats|values|resources)|(?:стартовые|начальные) (?:показатели|ресурсы|значения)",
    "turn": "каждый ход|в начале (?:каждого )?хода|each turn|every turn",
    "first-turn": r"каждый ход\W{1,3}(?:начиная )?с первого|(?:each|every) turn\W{1,3}from the first",
}
_MARKS = {
    "gm": rf"{_ONLY_GM}|(?:для|видит) {_GM}|(?:for )?(?:the )?[gd]m|🙈|"
    rf"(?:игрок\w{{0,2}} )?не (?:{_SEEN}|показывать)(?: игрок\w{{0,2}})?|скрыт\w{{0,2}} от игрок\w{{1,2}}|"
    r"hidden from (?:the )?players?",
    "hidden": r"скрыт\w{0,2}|тайн\w{1,2}|секретн?\w{0,2}|hidden|secret",
    "public": rf"{_FOR_ALL}|открыт\w{{0,2}}|публичн\w{{1,2}}|{_SEEN} всем?|всем|public|"
    "everyone (?:sees|can see)(?: it| this)?|visible to (?:everyone|all)",
    "private": rf"личн\w{{1,2}}|приватн\w{{1,2}}|закрыт\w{{0,2}}|(?:{_GM} )?в (?:личку|лс)(?: {_GM})?|private|"
    rf"{_SEEN} игрок\w{{0,2}}|visible(?: to (?:the |its )?players?)?",
    "list": r"спис(?:ок|ком)(?: [^\W\d]+)?|(?:a )?list(?: of [^\W\d]+(?: [^\W\d]+)?)?",
    "text": "текст|text",
    "number": "число|number|выбирает игрок|на выбор игрока|(?:the )?player(?:'s choice| chooses)",
    "fractional": r"дробн\w{2}(?: число)?|с дробями|fractional|decimal",
    "uncapped": "no (?:max(?:imum)?|cap|(?:upper )?limit)|без (?:предела|максимума|лимита|потолка|ограничения)",
    "unbounded": r"может (?:быть|стать|уйти|уходить) (?:меньше|ниже|в минус|отрицательн)\w*(?: 0| нуля)?|"
    r"(?:may|can) (?:go|be) (?:below (?:0|zero)|negative)|no min(?:imum)?|без минимума",
}
MARK = re.compile(rf"(?:{_any_of(_MARKS)})(?: поле| параметр| показатель| field| stat)?", re.I)
LAST_MARK = re.compile(rf"(?<!\w)(?:{_ONLY_GM}|{_FOR_ALL})\W*$", re.I)
"""«Заметки для мастера» is a name, so only these few marks need no comma before them."""
_SECRET = rf"{_MARKS['gm']}|{_MARKS['hidden']}|втайне|secretly"
SECRET_MARK = re.compile(
    rf"^(?:{_SECRET}): |^(?:втайне|тайно|негласно|secretly),? (?!от |from )| ?\((?:{_SECRET})\)|(?:[,;]| //|"
    rf" [–—]) (?!(?-i:[A-ZА-Я][a-zа-я]))(?:{_SECRET})(?=:|\.?$)|"
    rf" (?:{_ONLY_GM}|🙈)(?=:|\.?$)",
    re.I,
)
"""On a rule of each turn."""
GROUP = re.compile(
    rf"\W*(?:(?P<kind>\w+) (?:часть|поля|информация|сведения|данные|показатели|параметры|part|fields|stats|figures)|"
    rf"({_ONLY_GM}|{_FOR_ALL}))\W*",
    re.I,
)
"""A heading whose mark is for the lines below it."""
_CLAUSES = {
    "high": "до|не (?:может быть )?(?:больше|более|выше)|максимум|макс|at most|up to|cap(?:ped|s) at|to|max|maximum",
    "low": "от|не (?:может быть )?(?:меньше|менее|ниже)|(?:can.?t|cannot|never) (?:go |be )?below|минимум|"
    "мин|at least|from|min|minimum",
    "start": r"сначала|вначале|изначально|в начале|на старте|старт|начина(?:ется|я) с|начальн\w\w(?: значение)?|"
    "у (?:всех|каждого) по|(?:everyone )?start(?:s|ing)? (?:at|with)|start",
    "always": "всегда|always",
    "growth": "каждый ход|за ход|в ход|(?:each|a|per) turn",
    "was": r"было|бывш\w{0,3}\.?|was|formerly",
}
CLAUSE = re.compile(rf"(?<!\w)(?:{_any_of(_CLAUSES)})(?![\w(])[:.]?", re.I)
_AT_FIRST = "сначала|вначале|изначально|в начале|на старте|при создании|at first|(?:at (?:the )?)?start(?:s|ing)?"
_AT_MOST = "не (?:больше|более|выше)|максимум|до|at most|up to|no (?:more|higher) than|max"
START_CAP = re.compile(
    rf",? ?(?:но |but )?(?:(?:{_AT_FIRST}) (?:{_AT_MOST}) ([^,]+)|(?:{_AT_MOST}) ([0-9]+) (?:{_AT_FIRST})(?=,|$))", re.I
)
CHOICE = re.compile(
    r"(?:од(?:но|ин|на) из|на выбор|выбор(?: из)?|выб(?:рать|ери(?:те)?) из|one of|choice of|choose from|"
    r"(?:(?:choose|pick)(?: one(?: of)?| between)?|either|выб(?:рать|ери(?:те)?)(?: одн[оу])?)"
    r"(?=:? .+ (?:or|или) )):? (.+)",
    re.I,
)
WORD_AFTER_NUMBER = re.compile(
    rf"(?:^|(?<=[,(] )|, )([-+−]?[0-9]+),? \(?({_CLAUSES['growth']}|{_CLAUSES['start']})\)?(?=,|$)", re.I
)
MEASURE = re.compile(
    r"(?:[0-9]+ ?(?:[-–—]|до|to) ?)?[0-9]+(?:-?[хи])? (?:строк|строч|знак|символ|слов|предложен|абзац|страниц|лет|год|"
    r"черт|штук|пункт|line|character|word|sentence|paragraph|page|year|item)",
    re.I,
)
"""A number in a hint: «2-3 предложения»."""
OF_THE_RULES = re.compile(
    rf"[+*×=≥≤<>]|/ ?[0-9]|\b(?:[0-9]*[dк][0-9]|(?:{_CLAUSES['always']}|{_CLAUSES['growth']}|list|спис(?:ок|ком))\b|"
    rf"(?:{'|'.join(_CLAUSES[each] for each in ('high', 'low', 'start'))}):? -?[0-9]|"
    rf"(?:{_GM}|[gd]m)\b)|(?:^|, )(?:\S+ ){{0,3}}"
    r"(?:скрыт\w*|секретно|hidden|secret|visible|вид(?:ит|ят|но|ен)|sees?|public|всех|всем|everyone)"
    r"(?: \S+){0,3}(?:,|$)",
    re.I,
)
"""What no hint in plain words has."""
OF_SIGHT = re.compile(rf"\b(?:{_GM}|[gd]m|{_SEEN}|sees?|visible|players?|игрок\w*)\b", re.I)
SOUNDS_HIDDEN = re.compile(
    r"(?<!для )(?<!for )(?<!the )\b(?:мастера|мастерск\w\w .*|гма|[gd]m(?:['’]s)?)\b|\b(?:скрыт|секретн|тайн)\w\w .|"
    r"\b(?:hidden|secret) .",
    re.I,
)
"""A name that leaves it open whether the player should see the field: «Заметки мастера», «Скрытая карма»."""
SCHEDULE = re.compile(
    r"\b(?:кажд\w+|раз в|через|в (?:конце|начале)|each|every|once|at the|end of) .*\b(?:ход|turn|round)", re.I
)
TITLES = re.compile(
    r"\W*(?:характеристики|ресурсы|параметры|показатели|статы|атрибуты|экономика|stats|resources|attributes|figures)\W*",
    re.I,
)
"""Over figures, such a line is a title, and no field."""
_A_RULE = re.compile(r"(?![0-9]+\b|цена|стои|cost|price|upkeep|содерж)[^;]*[^\W\d][,:]? [-+−]? ?[0-9]", re.I)


def with_plain_marks(line: str) -> str:
    """Any other way of saying that players are not to know becomes the sign for it: in brackets, or around a rule."""
    line = re.sub(r"(?i)(?<=, )(?:с нуля|from zero)(?=,|$)", "0", re.sub(r"(?<= )\[([^\[\]]*)\]$", r"(\1)", line))
    has_numbers = re.search("[0-9]", re.sub(r"\([^()]*\)", "", line))

    def hides(words: str) -> bool:
        """One word, such as «Тайна», may be a figure's name. Beside numbers, whatever leans to secrecy counts."""
        cues, denies = cues_in(words), re.search(r"(?i)\b(?:не|not?|never)\b|n['’]t", words)
        confides = Cue.TO_ONE in cues and not re.search(r"(?i)отдельн|лич[нк]|\bлс\b|приват", words)
        leans = confides or cues & {Cue.WITHHELD, Cue.TO_SELF} or cues >= {Cue.ME, Cue.ONLY}
        is_privy = is_secret_mark(words) or (has_numbers and (leans or (denies and Cue.PLAYERS in cues)))
        return " " in words and bool(is_privy) and not re.search("(?i)друг|остальн|other|[0-9]", words)

    def plain(remark: re.Match[str]) -> str:
        rest = [each for each in remark[1].split(", ") if not hides(each)]
        if rest == remark[1].split(", ") or all(map(MARK.fullmatch, remark[1].split(", "))):
            return remark[0]
        return f"({', '.join(rest)}) " * bool(rest) + "(🙈)"

    if (lead := re.match(r"([^,:0-9]{1,40}), ", line)) and has_numbers and hides(lead[1]):
        line = f"{line[lead.end() :].rstrip('.')} (🙈)"
    label, _, rule = line.partition(": ")
    is_bound = (clause := CLAUSE.match(rule)) and not clause["growth"]
    is_privy = hides(label) or cues_in(label) & {Cue.SECRET, Cue.GM}
    is_no_name = " " in label or re.match("(?i)(?:если|if) ", rule)
    if is_privy and is_no_name and not re.search('[0-9(«"]', label) and _A_RULE.match(rule) and not is_bound:
        line = f"{rule.rstrip('.')} (🙈)"
    tail = re.search(r"(?:[,;.]| [–—-]) ([^,;.()0-9–—]{1,60})\.?$", line[-70:])
    if tail and has_numbers and hides(tail[1]) and not MARK.fullmatch(tail[1]):
        line = f"{line.removesuffix(tail[0])} (🙈)"
    line = re.sub(r"^[🙈🤫🔒]\W*(.*?)[.:]?$", r"\1 (🙈)", line)
    return re.sub(r"(?<!\w)\(([^()]{1,60})\)", plain, line)
