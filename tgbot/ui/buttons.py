"""What buttons carry. One that no longer makes sense, as after an upgrade, is `Outdated`."""

from collections.abc import Callable, Sequence
from typing import Generic, Literal, TypeVar

from aiogram.filters.callback_data import CallbackData

from rules.core.basics import Outdated, SeatId, UserId
from tgbot.text.keyboard import narrowed
from tgbot.text.screen import Button

T = TypeVar("T")
Style = Literal["primary", "success", "danger"] | None

FINAL = "final"
"""Marks a button that cannot be undone. Telegram is not sent it."""


class Press(CallbackData, prefix="g"):
    """A card's button. It holds all that it needs, so it works whatever dialog its owner is in."""

    verb: str
    game: str = ""
    subject: str = ""
    version: str = ""
    """The version of the subject, as its card showed it."""
    value: str = ""

    @property
    def seat(self) -> SeatId:
        return _read(int, self.subject)

    @property
    def user(self) -> UserId:
        return _read(int, self.subject)

    @property
    def turn(self) -> int:
        return _read(int, self.subject)

    @property
    def counter(self) -> int:
        """A version that is a number."""
        return _read(int, self.version)

    @property
    def number(self) -> int:
        return _read(int, self.value or "0")

    @property
    def yes(self) -> bool:
        return bool(self.value)

    @property
    def pair(self) -> tuple[str, str]:
        """A value of two parts, with a dot between them."""
        return self.value.partition(".")[::2]

    @property
    def switch(self) -> tuple[str, bool]:
        """A thing, and whether it is to be on."""
        return self.pair[0], self.pair[1] == "1"

    def choice(self, among: Callable[[str], T]) -> T:
        return _read(among, self.value)


def _read(kind: Callable[[str], T], text: str) -> T:
    try:
        return kind(text)
    except ValueError:
        raise Outdated from None


class StepPress(CallbackData, prefix="d"):
    """A dialog's button. It is good for one step of one draft."""

    game: str
    serial: str
    step: str
    op: str
    value: str = ""


class Inert(CallbackData, prefix="i"):
    """A button that is only there to be read. A tap gets the note `inert-<kind>`, and changes nothing."""

    kind: Literal["page", "sample", "gap"]


def button(label: str, payload: CallbackData, style: Style = None) -> Button:
    return {"text": label, "callback_data": payload.pack()} | ({"style": style} if style else {})


def final(shown: Button) -> Button:
    return shown | {FINAL: True}


def link(label: str, url: str) -> Button:
    return {"text": label, "url": url}


def sample(label: str) -> Button:
    """Stands in for a disabled button, over which a server before Bot API 10.3 refuses the whole message."""
    return button(label, Inert(kind="sample"))


def is_inert(shown: Button) -> bool:
    return str(shown.get("callback_data")).startswith(f"{Inert.__prefix__}:")


def in_rows(buttons: Sequence[Button], width: int) -> list[list[Button]]:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def in_tight_rows(buttons: Sequence[Button], width: int) -> list[list[Button]]:
    """For names that are also in the text. They are cut, so that the rows stay as many."""
    return [[narrowed(each, len(row)) for each in row] for row in in_rows(buttons, width)]


class Page(Generic[T]):
    """One page of a list. A page that no longer exists becomes the last one."""

    def __init__(self, items: Sequence[T], number: int | str, size: int) -> None:
        self.count = max(1, -(-len(items) // size))
        self.number = min(int(number or 0), self.count - 1)
        self.first = self.number * size
        self.items = items[self.first : self.first + size]

    def turner(self, payload: Callable[[str], CallbackData]) -> list[Button]:
        if self.count == 1:
            return []
        back, forward = (payload(str((self.number + step) % self.count)) for step in (-1, 1))
        counter = button(f"{self.number + 1} / {self.count}", Inert(kind="page"))
        return [button("◀", back), counter, button("▶", forward)]
