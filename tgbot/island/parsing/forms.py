"""Island's sheet as the rulebook's blank, its lists of assets, and its requests."""

import re

from rules.core.basics import Refusal, limits
from rules.island.state import Asset
from rules.island.state.sheet import DEAREST, check_assets
from states.stored.prose import Part, Text
from tgbot.parsing.common.fields import items_of, whole_number
from tgbot.parsing.common.labels import Labels
from tgbot.parsing.common.markup import DASHES, bare, is_bulleted, undressed, unquoted, without_full_stop
from tgbot.parsing.forms.form import BACKSTORY, Blank, Form, of_owner
from tgbot.parsing.forms.request import DESCRIPTION, RequestReader

KEPT_BY_GM = ("stress", "reward", "legacy")
"""What a sheet from a running game has, and a new one may not."""

_ASSETS = "(?:стартовые |используемые )?активы?|имущество|инвентарь|(?:starting )?assets?(?: used)?|inventory"
_NAME_PART = "имя|фамилия|отчество|прозвище|кличка|(?:first |last |sur|nick)?name|alias"
_SPELLINGS = {
    "name": rf"(?:полное |full )?(?:имя|name)(?:(?:,? | и | and |/| [/&] )(?:{_NAME_PART})){{0,3}}|"
    r"фио|ф\.и\.о\.?|персонаж|character",
    "stress": "стресс|stress",
    "passion": "(?:базовая |стартовая )?страст[ьи]|(?:base )?passions?",
    "assets": f"{_ASSETS}|снаряжение|экипировка|(?:личные )?вещи|equipment|gear|possessions|belongings|items",
    "statuses": "статусы?|состояния|status(?:es)?|conditions",
    "ambition": "амбици[яи]|(?:жизненн(?:ая|ые) )?цел[ьи](?: в жизни)?|мечта|ambitions?|(?:life )?goals?",
    "reward": "награда(?: за амбицию)?|reward(?: for the ambition)?",
    "legacy": "(?:очки )?легаси|legacy(?: points)?",
    BACKSTORY: "предыстория|(?:краткая )?биография|био|история|квента|"
    "back(?: |-)?story|background|biography|bio|history",
}
_OWNER = "character|hero", "(?:вашего )?(?:персонажа|героя)|героини"
_SHEET = Blank(
    Labels({field: of_owner(names, *_OWNER) for field, names in _SPELLINGS.items()}, KEPT_BY_GM, prose=[BACKSTORY]),
    lines=("name", *KEPT_BY_GM),
    lists=("passion", "assets", "statuses"),
    numeric=KEPT_BY_GM,
)
_REST = re.compile(r"(?:отдых|rest)(?:[.:]\s*|[^\S\n]*(?:\n|$))", re.I)

_NUMBER = (
    rf"(?:(?:цена|стоимость|cost|value):? ?)?([{DASHES}]?[0-9]{{1,9}})(?: ?(?:очк\w{{1,2}}|ол|легаси|pts|points?))?"
)
_VALUE = re.compile(rf"(?:[(\[] ?{_NUMBER} ?[)\]]|(?: [{DASHES}]|[:=–—|]) ?{_NUMBER})\.?$", re.I)
_MODIFIER = re.compile(rf"[(\[] ?\+[0-9]{{1,3}} ?[)\]]|\[ ?[{DASHES}][0-9]{{1,3}} ?\]")
_AGAINST = "🔻"
_BARE_FIGURE = re.compile(r"(.*[^\W\d]) ([0-9]{1,3})")


def _sort(field: str, value: Text) -> list[tuple[str, Text]]:
    if field == DESCRIPTION and (named := _REST.match(value.text)):
        field, value = "rest", undressed(value.cut(named.end()))
    return [("rest", Text()), (DESCRIPTION, value)] if field == "rest" else [(field, value)]


REQUEST = RequestReader(
    {
        "goal": "цель(?: действия)?|задача|goal|aim|objective",
        "assets": _ASSETS,
        "stress": "(?:трачу )?стресс|stress(?: spent)?",
        "allies": "союзники?|помогают|помогает|allies|ally",
        "clock": "счётчик|clock",
        "passion": "страсть|passion",
        "rest": "отдых|rest",
    },
    _sort,
    openers=["rest"],
    figures=["stress"],
)


def read_sheet(pasted: Text) -> Form | None:
    if not (form := _SHEET.read(pasted)):
        return None
    listed = form.values.pop("passion", Text())
    if passions := items_of(listed.text):
        form.values["passion"] = Text(text=unquoted(without_full_stop(passions[0])))
    if len(passions) > 1:
        form.doubts["passion"] = Refusal("several-passions", first=passions[0][:60], second=passions[1][:60])
        form.strays += [listed] if len(passions) > 2 else []  # The question quotes only two.
    return form


def read_assets(part: Part, status: bool = False) -> list[Asset]:
    """`старая лодка (20), знакомый контрабандист`, or one to a line. After a bullet, a comma is part of the name."""
    lines = [line for line in part.body.text.split("\n") if line.strip()]
    bulleted = len(lines) > 1 and all(map(is_bulleted, lines[: limits.LIST_ITEMS]))
    return [asset for item in items_of(part.body.text, commas=not bulleted) if (asset := read_asset(item, status)).name]


def read_asset(text: str, status: bool = False) -> Asset:
    limits.check_length(text, 2 * limits.SHORT_FIELD)
    if _MODIFIER.search(text):  # As part of a name it would look like one, and add nothing to a roll.
        raise Refusal("asset-modifier", line=text[:100])
    against, text = text.startswith(_AGAINST), text.removeprefix(_AGAINST).lstrip()
    value = _VALUE.search(text)
    name = without_full_stop(bare(text[: value.start() if value else None]))
    if re.search(r"[(\[] ?[0-9]{1,3} ?[)\]]", name):
        raise Refusal("asset-unread", line=text[:100])
    if not value and not status and (found := _BARE_FIGURE.fullmatch(name)) and int(found[2]) <= DEAREST:
        raise Refusal("asset-figure", name=found[1], figure=found[2])
    if not re.search(r"[,;0-9]", name):  # Otherwise the quotes are what holds the name together.
        name = unquoted(name)
    asset = Asset(name=name, value=whole_number(value[1] or value[2]) if value else None, status=status)
    asset.against = against
    check_assets([asset])
    return asset
