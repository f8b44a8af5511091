"""The command menu: what setMyCommands stores and which list a person is shown."""

import re

from .chats import Chat, Json, User
from .errors import malformed
from .params import objects, optional, required, string

Menu = list[tuple[str, str]]
Scope = tuple[str | int, ...]
Menus = dict[tuple[Scope, str], Menu]
"""Keyed by scope, such as ("default",) or ("chat", 42), and language ("" for any)."""

MAX_COMMANDS = 100
MAX_DESCRIPTION = 256
NAME = re.compile(r"[a-z0-9_]{1,32}")
LANGUAGE = re.compile(r"([a-z]{2})?")
SCOPE_FIELDS = {
    "default": (),
    "all_private_chats": (),
    "all_group_chats": (),
    "all_chat_administrators": (),
    "chat": ("chat_id",),
    "chat_administrators": ("chat_id",),
    "chat_member": ("chat_id", "user_id"),
}


def store(menus: Menus, params: Json) -> None:
    commands = objects(params.get("commands", []), "commands")
    if len(commands) > MAX_COMMANDS:
        raise malformed("BOT_COMMANDS_TOO_MUCH")
    language = string(params, "language_code")
    if not LANGUAGE.fullmatch(language):
        raise malformed("invalid language code specified")
    scope = _scope(optional(params, "scope", dict) or {"type": "default"})
    menus[scope, language] = [_command(command) for command in commands]


def resolve(menus: Menus, user: User, chat: Chat) -> Menu:
    """The narrowest scope that has a list wins; within a scope, the reader's language does."""
    scopes: list[Scope]
    if chat.private:
        scopes = [("chat", chat.id), ("all_private_chats",)]
    elif user.id in chat.admins:
        scopes = [("chat_administrators", chat.id), ("chat", chat.id), ("all_chat_administrators",)]
    else:
        scopes = [("chat", chat.id)]
    if not chat.private:
        scopes = [("chat_member", chat.id, user.id), *scopes, ("all_group_chats",)]
    languages = ((user.language or "").partition("-")[0], "")
    candidates = (menus.get((scope, language)) for scope in [*scopes, ("default",)] for language in languages)
    return list(next(filter(None, candidates), []))


def _scope(scope: Json) -> Scope:
    kind = string(scope, "type")
    if kind not in SCOPE_FIELDS:
        raise malformed("can't parse BotCommandScope: Unsupported type specified")
    return (kind, *(required(scope, name, int) for name in SCOPE_FIELDS[kind]))


def _command(command: Json) -> tuple[str, str]:
    name, description = string(command, "command"), string(command, "description").strip()
    if not NAME.fullmatch(name):
        raise malformed("BOT_COMMAND_INVALID")
    if not 1 <= len(description) <= MAX_DESCRIPTION:
        raise malformed("BOT_COMMAND_DESCRIPTION_INVALID")
    return name, description
