"""The people whom the visitor plays, and their group."""

import secrets
from dataclasses import dataclass, field

from tgbot.playground.standin import Chat, Telegram, User
from tgbot.text.wording import wording


@dataclass
class Participants:
    language: str
    group: Chat
    gm: User
    players: list[User] = field(default_factory=list)
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    """Tells an open page that it shows another table, or an earlier run of the playground."""
    touched: bool = False
    """Whether the visitor has written anything that they might miss."""
    search_tip: str = ""
    """What to look for in a sample game that has a past."""

    @classmethod
    def gather(cls, telegram: Telegram, language: str) -> "Participants":
        t = wording(language)
        return cls(
            language, telegram.group(t.plain("demo-group-name")), telegram.user(t.plain("demo-gm-name"), language)
        )

    @property
    def people(self) -> list[User]:
        return [self.gm, *self.players]

    @property
    def chats(self) -> list[Chat]:
        return [self.group, *(person.chat for person in self.people)]

    def add_player(self, telegram: Telegram, name: str) -> User:
        self.players.append(telegram.user(name, self.language))
        return self.players[-1]


def empty_table(telegram: Telegram, language: str) -> Participants:
    participants = Participants.gather(telegram, language)
    participants.add_player(telegram, wording(language).plain("demo-player-name"))
    return participants
