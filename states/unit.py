"""One unit of work: all that an update or a timer reads and changes, until it is committed as a whole."""

import asyncio
from collections import ChainMap
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import datetime
from typing import Any, TypeVar, cast

from rules.core.basics import ProseId, Refusal, Token, UserId, effort
from rules.core.dice import Dice
from rules.core.kernel import Command
from rules.core.running.allowance import spend
from rules.core.running.engine import Outcome, decide
from rules.core.state import Game
from rules.core.turn.capacity import check_size
from rules.registry import RULE_SETS
from states.queues import outbox
from states.queues.outbox import Address, Mode, Outgoing, Queued, Tap, Woken
from states.recent import SHORT_TEXT, Recent
from states.server import codec, keys
from states.server.database import Commit, Database, Written
from states.stored import checkpoints, chronicle, games, heard, quota, texts
from states.stored.games import Snapshot
from states.stored.people import Person, Profile, load_profile
from states.stored.prose import Prose
from states.stored.quota import Quota
from states.upgrades.games import open_game
from states.upkeep import deleting, packing
from states.upkeep.footprint import Footprint, footprint_of

G = TypeVar("G", bound=Game)
V = TypeVar("V")

Announcer = Callable[["Unit", Outcome[Any]], Awaitable[None]]
"""Turns what happened into messages. It may read through the unit, and writes only by `Unit.send`."""


_MESSAGE = 8_000
"""What drawing one takes of the budget."""


class Overdue(Exception):
    """Timers of this game ran out before the unit's time, the last at `due`, and must be committed first."""

    def __init__(self, game_id: Token, due: datetime) -> None:
        self.game_id, self.due = game_id, due


class Unit:
    def __init__(
        self,
        db: Database,
        operation: str,
        now: datetime,
        dice: Dice,
        announce: Announcer,
        lock_of: Callable[[Token], asyncio.Lock] | None,
        recent: Recent,
        timers: bool = False,
    ) -> None:
        self.db, self.now, self.dice = db, now, dice
        self.commit = Commit(keys.done(operation))
        self.held = AsyncExitStack()
        self._queued: dict[Address, list[Queued]] = {}
        self.posted_to: set[Address] = set()
        """The addresses that get a new message, and not just an edit."""
        self.named: set[tuple[Address, str | None]] = set()
        """The names of the messages sent so far."""
        self.shown_waits: set[Token] = set()
        """The waits whose cards are among them."""
        self.afterwards: dict[tuple[Token, str], Callable[[Unit], Awaitable[None]]] = {}
        """By game and purpose, what is to be sent once all of the unit's commands are done."""
        self.speaker: UserId | None = None
        self.tap: Tap | None = None
        """The button that the speaker pressed in private."""
        self.quiet_hours = False
        self._heard: set[tuple[UserId, Token]] = set()
        self._rung: set[int] = set()
        self._operation, self._announce, self._lock_of, self._timers = operation, announce, lock_of, timers
        self._loaded: dict[Token, Snapshot | None] = {}
        self._recent = recent
        self._changed: dict[Token, Snapshot] = {}
        self._deleted: dict[Token, Footprint] = {}
        self.finished_a_turn = False
        self.first_game: Token | None = None
        self.played: list[str] = []
        """The names of the commands carried out, for the log."""
        self._told: set[Token] = set()
        self.announcing: Token | None = None
        """The game whose events are being turned into messages."""
        self._people: dict[UserId, Person] = {}
        self._quotas: dict[UserId, Quota] = {}
        self._new_prose: dict[tuple[Token, ProseId], Prose] = {}
        self._read_prose: dict[tuple[Token, ProseId], Prose] = {}

    def __str__(self) -> str:
        return f"{self._operation} in game {', '.join(self._loaded | self._changed) or 'none'}"

    async def game(self, game_id: Token) -> Game:
        if game_id not in self._changed and game_id not in self._loaded:
            if (
                not self._loaded and self._lock_of
            ):  # Only the first game is locked, so no two units wait for each other.
                await self.held.enter_async_context(self._lock_of(game_id))
            self.first_game = self.first_game or game_id
            if known := self._recent.games.get(game_id):
                effort.spend(len(known.stored))
            self._loaded[game_id] = known or await open_game(self.db, game_id)
        if game_id in self._deleted or not (snapshot := self._changed.get(game_id) or self._loaded[game_id]):
            raise Refusal("no-such-game")
        overdue = [due for due in snapshot.game.timers if due <= self.now]
        if overdue and not self._timers and game_id not in self._changed:
            raise Overdue(game_id, max(overdue))
        return snapshot.game

    def view(self, game: Game, key: Hashable, make: Callable[[], V]) -> V:
        """Something that depends on the game and the key alone. It is made once for as long as the game is cached."""
        if not (snapshot := self._loaded.get(game.id)) or snapshot.game is not game:
            return make()
        if key not in snapshot.views:
            snapshot.views[key] = make()
        return cast(V, snapshot.views[key])

    async def play(self, game: G, command: Command[Any], by: UserId | None) -> G:
        """Carry out a command on the game as this unit has left it, and return the new game."""
        current = self._changed.get(game.id) or self._loaded[game.id]
        assert current
        before, scratch = cast(G, current.game), codec.load(type(game), current.stored)
        outcome = decide(RULE_SETS[game.rules], before, command, by, self.now, self.dice, scratch)
        snapshot = current.followed_by(outcome.game)
        room = await self.quota(before.gms[0])
        if not self._timers:
            check_size(before, len(current.stored.encode()), outcome.game, len(snapshot.stored.encode()))
            room.check(before, outcome.game, by, brings_text=bool(self._new_prose))
        if by in self._people and by not in before.gms and (outcome.events or outcome.records):
            self._count(self._people[by], before, outcome.game)
        if snapshot.stored != current.stored:
            self._changed[game.id] = snapshot
        self.played.append(type(command).__name__)
        checkpoints.follow(self.commit, current.game, outcome.game)
        await self._record(outcome)
        return outcome.game

    async def create(self, outcome: Outcome[Any], by: UserId) -> None:
        self._changed[outcome.game.id] = Snapshot(outcome.game, codec.dump(outcome.game), 0)
        await self._record(outcome)

    async def delete(self, game: Game) -> None:
        """Take a game that this unit has read, and not changed, out of Redis for good."""
        assert self._loaded[game.id]
        assert game.id not in self._changed
        self._deleted[game.id] = await footprint_of(self.db, game.id)
        await deleting.erase(self.db, self.commit, self._deleted[game.id], self._people)
        self.played.append("DeleteGame")

    async def quota(self, gm: UserId) -> Quota:
        if gm not in self._quotas:
            self._quotas[gm] = await quota.load(self.db, gm)
        return self._quotas[gm]

    async def person(self, user: UserId) -> Person:
        """The speaker's own record. Others' are read through `profile`."""
        if user not in self._people:
            stored = self._recent.users.pop(user) or await self.db.call("HGETALL", keys.user(user))
            self._people[user] = Person(user, stored)
        return self._people[user]

    def fields_in_memory(self, user: UserId) -> Mapping[str, str] | None:
        """Anyone's record, if it can be had without asking Redis."""
        return self._people[user].fields if user in self._people else self._recent.users.get(user)

    async def profile(self, user: UserId) -> Profile:
        if user in self._people:
            return self._people[user].profile
        return await load_profile(self.db, user)

    def save_prose(self, game_id: Token, prose: Prose) -> ProseId:
        """Give a text its id. It is stored if anything comes of it in the game."""
        prose_id = prose.id
        self._new_prose[game_id, prose_id] = prose
        return prose_id

    async def prose(self, game_id: Token, ids: Iterable[ProseId]) -> dict[ProseId, Prose]:
        wanted = set(ids)
        found = await self._find_prose(game_id, wanted)
        return {each: found[each] for each in wanted}

    async def _find_prose(self, game_id: Token, ids: set[ProseId]) -> dict[ProseId, Prose]:
        known, recent = ChainMap(self._new_prose, self._read_prose), self._recent.texts
        self._read_prose |= {(game_id, each): text for each in ids if (text := recent.get((game_id, each))) is not None}
        stored = await texts.load(self.db, game_id, [each for each in ids if (game_id, each) not in known])
        self._read_prose |= {(game_id, each): text for each, text in stored.items()}
        recent.update({(game_id, each): text for each, text in stored.items() if text.length <= SHORT_TEXT})
        return {each: known[game_id, each] for each in ids if (game_id, each) in known}

    def send(self, address: Address, message: Outgoing) -> None:
        """Of all that one unit sends a chat, only one message makes a sound."""
        effort.spend(_MESSAGE)
        hushed = self.quiet_hours and address.chat != self.speaker
        message.silent |= hushed or address.chat in self._rung or message.mode not in (Mode.POST, Mode.REDRAW)
        if not message.silent:
            self._rung.add(address.chat)
        message.id = f"{self._operation}#{len(self.commit.writes)}"
        message.at, message.reply = self.now, address.chat == self.speaker
        message.note_source(address, self.announcing, self.speaker)
        self.named.add((address, message.name))
        if self.announcing and address.chat > 0 and not message.reply and message.mode is Mode.POST:
            self._heard.add((address.chat, self.announcing))
        self._queued.setdefault(address, []).append(outbox.enqueue(self.commit, address, message))

    def wake(self, address: Address) -> None:
        """Have delivery try this outbox after the commit, though nothing is added to it."""
        self._queued.setdefault(address, [])

    @property
    def woken(self) -> Woken:
        begun = self.commit.begun
        return {to: queue if keys.outbox(str(to)) in begun else [] for to, queue in self._queued.items()}

    def finished(self) -> Commit:
        for game_id in self._loaded.keys() - self._changed.keys():
            games.expect(self.commit, game_id, self._loaded[game_id])
        for game_id, snapshot in self._changed.items():
            games.save(self.commit, self._loaded.get(game_id), snapshot)
        for (game_id, prose_id), prose in self._new_prose.items():
            if game_id in self._changed or game_id in self._told:
                self.commit.add("HSETNX", keys.prose(game_id), prose_id, codec.dump(prose))
        for game_id in self._told | self._changed.keys():
            old = self._loaded.get(game_id)
            new = self._changed.get(game_id, old)
            assert new
            quota.charge(self.commit, old, new, self._quotas[old.game.gms[0]] if old else None)
        for user, game_id in self._heard:
            heard.note(self.commit, user, game_id)
        for person in self._people.values():
            person.write(self.commit)
        return self.commit

    def update_cache(self, written: Written) -> None:
        """Cache the games and users as committed. If the commit did not happen now, drop the games from the cache."""
        if written is Written.NOW:
            self._recent.users.update({user: person.fields for user, person in self._people.items()})
        for game_id, snapshot in (self._loaded | self._changed).items():
            if snapshot and written is Written.NOW and game_id not in self._deleted:
                revision = snapshot.revision + (game_id in self._changed)
                self._recent.games.update({game_id: replace(snapshot, revision=revision)})
            else:
                self._recent.games.pop(game_id)
        for user in (user for found in self._deleted.values() for user in found.users):
            self._recent.users.pop(user)

    async def is_overtaken(self) -> bool:
        """Whether a game has changed or gone since this unit's copy of it was read."""
        return not all([await games.is_current(self.db, each) for each in self._loaded.values() if each])

    def _count(self, player: Person, before: Game, after: Game) -> None:
        text = sum(len(codec.dump(prose, brief=True)) for prose in self._new_prose.values())
        player.save_spent(after.id, spend(player.spent(after.id), before, after, player.user, text))

    async def _record(self, outcome: Outcome[Any]) -> None:
        game, before = outcome.game, outcome.before
        if outcome.events:
            self._told.add(game.id)
        if before and (game.ended or game.play.turn.number != before.play.turn.number):
            packing.ask(self.commit, game.id)
            self.finished_a_turn = True
        if outcome.records:
            self._told.add(game_id := outcome.game.id)
            found = await self._find_prose(game_id, {text for record in outcome.records for text in record.texts})
            for record in outcome.records:
                chronicle.append(self.commit, game_id, record, found)
        await self._announce(self, outcome)
