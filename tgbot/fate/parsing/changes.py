"""Fate's part of a GM's text: solids and a colony's aspects as nouns for change lines, and the parts of a result."""

from collections.abc import Iterator, Sequence

from rules.core.basics import Number, Refusal, SeatId
from rules.fate.state import Change, FateGame, colony_ref
from rules.fate.state.change import AddAspect, AddSolids, DropAspect, FigureChange
from tgbot.parsing.common.fields import pick_by_name
from tgbot.parsing.common.markup import unquoted
from tgbot.parsing.common.secrecy import take_publicity, take_secrecy
from tgbot.parsing.common.vocabulary import Noun
from tgbot.parsing.results.blocks import Parts
from tgbot.parsing.results.books import Books
from tgbot.parsing.results.changes import Stated


class FateBooks(Books[FateGame]):
    parts = Parts(
        {
            "advantage": "преимущество|advantage|boost",
            "consequence": "последстви[ея]|consequences?",
            "cost": "цена|большой ценой|cost|at great cost",
        },
        names=("advantage", "consequence"),
        second="consequence",
    )

    def nouns(self) -> Iterator[Noun]:
        yield from super().nouns()
        order = 1 if self.game.language == "ru" else -1
        yield from (Noun("solids", "C", name) for name in ("солиды", "solids")[::order])
        yield from (Noun("aspect", "L", name) for name in ("аспект", "aspect")[::order])

    def aliases(self) -> Iterator[tuple[SeatId, str]]:
        yield from super().aliases()
        yield from ((seat, colony.captain) for seat, colony in self.game.play.sheets.items())

    def columns(self) -> list[Noun]:
        return [next(each for each in self.nouns() if each.key == "solids"), *super().columns()]

    def count(self, noun: Noun, seat: SeatId) -> Number:
        return self.game.play.free_solids(seat) if noun.key == "solids" else super().count(noun, seat)

    def make(self, change: Stated, seats: Sequence[SeatId], private: bool) -> list[Change]:
        if change.noun.key == "solids":
            return [AddSolids(**self.counted(change, seat)) for seat in self.whom(change, seats)]
        if change.noun.key == "aspect":
            return [self._aspect(change, seat, private) for seat in self.whom(change, seats)]
        return [FigureChange(**each.model_dump()) for each in super().make(change, seats, private)]

    def _aspect(self, change: Stated, seat: SeatId, private: bool) -> Change:
        """Everyone sees a colony's aspects, so one that comes of a private text must say whether they are to."""
        name, public = take_publicity(change.value)
        name, hidden = take_secrecy(name.strip(" ."), change.hidden)
        name = unquoted(name.strip(" ."))
        if change.sign == "+":
            if private and not (public or hidden):
                raise Refusal("aspect-seen", name=name[:100])
            return AddAspect(on=colony_ref(seat), name=name, hidden=hidden, reason=change.reason)
        held = {each.id: each.name for each in self.game.play.aspects_on(colony_ref(seat))}
        if not (aspect := pick_by_name(name, held)):
            raise Refusal("not-on-sheet", name=name[:100], holder=self.game.name_of(seat))
        return DropAspect(aspect=aspect, reason=change.reason)
