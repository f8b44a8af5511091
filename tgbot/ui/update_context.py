"""One user's update, as a handler meets it. Whatever a handler changes or says, it adds to the unit."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from aiogram.fsm.context import FSMContext
from aiogram.types import User
from markupsafe import Markup

from rules.core.basics import Outdated, Token
from rules.core.kernel import Command
from rules.core.state import Game
from states.queues.outbox import Address
from states.stored.batch import Batch
from states.stored.batch import load as load_batch
from states.stored.people import Draft, Person
from states.stored.prose import Part, Prose
from states.unit import Unit
from tgbot.telegram.incoming.attachments import Attachment
from tgbot.text.markup import visible
from tgbot.text.screen import Block, Screen
from tgbot.text.wording import Wording, wording
from tgbot.ui.buttons import Press
from tgbot.ui.config import BotConfig
from tgbot.ui.notice import Notice, post, retire
from tgbot.ui.routes import Routes
from tgbot.ui.screens import ScreenContext
from tgbot.ui.verbs import LOOKUPS, AnyVerb

G = TypeVar("G", bound=Game)

PANEL = "panel"
"""The name of a user's one live screen: a dialog's step, the home screen, the GM's current card."""
LOOKUP = "lookup"
"""The name of what a user has looked up beside the card in hand."""
_LONGEST_TOAST = 200


@dataclass
class Toast:
    """The answer to a tap."""

    text: str = ""
    alert: bool = False

    def set(self, text: Markup, alert: bool = False) -> None:
        plain = visible(text)
        self.text, self.alert = plain if len(plain) <= _LONGEST_TOAST else plain[: _LONGEST_TOAST - 1] + "…", alert


@dataclass
class Argument:
    """What was typed after a command, or any other text that is handed to a verb."""

    prose: Prose = field(default_factory=Prose)
    exposed: bool = False
    """Whether it was typed in the group."""

    def __bool__(self) -> bool:
        return bool(self.prose.parts)

    @property
    def part(self) -> Part:
        """All of it as one message."""
        if len(self.prose.parts) == 1:
            return self.prose.parts[0]
        photos = self.prose.photos
        return Part(body=self.prose.body, photo=next(iter(photos), None), more_photos=tuple(photos[1:]))

    @property
    def text(self) -> str:
        return self.part.body.text

    def give(self, words: Prose | Part | None) -> None:
        self.prose = words if isinstance(words, Prose) else Prose(parts=(words,) if words else ())

    def take(self) -> Prose:
        """Whoever takes it answers for it."""
        taken, self.prose = self.prose, Prose()
        return taken


@dataclass
class Follows:
    """What the user did just before this update."""

    kept: Token | None = None
    """The text that was kept."""
    search: Token | None = None
    """The game whose search prompt was opened."""


@dataclass
class UpdateContext:
    config: BotConfig
    unit: Unit
    user: User
    person: Person
    state: FSMContext
    toast: Toast
    attachment: Attachment
    argument: Argument = field(default_factory=Argument)
    follows: Follows = field(default_factory=Follows)
    declined: Part | None = None
    """The words of a message that was refused for its formatting. They are kept once the handler is done."""
    notes: list[Block] = field(default_factory=list)
    """What the next panel should open with: "Action filed", or why something was refused."""
    replied_in: Token | None = None
    """The game of the message that this one replies to."""
    _browsing: bool = field(default=False, init=False)
    """Whether the verb that is being answered is a lookup."""
    _batches: dict[tuple[Token, int], Batch] = field(default_factory=dict, init=False)

    @property
    def t(self) -> Wording:
        return wording(self.person.profile.language)

    def ui(self, game: Game) -> ScreenContext:
        return self.config.ui(game, self.person.profile.language, self.unit.now)

    def routes(self, game: Game) -> Routes:
        return self.config.routes[game.rules]

    async def play(self, game: G, command: Command[Any]) -> G:
        return await self.unit.play(game, command, self.user.id)

    async def go(self, game: Game, verb: AnyVerb, subject: str = "") -> None:
        """Go on as if another button had been pressed."""
        await self.press(game, Press(verb=verb, game=game.id, subject=subject))

    async def press(self, game: Game, press: Press) -> None:
        if not (route := self.routes(game).verbs.get(press.verb)):
            raise Outdated
        route.who.check(game, self.user.id)
        self._browsing = press.verb in LOOKUPS
        self.person.profile.game = game.id
        await route.open(self, game, press)

    async def draft(self) -> Draft | None:
        """The draft that the FSM state points at."""
        return self.person.draft(await self.state.get_value("draft", ""))

    async def batch(self, game: Game) -> Batch:
        """The turn's batch, with whatever this update has done to it."""
        if (key := (game.id, game.play.turn.number)) not in self._batches:
            self._batches[key] = await load_batch(self.unit.db, game)
        return self._batches[key]

    async def leave_dialog(self) -> None:
        """The draft is kept, unless there is nothing in it."""
        if (draft := await self.draft()) and not draft.touched:
            self.person.drop_draft(draft)
        await self.state.clear()

    async def show(self, screen: Screen, spends_tap: bool = False, shows: str = "") -> None:
        """Put up a screen that is no dialog's. A dialog that has been written in goes on listening behind it."""
        if self._browsing and not self.person.profile.at_home:
            await self.post(Notice(screen.led_by(*self.notes), LOOKUP, in_place=True))
            self.notes.clear()
            return
        if (draft := await self.draft()) and not draft.touched:
            await self.leave_dialog()
        await self.panel(screen, spends_tap, shows)

    async def panel(self, screen: Screen, spends_tap: bool = False, shows: str = "") -> None:
        await self.post(Notice(screen.led_by(*self.notes), PANEL, in_place=True, spends_tap=spends_tap, shows=shows))
        self.notes.clear()
        self.person.profile.card, self.person.profile.at_home = None, bool(shows) or self._browsing

    async def say(self, screen: Screen) -> None:
        """A message that stays as it is, and leaves the panel alone."""
        await self.post(Notice(screen))

    async def close_panel(self) -> None:
        await self.post(retire(PANEL))

    async def post(self, notice: Notice) -> None:
        await post(self.unit, Address(self.user.id), notice)
