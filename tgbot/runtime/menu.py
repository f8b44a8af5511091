"""Telegram's command menu."""

import logging

from aiogram import Bot

from tgbot.telegram.botapi import call
from tgbot.text.wording import LANGUAGES, wording
from tgbot.ui.slash_commands import MENUS

log = logging.getLogger(__name__)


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
