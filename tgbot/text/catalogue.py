"""One language's Fluent messages, each parsed when it is first asked for.

Parsed, they take several times the memory of their text, and a bot seldom says more than a part of them.
"""

import re
from functools import cache
from importlib.resources import files

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Message
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
"""A message or a term, which runs up to the line that starts another, or a comment."""


class Catalogue:
    def __init__(self, language: str) -> None:
        self.bundle = FluentBundle([language], use_isolating=False)
        self.message = cache(self._message)
        self._sources = {
            entry[1]: entry[0]
            for file in (files("tgbot") / "locales" / language).iterdir()
            for entry in _ENTRY.finditer(file.read_text(encoding="utf-8"))
        }

    def __contains__(self, name: str) -> bool:
        return name in self._sources

    def _message(self, name: str) -> Message:
        """Adds to the bundle the message and all that it refers to. To add one again, in any thread, does no harm."""
        needed = _Names(name)
        for each in needed.names:
            resource = FluentParser(with_spans=False).parse(self._sources[each])
            self.bundle.add_resource(resource)
            needed.visit(resource)
        return self.bundle.get_message(name)


class _Names(Visitor):
    """A list that grows by each new message or term referred to."""

    def __init__(self, first: str) -> None:
        self.names = [first]

    def generic_visit(self, node: ast.BaseNode) -> None:
        if isinstance(node, ast.MessageReference | ast.TermReference):
            name = "-" * isinstance(node, ast.TermReference) + node.id.name
            if name not in self.names:
                self.names.append(name)
        super().generic_visit(node)
