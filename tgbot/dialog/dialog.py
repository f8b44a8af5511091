"""What a dialog is made of."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from aiogram.fsm.state import StatesGroup
from markupsafe import Markup

from rules.core.model import Model, ProseId, Token, UserId
from rules.core.move import Command
from states.people import Draft
from states.prose import Prose
from states.unit import Unit
from tgbot.buttons import Press
from tgbot.dialog.conversation import Conversation
from tgbot.dialog.steps import Step
from tgbot.reader import Reader
from tgbot.routes import Who
from tgbot.text.screen import Block, Row
from tgbot.visit import Visit

D = TypeVar("D", bound=Model)
V = TypeVar("V")

Keep = Callable[[Prose], ProseId]


@dataclass
class Scene(Generic[D, V]):
    """All that a dialog's screens are drawn from."""

    r: Reader
    view: V
    draft: D
    subject: str


@dataclass(frozen=True)
class Shelf:
    """A game's stored texts."""

    unit: Unit
    game: Token

    async def get(self, prose_id: ProseId | None) -> Prose:
        return (await self.unit.prose(self.game, [prose_id]))[prose_id] if prose_id else Prose()


class Dialog(ABC, Generic[D, V]):
    name: str
    wording: str
    """The key of its title, which has `.done` for when it is sent. By default, the name."""
    who: Who
    states: type[StatesGroup]
    """With a `preview` state, the draft is shown before it is sent. Without, the last answer sends it."""
    draft_type: type[D]
    send_button = "send"
    may_be_prose = False
    """Whether its first answer is prose, which may only look like a form."""
    is_sheet = False
    returns_to = "home"
    """The verb that it was opened from, which is given the same subject."""

    def __init__(self) -> None:
        self.wording = getattr(self, "wording", self.name)

    @abstractmethod
    def look(self, game: Any, user: UserId, subject: str) -> V:
        """What the dialog may know of the game. Called for every input, and refuses if the subject is gone."""

    @abstractmethod
    def steps(self, scene: Scene[D, V]) -> Iterator[Step]:
        """The steps that apply to the draft as it stands."""

    @abstractmethod
    def command(self, scene: Scene[D, V], keep: Keep) -> Command[Any]: ...

    def title(self, scene: Scene[D, V]) -> Markup:
        return scene.r.t(self.wording)

    def preview(self, scene: Scene[D, V]) -> list[Block]:
        return []

    def preview_rows(self, scene: Scene[D, V]) -> list[Row]:
        return []

    async def recall(self, view: V, shelf: Shelf) -> D | None:
        """The draft of something that has been sent before, to change it."""
        return None

    def prefill(self, scene: Scene[D, V]) -> None:
        """Put into a new draft whatever is likely to be wanted."""

    def sent_subjects(self, game: Any, user: UserId) -> Iterable[str]:
        """What this user has sent through the dialog, where editing one of its messages should change it."""
        return ()

    def paste(self, scene: Scene[D, V], pasted: Prose, notes: list[Block]) -> list[str] | None:
        """If the first answer is a whole form, fill the draft from it and return the steps that it answers."""
        return None

    def pasted_from(self, draft: D) -> Prose:
        """The paste that a recalled draft was read from, so that an edit of its message still changes it."""
        return Prose()

    def goes_on(self, draft: D) -> bool:
        """Whether its paste holds more than this draft can."""
        return False

    def scene(self, r: Reader, view: V, record: Draft) -> Scene[D, V]:
        return Scene(r, view, self.draft_type.model_validate(record.fields), record.subject)

    def shelf(self, visit: Visit, game: Any) -> Shelf:
        return Shelf(visit.unit, game.id)

    async def open(self, visit: Visit, game: Any, press: Press) -> None:
        await (await Conversation.begin(visit, game, self, press.subject)).start()

    async def after(self, visit: Visit, game: Any, scene: Scene[D, V]) -> None:
        visit.notes.append(visit.t(f"{self.wording}.done"))
        await self.leave(visit, game, scene)

    async def leave(self, visit: Visit, game: Any, scene: Scene[D, V]) -> None:
        await visit.go(game, self.returns_to, scene.subject)
