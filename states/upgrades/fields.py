"""What turns a record of each format into the next. An upgrade changes plain JSON in place, and uses no model."""

from collections.abc import Callable
from typing import Any

from states.upgrades import format_1, format_2

Upgrade = Callable[[dict[str, Any]], None]

CHAIN: dict[int, dict[str, Upgrade]] = {1: format_1.UPGRADES, 2: format_2.UPGRADES}
"""By the format that they read, and then by the `stored_as` of the record. Any other record stays as it is."""
