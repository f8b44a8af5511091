"""The premise and the house rules. Everyone may read them, and an undo leaves them alone."""

from dataclasses import dataclass

from rules.core.basics import ProseId
from rules.core.kernel import Command, Move
from rules.core.state import EVERYONE, Event, Kind, line, quoted


class PremiseChanged(Event, stored_as="PremiseChanged"):
    text: ProseId | None


class HouseRulesChanged(Event, stored_as="HouseRulesChanged"):
    text: ProseId | None


@dataclass(frozen=True)
class SetPremise(Command):
    text: ProseId | None
    """None removes it."""

    def apply(self, move: Move) -> None:
        if self.text != move.game.premise:
            move.game.premise = self.text
            _record(move, Kind.PREMISE, self.text)
            move.tell(PremiseChanged(audience=EVERYONE, text=self.text))


@dataclass(frozen=True)
class SetHouseRules(Command):
    text: ProseId | None
    """None removes them."""

    def apply(self, move: Move) -> None:
        if self.text != move.game.house_rules:
            move.game.house_rules = self.text
            _record(move, Kind.HOUSE_RULES, self.text)
            move.tell(HouseRulesChanged(audience=EVERYONE, text=self.text))


def _record(move: Move, kind: Kind, text: ProseId | None) -> None:
    """Each turn's record keeps the last version that was written in that turn."""
    said = quoted(kind.value, text) or line(f"{kind}-removed")
    move.recorder.add(kind, EVERYONE.readers, said, subject=kind.value, part="text")
