"""What Telegram accepts as reply_markup."""

import re
from urllib.parse import parse_qsl, urlsplit

from .chats import Json, Keyboard
from .errors import malformed
from .markup import link_target
from .params import objects, optional, required, string
from .versions import COLOURS, DISABLED_BUTTONS, Version

MAX_IN_ROW = 8
MAX_BUTTONS = 100
MAX_CALLBACK_BYTES = 64
MAX_COPY_TEXT = 256
STYLES = {"danger", "success", "primary"}
BUTTON_TYPES = {
    *("url", "callback_data", "disabled", "copy_text", "web_app", "login_url", "callback_game", "pay"),
    *("switch_inline_query", "switch_inline_query_current_chat", "switch_inline_query_chosen_chat"),
}
SINCE = {"style": COLOURS, "disabled": DISABLED_BUTTONS}
OTHER_MARKUP = {"keyboard", "remove_keyboard", "force_reply"}
DEEP_LINK_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


def read_keyboard(params: Json, api: Version, *, editing: bool = False) -> Keyboard:
    markup = optional(params, "reply_markup", dict)
    if not markup:
        return []
    if "inline_keyboard" not in markup:
        if editing or not OTHER_MARKUP & markup.keys():
            raise malformed("inline keyboard expected")
        return []
    rows = [objects(row, "inline keyboard row") for row in required(markup, "inline_keyboard", list)]
    if any(len(row) > MAX_IN_ROW for row in rows) or sum(map(len, rows)) > MAX_BUTTONS:
        raise malformed("reply markup is too long")
    return [[_button(button, api) for button in row] for row in rows if row]


def exposed_by(keyboard: Keyboard) -> list[str]:
    """Everything a reader's client can learn from the buttons."""
    return [
        value
        for row in keyboard
        for button in row
        for value in (
            button["text"],
            button.get("callback_data"),
            button.get("url"),
            button.get("copy_text", {}).get("text"),
        )
        if value
    ]


def _button(fields: Json, api: Version) -> Json:
    # A server passes over the fields that it does not know.
    button = {name: value for name, value in fields.items() if value is not None and api >= SINCE.get(name, api)}
    if not string(button, "text").strip():
        raise malformed('can\'t parse inline keyboard button: Field "text" must be non-empty')
    types = BUTTON_TYPES & button.keys()
    if not types:
        raise malformed("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard")
    if len(types) > 1:
        raise malformed("can't parse inline keyboard button: Exactly one button type must be specified")
    if "style" in button and string(button, "style") not in STYLES:
        raise malformed("can't parse inline keyboard button: Invalid button style specified")
    if "callback_data" in button and not 1 <= len(string(button, "callback_data").encode()) <= MAX_CALLBACK_BYTES:
        raise malformed("BUTTON_DATA_INVALID")
    if "copy_text" in button and not 1 <= len(string(required(button, "copy_text", dict), "text")) <= MAX_COPY_TEXT:
        raise malformed("BUTTON_COPY_TEXT_INVALID")
    if "disabled" in button:
        required(button, "disabled", dict)
    if "url" in button:
        _check_url(string(button, "url"))
    return button


def _check_url(url: str) -> None:
    target = link_target(url)
    if target is None:
        raise malformed("BUTTON_URL_INVALID")
    parts = urlsplit(target)
    if parts.hostname not in {"t.me", "telegram.me"}:
        return
    # A bad payload would show only when somebody follows the link, so it is refused here, where a test can see it.
    for name, payload in parse_qsl(parts.query):
        if name in {"start", "startgroup"} and not DEEP_LINK_PAYLOAD.fullmatch(payload):
            raise malformed("BUTTON_URL_INVALID")
