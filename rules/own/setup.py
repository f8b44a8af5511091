"""The GM sets the rules, at the start or in mid-campaign. Nothing on a sheet is lost by it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.core.basics import Figure, Figures, Refusal, Seen, name_key
from rules.core.sheets.figure_books import define_figures, renames_due
from rules.core.sheets.renames import rename
from rules.core.state import EVERYONE, Event, Stage
from rules.own.checks import Attempt, formulas_of, uses
from rules.own.game import OwnCommand, OwnMove
from rules.own.rulebook import CHOSEN, MOST_CHECKS, MOST_FIELDS, SPENT, ActionRules, Check, Rulebook


class RulesChanged(Event, stored_as="RulesChanged"):
    pass


@dataclass(frozen=True)
class SetRules(OwnCommand):
    step, cause = "rules", "rules"
    rulebook: Rulebook
    figures: Sequence[Figure]
    renamed: Mapping[str, str] = field(default_factory=dict)
    """The earlier name of a field or a figure, by its key."""

    def apply(self, move: OwnMove) -> None:
        play = move.game.play
        check_rules(self.rulebook, self.figures)
        play.misread = []
        if (self.rulebook, list(self.figures)) == (play.rulebook, play.figures):
            return
        if (self.rulebook.action, list(self.figures)) != (play.rulebook.action, play.figures):
            for action in play.at_stage(Stage.FILED):
                action.ruling = None
                if self.rulebook.action.price != play.rulebook.action.price:
                    action.judgement.price = 0
        renamed = self.renames(play.rulebook)
        play.rulebook = self.rulebook.model_copy(deep=True)
        define_figures(move, self.figures, renamed)
        old_keys = {key: name_key(was) for key, was in renamed.items()}
        for sheet in (*play.sheets.values(), *(each.sheet for each in play.applications.values())):
            sheet.texts |= {key: sheet.texts[old] for key, old in old_keys.items() if old in sheet.texts}
            sheet.lists |= {key: list(sheet.lists[old]) for key, old in old_keys.items() if old in sheet.lists}
        names = {each.key: each.name for each in self.figures} | {each.key: each.name for each in self.rulebook.fields}
        rename(move.game, renamed, names)
        if move.game.seats:
            move.tell(RulesChanged(audience=EVERYONE))

    def renames(self, present: Rulebook) -> dict[str, str]:
        return renames_due(self.renamed, present.order)


def check_rules(rulebook: Rulebook, defined: Sequence[Figure]) -> None:
    figures, rules = Figures(defined), rulebook.action
    for items, limit in ((rulebook.fields, MOST_FIELDS), (rules.checks, MOST_CHECKS)):
        if len(items) > limit:
            raise Refusal("too-many-items", limit=limit)
    if reserved := next((word for word in (*CHOSEN, *SPENT) if name_key(word) in figures.by_key), None):
        raise Refusal("reserved-name", name=reserved)
    figures.check()
    for name in filter(None, (*rules.stats, rules.spend, rules.price)):
        _require_known_to_players(figures.named(name))
    for check in rules.checks:
        _check_roll(rules, check, figures)


def _check_roll(rules: ActionRules, check: Check, figures: Figures) -> None:
    rolled, *target = formulas_of(check, figures.names)
    if not rolled.pools:
        raise Refusal("roll-without-dice", place=check.formula)
    if target and target[0].pools:
        raise Refusal("dice-in-target", place=check.target)
    for key in sorted({key for each in (rolled, *target) for key in each.names} & figures.by_key.keys()):
        _require_known_to_players(figures.by_key[key])
    if uses(check, figures.names, CHOSEN) and not rules.stats:
        raise Refusal("no-stats", place=check.formula)
    if uses(check, figures.names, SPENT) and not rules.spend:
        raise Refusal("no-spending", place=check.formula)
    Attempt(check, figures.names, figures.sample(), rules.stat_called("")).chances(difficulty=0)


def _require_known_to_players(figure: Figure) -> None:
    """The odds or the total would give it away."""
    if figure.seen is Seen.GM:
        raise Refusal("secret-in-action", name=figure.name)
