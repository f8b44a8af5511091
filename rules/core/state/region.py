"""A place on the map. A rule set that has one keeps its places in `play.regions`, and says who holds them."""

from rules.core.basics import Model, Token


class Region(Model):
    id: Token
    name: str
    neighbours: list[Token] = []
    hostile: bool = False
    hidden: bool = False
