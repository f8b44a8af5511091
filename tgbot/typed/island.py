"""Island's sheet as the rulebook's blank, and its lists of assets."""

import re

from rules.core import limits
from rules.island.sheet import Asset, check_assets
from states.prose import Part, Prose, Text
from tgbot.typed.fields import DASHES, one_line, whole_number, without_bullet
from tgbot.typed.labels import Label, Labels, is_blank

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
_NEEDED = {"name", "passion", "ambition"}
_LONGEST_TITLE = 60
_NEXT_LINE = re.compile(r"\n")
_OTHER_LABEL = re.compile(r"\n[^\W\d]{2,20}(?: [^\W\d]{2,20})?: *(?![ 0-9]{1,3}$)\S", re.M)

_ITEM = re.compile(r"(?:\([^()\n]*\)|«[^«»\n]*»|[^,;\n])+")
_NUMBER = rf"([{DASHES}]?[0-9]{{1,9}})"
_VALUE = re.compile(rf"(?:[(\[] ?{_NUMBER} ?[)\]]|(?: [{DASHES}]|[:=]) ?{_NUMBER})\.?$")


def read_sheet(pasted: Prose) -> dict[str, Part] | None:
    """The fields of a pasted blank, or None if this is no blank."""
    body, labels = pasted.body, list[Label]()
    for label in _SHEET.find(body.text):
        found = {each.field for each in labels}
        if "backstory" in found and found >= _NEEDED:
            break  # The rest is story, whatever its lines start with.
        labels.append(label)
    sections = _SHEET.sections(body.text, labels)
    if len(sections) < 2 and "name" not in sections:
        return None
    values = {field: body.cut(*span).stripped() for field, span in sections.items()}

    # What fits no field («Возраст: 30») goes to the backstory. Only a short line above it all is taken for a title.
    above = body.cut(0, labels[0].start).stripped()
    leftovers = [above] if len(above.text) > _LONGEST_TITLE or "\n" in above.text else []
    for field in values.keys() - {"backstory"}:
        if other := (_NEXT_LINE if field in ("name", "stress") else _OTHER_LABEL).search(values[field].text):
            leftovers.append(values[field].cut(other.start()).stripped())
            values[field] = values[field].cut(0, other.start()).stripped()
    values = {field: Text() if is_blank(value.text) else value for field, value in values.items()}
    story = [
        each
        for each in (*sorted(leftovers, key=lambda t: body.text.find(t.text)), values.get("backstory"))
        if each and each.text
    ]
    return {field: Part(body=value) for field, value in (values | {"backstory": Text.joined(story)}).items()}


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
