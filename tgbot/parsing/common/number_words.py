"""Numbers that are written as words. Such a word is often only story, so what comes of it is offered or previewed."""

import re

_WORDS = {
    1: "one|a single|a point(?! of)|од(?:ин|на|но|ну|ной|ного)|едини(?:ц[уеы]|чк[уе])",
    2: "two|дв(?:а|е|ух|оих|ое)",
    3: "three|тр(?:и|[её]х|оих|ое)",
    4: "four|четыр(?:е|[её]х)",
    5: "five|пят[ьи]",
    6: "six|шест[ьи]",
    7: "seven|сем[ьи]",
    8: "eight|вос(?:емь|ьми)",
    9: "nine|девят[ьи]",
    10: "ten|десят(?:[ьи]|ок|к[ау])",
    15: "fifteen|пятнадцать",
    20: "twenty|двадцат(?:ь|ку)",
    30: "thirty|тридцать",
    40: "forty|сорок",
    50: "fifty|пятьдесят|полсотни",
    100: "(?:a )?hundred|сто|ста|сотн(?:[яюие]|ей)",
    1000: "(?:a )?thousand|тысяч[ауи]",
    1_000_000: "(?:a )?million|миллион[ау]?",
}
_WORD = "|".join(f"({each})" for each in _WORDS.values())
_ALONE = re.compile(rf"(?<!this )(?<!that )(?<![0-9] )(?<![\w-])(?:{_WORD})(?![\w-]| раз\b)", re.I)
_OTHERS = r"(?:six|seven|eigh|nine)ty|\w+(?:десят|дцать|сот)|двести|(?:три|четыре)ста|девяносто"
_SEVERAL = re.compile(rf"\b(?:{_WORD}|{_OTHERS}) (?:(?<=hundred )and )?(?:{_WORD})\b", re.I)


def with_digits(text: str) -> str:
    """A text with a number of several words, such as "two hundred", is left as it is."""
    return text if _SEVERAL.search(text) else _ALONE.sub(lambda said: str([*_WORDS][(said.lastindex or 1) - 1]), text)
