"""What is left of a turn, and what opening the next would make of it."""

from rules.core.action import Stage
from rules.core.game import Game, Phase
from rules.core.turn import unsettled
from tgbot.table.dropping import vacancy_line
from tgbot.text.screen import EXCERPT, GAP, Block, Quote, listing
from tgbot.ui.screens import ScreenContext

_MOST_LISTED = 20


def loose_ends(ui: ScreenContext, game: Game) -> list[Block]:
    lines: list[Block] = [ui.t("loose-ends"), GAP]
    if game.play.turn.phase is Phase.ACTION:
        lines.append(ui.t("loose-open-phase"))
    actions = unsettled(game)
    for action in actions[:_MOST_LISTED]:
        stage = "written" if action.stage is Stage.ROLLED and action.result else action.stage
        label = ui.t("loose-item", name=game.name_of(action.seat))
        lines += [Quote(action.plan.goal or action.plan.description, label, excerpt=EXCERPT), ui.stage("loose", stage)]
        lines.append(vacancy_line(ui, game, action))
        lines.append(ui.t("loose-die-seen") if action.roll_id in game.dice.seen and not action.ruling_sent else None)
    if len(actions) > _MOST_LISTED:
        lines.append(ui.t("and-more", count=len(actions) - _MOST_LISTED))
    subjects = {action.id for action in actions}
    others = dict.fromkeys(game.name_of(wait.seat) for wait in game.play.awaited if wait.subject not in subjects)
    lines.append(listing(ui.t("desk-waiting-for"), others))
    return lines
