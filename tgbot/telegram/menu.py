"""Telegram's command menu."""

import logging

from aiogram import Bot

from tgbot.telegram.botapi import call
from tgbot.text.wording import LANGUAGES, wording

log = logging.getLogger(__name__)

MENUS = {
    "all_private_chats": "start act sheet world map rules status history export ask away "
    "turn close undo extend players roll settings games language cancel help",
    "all_group_chats": "newgame status world rules help",
}


async def publish_menu(bot: Bot) -> None:
    for scope, names in MENUS.items():
        for language in LANGUAGES:
            commands = [{"command": n, "description": wording(language).plain(f"menu-{n}")} for n in names.split()]
            code = None if language == "en" else language  # English is for everyone else too.
            try:
                await call(bot, "setMyCommands", commands=commands, scope={"type": scope}, language_code=code)
            except Exception as error:
                log.warning("The command menu stays as it was: %s", type(error).__name__)
                return
