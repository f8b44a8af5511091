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
from tgbot.text.screen import Quote, Screen
from tgbot.ui.paging import in_view
from tgbot.ui.verbs import LOOKUPS, Verb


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
    shows: str = ""
    """What a later `Mode.REFRESH` must name to change it."""
    rings: bool | None = None
    """By default, a game's news makes a sound only if it asks for something or brings somebody's words."""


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
    silent = not (_is_worth_a_sound(screen) if notice.rings is None else notice.rings)
    if screen.picture:
        unit.send(address, Outgoing(picture=screen.picture, silent=True))
    for page, html in enumerate(head):
        unit.send(address, Outgoing(html=html, silent=silent, frame=frame and frame.on_page(page)))
    # What cannot go in an album goes one to a message, so that trying a refused one again repeats no other.
    together = 1 if any(photo.startswith((AS_FILE, HANDOUT)) for photo in photos) else limits.PHOTOS
    for start in range(0, len(photos), together):
        unit.send(address, Outgoing(photos=photos[start : start + together], silent=True))
    tapped = unit.tap.message if unit.tap and address.chat == unit.speaker else None
    whole = not (head or photos or screen.picture)
    in_place = notice.in_place and whole and address not in unit.posted_to  # Or it would stand above what it follows.
    if not in_place:
        unit.posted_to.add(address)
    message = Outgoing(
        mode=notice.mode,
        html=last,
        keyboard=in_view(unit, address.chat, screen),
        shows=notice.shows,
        silent=silent,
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


def _is_worth_a_sound(screen: Screen) -> bool:
    data = (each.get("callback_data", "") for row in screen.keyboard for each in row)
    asks = any(each and each.split(":")[1] not in (*LOOKUPS, Verb.HOME, Verb.MENU) for each in data)
    words = any(isinstance(each, Quote) and isinstance(each.source, str) and not each.excerpt for each in screen.blocks)
    return asks or words or not screen.game
