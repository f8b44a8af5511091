"""Anyone in a group can make the bot reply there, and a group takes 20 messages a minute. The game's posts go first."""

from collections import defaultdict
from collections.abc import Sequence

from states.queues.outbox import Address, Queued

MOST_FOR_PERSON, MOST_FOR_TOPIC = 3, 10
"""How many replies may wait. Further ones are dropped."""
MOST_TOPICS = 10


def sort_out(queue: Sequence[Queued]) -> tuple[list[Queued], list[Queued]]:
    """The replies to drop, and those to move behind the posts. The messages of one reply stay together."""
    replies: dict[int, set[str]] = defaultdict(set)
    dropped: list[Queued] = []
    kept: list[Queued] = []
    overtaken = False
    for each in queue:
        if (asker := each.message.asker) is None:
            overtaken = overtaken or bool(kept)
            continue
        own = replies[asker]
        if len(own) < MOST_FOR_PERSON and sum(map(len, replies.values())) < MOST_FOR_TOPIC:
            own.add(each.message.operation)
        (kept if each.message.operation in own else dropped).append(each)
    return dropped, kept if overtaken else []


class Line:
    """A forum's topics share its limit. They take turns to reply, so a post never has two replies ahead of it."""

    def __init__(self) -> None:
        self._lines: dict[int, list[Address]] = {}

    def join(self, address: Address) -> bool:
        """Returns whether there was room."""
        line = self._lines.setdefault(address.chat, [])
        if address not in line and len(line) < MOST_TOPICS:
            line.append(address)
        return address in line

    def is_first(self, address: Address) -> bool:
        return self._lines.get(address.chat, [])[:1] == [address]

    def pass_on(self, address: Address) -> Address | None:
        """If it is this address's turn, end it, and return whose turn it is now."""
        if not self.is_first(address):
            return None
        if rest := self._lines.pop(address.chat)[1:]:
            self._lines[address.chat] = rest
        return next(iter(rest), None)
