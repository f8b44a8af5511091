"""From the text a bot sends to the text people see."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from . import wire
from .chats import Json, User
from .errors import malformed
from .markup import Span, parse_html
from .params import objects, required, string
from .versions import Version

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_RAW_BYTES = 32768
MAX_ENTITIES = 100
MAX_ENTITY_DATA = 9500

# tdlib's clean_input_string.
CLEANED = {code: " " for code in range(32) if code != ord("\n")} | dict.fromkeys(
    [ord("\r"), *range(0x2028, 0x202F)], ""
)
COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")
MENTION = re.compile(r"tg://user\?id=([0-9]{1,18})")


@dataclass(frozen=True)
class Formatted:
    text: str
    entities: list[Json]
    links: list[str]
    dropped_entities: int


def read_text(
    params: Json, users: Mapping[int, User], api: Version, too_long: str = "message is too long"
) -> Formatted:
    source = string(params, "text")
    if not source:
        raise malformed("message text is empty")
    formatted = _format(source, string(params, "parse_mode"), params.get("entities"), users, api)
    if not formatted.text:
        raise malformed("text must be non-empty")
    if len(formatted.text) > MAX_TEXT:
        raise malformed(too_long)
    return formatted


def read_caption(params: Json, users: Mapping[int, User], api: Version) -> Formatted:
    formatted = _format(
        string(params, "caption"), string(params, "parse_mode"), params.get("caption_entities"), users, api
    )
    if len(formatted.text) > MAX_CAPTION:
        raise malformed("message caption is too long")
    return formatted


def with_commands(text: str, entities: list[Json] | None) -> list[Json]:
    """The entities of a person's message, with its /commands marked."""
    marked = list(entities or [])
    units = _utf16_offsets(text)
    for found in COMMAND.finditer(text):
        command = {"type": "bot_command", "offset": units[found.start()], "length": len(found[0])}
        if command not in marked:
            marked.append(command)
    return sorted(marked, key=lambda entity: entity["offset"])


def _format(source: str, parse_mode: str, entities: object, users: Mapping[int, User], api: Version) -> Formatted:
    if len(source.encode()) > MAX_RAW_BYTES:
        raise malformed("text is too long")
    if parse_mode.lower() == "html":
        text, spans = parse_html(source, api)
    elif parse_mode:
        raise malformed("unsupported parse_mode")
    else:
        text, spans = source, [_span(source, entity) for entity in objects(entities or [], "entities")]
    text, spans = _trim(*_clean(text, spans))
    spans = _outside_code(sorted(spans, key=lambda span: (span.start, -span.end)))
    kept = spans[:MAX_ENTITIES]
    if sum(len(string(span.fields, "url") + string(span.fields, "language")) for span in kept) > MAX_ENTITY_DATA:
        raise malformed("ENTITIES_TOO_LONG")
    units = _utf16_offsets(text)
    shown = [
        fields | {"offset": units[span.start], "length": units[span.end] - units[span.start]}
        for span in kept
        if (fields := _resolve_mention(span.fields, users))
    ]
    links = [span.fields["url"] for span in kept if "url" in span.fields]
    return Formatted(text, shown, links, len(spans) - len(kept))


def _span(text: str, entity: Json) -> Span:
    required(entity, "type", str)
    offset, length = required(entity, "offset", int), required(entity, "length", int)
    units = _utf16_offsets(text)
    if length < 0 or offset not in units or offset + length not in units:
        raise malformed(f"can't parse entities: entity beginning at UTF-16 offset {offset} does not fit the text")
    return Span(bisect_left(units, offset), bisect_left(units, offset + length), entity)


def _clean(text: str, spans: list[Span]) -> tuple[str, list[Span]]:
    cleaned = text.translate(CLEANED)
    if len(cleaned) == len(text):
        return cleaned, spans
    moved = [0, *accumulate(len(character.translate(CLEANED)) for character in text)]
    return cleaned, [Span(moved[span.start], moved[span.end], span.fields) for span in spans]


def _trim(text: str, spans: list[Span]) -> tuple[str, list[Span]]:
    text = text.rstrip(" \n")
    # Leading space inside an entity survives, which keeps the first line of a <pre> table aligned.
    cut = min([len(text) - len(text.lstrip(" \n")), *(span.start for span in spans)])
    clipped = [Span(span.start - cut, min(span.end, len(text)) - cut, span.fields) for span in spans]
    return text[cut:], [span for span in clipped if span.end > span.start]


def _outside_code(spans: list[Span]) -> list[Span]:
    """Telegram shows no formatting inside code."""
    kept = []
    code_end = 0
    for span in spans:
        if span.start >= code_end:
            kept.append(span)
            if span.fields["type"] in {"pre", "code"}:
                code_end = span.end
    return kept


def _resolve_mention(fields: Json, users: Mapping[int, User]) -> Json | None:
    mention = MENTION.fullmatch(fields.get("url") or "")
    if not mention:
        return fields
    user = users.get(int(mention[1]))
    return {"type": "text_mention", "user": wire.user(user)} if user else None


def _utf16_offsets(text: str) -> list[int]:
    return [0, *accumulate(2 if character > "\uffff" else 1 for character in text)]
