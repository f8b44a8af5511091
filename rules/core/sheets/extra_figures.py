"""The GM adds figures to a rule set's ready-made sheet, and each reader sees those that they may."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from operator import not_
from typing import Any

from pydantic import Field

from rules.core.basics import Figure, Figures, Model, Number, Refusal, Seen
from rules.core.kernel import Command, Move, RuleSet
from rules.core.sheets.figure_books import define_figures, public_figures, renames_due
from rules.core.sheets.lasting import lasting_on
from rules.core.sheets.renames import rename
from rules.core.state import EVERYONE, Event, Game, Kind, Recorder, Sheet, line
from rules.core.state.holder import Lasting

_ADDRESSES = "все|всем|лично|all|everyone|privately"


class FiguresChanged(Event, stored_as="FiguresChanged"):
    def record(self, to: Recorder) -> None:
        to.add(Kind.NEWS, self.readers, line("figures-changed"))


class FigureView(Model):
    name: str
    value: Number
    seen: Seen
    lasting: list[Lasting] = Field(default=[], exclude_if=not_)


class PublicFigures(Model):
    holder: str
    figures: list[FigureView]


@dataclass(frozen=True)
class SetFigures(Command):
    """Sets the whole list. Players hear of it only if what they may know of the figures has changed."""

    step, cause = "rules", "rules"
    figures: Sequence[Figure]
    renamed: Mapping[str, str] = field(default_factory=dict)

    def apply(self, move: Move) -> None:
        known = public_figures(move.game)
        renamed = renames_due(self.renamed, [each.key for each in move.game.play.figures])
        define_figures(move, accepted(move.rules, self.figures), renamed)
        rename(move.game, renamed, {each.key: each.name for each in self.figures})
        if public_figures(move.game) != known:
            move.tell(FiguresChanged(audience=EVERYONE))


@dataclass(frozen=True)
class KeepRules(Command):
    """The GM chooses to go on with the rules as an earlier release read them."""

    def apply(self, move: Move) -> None:
        move.game.play.misread = []


def accepted(rules: RuleSet[Any], figures: Sequence[Figure]) -> list[Figure]:
    """The figures, each with a start, since a ready-made blank does not ask its player for one."""
    if rules.sheets.taken_words is None:
        raise Refusal("not-in-these-rules")
    for each in figures:
        if re.fullmatch(f"{_ADDRESSES}|{rules.sheets.taken_words}", each.key):
            raise Refusal("figure-name-taken", name=each.name)
    started = [each.model_copy(update={"start": each.start or _least(each)}) for each in figures]
    Figures(started).check()
    return started


def figures_on(game: Game, sheet: Sheet, secrets: bool = False) -> list[FigureView]:
    """An application has the values that it would start with."""
    if not (play := game.play).figures:
        return []
    figures, values = game.figures, game.values_of(sheet)
    if any(each.sheet is sheet for each in play.applications.values()):
        figures.settle(values)
    return [
        FigureView(
            name=each.name, value=values[each.key], seen=each.seen, lasting=lasting_on(figures, sheet, each, secrets)
        )
        for each in play.figures
        if each.key in values and (secrets or each.seen is not Seen.GM)
    ]


def everyones_figures(game: Game) -> list[PublicFigures]:
    return [
        PublicFigures(holder=sheet.name, figures=[each.model_copy(update={"lasting": []}) for each in public])
        for sheet in game.play.sheets.values()
        if (public := [each for each in figures_on(game, sheet) if each.seen is Seen.PUBLIC])
    ]


def _least(figure: Figure) -> str:
    return figure.low if re.match(r"[\w(+]", figure.low) else "0"
