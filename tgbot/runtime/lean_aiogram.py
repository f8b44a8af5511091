"""Loads aiogram without the validators that this bot never calls.

At import, aiogram builds a validator for every Bot API type. The parts of a rich message all refer to one another, so
each of theirs holds a copy of all the rest. The bot reads rich messages as plain JSON and never makes such a part, and
`Message` can still hold them, since it has a copy of its own.
"""

from importlib import import_module
from typing import Any

from pydantic import BaseModel

_UNUSED = ("RichText", "RichBlock", "InputRichBlock")


def load_aiogram() -> None:
    """Call it before anything else imports aiogram, or it saves nothing. aiogram has no setting for this."""
    rebuild = vars(BaseModel)["model_rebuild"]

    def rebuild_if_used(model: type[BaseModel], /, **options: Any) -> Any:
        return None if model.__name__.startswith(_UNUSED) else rebuild.__func__(model, **options)

    BaseModel.model_rebuild = classmethod(rebuild_if_used)  # type: ignore[method-assign, assignment]
    try:
        import_module("aiogram")
    finally:
        BaseModel.model_rebuild = rebuild  # type: ignore[method-assign]
