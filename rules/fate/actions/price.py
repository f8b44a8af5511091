"""What a success at great cost would change on its own colony's sheet, as far as its player can see."""

from rules.core.basics import Remark, remark
from rules.core.sheets.figure_books import MoveFigure, is_seen
from rules.fate.state.action import FateAction
from rules.fate.state.change import AddSolids, Change, DropTechnology, LoseRegion
from rules.fate.state.game import FateGame


def price_of(game: FateGame, action: FateAction) -> list[Remark]:
    changes = (*(action.result.changes if action.result else ()), *action.attached)
    own = (each for each in changes if each.bargain and getattr(each, "seat", None) == action.seat)
    return list(filter(None, (_said(game, each) for each in own)))


def _said(game: FateGame, change: Change) -> Remark | None:
    match change:
        case MoveFigure() if is_seen(game, change.name):
            return remark("figure", name=change.name, amount=_amount(game, change))
        case AddSolids():
            return remark("solids", amount=_amount(game, change))
        case DropTechnology():
            held = (each for each in game.play.sheet(change.seat).technologies if each.id == change.technology)
            return next((remark("lost", name=each.name) for each in held), None)
        case LoseRegion() if change.region in game.play.sheet(change.seat).regions:
            return remark("lost", name=game.play.regions[change.region].name)
    return None


def _amount(game: FateGame, change: MoveFigure | AddSolids) -> str:
    return "?" if game.figures.is_secret(change.formula) else change.signed
