"""What is kept for each user: their profile, where they are in a dialog, and their drafts."""

from datetime import datetime
from typing import Any

from rules.core.basics import Model, Token, UserId, limits
from rules.core.running.allowance import Spent
from states.server import codec, keys
from states.server.database import Commit, Database
from states.stored.prose import Prose

_PROFILE, _FSM = "profile", "fsm"
DRAFT_FIELD = "draft:"
_KEPT_FIELD, _SPENT_FIELD = "kept:", "spent:"


class Profile(Model):
    name: str = ""
    """As Telegram last gave it. The host knows a GM by it."""
    telegram_language: str = "en"
    chosen_language: str | None = None
    game: Token | None = None
    """The game that commands are about."""
    searching: Token | None = None
    """The game for which `/find` has just asked what to look for. It holds for one update."""
    keeping: Token | None = None
    """The kept text that the next stray message continues. It holds for one update."""
    pasting_until: datetime | None = None
    """Until when a message continues a paste of several results, which the client has split."""
    card: Token | None = None
    """The action whose ruling card is on a GM's panel."""
    at_home: bool = False
    """Whether their panel holds nothing that a lookup should leave in place."""
    met: bool = False
    """Whether they have written in private. Until then, the bot cannot write to them."""

    @property
    def language(self) -> str:
        return self.chosen_language or self.telegram_language


class FsmRecord(Model):
    state: str | None = None
    data: dict[str, Any] = {}


class Draft(Model):
    """A dialog in progress. `fields` is the dialog's own model, as JSON."""

    stored_as = "draft"

    game: Token
    dialog: str
    subject: str
    serial: Token
    """Tells its buttons from those of an earlier draft on the same subject."""
    fields: dict[str, Any] = {}
    step: str = ""
    answered: list[str] = []
    sources: dict[str, int] = {}
    """The message that answered each step, so that an edit of the message can find it."""
    typed: dict[str, Prose] = {}
    """What those messages said, where the field holds only what was read from them. It is kept to be handed back."""
    refused: int | None = None
    """The message that was last turned down. An edit of it is another try."""
    erased: dict[str, Prose] = {}
    """What was last erased at each step, in case the tap was a slip."""
    paste: Prose = Prose()
    paste_continues_until: datetime | None = None
    """A client sends a long paste as several messages, with nothing to link them but their time."""
    plain: bool = False
    """The user has said that their text is no form."""
    touched: bool = False
    """Whether it holds anything that the user would miss."""
    exposed: bool = False
    """Whether any of it was typed in the group."""
    cancelled: bool = False
    saved: datetime | None = None

    @property
    def key(self) -> str:
        return draft_key(self.game, self.dialog, self.subject)


class Use(Model, frozen=True):
    """What a text could be for: a verb that takes text, and its subject."""

    verb: str
    subject: str = ""


class Kept(Model):
    """Messages that came when nothing was waiting for them."""

    stored_as = "kept"

    game: Token
    """Where its writer was. It can be used in any of their games."""
    serial: Token
    prose: Prose
    saved: datetime
    uses: list[Use] = []
    """The uses that the card which it replied to suggests."""
    draft: Token | None = None
    """The serial of the draft that was open."""
    exposed: bool = False
    """Whether any of it was typed in the group."""

    @property
    def key(self) -> str:
        return f"{self.game}/{self.serial}"


def draft_key(game: Token, dialog: str, subject: str) -> str:
    return f"{game}/{dialog}/{subject}"


def profile_from(stored: str | None) -> Profile:
    return codec.load(Profile, stored) if stored else Profile()


async def load_profile(db: Database, user: UserId) -> Profile:
    return profile_from(await db.call("HGET", keys.user(user), _PROFILE))


class Person:
    """One user's record, read once and written back only where it changed."""

    def __init__(self, user: UserId, stored: dict[str, str]) -> None:
        self.user = user
        self._stored = stored
        self.fields = dict(stored)
        self.profile = profile_from(stored.get(_PROFILE))
        self.fsm = codec.load(FsmRecord, stored[_FSM]) if _FSM in stored else FsmRecord()

    def draft(self, key: str) -> Draft | None:
        stored = self.fields.get(DRAFT_FIELD + key)
        return codec.load(Draft, stored) if stored else None

    def drafts(self) -> list[Draft]:
        return [
            codec.load(Draft, stored) for name, stored in sorted(self.fields.items()) if name.startswith(DRAFT_FIELD)
        ]

    @property
    def has_room_for_a_draft(self) -> bool:
        sizes = [len(stored) for name, stored in self.fields.items() if name.startswith(DRAFT_FIELD)]
        return len(sizes) < limits.DRAFTS and sum(sizes) < limits.DRAFTS_TEXT

    def save_draft(self, draft: Draft) -> None:
        self.fields[DRAFT_FIELD + draft.key] = codec.dump(draft)

    def drop_draft(self, draft: Draft) -> None:
        self.fields.pop(DRAFT_FIELD + draft.key, None)

    def draft_by_serial(self, serial: str | None) -> Draft | None:
        return next((record for record in self.drafts() if record.serial == serial), None)

    def kept(self) -> list[Kept]:
        """Newest first."""
        found = (codec.load(Kept, stored) for name, stored in self.fields.items() if name.startswith(_KEPT_FIELD))
        return sorted(found, key=lambda each: (each.saved, each.prose.parts[-1].message or 0), reverse=True)

    def kept_by_serial(self, serial: str | None) -> Kept | None:
        return next((each for each in self.kept() if each.serial == serial), None)

    def save_kept(self, kept: Kept) -> None:
        self.fields[_KEPT_FIELD + kept.key] = codec.dump(kept)

    def drop_kept(self, kept: Kept) -> None:
        self.fields.pop(_KEPT_FIELD + kept.key, None)

    def spent(self, game: Token) -> Spent:
        stored = self.fields.get(_SPENT_FIELD + game)
        return codec.load(Spent, stored) if stored else Spent()

    def save_spent(self, game: Token, spent: Spent) -> None:
        self.fields[_SPENT_FIELD + game] = codec.dump(spent)

    def forget(self, game: Token) -> None:
        """Drop the drafts and kept texts of a game that is being deleted, and whatever points at it."""
        start = f"{game}/"
        own = (DRAFT_FIELD + start, _KEPT_FIELD + start, _SPENT_FIELD + game)
        self.fields = {name: value for name, value in self.fields.items() if not name.startswith(own)}
        self.profile = self.profile.model_copy(update={name: None for name, value in self.profile if value == game})
        if str(self.fsm.data.get("draft")).startswith(start):
            self.fsm = FsmRecord()

    def expect_unchanged(self, commit: Commit) -> None:
        """For a commit that is not the user's own, and so may cross with one that is."""
        for name in (_PROFILE, _FSM):
            commit.expect(keys.user(self.user), name, self._stored.get(name))

    def write(self, commit: Commit) -> None:
        self.fields |= {_PROFILE: codec.dump(self.profile), _FSM: codec.dump(self.fsm)}
        for name, value in self.fields.items():
            if self._stored.get(name) != value:
                commit.add("HSET", keys.user(self.user), name, value)
        for name in self._stored.keys() - self.fields.keys():
            commit.add("HDEL", keys.user(self.user), name)
