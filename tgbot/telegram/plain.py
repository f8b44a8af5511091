"""A message without its formatting, for when Telegram refuses that. Its spoilers stay hidden."""

import re
from typing import Any

from tgbot.text.markup import visible

_SPOILER_TAG = re.compile(r"(</?tg-spoiler>)")


def plain_content(html: str) -> dict[str, Any]:
    """The parameters that replace those of the HTML. Spoilers go as entities, so nothing has to be parsed."""
    text, entities = "", []
    offset = depth = 0
    for piece in _SPOILER_TAG.split(html):
        if _SPOILER_TAG.fullmatch(piece):
            depth = max(0, depth - 1) if piece.startswith("</") else depth + 1
            continue
        words = visible(piece)
        length = len(words.encode("utf-16-le")) // 2  # Telegram counts UTF-16 units.
        if depth and length:
            entities.append({"type": "spoiler", "offset": offset, "length": length})
        text, offset = text + words, offset + length
    return {"text": text, "parse_mode": None, "entities": entities or None}
