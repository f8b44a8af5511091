"""The GM's finer say over a roll: another approach, a struck technology, the defence. And a colony's own defence."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.basics import Outdated, UserId
from rules.core.state import Stage
from rules.fate.actions.founding import SetDefence
from rules.fate.actions.ruling import Judge
from rules.fate.state import Approach, Executor, FateAction, FateCommand, FateGame, Goal
from rules.fate.state.ratings import Rating
from rules.fate.state.world import seat_in
from states.fsm.fate import ApproachDraft, ApproachStates
from tgbot.dialog import Ask, Dialog, DialogContext, SaveProse, Step
from tgbot.fate.actions.ruling import opponent_of
from tgbot.fate.colonies.lines import approach_name, rating_options, signed
from tgbot.fate.verbs import FateVerb
from tgbot.text.screen import Button, Row
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who, button

routes = Routes()

_LISTS = {"s": "struck", "d": "defence_technologies"}


def ruling_options(ui: ScreenContext, game: FateGame, action: FateAction) -> list[Row]:
    defence = None
    if rival := game.play.sheets.get(seat_in(opponent_of(action)) or 0):
        pair = approach_name(ui, action.judgement.defence or rival.standing_defence, rival.ratings)
        defence = ui.button("their-defence", ui.press(FateVerb.THEIR_DEFENCE, action.id), approach=pair)
    no_roll = ui.button("no-roll", ui.press(FateVerb.RULED, action.id, action.version))
    approach = ui.button("approach", ui.press(FateVerb.APPROACH, action.id))
    return [[no_roll, approach], [defence], *([toggle] for toggle in _toggles(ui, game, action))]


def _toggles(ui: ScreenContext, game: FateGame, action: FateAction) -> Iterator[Button]:
    def toggle(code: str, item: str | int, on: bool, key: str, name: str) -> Button:
        label = ("✅ " if on else "▫️ ") + ui.t.plain(key, name=name)
        return button(label, ui.press(FateVerb.FLIP, action.id, action.version, f"{code}.{item}.{int(not on)}"))

    play, judgement, opponent = game.play, action.judgement, opponent_of(action) or ""
    for each in play.sheet(action.seat).technologies:
        if each.id in action.plan.technologies:
            yield toggle("s", each.id, each.id in judgement.struck, "toggle-struck", each.name)
    if rival := play.sheets.get(seat_in(opponent) or 0):
        for each in filter((judgement.defence or rival.standing_defence).uses, rival.technologies):
            yield toggle("d", each.id, each.id in judgement.defence_technologies, "toggle-defends", each.name)
    if entity := play.entities.get(opponent):
        chosen = entity.approach_for(judgement.entity_approach)
        for place, (name, figure) in enumerate(entity.approaches.items()):
            yield toggle("e", place, name == chosen, "toggle-defends", f"{name} {signed(figure)}")


@routes.verb(FateVerb.FLIP, Who.GM)
async def flip(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    (code, item, state), action = press.value.split("."), game.play.action(press.subject, Stage.FILED)
    judgement = action.judgement.model_copy(deep=True)
    if field := _LISTS.get(code):
        setattr(judgement, field, [each for each in getattr(judgement, field) if each != item] + [item] * int(state))
    elif (entity := game.play.entities.get(opponent_of(action) or "")) and int(item) < len(entity.approaches):
        judgement.entity_approach = list(entity.approaches)[int(item)]
    await ctx.go(await ctx.play(game, Judge(action.id, press.version, judgement)), Verb.RULING_OPTIONS, action.id)


@dataclass(frozen=True)
class Pairing:
    ratings: dict[Rating, int]
    action: FateAction | None = None


class DefenceDialog(Dialog[ApproachDraft, Pairing]):
    """A colony's standing defence."""

    name = FateVerb.DEFENCE
    wording = "pair"
    who = Who.PLAYER
    states = ApproachStates
    draft_type = ApproachDraft

    def view(self, game: FateGame, user: UserId, subject: str) -> Pairing:
        return Pairing(game.play.sheet(game.seat_of(user)).ratings)

    def steps(self, dlg: DialogContext[ApproachDraft, Pairing]) -> Iterator[Step]:
        about = [dlg.ui.t(f"pair.{self.name}")]
        yield Ask(ApproachStates.goal, None, rating_options(dlg.ui, Goal, dlg.view.ratings), context=about)
        yield Ask(ApproachStates.executor, None, rating_options(dlg.ui, Executor, dlg.view.ratings))

    def command(self, dlg: DialogContext[ApproachDraft, Pairing], save: SaveProse) -> FateCommand:
        approach, action = Approach(**dlg.draft.model_dump()), dlg.view.action
        if not action:
            return SetDefence(approach)
        field = "approach" if self.name is FateVerb.APPROACH else "defence"
        return Judge(action.id, action.version, action.judgement.model_copy(update={field: approach}))


class PairDialog(DefenceDialog):
    """The pair that one side rolls in one action, by the GM's word."""

    who = Who.GM
    returns_to = Verb.RULING_OPTIONS

    def __init__(self, name: FateVerb) -> None:
        self.name = name

    def view(self, game: FateGame, user: UserId, subject: str) -> Pairing:
        action = game.play.action(subject, Stage.FILED)
        seat = action.seat if self.name is FateVerb.APPROACH else seat_in(opponent_of(action))
        if not seat or seat not in game.play.sheets:
            raise Outdated
        return Pairing(game.play.sheets[seat].ratings, action)


routes.dialog(DefenceDialog())
routes.dialog(PairDialog(FateVerb.APPROACH))
routes.dialog(PairDialog(FateVerb.THEIR_DEFENCE))
