"""What the page can ask for. Each act waits for the bot's replies, and may answer with a toast or a chat to open."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, Field, StringConstraints, TypeAdapter

from tgbot.playground import client, samples
from tgbot.playground.local_bot import LocalBot
from tgbot.playground.participants import Participants, empty_table
from tgbot.playground.standin import Chat, Message, User
from tgbot.playground.standin.chats import Json
from tgbot.playground.standin.files import MAX_DOWNLOAD, Upload
from tgbot.playground.standin.text import MAX_CAPTION, MAX_TEXT
from tgbot.text.wording import LANGUAGES

MAX_FILE = MAX_DOWNLOAD
MAX_PASTE = 200_000
MAX_NAME = 64


class Declined(Exception):
    """Its argument names the wording that tells the visitor why."""


@dataclass
class Playground:
    """The bot, and the table that the page now shows."""

    local_bot: LocalBot
    participants: Participants


class InChat(BaseModel):
    person: int
    chat: int

    def place(self, participants: Participants) -> tuple[User, Chat]:
        for person in participants.people:
            for chat in (person.chat, participants.group):
                if (person.id, chat.id) == (self.person, self.chat):
                    return person, chat
        raise Declined("gone")


class Attachment(BaseModel):
    name: str
    content: Base64Bytes


class Say(InChat):
    act: Literal["say"]
    text: str
    file: Attachment | None = None

    async def perform(self, playground: Playground) -> Json:
        if len(self.text) > MAX_PASTE:
            raise Declined("too-long")
        if self.file and not 0 < len(self.file.content) <= MAX_FILE:
            raise Declined("file-size")
        upload = Upload(self.file.name, self.file.content) if self.file else None
        client.send(playground.local_bot.telegram, *self.place(playground.participants), self.text, upload)
        playground.participants.touched = True
        return {}


class Edit(InChat):
    act: Literal["edit"]
    message: int
    text: Annotated[str, StringConstraints(strip_whitespace=True)]

    async def perform(self, playground: Playground) -> Json:
        person, chat = self.place(playground.participants)
        message = _find(chat, self.message)
        if message.sender is not person:
            raise Declined("gone")
        if len(self.text) > (MAX_CAPTION if message.file else MAX_TEXT):
            raise Declined("too-long")
        if not self.text and not message.file:
            raise Declined("empty")
        if self.text != message.text:
            playground.local_bot.telegram.edit(message, self.text)
        return {}


class Tap(InChat):
    act: Literal["tap"]
    message: int
    data: str

    async def perform(self, playground: Playground) -> Json:
        person, chat = self.place(playground.participants)
        tap = playground.local_bot.telegram.tap(person, _find(chat, self.message), {"callback_data": self.data})
        await playground.local_bot.settle()
        return {"toast": tap.toast, "alert": tap.alert}


class Follow(InChat):
    act: Literal["follow"]
    url: str

    async def perform(self, playground: Playground) -> Json:
        if not client.leads_to_bot(self.url):
            raise Declined("gone")
        person, _ = self.place(playground.participants)
        return {
            "open": client.follow(playground.local_bot.telegram, person, self.url, playground.participants.group).id
        }


class AddPlayer(BaseModel):
    act: Literal["add-player"]
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]

    async def perform(self, playground: Playground) -> Json:
        return {"open": playground.participants.add_player(playground.local_bot.telegram, self.name).id}


class Skip(BaseModel):
    act: Literal["skip"]

    async def perform(self, playground: Playground) -> Json:
        await playground.local_bot.skip_to_deadline(playground.participants.group)
        return {}


class SetTable(BaseModel):
    """New people in a new group, so the earlier table's game cannot get in their way."""

    act: Literal["set-table"]
    language: str
    sample: str = ""

    async def perform(self, playground: Playground) -> Json:
        if self.language not in LANGUAGES or self.sample not in ("", *samples.SAMPLES):
            raise Declined("gone")
        if self.sample:
            playground.participants = await samples.set_up(playground.local_bot, self.sample, self.language)
        else:
            playground.participants = empty_table(playground.local_bot.telegram, self.language)
        return {}


Act = Say | Edit | Tap | Follow | AddPlayer | Skip | SetTable
ACTS: TypeAdapter[Act] = TypeAdapter(Annotated[Act, Field(discriminator="act")])


def _find(chat: Chat, message_id: int) -> Message:
    if not (message := chat.find(message_id)):
        raise Declined("gone")
    return message
