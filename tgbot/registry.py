"""Every rule set's dialogs and screens."""

from typing import Any

from tgbot.fate.kit import FateKit
from tgbot.island.kit import IslandKit
from tgbot.kit import Kit

KITS: dict[str, Kit[Any]] = {
    IslandKit.rules.name: IslandKit(),
    FateKit.rules.name: FateKit(),
}
