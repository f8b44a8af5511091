"""Recomputing the rolls of a `game.json`. Anyone may run it, so it needs no bot, no settings and no aiogram."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from rules.core.dice import Throw, derive, fingerprint
from tgbot.chronicle.exports.proof import FORMAT, Export, Versioned

_MOST_SIDES = 2**32
"""A die is drawn from four bytes, so `derive` would never finish a larger one."""


class NotAnExport(Exception):
    """Its text is one line for the user."""


@dataclass
class Report:
    turns: int = 0
    matching: int = 0
    pending: int = 0
    mismatches: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        counts = f"Turns: {self.turns}. Rolls that match: {self.matching}."
        pending = f" Not yet checkable, as the seed is not out: {self.pending}." if self.pending else ""
        verdict = f"FAILED. Mismatches: {len(self.mismatches)}." if self.mismatches else "OK."
        return "\n".join([*self.mismatches, f"{verdict} {counts}{pending}"])


def load(path: Path) -> Export:
    try:
        content = path.read_text(encoding="utf-8-sig")
        if (found := Versioned.model_validate_json(content).format) != FORMAT:
            raise NotAnExport(f"{path} is in format {found}, and this version of Turnkeeper reads format {FORMAT}.")
        return Export.model_validate_json(content)
    except OSError as error:
        raise NotAnExport(f"Cannot read {path}: {error.strerror}.") from None
    except (ValidationError, UnicodeDecodeError):
        raise NotAnExport(f"{path} is not a Turnkeeper export. Use the game.json that /export sends.") from None


def check(export: Export) -> Report:
    report = Report(turns=len(export.turns))
    for turn in export.turns:
        if turn.seed is None:
            report.pending += len(turn.rolls)
            continue
        if fingerprint(turn.seed) != turn.fingerprint:
            report.mismatches.append(f"Turn {turn.turn}: the seed does not match the fingerprint.")
        for roll in turn.rolls:
            if fault := _fault(turn.seed, roll):
                report.mismatches.append(f"Turn {turn.turn}, roll {roll.id!r}: {fault}.")
            else:
                report.matching += 1
    return report


def _fault(seed: str, roll: Throw) -> str | None:
    if not roll.faces or not 1 <= roll.sides <= _MOST_SIDES:
        return "no such dice exist"
    faces = [derive(seed, roll.id, roll.salt, roll.sides, index) for index in range(len(roll.faces))]
    return None if faces == roll.faces else f"the file has {roll.faces}, but the seed gives {faces}"
