"""Island's part of a GM's text: its nouns for change lines, and a result's consequence and weakened form."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from rules.core.basics import Number, Refusal, SeatId, limits
from rules.core.state.holder import Countdown
from rules.island.state import Change, IslandGame
from rules.island.state.change import AddLegacy, AddStatus, AddStress, Alter, DropStatus, Fill, Gain, Lose
from rules.island.state.sheet import DEAREST, Asset
from rules.island.state.world import Bearer, WorldStatus
from tgbot.island.parsing.forms import read_asset
from tgbot.parsing.common.fields import items_of, pick_by_name
from tgbot.parsing.common.markup import unquoted
from tgbot.parsing.common.secrecy import take_publicity, take_secrecy
from tgbot.parsing.common.turns import take_turns
from tgbot.parsing.common.vocabulary import Noun
from tgbot.parsing.results.blocks import Parts
from tgbot.parsing.results.books import Books
from tgbot.parsing.results.changes import LONGEST_LINE, Stated

_FIGURES = {"stress": "стресс stress", "legacy": "легаси legacy"}
_LISTS = {"asset": "актив asset", "status": "статус status", "statuses": "статусы statuses", "assets": "активы assets"}
_LISTS |= {"colony": "колония colony", "event": "событие event", "npc": "нпс нип npc"}
_VALUE = "value"
_REVALUED = re.compile(r"(?P<name>w[wp]{0,3}):?(?:(?P<sign>[-+])|(?:(?P<was>9)?>)|[t=])(?P<amount>9)(?:w9)?,?")
"""As a line's shape: «аптечка -5», `musket 25 → 15`, «мушкет теперь 15 вместо 25»."""


class IslandBooks(Books[IslandGame]):
    parts = Parts(
        {
            "consequence": "последстви[ея]|consequences?",
            "weakened": "если ослаб(?:ит|ишь|ите|ить|ят)|при ослаблении|ослабление|ослабленное(?: последствие)?|"
            "(?:if )?weakened|if you weaken it",
        },
        second="consequence",
        often_blank="weakened",
    )

    def nouns(self) -> Iterator[Noun]:
        order = 1 if self.game.language == "ru" else -1
        yield from (Noun(key, "C", name) for key, names in _FIGURES.items() for name in names.split()[::order])
        yield from (Noun(key, "L", name) for key, names in _LISTS.items() for name in names.split()[::order])
        yield from (Noun(_VALUE, "T", name) for name in ["ценность", "value"][::order])
        yield from super().nouns()
        for clock in self.game.play.clocks.values():
            yield Noun(clock.id, "C", clock.name)
            for word in ("счётчик", "счётчик:", "clock", "clock:"):
                yield from (Noun(clock.id, "C", f"{word} {each}") for each in (clock.name, *clock.name.split()))

    def columns(self) -> list[Noun]:
        return [*(next(each for each in self.nouns() if each.key == key) for key in _FIGURES), *super().columns()]

    def count(self, noun: Noun, seat: SeatId) -> Number:
        if clock := self.game.play.clocks.get(noun.key):
            return clock.filled
        if noun.key in _FIGURES:
            return self.game.character(seat).stress if noun.key == "stress" else self.game.legacy_of(seat)
        return super().count(noun, seat)

    def make(self, change: Stated, seats: Sequence[SeatId], private: bool) -> list[Change]:
        key = change.noun.key
        if clock := self.game.play.clocks.get(key):
            fields = {name: value for name, value in self.counted(change, 0).items() if name != "seat"}
            return [Fill(clock=key, name=clock.name, **fields)]
        if key in _FIGURES:
            kind = AddStress if key == "stress" else AddLegacy
            return [kind(**self.counted(change, seat)) for seat in self.whom(change, seats)]
        if key == _VALUE:
            return [self._revalue(seat, read_asset(change.value), change.reason) for seat in self.whom(change, seats)]
        if key not in _LISTS:
            return super().make(change, seats, private)
        name, turns = take_turns(change.value)
        name, public = take_publicity(name) if key in tuple(Bearer) else (name, False)
        ends = Countdown(turns=turns) if turns else None
        name, hidden = take_secrecy(name.strip(" ."), change.hidden or change.sign == "-")
        if not (name := name.strip(" .")):
            raise Refusal("change-unread", line=change.value, examples=self.examples)
        if key in tuple(Bearer):
            return [self._in_the_world(change, unquoted(name), hidden or (private and not public), ends)]
        names = items_of(name) if key in ("statuses", "assets") else [name]
        assets = [
            read_asset(each, key.startswith("status")).model_copy(update={"hidden": hidden, "ends": ends})
            for each in names
        ]
        pairs = [(seat, asset) for seat in self.whom(change, seats) for asset in assets]
        if change.sign == "+":
            return [Gain(seat=seat, asset=asset, reason=change.reason) for seat, asset in pairs]
        return [self._lose(seat, asset.name, change.reason) for seat, asset in pairs]

    def of_a_thing(self, line: str, seats: Sequence[SeatId]) -> list[Stated]:
        read = self.vocabulary.read(line[:LONGEST_LINE])
        if len(seats) == 1 and (said := _REVALUED.fullmatch(read.shape)):
            name, amount, was = (read.words(*said.span(each)) for each in ("name", "amount", "was"))
            with suppress(Refusal, ValueError):
                asset, noun = self._held(seats[0], name), next(e for e in self.vocabulary.nouns if e.key == _VALUE)
                if asset.value and was in ("", str(asset.value)):
                    value = asset.value + int(said["sign"] + amount) if said["sign"] else int(amount)
                    return [Stated(noun, "=", f"{asset.name} ({value})")] * (0 < value <= DEAREST)
        return super().of_a_thing(line, seats)

    def _in_the_world(self, change: Stated, name: str, hidden: bool, ends: Countdown | None) -> Change:
        limits.check_length(name)
        bearer = Bearer(change.noun.key)
        if change.sign == "-":
            titles = {each.id: each.title for each in self.game.play.statuses.values() if each.bearer is bearer}
            if not (status := pick_by_name(name, titles)):
                raise Refusal("not-in-world", name=name)
            return DropStatus(status=status, name=titles[status], reason=change.reason)
        npc, _, state = name.partition(":") if bearer is Bearer.NPC else ("", "", name)
        if not state.strip():
            raise Refusal("npc-unread", line=name)
        added = WorldStatus(bearer=bearer, npc=npc.strip(), name=state.strip(), hidden=hidden, ends=ends)
        return AddStatus(status=added, reason=change.reason)

    def _lose(self, seat: SeatId, name: str, reason: str) -> Lose:
        asset = self._held(seat, name)
        return Lose(seat=seat, asset=asset.id, name=asset.name, reason=reason)

    def _revalue(self, seat: SeatId, typed: Asset, reason: str) -> Alter:
        if typed.value is None:
            raise Refusal("value-unread", name=typed.name)
        asset = self._held(seat, typed.name)
        return Alter(seat=seat, asset=asset.id, name=asset.name, trait="value", to=typed.value, reason=reason)

    def _held(self, seat: SeatId, name: str) -> Asset:
        """Of two with the very same name, either will do."""
        assets = {asset.name: asset for asset in self.game.character(seat).assets}
        if not (found := pick_by_name(name, {each: each for each in assets})):
            raise Refusal("not-on-sheet", name=name, holder=self.game.name_of(seat))
        return assets[found]
