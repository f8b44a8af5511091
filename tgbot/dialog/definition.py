"""What a dialog is made of: its steps, its preview, and the command that it ends in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from aiogram.fsm.state import StatesGroup
from markupsafe import Markup

from rules.core.basics import Model, ProseId, Token, UserId
from rules.core.kernel import Command
from states.stored.people import Draft
from states.stored.prose import Part, Prose
from states.unit import Unit
from tgbot.dialog.steps import Step
from tgbot.text.screen import Block, Row, Screen
from tgbot.ui import ScreenContext, UpdateContext, Verb, Who
from tgbot.ui.verbs import AnyVerb

D = TypeVar("D", bound=Model)
V = TypeVar("V")

SaveProse = Callable[[Prose], ProseId]


@dataclass
class DialogContext(Generic[D, V]):
    """All that a dialog's screens are drawn from."""

    ui: ScreenContext
    view: V
    draft: D
    subject: str


@dataclass(frozen=True)
class ProseStore:
    """A game's stored texts."""

    unit: Unit
    game: Token

    async def get(self, prose_id: ProseId | None) -> Prose:
        return (await self.unit.prose(self.game, [prose_id]))[prose_id] if prose_id else Prose()


class DialogDefinition(ABC, Generic[D, V]):
    name: AnyVerb
    wording: str
    """The key of its title, which has `.done` for when it is sent. By default, the name."""
    who: Who
    states: type[StatesGroup]
    """With a `preview` state, the draft is shown before it is sent. Without, the last answer sends it."""
    draft_type: type[D]
    send_button = "send"
    may_be_prose = False
    """Whether its first answer is prose, which may only look like a form."""
    is_aside = False
    """Whether it only interrupts, so that its end leads back to the draft or the card that was in hand."""
    makes_changes = True
    """Whether change lines and notes are read in what it calls `typed`, beside words for a character."""
    goes_stale = False
    """Whether lines that were left unsaved a while ago are handed back when it is opened, and not added to."""
    writes_at_preview = False
    """Whether the text after its command leads straight to the preview, where further messages add to it."""
    takes_yes_or_no = False
    """Whether either word, typed under its preview, sends it or cancels it."""

    returns_to: AnyVerb = Verb.HOME
    """The verb that it was opened from, which is given the same subject."""

    def __init__(self) -> None:
        self.wording = getattr(self, "wording", self.name)

    @abstractmethod
    def view(self, game: Any, user: UserId, subject: str) -> V:
        """What the dialog may know of the game. Called for every input, and refuses if the subject is gone."""

    @abstractmethod
    def steps(self, dlg: DialogContext[D, V]) -> Iterator[Step]:
        """The steps that apply to the draft as it stands."""

    @abstractmethod
    def command(self, dlg: DialogContext[D, V], save: SaveProse) -> Command[Any]: ...

    def title(self, dlg: DialogContext[D, V]) -> Markup:
        return dlg.ui.t(self.wording)

    def foot(self, dlg: DialogContext[D, V], asked: Markup) -> list[Block]:
        """The last lines of a step's prompt."""
        return [asked]

    def preview(self, dlg: DialogContext[D, V]) -> list[Block]:
        return []

    def amend(self, dlg: DialogContext[D, V], part: Part) -> bool:
        """Takes a message that is typed under the preview, if it can. Returns whether it has."""
        return False

    def may_be_sent(self, dlg: DialogContext[D, V]) -> bool:
        """Whether the preview that has just been drawn has its last button."""
        return True

    def preview_rows(self, dlg: DialogContext[D, V]) -> list[Row]:
        return []

    async def load_draft(self, view: V, texts: ProseStore) -> D | None:
        """The draft of something that has been sent before, to change it."""
        return None

    def prefill(self, dlg: DialogContext[D, V]) -> None:
        """Put into a new draft whatever is likely to be wanted."""

    def sent_subjects(self, game: Any, user: UserId) -> Iterable[str]:
        """What this user has sent through the dialog, where editing one of its messages should change it."""
        return ()

    def paste(self, dlg: DialogContext[D, V], pasted: Prose, notes: list[Block]) -> list[str] | None:
        """If the first answer is a whole form, fill the draft from it and return the steps that it answers."""
        return None

    def pasted_from(self, draft: D) -> Prose:
        """The paste that a recalled draft was read from, so that an edit of its message still changes it."""
        return Prose()

    def typed(self, dlg: DialogContext[D, V]) -> list[Prose]:
        """The texts in which addressed blocks and change lines are read."""
        return []

    def sent_before(self, dlg: DialogContext[D, V]) -> Prose:
        """The text that this one replaces, if `load_draft` does not give it. Its lines raise no question."""
        return Prose()

    def goes_on(self, draft: D) -> bool:
        """Whether its paste holds more than this draft can."""
        return False

    def context(self, ui: ScreenContext, view: V, record: Draft) -> DialogContext[D, V]:
        return DialogContext(ui, view, self.draft_type.model_validate(record.fields), record.subject)

    def texts(self, ctx: UpdateContext, game: Any) -> ProseStore:
        return ProseStore(ctx.unit, game.id)

    def variants(self) -> Iterable["DialogDefinition[Any, Any]"]:
        """Dialogs that are made from this one, and have drafts under names of their own."""
        return ()

    def last_question(self, ctx: UpdateContext, dlg: DialogContext[D, V], record: Draft) -> Screen | None:
        """What has to be confirmed when Send is pressed, if anything."""
        return None

    async def before_sending(self, ctx: UpdateContext, game: Any, dlg: DialogContext[D, V]) -> None:
        """Put into the draft whatever the command needs that is stored apart from the game."""

    async def after(self, ctx: UpdateContext, game: Any, dlg: DialogContext[D, V]) -> None:
        ctx.notes.append(ctx.t(f"{self.wording}.done"))
        await self.leave(ctx, game, dlg)

    async def leave(self, ctx: UpdateContext, game: Any, dlg: DialogContext[D, V]) -> None:
        await ctx.go(game, self.returns_to, dlg.subject)
