"""The GM sets the rules, at the start or in mid-campaign. Nothing on a sheet is lost by it."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from rules.core.basics import Figure, Figures, ProseId, Seen, name_key
from rules.core.features.notebook import take_note
from rules.core.features.premise import SetHouseRules
from rules.core.sheets.figure_books import define_figures, moves, public_figures, renames_due, tell_of_changes
from rules.core.sheets.renames import rename
from rules.core.state import EVERYONE, Event, Stage, Topic
from rules.own.catalogue import refund
from rules.own.checking import check_rules
from rules.own.game import OwnCommand, OwnGame, OwnMove, OwnPlay
from rules.own.places import settle_places
from rules.own.rulebook import ActionRules, Field, Rulebook, TurnRule
from rules.own.views import public_rulebook

_GROWTH = {"growth", "from_first"}
Known = tuple[Rulebook, list[Figure]]


class RulesChanged(Event, stored_as="RulesChanged"):
    """With the parts that are new to players. Nothing is said of what has only become a secret."""

    figures: list[Figure] = []
    """Those whose own line is new, kinds among them."""
    growing: list[Figure] = []
    """Those whose formula for each turn is new."""
    fields: list[Field] = []
    turn_rules: list[TurnRule] = []
    actions: list[ActionRules] = []
    withdrawn: list[str] = []
    """Goods."""
    repealed: list[TurnRule] = []
    halted: list[str] = []
    """The figures that have lost their formula for each turn."""


@dataclass(frozen=True)
class SetRules(OwnCommand):
    step, cause = "rules", "rules"
    rulebook: Rulebook
    figures: Sequence[Figure]
    renamed: Mapping[str, str] = field(default_factory=dict)
    """The earlier name of a field or a figure, by its key."""
    house_rules: ProseId | None = None
    note: ProseId | None = None
    """What the GM's text held besides rules that can be played: for everyone to read, or for the notebook."""

    def apply(self, move: OwnMove) -> None:
        play = move.game.play
        check_rules(self.rulebook, self.figures)
        play.misread = []
        take_note(move, self.note, Topic())
        if self.house_rules:
            SetHouseRules(self.house_rules).apply(move)
        if (self.rulebook, list(self.figures)) == (play.rulebook, play.figures):
            return
        for action in play.at_stage(Stage.FILED):
            old, new = (each.action_called(action.plan.action) for each in (play.rulebook, self.rulebook))
            if (new, list(self.figures)) != (old, play.figures):
                action.ruling = None
            if new.price != old.price:
                action.judgement.price = 0
        renamed, known = self.renames(play.rulebook, play.figures), as_players_know(move.game)
        play.rulebook = self.rulebook.model_copy(deep=True)
        old_keys = {key: name_key(was) for key, was in renamed.items()}
        for sheet in (*play.sheets.values(), *(each.sheet for each in play.applications.values())):
            sheet.texts |= {key: sheet.texts[old] for key, old in old_keys.items() if old in sheet.texts}
            sheet.lists |= {key: list(sheet.lists[old]) for key, old in old_keys.items() if old in sheet.lists}
            sheet.choices |= {key: sheet.choices[old] for key, old in old_keys.items() if old in sheet.choices}
        settle_places(move.game, renamed)
        held = {seat: dict(sheet.figures) for seat, sheet in play.sheets.items()}
        define_figures(move, self.figures, renamed)
        bounded = Figures([each for each in self.figures if not each.is_worked_out])
        moved = [
            (seat, e)
            for seat, sheet in play.sheets.items()
            for e in moves(bounded, sheet.figures | held[seat], sheet.figures)
        ]
        parts = (*self.figures, *self.rulebook.world, *self.rulebook.places)
        names = {each.key: each.name for each in parts} | {each.key: each.name for each in self.rulebook.fields}
        rename(move.game, renamed, names)
        kinds = {each.key for each in self.figures if each.entry and each.seen is not Seen.GM}
        stopped = [
            (seat, each)
            for seat, sheet in play.sheets.items()
            for each in sheet.building
            if name_key(each.name) not in kinds
        ]
        tell_of_changes(move, [told for seat, each in stopped for told in refund(move.game, seat, each)])
        tell_of_rules(move, known, old_keys.values())
        tell_of_changes(move, moved)

    def renames(self, present: Rulebook, figures: Sequence[Figure]) -> dict[str, str]:
        return renames_due(
            self.renamed, {*present.order, *(each.key for each in (*figures, *present.world, *present.places))}
        )


def as_players_know(game: OwnGame) -> Known:
    return public_rulebook(game), public_figures(game)


def tell_of_rules(move: OwnMove, known: Known, renamed: Collection[str]) -> None:
    """Against what players have `known`, in which these keys have other names now. A change of secrets is no news."""
    play = move.game.play
    if move.game.seats and (now := as_players_know(move.game)) != known:
        kept = {*(each.key for each in play.figures), *renamed}
        withdrawn = [each.name for each in known[1] if each.entry and each.entry.price and each.key not in kept]
        gone = {} if renamed else _gone(*known, play)
        move.tell(_news(known, now).model_copy(update={"withdrawn": withdrawn, **gone}))


def _gone(rulebook: Rulebook, figures: Sequence[Figure], rules: OwnPlay) -> dict[str, object]:
    """Of the rules that players knew, those that nothing in the new ones stands for, even in secret."""

    def subject(rule: TurnRule) -> object:
        table = rule.table and (rule.table.name or rule.table.formula)
        return table or (re.sub("[0-9.]+", "", rule.when), rule.every, [each.name for each in rule.effects])

    subjects, still = list(map(subject, rules.rulebook.turn_rules)), {e.key for e in rules.figures if not e.growth}
    return {
        "repealed": [each for each in rulebook.turn_rules if subject(each) not in subjects],
        "halted": [each.name for each in figures if each.growth and each.key in still],
    }


def _news(before: Known, after: Known) -> RulesChanged:
    old, new = before[0], after[0]
    was, now = ([*figures, *rulebook.world] for rulebook, figures in (before, after))
    lines, growths = (
        [each.model_dump(exclude=_GROWTH) for each in was],
        [(each.key, each.growth) for each in was],
    )
    return RulesChanged(
        audience=EVERYONE,
        figures=[each for each in now if each.model_dump(exclude=_GROWTH) not in lines],
        growing=[each for each in now if each.growth and (each.key, each.growth) not in growths],
        fields=[each for each in new.fields if each not in old.fields],
        turn_rules=[each for each in new.turn_rules if each not in old.turn_rules],
        actions=[each for each in new.actions if each not in old.actions],
    )
