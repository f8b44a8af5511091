"""The grid of rulings: a row for each effectiveness, and a column for each risk."""

from collections.abc import Callable

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from rules.island.state.action import IslandRuling
from rules.island.state.tables import Effect, Risk
from tgbot.text.screen import Button
from tgbot.text.wording import Wording
from tgbot.ui import button
from tgbot.ui.buttons import Style

_SIGNS = {Risk.SAFE: "🛡", Risk.RISKY: "⚡", Risk.DESPERATE: "💀"}
"""They differ in shape, since not every client shows colours. They lead the label, since a phone cuts off its end."""
_COLOURS: dict[Risk, Style] = {Risk.SAFE: "success", Risk.RISKY: None, Risk.DESPERATE: "danger"}


def grid(t: Wording, payload: Callable[[str], CallbackData], chosen: IslandRuling | None = None) -> list[list[Button]]:
    def cell(risk: Risk, effect: Effect) -> Button:
        label = f"{mark(chosen, risk, effect).strip() or _SIGNS[risk]} {t.plain(f'effect-{effect}.cell')}"
        return button(label, payload(f"{risk}.{effect}"), _COLOURS[risk])

    return [[cell(risk, effect) for risk in Risk] for effect in Effect]


def grid_key(t: Wording) -> Markup:
    return Markup(" · ").join(f"{_SIGNS[risk]}\N{NO-BREAK SPACE}{t.plain(f'risk-{risk}')}" for risk in Risk)


def mark(chosen: IslandRuling | None, risk: Risk | None, effect: Effect) -> str:
    return "✓ " if chosen == IslandRuling(risk=risk, effect=effect) else ""
