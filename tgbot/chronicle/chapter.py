"""A whole turn, for one reader."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.dice import Throw, fingerprint
from rules.core.game import Game
from rules.core.model import ProseId
from tgbot.chronicle.asides import asides
from tgbot.chronicle.record import ChronicleEntry, Scribe, Viewer
from tgbot.chronicle.turns import PastTurn
from tgbot.text.screen import Quote
from tgbot.ui.screens import ScreenContext


@dataclass(frozen=True)
class Chapter:
    turn: int
    post: ProseId | None
    entries: list[ChronicleEntry]
    fingerprint: str
    seed: str | None

    @property
    def throws(self) -> list[Throw]:
        return [throw for entry in self.entries for throw in entry.throws]

    @property
    def prose_ids(self) -> set[ProseId]:
        return prose_ids(self.entries) | ({self.post} if self.post else set())


def chapter_of(scribe: Scribe, ui: ScreenContext, viewer: Viewer, live: Game, then: PastTurn) -> Chapter:
    seed, followed = then.game.dice.seed, then.number < live.play.turn.number
    return Chapter(
        turn=then.number,
        post=then.game.play.turn.post,
        entries=list(
            filter(None, (*scribe(ui, then.game, viewer, followed), *asides(ui, then.game, then.log, viewer)))
        ),
        fingerprint=fingerprint(seed),
        seed=seed if followed or live.ended else None,
    )


def prose_ids(entries: Iterable[ChronicleEntry]) -> set[ProseId]:
    blocks = (block for entry in entries for block in (Quote(entry.story), *entry.facts, *entry.outcome))
    return {block.source for block in blocks if isinstance(block, Quote) and isinstance(block.source, str)}
