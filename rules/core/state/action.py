"""An action, from its filing to its settled result."""

from collections.abc import Mapping
from enum import StrEnum
from operator import not_
from typing import Any

from pydantic import Field

from rules.core.basics import Model, ProseId, SeatId, Token, UserId
from rules.core.basics.model import DONE, Hold, Progress, Source


class Stage(StrEnum):
    LATE = "late"  # Filed after the deadline; the GM may admit it.
    FILED = "filed"  # Waits for its ruling.
    RETURNED = "returned"  # Sent back to its player with a question.
    RULED = "ruled"  # The ruling is sent; waits for the roll.
    ROLLED = "rolled"  # Waits for its result.
    ANSWERED = "answered"  # The result is sent; waits for the player's reply.
    SETTLED = "settled"


class Plan(Model):
    """What the player wrote and chose. A rule set adds its own choices."""

    description: ProseId
    goal: ProseId | None = None
    note: ProseId | None = None
    """Out of character, for the GM alone."""
    source: ProseId | None = None
    """The paste that it was read from, if that held no other action."""
    public: bool = False
    """The player publishes the description to the group."""
    open: bool = False
    """Filed at an open table, and not marked secret."""

    def holds(self) -> Mapping[str, Hold]:
        return {"note": DONE, "source": DONE}  # They are the person's, and the seat may have changed hands.


class Ruling(Model):
    """The GM's judgement before the roll. Its content is the rule set's."""


class Aside(Model):
    """Words for one character, inside a text that is for others."""

    seat: SeatId
    text: ProseId


class Result(Model):
    """What the GM wrote after the roll."""

    text: ProseId | None = None
    source: Source | None = None
    """The text as typed, before the consequence was cut out of it. For the GM alone, to edit again."""
    public: ProseId | None = None
    """The public text that was typed in it."""
    unsigned: bool = False
    """Whether that text's label asked for no signature."""
    asides: list[Aside] = Field(default=[], exclude_if=not_)
    note: ProseId | None = Field(default=None, exclude_if=not_)
    """The GM's own note in it, which is in the notebook."""
    by: UserId | None = None

    def holds(self) -> Mapping[str, Hold]:
        return {"note": DONE}


class Action(Model):
    """A ruling and a result are the GM's drafts until `stage` has moved past them."""

    id: Token
    version: Token
    seat: SeatId
    number: int
    """Its place in the player's request, from 1."""
    batch_number: int = 0
    """What the GM knows it by, for the whole turn. No player sees it, since it counts other people's actions."""
    roll_id: str
    stage: Stage
    plan: Plan
    imposed: bool = False
    """Begun by the GM against this seat. It goes through the batch, but is no part of the player's request."""
    gm_version: Token = ""
    """If the GM filed it for its player: the version that they filed."""
    question: ProseId | None = None
    """What the GM asked in returning it."""
    reasons: ProseId | None = None
    """The GM's line of reasons, sent with the ruling."""
    public_result: ProseId | None = None
    unsigned_as: Token = ""
    """If the public result goes unsigned: the subject that it is on record under, in place of the action."""
    ruling: Ruling | None = None
    result: Result | None = None
    attached: list[Any] = []
    """Changes added by buttons or proposed by the bot. They outlast a rewriting of the result."""
    shelved_result: Result | None = None
    """Written before an undo. The GM's next try starts from its words."""

    def holds(self) -> Mapping[str, Hold]:
        ruled, sent = Progress.DONE if self.ruling_sent else None, self.result_progress
        answered = self.result_sent if self.in_gms_words else self.ruling_sent  # An undo can take a GM's back later.
        plan = Progress.DONE if answered else Progress.FILED
        return {
            "plan": Hold(plan, "action", players=not (self.imposed or self.in_gms_words)),
            "question": DONE,
            "reasons": Hold(ruled, "reasons"),
            "result": Hold(sent, "result"),
            "shelved_result": Hold(what="result"),
            "public_result": Hold(sent, "public"),
            "attached": Hold(sent, "changes"),
        }

    @property
    def result_progress(self) -> Progress | None:
        """None until its result has reached its player."""
        if not self.result_sent or self.result_waits:
            return None
        return Progress.DONE if self.stage is Stage.SETTLED else Progress.SENT

    @property
    def in_gms_words(self) -> bool:
        """Whether the GM filed it, and its player has not changed it since."""
        return self.version == self.gm_version

    @property
    def ruling_sent(self) -> bool:
        return self.stage not in (Stage.LATE, Stage.FILED, Stage.RETURNED)

    @property
    def result_sent(self) -> bool:
        return self.stage in (Stage.ANSWERED, Stage.SETTLED)

    @property
    def result_waits(self) -> bool:
        """Whether its result, once sent, is still kept from its player until the next turn opens."""
        return False
