"""Island's sheet as the rulebook's blank, its lists of assets, and the GM's result."""

import re

from rules.core import limits
from rules.island.sheet import Asset, check_assets
from states.prose import Part, Prose, Text
from tgbot.typed.fields import DASHES, one_line, whole_number, without_bullet
from tgbot.typed.labels import Labels, is_blank

_SHEET = Labels(
    {
        "name": "имя(?: персонажа)?|(?:character )?name",
        "stress": "стресс|stress",
        "passion": "(?:базовая )?страст[ьи]|(?:base )?passions?",
        "assets": "активы?|assets?",
        "statuses": "статусы?|status(?:es)?",
        "ambition": "амбици[яи]|ambitions?",
        "backstory": "предыстория|биография|backstory|background|biography",
    }
)
_RESULT = Labels({"consequence": "последстви[ея]|consequences?", "weakened": "если ослабит|if weakened"})

_ITEM = re.compile(r"(?:\([^()\n]*\)|«[^«»\n]*»|[^,;\n])+")
_NUMBER = rf"([{DASHES}]?[0-9]{{1,9}})"
_VALUE = re.compile(rf"(?:[(\[] ?{_NUMBER} ?[)\]]|(?: [{DASHES}]|[:=]) ?{_NUMBER})\.?$")


def read_sheet(pasted: Prose) -> dict[str, Part] | None:
    """The fields of a pasted blank, or None if this is no blank."""
    body = pasted.body
    sections = _SHEET.sections(body.text)
    if len(sections) < 2 and "name" not in sections:
        return None
    values = {field: body.cut(*span).stripped() for field, span in sections.items()}
    return {field: Part(body=Text() if is_blank(value.text) else value) for field, value in values.items()}


def read_assets(part: Part, status: bool = False) -> list[Asset]:
    """`старая лодка (20), знакомый контрабандист`, or the same one to a line."""
    assets: list[Asset] = []
    for found in _ITEM.finditer("" if is_blank(part.body.text) else part.body.text):
        if (asset := read_asset(without_bullet(one_line(found[0])), status)).name:
            assets.append(asset)
            limits.check_count(assets)
    return assets


def read_asset(text: str, status: bool = False) -> Asset:
    value = _VALUE.search(text)
    figure = whole_number(value[1] or value[2]) if value else None
    asset = Asset(name=text[: value.start() if value else None].strip(), value=figure, status=status)
    check_assets([asset])
    return asset


def read_result(typed: Prose, addendum: Prose | None = None) -> dict[str, Prose]:
    """Take the `consequence` and its `weakened` form out of a result. Each is a paragraph; the rest is the `text`.

    An addendum is the answer to "And the consequence?", so there the rest is the consequence.
    """
    found, more = _RESULT.paragraphs(typed, "text"), _RESULT.paragraphs(addendum or Prose(), "consequence")
    return {field: Prose(parts=prose.parts + more.get(field, Prose()).parts) for field, prose in found.items()}
