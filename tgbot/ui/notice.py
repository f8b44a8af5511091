"""A screen on its way to a chat.

A message that will change has a name, and delivery remembers its id. Each user has one `panel`, the live screen. A new
message of a name takes the buttons off the old one, or replaces it if it was just tapped.
"""

from dataclasses import dataclass

from rules.core.basics import effort, limits
from states.queues.outbox import Address, FrameRef, Mode, Outgoing
from states.stored.prose import HANDOUT
from states.unit import Unit
from tgbot.telegram.incoming.pictures import AS_FILE
from tgbot.text.layout import effort_of, lay_out
from tgbot.text.screen import Screen


@dataclass(frozen=True)
class Notice:
    screen: Screen | None
    """With no screen, the notice only takes the buttons off the message of this name."""
    name: str | None = None
    mode: Mode = Mode.POST
    in_place: bool = False
    """Whether it may replace the message of the same name, if the reader has just tapped that."""
    spends_tap: bool = False
    """Whether the tapped message loses its buttons in any case."""
    pin: bool = False
    replaceable: bool = False
    """Whether it shows only how things stand, so that a redrawing may overwrite it and lose no words."""


def retire(name: str) -> Notice:
    return Notice(None, name, Mode.RETIRE)


async def post(unit: Unit, address: Address, notice: Notice, frame: FrameRef | None = None) -> list[str]:
    """Put a notice in the outbox as one or more messages, and return them. The last has the name and the buttons."""
    screen = notice.screen
    if not screen:
        unit.send(address, Outgoing(mode=notice.mode, name=notice.name))
        return []
    texts = await unit.prose(screen.game, screen.prose_ids)
    effort.spend(effort_of(screen, texts))
    (*head, last), photos = lay_out(screen, texts)
    if screen.picture:
        unit.send(address, Outgoing(picture=screen.picture))
    for page, html in enumerate(head):
        unit.send(address, Outgoing(html=html, frame=frame and frame.on_page(page)))
    # What cannot go in an album goes one to a message, so that trying a refused one again repeats no other.
    together = 1 if any(photo.startswith((AS_FILE, HANDOUT)) for photo in photos) else limits.PHOTOS
    for start in range(0, len(photos), together):
        unit.send(address, Outgoing(photos=photos[start : start + together]))
    tapped, whole = unit.tapped if address.chat == unit.speaker else None, not (head or photos or screen.picture)
    in_place = notice.in_place and whole and address not in unit.posted_to  # Or it would stand above what it follows.
    if not in_place:
        unit.posted_to.add(address)
    message = Outgoing(
        mode=notice.mode,
        html=last,
        keyboard=screen.keyboard,
        name=notice.name,
        tapped=tapped if in_place else None,
        spends=tapped if notice.spends_tap else None,
        continues=not whole,
        pin=notice.pin,
        replaceable=notice.replaceable and whole and not frame,
        frame=frame and frame.on_page(len(head)),
    )
    unit.send(address, message)
    return [*head, last]
