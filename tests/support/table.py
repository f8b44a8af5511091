"""The whole bot against the Bot API stand-in, and the people who talk to it."""

import re
from contextlib import asynccontextmanager

from states.server import codec, keys
from states.server.database import Database
from states.stored import games
from states.stored.people import profile_from
from tests.support.fakes import LoadedDice, StillClock, noting_events
from tests.support.screen_law import check_screens
from tgbot.playground.standin import BOT_USERNAME, TOKEN, Telegram, serve
from tgbot.registry import bot_config
from tgbot.runtime.app import App
from tgbot.telegram.api.botapi import make_bot
from tgbot.ui.buttons import is_inert

_DOOR = re.compile(r"g:(menu|rarer|extras):|g:settings:[^:]*:::\w")


class Screen:
    """One chat, as it looks now."""

    def __init__(self, chat):
        self.chat = chat
        self._mark = 0

    @property
    def messages(self):
        """The bot's, least recently sent or edited first."""
        return sorted((each for each in self.chat.messages if not each.sender), key=lambda each: each.touched)

    @property
    def last(self):
        """The lowest message that has changed since the last input, or else the lowest of all."""
        return max(self._fresh() or self.messages, key=lambda each: each.id)

    @property
    def last_message(self):
        return self.last.text

    @property
    def news(self):
        """All that has come or changed since the last input, or since `catch_up`."""
        return "\n".join(each.text for each in sorted(self._fresh(), key=lambda each: each.id))

    @property
    def ever_shown(self):
        return "\n".join(self.chat.ever_shown)

    @property
    def labels(self):
        return [button["text"] for row in self.last.keyboard for button in row]

    def catch_up(self):
        self._mark = max((each.touched for each in self.chat.messages), default=0)

    def find(self, label):
        """The freshest button with this label, whatever emoji stands before it or figure after it.

        An ellipsis also stands for a setting's value.
        """
        shape = rf"\W*{re.escape(label)}" + (r"\W*" if label[-1].isdigit() else r"\W*([+]?\d.*)?")
        shape += rf"|\W*{re.escape(label[:-1])}(:| —) .*" * label.endswith("…")
        for message in reversed(self.messages):
            for button in (button for row in message.keyboard for button in row):
                if re.fullmatch(shape, button["text"]) and not is_inert(button):
                    return message, button
        return None

    def button(self, label):
        found = self.find(label)
        assert found, f"{self.chat.title} has no button «{label}». The chat ends:\n{self.transcript(4)}"
        return found

    def transcript(self, last=1000):
        lines = []
        for each in self.chat.messages[-last:]:
            lines.append(f"--- {each.sender.name if each.sender else 'bot'}\n{each.text}")
            lines += (" ".join(f"[{button['text']}]" for button in row) for row in each.keyboard)
        return "\n".join(lines)

    def _fresh(self):
        return [each for each in self.messages if each.touched > self._mark]


class Person(Screen):
    def __init__(self, table, user):
        super().__init__(user.chat)
        self.table, self.user, self.id = table, user, user.id
        self.inputs = 0
        self.toast = ""

    async def says(self, text, where=None, **extra):
        self._begin()
        message = self.table.telegram.say(self.user, text, chat=where and where.chat, **extra)
        await self.table.settle()
        return message

    async def edits(self, message, text):
        self._begin()
        self.table.telegram.edit(message, text)
        await self.table.settle()

    async def taps(self, message, button):
        self._begin()
        tap = self.table.telegram.tap(self.user, message, button)
        await self.table.settle()
        assert tap.answered
        self.toast = tap.toast

    async def presses(self, *labels, where=None):
        for label in labels:
            if not where:
                await self.looks_for(label)
            message, button = (where or self).button(label)
            if "url" in button:
                await self.says(f"/start {button['url'].partition('start=')[2]}")
            else:
                await self.taps(message, button)

    async def confirms(self):
        """Tap the coloured button, wherever it has been put."""
        await self.taps(self.last, next(each for row in self.last.keyboard for each in row if "style" in each))

    async def opens_setting(self, name):
        """Its label goes on with its value."""
        await self.says("/settings")
        await self.presses(f"{name}…")

    async def looks_for(self, label):
        """As a person would: on the keyboard's other pages, then in the menu, the rarer choices or the settings."""
        if self.find(label) or not (cards := [each for each in self.messages if each.keyboard]):
            return
        doors, opened = [(cards[-1], None)], set()
        while doors:
            card, door = doors.pop(0)
            if door:
                await self.taps(card, door)
                card = self.last
            for _ in range(_pages_of(card)):
                if self.find(label):
                    return
                buttons = {each.get("callback_data", ""): each for row in card.keyboard for each in row}
                doors += ((card, each) for data, each in buttons.items() if _DOOR.match(data) and data not in opened)
                opened.update(buttons)
                if _pages_of(card) > 1:
                    await self.taps(
                        card, next(r[2] for r in card.keyboard if r[0].get("callback_data", "")[:2] == "k:")
                    )

    async def writes(self, prose):
        await self.says(prose)
        await self.presses("Готово" if self.find("Готово") else "Done")

    def _begin(self):
        self.inputs += 1
        self.catch_up()


def _pages_of(card):
    turners = (row for row in card.keyboard if row[0].get("callback_data", "").startswith("k:"))
    return next((int(row[1]["text"].split()[-1]) for row in turners), 1)


class Table:
    def __init__(self, telegram, bot, redis, clock):
        self.telegram, self.bot, self.redis, self.clock = telegram, bot, redis, clock
        self.dice = LoadedDice()
        self.config = bot_config(BOT_USERNAME)
        self.outages, self.told, self._checked = False, {}, 0
        self.db = Database(redis, clock)
        self.group = self.new_group("Таверна")
        self.app = self.new_app()

    def new_app(self, db=None):
        db = db or self.db
        app = App(self.bot, db, self.config, self.clock, self.dice, flood_control=False, outages=self.outages)
        app.store._announce, app.worker.patience = noting_events(app.store._announce, self.told), None
        return app

    def new_group(self, title, forum=False):
        return Screen(self.telegram.group(title, forum))

    def person(self, name, language="ru"):
        return Person(self, self.telegram.user(name, language))

    async def settle(self):
        while self.telegram.pending:
            await self.app.intake.poll(0)
            await self.app.idle()
        await self.app.idle()
        self._checked = check_screens(self.telegram, self._checked)

    async def waits(self, **delta):
        self.clock.advance(**delta)
        await self.app.sweep.run()
        await self.settle()

    async def restart(self):
        await self.app.abandon()
        self.app = self.new_app()
        await self.app.resume()
        await self.settle()

    async def game(self, person):
        """The stored state of the game that this person was last in."""
        profile = profile_from(await self.redis.hget(keys.user(person.id), "profile"))
        return (await games.load(self.db, profile.game)).game

    async def set_aside(self):
        """Returns what was set aside, which then no longer fails the test."""
        found = await self.redis.lrange(keys.SET_ASIDE, 0, -1)
        await self.redis.delete(keys.SET_ASIDE)
        return found


@asynccontextmanager
async def running_table(redis):
    """Leaving the block checks that Telegram refused nothing, and that nothing was set aside."""
    clock = StillClock()
    telegram = Telegram(now=clock.now)
    async with serve(telegram) as url:
        bot = make_bot(TOKEN, url)
        table = Table(telegram, bot, redis, clock)
        table.url = url
        try:
            yield table
        finally:
            await table.app.abandon()
            await (await bot.session.create_session()).close()  # aiogram's own close sleeps.
        assert telegram.faults == []
        assert all(codec.dump(each.game) == each.stored for each in table.app.store.recent.games.values()), (
            "a shared game was changed"
        )
        assert await table.set_aside() == []
