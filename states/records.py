"""The stored form of a record: its format number, a colon, and JSON."""

from typing import TypeVar

from pydantic import BaseModel

FORMAT = 1

M = TypeVar("M", bound=BaseModel)


class NewerFormat(Exception):
    def __init__(self, found: int) -> None:
        super().__init__(
            f"The stored data has format {found}, and this Turnkeeper reads up to {FORMAT}. Upgrade Turnkeeper."
        )


def dump(record: BaseModel) -> str:
    return f"{FORMAT}:{record.model_dump_json()}"


def load(kind: type[M], stored: str) -> M:
    version, _, body = stored.partition(":")
    if int(version) > FORMAT:
        raise NewerFormat(int(version))
    return kind.model_validate_json(body)
