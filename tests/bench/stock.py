"""The baselines: a dialog step on stock aiogram with RedisStorage and event isolation, and a bare echo bot."""

import asyncio
import os
import sys

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.filters import Command
from aiogram.fsm.context import FSMContext
from aiogram.fsm.state import State, StatesGroup
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup, Message


class Action(StatesGroup):
    description = State()


def dialog():
    from aiogram.fsm.storage.redis import RedisStorage

    storage = RedisStorage.from_url(os.environ["REDIS_URL"])
    dispatcher = Dispatcher(storage=storage, events_isolation=storage.create_isolation())

    @dispatcher.message(Command("act"))
    async def begin(message: Message, state: FSMContext):
        await state.set_state(Action.description)
        await state.set_data({"parts": [], "panel": (await message.answer("Что делает ваш персонаж?")).message_id})

    @dispatcher.message(Action.description)
    async def take_prose(message: Message, state: FSMContext, bot: Bot):
        """What a player sees is the same: the part is counted, and Done moves under the newest acknowledgement."""
        data = await state.get_data()
        parts = [*data["parts"], message.html_text]
        rows = [[InlineKeyboardButton(text=label, callback_data=label) for label in row] for row in BUTTONS]
        text = f"<b>Игра</b> · ход 2\nДействие\n\nЗаписано: {sum(map(len, parts))} знаков.\nПишите дальше."
        sent = await message.answer(text, parse_mode="HTML", reply_markup=InlineKeyboardMarkup(inline_keyboard=rows))
        await state.set_data({"parts": parts, "panel": sent.message_id})
        if data["parts"]:
            await bot.edit_message_reply_markup(chat_id=message.chat.id, message_id=data["panel"])

    return dispatcher


def echo():
    dispatcher = Dispatcher()

    @dispatcher.message()
    async def repeat(message: Message):
        await message.answer(message.text)

    return dispatcher


BUTTONS = [["Готово"], ["Назад", "Стереть"]]

if __name__ == "__main__":
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["TELEGRAM_API_URL"]))
    dispatcher = {"dialog": dialog, "echo": echo}[sys.argv[1]]()
    asyncio.run(dispatcher.start_polling(Bot(os.environ["BOT_TOKEN"], session)))
