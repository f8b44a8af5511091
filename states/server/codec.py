"""The stored form of a record: its format number, a colon, and JSON."""

from typing import TypeVar

from pydantic_core import from_json

from rules.core.basics import Model, effort
from states.upgrades.fields import CHAIN

FORMAT = 3

M = TypeVar("M", bound=Model)


class NewerFormat(Exception):
    def __init__(self, found: int) -> None:
        super().__init__(
            f"The stored data has format {found}, and this Turnkeeper reads up to {FORMAT}. Upgrade Turnkeeper."
        )


def dump(record: Model, brief: bool = False) -> str:
    """If `brief`, fields that have their default are left out. What could not be read back is never written."""
    stored = f"{FORMAT}:{record.model_dump_json(exclude_defaults=brief, warnings='error')}"
    effort.spend(len(stored))
    return stored


def format_of(stored: str) -> int:
    return int(stored[: stored.index(":")])


def load(kind: type[M], stored: str) -> M:
    """A record of an older format goes through every upgrade since."""
    effort.spend(len(stored))
    version, body = format_of(stored), stored.partition(":")[2]
    if version > FORMAT:
        raise NewerFormat(version)
    steps = [step for number in range(version, FORMAT) if (step := CHAIN[number].get(kind.stored_as))]
    if not steps:
        return kind.model_validate_json(body)
    fields = from_json(body)
    for step in steps:
        step(fields)
    return kind.model_validate(fields)
