"""The words that open each clause in a line of the catalogue."""

import re

from tgbot.parsing.common.turns import TURNS

TURNLY = r"каждый ход|ежеходно|[вз]а? ход|/ ?ход|(?:each|every|a|per) turn|/ ?turn"
ONCE = (
    "однократно|(?:едино|одно)?разово|один раз|сразу|при постройке|после постройки|по (?:завершении|окончании)|"
    "(?:once|when|after|as soon as)(?: it.s| it is)? (?:finished|built|done|completed?|ready)|once(?! only)|"
    "one[- ](?:off|time)|1 time|right away|immediately|instantly|(?:up)?on completion"
)
OPENINGS = {
    "price": "цена|стоимость|стоит|стоят|price|costs?",
    "upkeep": "содержание|содержать|расход|ест|едят|потребля[ею]т|тратит|upkeep|consumes|eats",
    "once": f"(?:(?:да[её]т|gives) )?(?:{ONCE})(?: (?:да[её]т|gives))?",
    "yields": rf"{TURNLY}|да[её]т|дают|приносит|приносят|производит|доход|yields?|gives?|adds|makes?|"
    "produces?|income|output|выход",
    "staff": "занима[ею]т|employs|occupies|staffed by",
    "limit": "не больше|не более|максимум|макс\\.?|лимит|предел|до|at most|up to|no more than|limit|max",
    "needs": "нуж(?:но|ен|на|ны)|требу[ею]т(?:ся)?|требовани[ея]|только если|при условии|needs?|requires?|only if",
    "start": "(?:everyone|you) starts? with|сначала|вначале|изначально|на старте|в начале|starts?(?: at| with)?|"
    "at first",
    "was": "было|was|formerly",
}
CLAUSE_WORDS = f"(?:{'|'.join(OPENINGS[each] for each in ('price', 'upkeep', 'yields', 'needs'))})"
OPENING = re.compile(
    rf"(?:{'|'.join(f'(?P<{name}>{each})' for name, each in OPENINGS.items())})(?![\w(])(?::| [–—])? ?", re.I
)
BUILDING = "стро\\w+|постройка|готов\\w+|обуч\\w+|дела\\w+|наним\\w+|найм|время|срок|"
BUILDING += "занимает(?= \\w+ ход)|takes?|build\\w*|built|ready|time"
AT_ONCE = (
    r"(?:ready|built|arrives?|готов\w*|стро[ия]тся|приход[ия]т|прибыва[ею]т) "
    "(?:at once|instantly|immediately|сразу|мгновенно)"
)
BUILDING_TIME = re.compile(
    rf"(?:(?:{BUILDING})(?: \w+)?:? )?(?:за |через |in )?{TURNS}(?: (?:стройки|to build))?|"
    rf"(?:{BUILDING}) ход|{AT_ONCE}",
    re.I,
)
_UNSOLD = "(?:больше )?(?:не прода[её]тся|нельзя (?:строить|купить))|(?:not|no longer) for sale"
_NONE = "без|нет|больше не|не|убрать|убери|удали(?:ть)?|no longer|no more|no|do(?:es)?n.t|without|remove|delete|drop"
WITHOUT = re.compile(
    rf"(?:{_NONE}) (?:(?:треб|прино|да[её]|needs?|require|ha[sv]|costs?|give|"
    r"any)\w* )*(?:(?P<upkeep>содержани\w|расход\w*|upkeep)|(?P<yields>доход\w*|income|yields?)|"
    r"(?P<limit>лимит\w*|предел\w*|ограничени\w+|limit|cap)|(?P<needs>треб\w+|нуж\w+|requir\w+|needs?).*)|"
    r"(?P<unneeded>no longer costs? [\w ]+|\w+ (?:больше )?не (?:нуж|треб)\w+|(?:нуж\w+|needs?) (?:ничего|nothing))",
    re.I,
)
REPRICED = re.compile(
    r"(?=.*(?:(?P<less>дешев|cheaper)|дорож|dearer|more expensive))(?:\w*(?:дешев|"
    r"дорож)\w* )?(?:на )?(?P<by>[0-9][\w ]*?)"
    r"(?: (?:дешевле|дороже|cheaper|dearer|more expensive))?",
    re.I,
)
CLAUSE_OF_KIND = re.compile(
    rf"{'|'.join(f'(?:{each})(?![^ :])' for each in OPENINGS.values())}|(?:{BUILDING})[ :]|{WITHOUT.pattern}|"
    rf"{_UNSOLD}|бесплатн|free|secretly |тайно |втайне |{REPRICED.pattern}$",
    re.I,
)
ALSO = "also"
"""As a clause, it adds a price to the present one."""
FREE, NOT_SOLD = re.compile("бесплат(?:но|ен|на)|free", re.I), re.compile(_UNSOLD, re.I)
A_BONUS = re.compile(r"(?i)[0-9] (?:к|to) (?!hire|build|buy|keep|run|maintain)\w")
"""«+2 к обороне» is as likely to stand as to come each turn."""
A_BODY = r"(?:unit|squad|company|companie|regiment|battalion|division|отряд|полк|батальон|дивизи|штук|единиц)\w{0,2}"
"""What things are counted in."""
HIRING = re.compile(
    r"(?i)(?:(?:hir|recruit|train|buy|rais)(?:e|ing)?|new|extra|"
    r"(?:unit|squad|company) of|отряд|найм|наём|нанять|вербовка|покупка|нов\w\w|[0-9]+) "
    r"(?:an? |one |1 |одного )?(.+)"
)
"""A name for buying more of what the sheet counts."""
