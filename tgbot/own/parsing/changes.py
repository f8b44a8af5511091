"""The lists and the texts of a GM's own sheet, as nouns for change lines: `+Постройки: мельница`, `Нрав = кроток`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rules.core.basics import Figure, Figures, Number, Refusal, SeatId, Seen, Token
from rules.core.basics.formula_names import opponents, spellings_of
from rules.core.basics.number import number_text
from rules.own.game import Change, OwnGame, SetChoice, SetItem, SetOwner, SetText
from rules.own.places import owner_of
from rules.own.rulebook import Field
from states.stored.prose import Prose, Text
from tgbot.own.parsing.place_changes import (
    OF_PLACE,
    PLACE,
    figure_noun,
    place_changes,
    place_nouns,
    place_value,
    with_place_carried,
)
from tgbot.parsing.common.fields import items_of, pick_by_name
from tgbot.parsing.common.markup import spelt, unquoted, without_full_stop
from tgbot.parsing.common.secrecy import take_secrecy
from tgbot.parsing.common.turns import take_turns
from tgbot.parsing.common.vocabulary import Noun, stems_of
from tgbot.parsing.results.books import FIGURE, Books
from tgbot.parsing.results.changes import Stated
from tgbot.text.wording import wording

_THEIRS, _OWNER = "theirs:", "owner:"


class OwnBooks(Books[OwnGame]):
    opponent: SeatId | None = None
    """Whose figures a result's lines may name as the rules do: `золото противника -5`."""

    def nouns(self) -> Iterator[Noun]:
        yield from super().nouns()
        for each in self.game.play.figures if self.opponent else ():
            names = (name for name in spellings_of(opponents(each.name)) if "the " not in name)
            yield from (Noun(_THEIRS + each.key, "C", name, lasts=True) for name in names)
        for field in self.game.play.rulebook.fields:
            for name in dict.fromkeys((field.name, re.sub("(?i)^(?:список|list of) ", "", field.name))):
                yield Noun(field.key, "L" if field.is_list else "T", name)
        yield from place_nouns(self.game)

    def count(self, noun: Noun, seat: SeatId) -> Number:
        if noun.key.startswith(_OWNER):
            return owner_of(self.game, noun.key.removeprefix(_OWNER).partition(":")[0]) or 0
        return place_value(self.game, noun) if noun.key.startswith(OF_PLACE) else super().count(noun, seat)

    def figure_of(self, noun: Noun) -> Figure | None:
        if noun.key.startswith(OF_PLACE):
            return Figures(self.game.play.rulebook.places).named(noun.name)
        return super().figure_of(noun)

    def labels_of(self, noun: Noun) -> dict[Number, str]:
        sheets = self.game.play.sheets.items() if noun.key.startswith(_OWNER) else None
        return {0: "", **{seat: sheet.name for seat, sheet in sheets}} if sheets else {}

    def set_to(self, noun: Noun, seat: SeatId, value: Number) -> list[Any]:
        if noun.key.startswith(_OWNER):
            land = self.game.play.regions[noun.key.removeprefix(_OWNER).partition(":")[0]]
            return [
                SetOwner(seat=int(value or self.count(noun, seat)), place=land.id, name=land.name, gained=bool(value))
            ]
        if noun.key.startswith(OF_PLACE):
            return place_changes(self.game, Stated(noun, "=", number_text(value)), list)
        return super().set_to(noun, seat, value)

    def other_rows(self) -> dict[str, list[tuple[Token, str, list[Noun]]]]:
        lands, figures = self.game.play.regions.values(), self.game.play.rulebook.places
        owner = wording(self.game.language).plain("own-word.owner")
        rows = [
            (
                land.id,
                land.name,
                [Noun(f"{_OWNER}{land.id}:@", "C", owner), *(figure_noun(land, e, e.name) for e in figures)],
            )
            for land in lands
        ]
        return super().other_rows() | ({"own-word.places": rows} if rows else {})

    def in_context(self, changes: Sequence[Stated]) -> Iterable[Stated]:
        return with_place_carried(changes)

    def make(self, change: Stated, seats: Sequence[SeatId], private: bool) -> list[Change]:
        if self.opponent and change.noun.key.startswith(_THEIRS):
            own = next(each for each in self.columns() if each.key == FIGURE + change.noun.key.removeprefix(_THEIRS))
            value = re.sub(spelt(change.noun.name), own.name, change.value, flags=re.I)
            return super().make(change._replace(noun=own, value=value, seats=(self.opponent,)), seats, private)
        if change.noun.key.startswith(PLACE):
            return list(place_changes(self.game, change, lambda: self.whom(change, seats)))
        if not (field := next((each for each in self.game.play.rulebook.fields if each.key == change.noun.key), None)):
            return super().make(change, seats, private)
        value, hidden = take_secrecy(change.value, change.hidden)
        if hidden and field.seen is not Seen.GM:
            raise Refusal("cannot-be-hidden", name=field.name)
        changes: list[Change] = []
        value, turns = take_turns(value) if field.is_list else (value, 0)
        for seat in self.whom(change, seats):
            about = {"seat": seat, "field": field.name, "reason": change.reason}
            if field.choices:
                changes.append(SetChoice.model_validate(about | {"choice": choice_named(field, value)}))
                continue
            if not field.is_list:
                changes.append(SetText.model_validate(about | {"text": self.save(Prose.of(Text(text=value)))}))
                continue
            held = {item: item for item in self.game.play.sheet(seat).lists.get(field.key, ())}
            for typed in (unquoted(without_full_stop(each.lstrip("+"))) for each in items_of(value)):
                if not (item := typed if change.sign == "+" else pick_by_name(typed, held)):
                    raise Refusal("not-on-sheet", name=typed[:100], holder=self.game.name_of(seat))
                changes.append(
                    SetItem.model_validate(about | {"item": item, "gained": change.sign == "+", "turns": turns})
                )
        return changes


def choice_named(field: Field, typed: str) -> str:
    name = unquoted(without_full_stop(typed.strip()))
    alike = [each for each in field.choices if stems_of(each) == stems_of(name)]
    if not (
        choice := pick_by_name(name, dict(zip(field.choices, field.choices, strict=True))) or next(iter(alike), None)
    ):
        raise Refusal("not-a-choice", name=name[:100], choices=", ".join(field.choices))
    return choice
