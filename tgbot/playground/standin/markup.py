"""Telegram's HTML subset, after tdlib's parse_html."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from .chats import Json
from .errors import ApiError, malformed, refused
from .versions import LOCAL_TIMES, Version

PLAIN_TAGS = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("tg-spoiler", "span"), "spoiler"),
    "pre": "pre",
    "code": "code",
}
TAGS = {*PLAIN_TAGS, "a", "blockquote", "tg-emoji", "tg-time"}
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

CHARACTER = re.compile(
    r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})(?![0-9])|#x([0-9a-fA-F]{1,6})(?![0-9a-fA-F]));?"
)
TAG_NAME = re.compile(r"[^\s>]*", re.ASCII)
END_TAG = re.compile(r"</([^\s>]*)\s*>", re.ASCII)
TAG_CLOSE = re.compile(r"\s*>", re.ASCII)
ATTRIBUTE = re.compile(r"""\s*([^\s=>]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([A-Za-z0-9.-]+)(?=[\s>]))|(?=[\s>]))""")
TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")


@dataclass
class Span:
    """An entity measured in code points."""

    start: int
    end: int
    fields: Json


@dataclass
class _OpenTag:
    name: str
    start: int
    attributes: dict[str, str] = field(default_factory=dict)


def parse_html(source: str, api: Version) -> tuple[str, list[Span]]:
    text = ""
    spans: list[Span] = []
    stack: list[_OpenTag] = []
    position = 0
    while (bracket := source.find("<", position)) >= 0:
        text += _unescape(source[position:bracket])
        if source.startswith("</", bracket):
            position = _read_end_tag(source, bracket, stack)
            tag = stack.pop()
            if tag.name == "code" and stack and stack[-1].name == "pre" and stack[-1].start == tag.start:
                stack[-1].attributes = tag.attributes
            if len(text) > tag.start and (fields := _entity(tag, text[tag.start :])):
                spans.append(Span(tag.start, len(text), fields))
        else:
            name, attributes, position = _read_start_tag(source, bracket, api)
            stack.append(_OpenTag(name, len(text), attributes))
    if stack:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{stack[-1].name}"')
    # Tags close from the inside out; reversed, the outer of two equal spans comes first.
    return text + _unescape(source[position:]), spans[::-1]


def link_target(url: str) -> str | None:
    """The address a link leads to, or None if Telegram would not take it for one."""
    try:
        parts = urlsplit(url if "://" in url or url.startswith("tg:") else f"http://{url}")
    except ValueError:
        return None
    host = parts.hostname or ""
    on_the_web = parts.scheme in {"http", "https"} and "." in host and " " not in host
    return (url if "://" in url else parts.geturl()) if on_the_web or parts.scheme in {"tg", "ton"} else None


def _read_start_tag(source: str, bracket: int, api: Version) -> tuple[str, dict[str, str], int]:
    found = TAG_NAME.match(source, bracket + 1)
    assert found
    name, position = found[0].lower(), found.end()
    if position == len(source):
        raise _unparsable(f"Unclosed start tag {_at(source, bracket)}")
    if name not in TAGS:
        raise _unparsable(f'Unsupported start tag "{name}" {_at(source, bracket)}')
    if name == "tg-time" and api < LOCAL_TIMES:
        # No fault of the bot's: a server does not tell its version, so trying is the only way to find out.
        raise refused(f'can\'t parse entities: Unsupported start tag "{name}" {_at(source, bracket)}')
    attributes = {}
    while not (close := TAG_CLOSE.match(source, position)):
        attribute = ATTRIBUTE.match(source, position)
        if not attribute:
            raise _unparsable(f"Unclosed start tag {_at(source, bracket)}")
        attributes[attribute[1]] = _unescape(attribute[2] or attribute[3] or attribute[4] or "")
        position = attribute.end()
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {_at(source, bracket)}')
    return name, attributes, close.end()


def _read_end_tag(source: str, bracket: int, stack: list[_OpenTag]) -> int:
    if not stack:
        raise _unparsable(f"Unexpected end tag {_at(source, bracket)}")
    found = END_TAG.match(source, bracket)
    if not found:
        raise _unparsable(f"Unclosed end tag {_at(source, bracket)}")
    name, expected = found[1].lower(), stack[-1].name
    if name and name != expected:
        raise _unparsable(f'Unmatched end tag {_at(source, bracket)}, expected "</{expected}>", found "</{name}>"')
    return found.end()


def _entity(tag: _OpenTag, inner: str) -> Json | None:
    attributes = tag.attributes
    match tag.name:
        case "a":
            url = link_target(attributes.get("href") or inner)
            return {"type": "text_link", "url": url} if url else None
        case "blockquote":
            return {"type": "expandable_blockquote" if "expandable" in attributes else "blockquote"}
        case "pre" if attributes.get("class", "").startswith("language-"):
            return {"type": "pre", "language": attributes["class"].removeprefix("language-")}
        case "tg-emoji":
            if not attributes.get("emoji-id", "").isdecimal():
                raise _unparsable("Invalid custom emoji identifier specified")
            return {"type": "custom_emoji", "custom_emoji_id": attributes["emoji-id"]}
        case "tg-time":
            return _date_time(attributes.get("unix", ""), attributes.get("format", ""))
    return {"type": PLAIN_TAGS[tag.name]}


def _date_time(unix: str, time_format: str) -> Json | None:
    if not TIME_FORMAT.fullmatch(time_format):
        raise _unparsable("Invalid date format used")
    if not unix.isdecimal() or len(unix) > 18 or int(unix) <= 0:
        return None
    return {"type": "date_time", "unix_time": int(unix), "date_time_format": time_format}


def _unescape(source: str) -> str:
    def character(found: re.Match[str]) -> str:
        if found[1]:
            return NAMED_CHARACTERS[found[1]]
        code = int(found[2]) if found[2] else int(found[3], 16)
        if 0xD800 <= code <= 0xDFFF:
            raise _unparsable("Text contains invalid Unicode characters after decoding HTML entities")
        return chr(code) if 0 < code < 0x10FFFF else found[0]

    return CHARACTER.sub(character, source)


def _at(source: str, position: int) -> str:
    return f"at byte offset {len(source[:position].encode())}"


def _unparsable(reason: str) -> ApiError:
    return malformed(f"can't parse entities: {reason}")
