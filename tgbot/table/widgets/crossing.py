"""What the GM is shown of the actions that cross the one in hand."""

from rules.core.state import Action, Game
from rules.core.state.crossing import crossing
from tgbot.text.screen import EXCERPT, Block, Quote
from tgbot.ui import ScreenContext

MOST_SHOWN = 6


def crossing_lines(ui: ScreenContext, game: Game, action: Action) -> list[Block]:
    """For the GM alone: each one's number, character, goal and roll, or its ruling until it is rolled."""
    others = crossing(game, action)
    lines: list[Block] = [ui.t("crossing")] if others else []
    for other in others[:MOST_SHOWN]:
        wording = "crossing.strike" if other.imposed else "crossing.item"
        label = ui.t(wording, place=other.batch_number, name=game.name_of(other.seat))
        lines += [Quote(other.plan.goal or other.plan.description, label, excerpt=2 * EXCERPT), _roll(ui, game, other)]
    if len(others) > MOST_SHOWN:
        lines.append(ui.t("and-more", count=len(others) - MOST_SHOWN))
    return lines


def _roll(ui: ScreenContext, game: Game, action: Action) -> Block:
    if roll := ui.rules.actions.public_roll(action):
        return ui.t("crossing.state", state=ui.t(f"public-{roll.code}", **roll.details))
    return ui.t("crossing.state", state=ui.rule_set.actions.ruling_line(ui, game, action)) if action.ruling else None
