"""What a reader is shown: lines, quoted prose and buttons."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from rules.core.basics import ProseId, Token
from states.queues.outbox import Picture
from states.stored.prose import Prose, Text
from tgbot.text.keyboard import Button as Button
from tgbot.text.wording import Wording

Row = Sequence[Button | None]


@dataclass(frozen=True)
class Quote:
    """Somebody's prose. A stored text is named by its id and fetched only when the screen is sent."""

    source: ProseId | Prose | None
    label: str = ""
    folded: bool = False
    excerpt: int | None = None
    """If set, no more than this many characters, on one line and with no photos."""
    opening: int | None = None
    """If set, no more than this many characters or than the message has room for, formatted and with no photos."""
    ends: Wording | None = None
    """If set, only its first and last words, and then, in this wording, its length and what is attached."""
    longer_than: int = 0
    """It is left out unless it has more characters, as when an excerpt of it stands elsewhere."""


Block = Markup | Quote | None
"""One or more lines. None, and a quote of nothing, take no room."""
GAP = Markup()
EXCERPT = 70


def listing(label: str, items: Iterable[str], separator: str = ", ") -> Quote:
    """A list of any length, after a label. An empty one takes no room."""
    return Quote(Prose.of(Text(text=separator.join(items))), label)


@dataclass(frozen=True)
class Screen:
    blocks: Sequence[Block]
    rows: Sequence[Row] = ()
    game: Token = ""
    """Whose prose the quotes name."""
    picture: Picture | None = None
    foot: int = 1
    """How many of its last rows stay in view if the keyboard has to be paged."""

    @property
    def keyboard(self) -> list[list[Button]]:
        return [kept for row in self.rows if (kept := [button for button in row if button])]

    @property
    def prose_ids(self) -> set[ProseId]:
        return {block.source for block in self.blocks if isinstance(block, Quote) and isinstance(block.source, str)}

    def led_by(self, *blocks: Block) -> "Screen":
        """A copy with these blocks under its heading."""
        if not any(blocks):
            return self
        heading = 1 if self.game else 0
        return replace(self, blocks=[*self.blocks[:heading], *blocks, GAP, *self.blocks[heading:]])
