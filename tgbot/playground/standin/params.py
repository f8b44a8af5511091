"""A call's parameters, typed alike whether they came as a form or as JSON."""

import json
from contextlib import suppress
from typing import Any, TypeVar

from .chats import Json
from .errors import malformed

T = TypeVar("T")

# A form carries every value as a string, and these as JSON inside the string.
ENCODED = {
    *("chat_id", "message_id", "message_thread_id", "reply_to_message_id", "offset", "limit", "timeout"),
    *("reply_markup", "reply_parameters", "link_preview_options", "entities", "caption_entities", "media"),
    *("allowed_updates", "commands", "scope"),
    *("show_alert", "disable_notification", "drop_pending_updates", "allow_sending_without_reply"),
}


def decode(fields: Json) -> Json:
    params = {name: value for name, value in fields.items() if value is not None}
    for name in ENCODED & params.keys():
        if isinstance(params[name], str):
            # What does not decode stays a string, for the method to refuse by name.
            with suppress(ValueError):
                params[name] = json.loads(params[name])
    return params


def optional(params: Json, name: str, kind: type[T]) -> T | None:
    value = params.get(name)
    if value is None:
        return None
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise malformed(f'can\'t parse field "{name}"')
    return value


def required(params: Json, name: str, kind: type[T]) -> T:
    value = optional(params, name, kind)
    if value is None:
        raise malformed(f"{name} is empty")
    return value


def string(params: Json, name: str) -> str:
    value = optional(params, name, str) or ""
    try:
        value.encode()
    except UnicodeEncodeError:
        raise malformed("strings must be encoded in UTF-8") from None
    return value


def flag(params: Json, name: str) -> bool:
    return str(params.get(name)).lower() in {"true", "yes", "1"}


def objects(value: Any, what: str) -> list[Json]:
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise malformed(f"can't parse {what}: expected an Array of Objects")
    return value
