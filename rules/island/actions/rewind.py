"""What an undo leaves standing in Island: dice and the stress spent on them, offers, answers and proposals."""

from rules.core.state import Stage
from rules.core.undo.answers import repeat_answers
from rules.island.actions.roll import cast
from rules.island.sheets.passions import unnamed
from rules.island.state import IslandAction, IslandGame, IslandMove
from rules.island.state.game import IslandPlay


def rewind(move: IslandMove, later: IslandGame) -> None:
    play = move.game.play
    play.event.luck = later.play.event.luck
    for since in later.play.actions.values():
        if (action := play.actions.get(since.id)) and not action.roll and action.version == since.version:
            _keep_choices(play, action, since)
    for rolled in later.play.actions.values():
        if rolled.roll:
            move.game.dice.mark_seen(rolled.roll_id)
            move.game.stress_spent.setdefault(rolled.roll_id, rolled.roll.attempt.stress)
            if (action := play.actions.get(rolled.id)) and not action.roll and action.version == rolled.version:
                _keep_roll(move, action, rolled)
    repeat_answers(move, later.steps[-1])  # After the rolls, whose stress a reply to harm could leave no room for.

    play = move.game.play
    for seat in play.sheets.keys() & later.play.sheets.keys():
        sheet, newer = play.sheets[seat], later.play.sheets[seat]
        if (passion := unnamed(sheet)) and (proposed := unnamed(newer)):
            passion.proposal = proposed.proposal or passion.proposal
        if newer.ambition and not newer.reward and not sheet.reward:
            sheet.ambition = newer.ambition


def _keep_choices(play: IslandPlay, action: IslandAction, since: IslandAction) -> None:
    """The allies' offers, and what the player has chosen to put into a roll that is still to be made."""
    for seat in action.help.keys() & since.help.keys():
        if (offer := since.help[seat].offer) is not None:
            action.help[seat].offer = offer
            play.drop_waits(action.id, seat)
    if Stage.RULED in (action.stage, since.stage):
        action.effort = since.effort.model_copy(deep=True)


def _keep_roll(move: IslandMove, action: IslandAction, rolled: IslandAction) -> None:
    """Keep the stress and help of a roll that was seen, and roll it again at once if its ruling still stands."""
    play, quiet = move.game.play, move.quietly()
    action.help = {seat: each for seat, each in rolled.help.items() if seat in play.sheets}
    action.effort = rolled.effort.model_copy(update={"stress": move.game.stress_spent[action.roll_id]})
    for seat in action.plan.allies:
        play.drop_waits(action.id, seat)
    if action.stage is Stage.RULED:
        cast(quiet, action)
        move.tell(*(quiet.events if action.roll != rolled.roll else ()))
