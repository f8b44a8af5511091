"""The kinds of step. Each fills the field of the draft that its state is named after."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from aiogram.fsm.state import State

from rules.core.basics import Model
from states.stored.prose import Part, Prose
from tgbot.text.screen import Block, Button
from tgbot.text.wording import Argument, Wording


class Op(StrEnum):
    """What a dialog's button does."""

    BACK = "back"
    SEND = "send"
    FIELDS = "fields"
    GOTO = "goto"
    PLAIN = "plain"
    CLEAR = "clear"
    UNERASE = "unerase"
    SKIP = "skip"
    REMOVE = "remove"
    DONE = "done"
    ALL = "all"
    SWITCH = "switch"
    KEEP = "keep"
    PICK = "pick"
    ON = "on"
    OFF = "off"


@dataclass(frozen=True)
class Option:
    label: str
    value: Any
    short: str = ""
    """What the button carries, where the value is too long or has no plain text form."""

    @property
    def key(self) -> str:
        return self.short or str(self.value)


@dataclass(frozen=True)
class Switch:
    """A button that sets another field of the draft, and so may change which steps there are."""

    label: str
    field: str
    value: Any

    @property
    def key(self) -> str:
        return f"{self.field}={self.value}"


@dataclass
class Step:
    """Its prompt is the wording "<dialog>-<field>", whose `.label` names it on a button.

    With an `.ask`, that is the question, and the wording itself is help that is shown folded.
    """

    state: State
    arguments: Mapping[str, Argument] = field(default_factory=dict, kw_only=True)
    context: Sequence[Block] = field(default=(), kw_only=True)
    """Shown above the prompt."""
    buttons: Sequence[Button | None] = field(default=(), kw_only=True)
    """Ways out of the dialog that this step offers."""
    switches: Sequence[Switch] = field(default=(), kw_only=True)
    optional: bool = field(default=False, kw_only=True)
    extra: bool = field(default=False, kw_only=True)
    """An extra step is never asked for. The preview has a button for it."""
    label: str = field(default="", kw_only=True)
    """Names it on a button, in place of its wording's `.label`."""
    variant: str = field(default="", kw_only=True)
    """Takes the prompt from this attribute of its wording."""
    branch: str = field(default="", kw_only=True)
    """Part of its key. Steps that fill one field on different paths have different branches, and share no answer."""
    unknown: str = field(default="not-an-option", kw_only=True)
    """The refusal for a pasted name that is none of its options."""
    item: int | None = field(default=None, kw_only=True)
    """For a field that is a dictionary: which entry this step fills."""

    @property
    def name(self) -> str:
        return str(self.state.state).rpartition(":")[2]

    @property
    def key(self) -> str:
        return ".".join(str(each) for each in (self.name, self.branch, self.item) if each not in ("", None))

    def label_in(self, t: Wording, dialog: str) -> str:
        return self.label or t.plain(f"{dialog}-{self.name}.label")

    def get(self, draft: Model) -> Any:
        value = getattr(draft, self.name)
        return value if self.item is None else value.get(self.item)

    def set(self, draft: Model, value: Any) -> None:
        if self.item is None:
            setattr(draft, self.name, value)
        else:
            getattr(draft, self.name)[self.item] = value

    def clear(self, draft: Model) -> None:
        if self.item is None:
            setattr(draft, self.name, self.default(draft))
        else:
            getattr(draft, self.name).pop(self.item, None)

    def default(self, draft: Model) -> Any:
        return type(draft).model_fields[self.name].get_default()


@dataclass
class Write(Step):
    """Prose, over any number of messages, until Done."""

    check: Callable[[Prose], object] | None = None
    """Run at Done, to refuse what cannot be read."""


@dataclass
class Ask(Step):
    """One message that `read` understands, or one of the options."""

    read: Callable[[Part], Any] | None = None
    options: Sequence[Option] = ()
    width: int = 2
    shown: Callable[[Any], Block] | None = None
    """How to show the present answer to someone who has come back to change it."""


@dataclass
class Tick(Step):
    """Any number of the options, until Done."""

    options: Sequence[Option] = ()
