"""A note in the GM's notebook."""

from rules.core.model import Model, ProseId, Token


class Note(Model):
    id: Token
    text: ProseId
