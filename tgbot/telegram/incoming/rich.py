"""A rich message, which has blocks and no text, as an ordinary one.

It reads raw JSON and goes by the shape of a block, not its type, so a block that is new to us still gives its words.
"""

from typing import Any

from rules.core.basics import limits
from tgbot.text.markup import MEANINGFUL

PHOTOS, OTHER_MEDIA, OVERFORMATTED = "rich_photos", "rich_other_media", "rich_overformatted"
"""The fields that `flattened` adds to a message."""

_ENTITIES = {kind: kind for kind in ("bold", "italic", "underline", "strikethrough", "spoiler", "code", "pre")}
_ENTITIES |= {"heading": "bold", "marked": "underline", "url": "text_link", "pullquote": "blockquote"}
_ENTITIES |= {"blockquote": "blockquote", "expandable_blockquote": "expandable_blockquote"}
_FIRST, _LAST = ("title", "summary", "text", "alternative_text", "expression"), ("caption", "credit")
_NOT_WORDS = {"type", "label", "url", "language", "align", "valign", "style", "user", "location", "callback_data"}
_NOT_WORDS |= {"anchor_name", "reference_name", "date_time_format", "photo"}
_INLINE = {"text", *_NOT_WORDS}
"""Most nodes have no other fields, and a message can hold thousands of them."""


def flattened(message: dict[str, Any]) -> dict[str, Any]:
    page = _Page()
    try:
        page.block(message["rich_message"])
    except RecursionError:  # Telegram nests 16 deep at most. This runs at intake, where nothing may fail.
        page.other_media = True
    plain = {name: value for name, value in message.items() if name != "rich_message"}
    text = "".join(page.pieces)
    if text.strip() and not message.get("text"):
        plain |= {"text": text, "entities": page.entities}
        if len(page.entities) > limits.SPANS:  # aiogram would make a model of each.
            meant = [each for each in page.entities if each["type"] in MEANINGFUL]
            plain |= {"entities": meant[: limits.SPANS + 1], OVERFORMATTED: True}
    return plain | {PHOTOS: page.photos, OTHER_MEDIA: page.other_media}


class _Page:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.entities: list[dict[str, Any]] = []
        self.photos: list[str] = []
        self.other_media = False
        self._length, self._gap = 0, ""
        self._open: list[str] = []

    def block(self, node: Any, gap: str = "\n\n") -> None:
        if isinstance(node, list):
            for each in node:
                self.block(each, gap)
            return
        self._gap = self._gap or gap
        if not isinstance(node, dict):
            self._inline(node)
        elif node.get("type") == "divider":
            self._write("———")
        else:
            self._node(node, "\n" if "items" in node or "label" in node else gap)

    def _inline(self, node: Any) -> None:
        if isinstance(node, str):
            self._write(node)
        elif isinstance(node, list):
            for each in node:
                self._inline(each)
        elif isinstance(node, dict):
            self._node(node, "\n")

    def _node(self, node: dict[str, Any], gap: str) -> None:
        if "file_id" in node:
            self.other_media = True
            return
        if isinstance(sizes := node.get("photo"), list):
            self.photos += [size["file_id"] for size in sizes[-1:] if isinstance(size, dict) and "file_id" in size]
        if isinstance(label := node.get("label"), str) and label:
            self._write(label + ((" ☑" if node.get("is_checked") else " ☐") if node.get("has_checkbox") else ""))
            self._gap = " "
        kind, start = self._entity_for(node), self._length + len(self._gap) * bool(self.pieces)
        self._open.append(kind)
        self._contents(node, gap)
        self._open.pop()
        if kind and self._length > start:
            link = {"url": node["url"]} if kind == "text_link" else {}
            self.entities.append({"type": kind, "offset": start, "length": self._length - start} | link)

    def _contents(self, node: dict[str, Any], gap: str) -> None:
        if "text" in node and node.keys() <= _INLINE:
            self._inline(node["text"])
            return
        known = node.get("type") == "anchor" or any(name in node for name in _FIRST[2:])
        others = [name for name in node if name not in (*_FIRST, *_LAST, *_NOT_WORDS) and not name.endswith("id")]
        names = [name for name in (*_FIRST, *others, *_LAST) if name in node]
        for name in (name for name in names if not (known and name in others and isinstance(node[name], str))):
            value, written = node[name], self._length
            if name == "cells" and isinstance(value, list):
                self._table(value)
            elif name in _FIRST or name in _LAST:
                self._gap = self._gap or "\n" * (name in _LAST)
                self._inline(value)
            elif isinstance(value, list | dict | str):
                self.block(value, gap)
            if name in ("title", "summary") and self._length > written:
                self._gap = "\n"

    def _table(self, rows: list[Any]) -> None:
        for row in rows:
            self._gap = self._gap.strip(" |") or "\n"
            for cell in row if isinstance(row, list) else [row]:
                self._inline(cell)
                self._gap = self._gap or " | "
        self._gap = ""

    def _entity_for(self, node: dict[str, Any]) -> str:
        """Telegram has no quote inside a quote, no style inside itself, and no formatting inside code."""
        if not (kind := _ENTITIES.get(str(node.get("type")), "")) or "code" in self._open or "pre" in self._open:
            return ""
        nested = kind in self._open or ("quote" in kind and any("quote" in each for each in self._open))
        dead_link = kind == "text_link" and not str(node.get("url")).startswith(("http://", "https://", "tg://"))
        return "" if nested or dead_link else kind

    def _write(self, text: str) -> None:
        if text:
            text = self._gap * bool(self.pieces) + text
            self.pieces.append(text)
            self._length += len(text.encode("utf-16-le", "surrogatepass")) // 2
            self._gap = ""
