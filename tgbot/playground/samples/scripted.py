"""The people of a sample game. They find a button by its wording or its verb, so new buttons do not trip them."""

from collections.abc import Callable

from tgbot.playground import client
from tgbot.playground.local_bot import LocalBot
from tgbot.playground.participants import Participants
from tgbot.playground.standin import Chat, User
from tgbot.playground.standin.chats import Json
from tgbot.playground.standin.text import read_text
from tgbot.text.wording import Argument, wording
from tgbot.ui import Press


class ScriptedGame:
    def __init__(self, local_bot: LocalBot, participants: Participants) -> None:
        self.local_bot, self.participants = local_bot, participants
        self.t = wording(participants.language)
        self.gm = ScriptedUser(self, participants.gm)

    def player(self, name_key: str) -> "ScriptedUser":
        return ScriptedUser(self, self.participants.add_player(self.local_bot.telegram, self.t.plain(name_key)))

    async def new_game(self, rules: str, title_key: str) -> None:
        await self.gm.types("/start")
        await self.gm.types(f"/newgame {self.t.plain(f'rules-{rules}.word')} {self.t.plain(title_key)}", in_group=True)

    async def open_turn(self, post_key: str, photo: bytes | None = None) -> None:
        await self.gm.types("/turn")
        await self.gm.writes(post_key, photo)
        await self.gm.presses("hours", hours=48)
        await self.gm.presses("btn-publish")

    def suggest_search(self, key: str) -> None:
        self.participants.search_tip = self.t.plain(key)


class ScriptedUser:
    def __init__(self, script: ScriptedGame, user: User) -> None:
        self._user, self._t, self._group = user, script.t, script.participants.group
        self._telegram, self._settle = script.local_bot.telegram, script.local_bot.settle

    async def types(self, text: str, *, in_group: bool = False) -> None:
        self._telegram.say(self._user, text, chat=self._chat(in_group))
        await self._settle()

    async def says(self, key: str, photo: bytes | None = None, *, in_group: bool = False) -> None:
        """Send a text from the locale files, with its formatting."""
        line = read_text({"text": str(self._t(key)), "parse_mode": "HTML"}, {}, self._telegram.api)
        self._telegram.say(self._user, line.text, chat=self._chat(in_group), entities=line.entities, photo=photo)
        await self._settle()

    async def writes(self, key: str, photo: bytes | None = None) -> None:
        await self.says(key, photo)
        await self.presses("btn-done")

    async def presses(self, key: str, *, in_group: bool = False, **arguments: Argument) -> None:
        label = self._t.plain(key, **arguments)
        await self._press(key, lambda button: button["text"] == label, in_group)

    async def ticks(self, key: str) -> None:
        """Press an item of a list, whatever mark or figure the bot has put beside it."""
        name = self._t.plain(key)
        await self._press(key, lambda button: name in button["text"])

    async def chooses(self, verb: str, value: str = "") -> None:
        def fits(button: Json) -> bool:
            data = button.get("callback_data", "")
            press = Press.unpack(data) if data.startswith(Press.__prefix__ + Press.__separator__) else None
            return press is not None and (press.verb, press.value) == (verb, value)

        await self._press(f"{verb} {value}", fits)

    async def _press(self, wanted: str, fits: Callable[[Json], bool], in_group: bool = False) -> None:
        newest_first = sorted(self._chat(in_group).messages, key=lambda message: -message.touched)
        buttons = ((message, button) for message in newest_first for row in message.keyboard for button in row)
        found = next(((message, button) for message, button in buttons if fits(button)), None)
        if not found:
            raise LookupError(f"{self._user.name} has no button for {wanted}")
        message, button = found
        if "url" in button:
            client.follow(self._telegram, self._user, button["url"], self._group)
        else:
            self._telegram.tap(self._user, message, button)
        await self._settle()

    def _chat(self, in_group: bool) -> Chat:
        return self._group if in_group else self._user.chat
