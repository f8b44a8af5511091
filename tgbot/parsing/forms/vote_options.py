"""The options of a vote, as a GM lists them."""

import re

from tgbot.parsing.common.markup import is_bulleted, without_bullet

_SEPARATORS = (r"\n", ";", r"\s[/|]\s", r"(?<!\d),|,(?!\d)|\s(?:или|or)\s", "/")
"""The first that the text has is the only one, so an option on a line of its own may hold any of the rest."""


def options_in(text: str) -> list[str]:
    separator = next((each for each in _SEPARATORS if re.search(each, text.strip())), r"\n")
    return [option for each in re.split(separator, text) if (option := without_bullet(each.strip()).strip(" ;,"))]


def options_listed(question: str) -> list[str]:
    """Those that stand in the question itself, under bullets or numbers, or else on the lines after it."""
    listed = "\n".join(filter(is_bulleted, question.splitlines()))
    return options_in(listed or question.rpartition("?\n")[2] * ("?\n" in question))
