"""Plays a long Island campaign through the rules, the announcer, the commit and delivery. Only Telegram is left out.

It is a program of its own, so that an earlier release can run its own copy. Its arguments are the URL of
Redis, the number of turns, and the ids of the group, the GM and the players. It stops once the last turn's rulings are
in the outbox.
"""

import asyncio
import itertools
import sys
from datetime import timedelta
from functools import partial
from random import Random

from rules.core.basics import effort
from rules.core.dice import Dice
from rules.core.running.founding import NewGame, found
from rules.core.state.action import Stage
from rules.core.state.game import Place
from rules.core.turn.batch import DraftResult, SendResults, SendRulings
from rules.core.turn.filing import FileAction
from rules.core.turn.joining import Join, SubmitSheet
from rules.core.turn.turn import ClosePhase, OpenTurn
from rules.island.actions.consequence import MeetHarm
from rules.island.actions.leaving import EndCharacter
from rules.island.actions.roll import CastDie
from rules.island.actions.ruling import DraftRuling
from rules.island.ruleset import ISLAND
from rules.island.sheets.approval import AcceptCharacter, Payment
from rules.island.state.action import IslandPlan, IslandResult, IslandRuling
from rules.island.state.change import AddStatus, AddStress, Attached, DropStatus, Gain, Lose, When
from rules.island.state.harm import Reply
from rules.island.state.sheet import Asset, Character, Ending, Passion
from rules.island.state.world import Bearer, WorldStatus
from states.server.clock import Clock
from states.server.database import Database, connect
from states.store import Store
from states.stored.prose import Part, Prose, Text
from tests.bench.russian import Writer
from tgbot.playground.standin import BOT_USERNAME
from tgbot.registry import bot_config
from tgbot.runtime.announcer import announce
from tgbot.telegram.outgoing import sender
from tgbot.telegram.outgoing.delivery import Delivery

NAMES = ("Анна", "Борис", "Вера", "Глеб", "Дарья", "Егор", "Жанна", "Захар")
HEIR, DEATH = "Игнат", 3
"""The last player's character dies as this turn ends, and the heir takes the seat."""
COMMON, ONLY_ON_TURN_1, SECRET = "губернатор", "треска", "заговор"
"""The secret is in every action and result but the first player's."""
APART = ("шторм", "таверна", "пушка")
"""Each is in a third of the actions and results. They are together only on turn 1."""
_MOST_ASSETS, _MOST_STATUSES = 6, 24


class RepeatableDice(Dice):
    """They fall alike in every release, however many ids it draws between them."""

    def __init__(self, seed):
        super().__init__(Random(seed))
        self._faces = Random(0)

    def roll(self, seed, roll_id, salt, sides, index):
        return self._faces.randint(1, sides)


class LongGame:
    def __init__(self, db, dice, group, gm, players):
        self.dice, self.group, self.gm, self.players = dice, group, gm, dict(enumerate(players, 1))
        self.woken = {}
        self.store = Store(db, Clock(), dice, partial(announce, bot_config(BOT_USERNAME)), self.woken.update)
        self.delivery = Delivery(None, db, Clock(), None, {})
        self.writer, self.apart, self.game = Writer(0), itertools.cycle(APART), None

    async def play(self, turns):
        for stage in (self._gather, *[self._until_the_rolls, self._from_the_rolls] * (turns - 1)):
            await self._commit(stage)
            self.delivery.wake({address: [] for address in self.woken})
            await self.delivery.tasks.idle()
        await self._commit(self._until_the_rolls)

    async def _commit(self, stage):
        async def work(unit):
            self.unit, self.game = unit, self.game and await unit.game(self.game.id)
            await stage()

        await self.store.run(self.dice.token(), Clock().now(), work)

    async def _do(self, user, command):
        self.game = await self.unit.play(self.game, command, user)

    def _save(self, text):
        return self.unit.save_prose(self.game.id, Prose(parts=(Part(body=Text(text=text), message=1000),)))

    def _story(self, length, seat):
        first = (ONLY_ON_TURN_1, *APART) if (self.game.play.turn.number, seat) == (1, 1) else ()
        return self.writer.text(length, COMMON, next(self.apart), *[SECRET] * (seat != 1), *first)

    async def _gather(self):
        outcome = found(ISLAND, NewGame("Игра", "ru", "Europe/Moscow", Place(chat=self.group), self.gm), 0, self.dice)
        await self.unit.create(outcome, self.gm)
        self.game = outcome.game
        for seat, player in self.players.items():
            (await self.unit.person(player)).profile.telegram_language = "ru"
            await self._do(player, Join(f"Игрок {seat}"))
            await self._enter(seat, NAMES[seat - 1])

    async def _enter(self, seat, name):
        assets = [Asset(name=self.writer.phrase(3), value=5) for _ in range(3)]
        texts = {"ambition": self._save(self.writer.phrase(8)), "backstory": self._save(self.writer.text(2000))}
        sheet = Character(name=name, passions=[Passion(name="ром")], assets=assets, **texts)
        await self._do(self.players[seat], SubmitSheet(sheet))
        await self._do(self.gm, AcceptCharacter(seat, self.game.play.applications[seat].version, Payment.GIFT, 40))

    async def _until_the_rolls(self):
        await self._do(self.gm, OpenTurn(self.game.next_turn, self._save(self.writer.text(2000)), timedelta(days=2)))
        for seat, player in [*self.players.items()] * 2:
            plan = IslandPlan(description=self._save(self._story(2000, seat)), goal=self._save(self.writer.phrase(7)))
            await self._do(player, FileAction(plan))
        await self._do(self.gm, ClosePhase(self.game.play.turn.number))
        for action in self.game.play.at_stage(Stage.FILED):
            await self._do(self.gm, DraftRuling(action.id, action.version, IslandRuling(risk="risky", effect="high")))
        await self._do(self.gm, SendRulings(self.game.versions.rulings))

    async def _from_the_rolls(self):
        for wait in list(self.game.play.waits.values()):
            await self._do(self.players[wait.seat], CastDie(wait.id))
            await self._do(self.gm, DraftResult(wait.subject, self._result(self.game.play.actions[wait.subject])))
        await self._do(self.gm, SendResults(self.game.versions.results))
        for wait in list(self.game.play.waits.values()):
            await self._do(self.players[wait.seat], MeetHarm(wait.id, Reply.ACCEPT))
        if self.game.play.turn.number == DEATH:
            await self._do(self.gm, EndCharacter(len(NAMES), self.game.play.sheets[len(NAMES)].id, Ending.DIED))
            await self._enter(len(NAMES), HEIR)

    def _result(self, action):
        """What the GM typed is stored whole, beside the pieces that were cut from it."""
        seat, harmed = action.seat, action.roll.consequence
        pieces = {"text": self._story(750 if harmed else 1000, seat)}
        changes = [Attached(when=When.RESULT, change=each) for each in self._changes(action)]
        if harmed:
            pieces |= {"consequence": self.writer.text(170), "weakened": self.writer.text(80)}
            changes.append(Attached(when=When.CONSEQUENCE, change=AddStress(seat=seat, amount=10)))
        pieces["source"] = "\n\n".join([*pieces.values(), *(each.change.kind for each in changes)])
        return IslandResult(changes=changes, **{field: self._save(text) for field, text in pieces.items()})

    def _changes(self, action):
        """Sheets and the world fill up, and then lose their oldest entry for each new one."""
        seat, play = action.seat, self.game.play
        sheet, statuses = play.sheets[seat], list(play.statuses.values())
        if action.number == 2 and sheet.stress >= 20:
            yield AddStress(seat=seat, amount=-20)
        if action.number == 1 and (play.turn.number + seat) % 2:
            yield Gain(seat=seat, asset=Asset(name=self.writer.phrase(3), value=10))
            if len(sheet.assets) >= _MOST_ASSETS:
                yield Lose(seat=seat, asset=sheet.assets[0].id, name=sheet.assets[0].name)
        if (action.number, seat) == (1, 1):
            yield AddStatus(status=WorldStatus(bearer=Bearer.NPC, npc="Капитан", name=self.writer.phrase(3)))
            if len(statuses) >= _MOST_STATUSES:
                yield DropStatus(status=statuses[0].id, name=statuses[0].title)


async def main(url, turns, group, gm, *players):
    ids = itertools.count(1_000_000)

    async def accept(*_, **__):
        return {"message_id": next(ids)}

    sender.call, effort.BUDGET = accept, sys.maxsize  # Its stages cannot be run twice.
    async with connect(url) as redis:
        await LongGame(Database(redis, Clock()), RepeatableDice(turns), group, gm, players).play(turns)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], *map(int, sys.argv[2:])))
