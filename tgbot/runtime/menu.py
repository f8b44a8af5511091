"""Telegram's command menu."""

import logging
from collections.abc import Callable, Mapping

from aiogram import Bot

from tgbot.telegram.api.botapi import call
from tgbot.text.wording import LANGUAGES, wording
from tgbot.ui.routes import SlashCommand

log = logging.getLogger(__name__)


async def publish_menu(bot: Bot, of_games: Mapping[str, SlashCommand]) -> None:
    def by_place(place: Callable[[SlashCommand], int]) -> list[str]:
        return sorted((name for name, each in of_games.items() if place(each)), key=lambda name: place(of_games[name]))

    menus = {
        "all_private_chats": ["start", *by_place(lambda each: each.menu), "games", "language", "cancel", "help"],
        "all_group_chats": ["newgame", *by_place(lambda each: each.group_menu), "help"],
    }
    for scope, names in menus.items():
        for language in LANGUAGES:
            commands = [{"command": n, "description": wording(language).plain(f"menu-{n}")} for n in names]
            code = None if language == "en" else language  # English is for everyone else too.
            try:
                await call(bot, "setMyCommands", commands=commands, scope={"type": scope}, language_code=code)
            except Exception as error:
                log.warning("The command menu stays as it was: %s", type(error).__name__)
                return
