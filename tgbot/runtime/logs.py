"""Logging that holds neither the token nor anyone's text."""

import logging
import traceback
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [form for secret in secrets for form in (secret, quote(secret, safe=""))]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "<secret>")
        return line

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """Where it happened and of what type, but not its message, which may quote a player."""
        kind, _, trace = ei
        return "".join(traceback.format_tb(trace)) + str(kind.__name__)


def set_up_logging(secrets: Sequence[str], level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    logging.getLogger("aiogram").setLevel(logging.WARNING)
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
