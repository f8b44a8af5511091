"""The names of money, and the currencies that it is counted in."""

import re

MONEY = re.compile(
    r"(?i)gold|silver|money|cash|fund|treasur|budget|credit|coin|ducat|doubloon|dollar|peso|crown|wealth|exchequer|"
    r"florin|динар|золот|серебр|казн|ден[ье]|бюджет|кредит|монет|капитал|касс|пиастр|дукат|гривн|рубл|песо|финанс|"
    r"^доллары"
)
_A_PURSE = re.compile(r"(?i)money|cash|fund|treasur|budget|wealth|exchequer|казн|ден[ье]|бюджет|капитал|касс|финанс")
_COINS = re.compile(r"(?i)coins?|монет\w?|золот(?:ых|ой)")
_CURRENCIES = re.compile(
    r"(?i)(?:gold|crown|ducat|florin|doubloon|dollar|pound|peso|thaler|грив[ен]|дукат|флорин|дублон|доллар|фунт|"
    r"талер|золот|крон|рубл|динар|пиастр|драхм|песо|безант|"
    r"гульден|франк|евро|euro|franc|guilder|юан|иен|yen|шиллинг|shilling)\w{0,3}"
)
_A_SALE = re.compile("(?i)(?:обмен|продажа|sell) .+")


def is_a_sale(kind: str) -> bool:
    """Such a kind turns one figure into another, and leaves nothing to have."""
    return bool(_A_SALE.fullmatch(kind))


def is_a_coin(word: str, money: str) -> bool:
    """Whether an amount of it is one of the figure `money`. A treasury may hold any currency."""
    return bool(_COINS.fullmatch(word) or (_CURRENCIES.fullmatch(word) and _A_PURSE.search(money)))
