"""What a line of rules is about, by which a later line finds the one that it replaces."""

import re

from rules.core.basics import name_key
from tgbot.parsing.common.markup import DASHES, unquoted

KEY = re.compile(rf"(?:если|if) [^:]*|[^:=+×*(−]+?(?= ?[:=+×*(−]| [{DASHES}]| [0-9]+%?(?:$|,| \()|$)", re.I)
OUTCOMES = re.compile("исходы|outcomes", re.I)


def key_of(line: str) -> str:
    found = KEY.match(line := line.removesuffix("."))
    return name_key(re.sub(r"[«»\"“”*_]", "", found[0] if found else line))


def earlier_key(line: str) -> str:
    found = re.search(r"\b(?:было|was|formerly):? ([^,;()]+)", line, re.I)
    return name_key(unquoted(found[1].strip())) if found else ""
