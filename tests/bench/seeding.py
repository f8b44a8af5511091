"""Games to measure on, played through the rules and the one commit, with no chat."""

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
from rules.island.actions.roll import CastDie
from rules.island.actions.ruling import DraftRuling
from rules.island.ruleset import ISLAND
from rules.island.sheets.approval import AcceptCharacter, Payment
from rules.island.state.action import IslandPlan, IslandResult, IslandRuling
from rules.island.state.sheet import Asset, Character, Passion
from states.queues.outbox import Address, Sent
from states.server import codec, keys
from states.server.clock import Clock
from states.server.database import Commit
from states.store import Store
from states.stored import games
from states.stored.prose import Prose, Text
from tgbot.playground.standin import BOT_USERNAME
from tgbot.registry import bot_config
from tgbot.runtime.announcer import announce

PARAGRAPH = "Ночью выхожу в море на старой лодке, и ветер крепчает с каждым часом. " * 4
DICE = Dice(Random(1))


def started(telegram, name):
    user = telegram.user(name)
    user.chat.started = True
    return user


class Campaign:
    def __init__(self, subject, players):
        self.subject, self.gm, self.announcing = subject, started(subject.telegram, "Мастер"), False
        self.players = [started(subject.telegram, f"Игрок {number}") for number in range(players)]
        effort.BUDGET = sys.maxsize  # What it commits cannot be run twice. The bot is another process.
        self.store = Store(subject.db, Clock(), DICE, self._announce, lambda _: None)

    async def play(self, turns, last):
        """Plays whole turns of one action each, and then `last` in the turn after them."""
        await self._commit(self._gather)
        for _ in range(turns):
            await self._commit(self._whole_turn)
        await self._commit(last)
        return self

    async def opened(self):
        await self._open(actions=0)

    async def half_filed(self):
        await self._open(actions=1)

    async def filed(self):
        await self._open(actions=2)

    async def ruled(self):
        await self._open(actions=2)
        await self._rule(announcing=True)

    async def _commit(self, work):
        async def with_unit(unit):
            self.unit = unit
            if hasattr(self, "game"):
                await unit.game(self.game.id)
            await work()

        await self.store.run(DICE.token(), Clock().now(), with_unit)

    async def _announce(self, unit, outcome):
        if self.announcing:
            await announce(bot_config(BOT_USERNAME), unit, outcome)

    async def _do(self, user, command):
        self.game = await self.unit.play(self.game, command, user.id)

    def _text(self):
        return self.unit.save_prose(self.game.id, Prose.of(Text(text=PARAGRAPH + DICE.token())))

    async def _gather(self):
        place = Place(chat=self.subject.telegram.group("Группа").id)
        outcome = found(ISLAND, NewGame("Игра", "ru", "Europe/Moscow", place, self.gm.id), 0, DICE)
        await self.unit.create(outcome, self.gm.id)
        self.game = outcome.game
        for seat, player in enumerate(self.players, 1):
            (await self.unit.person(player.id)).profile.telegram_language = "ru"
            assets = [Asset(name=name, value=5) for name in ("старая лодка", "мушкет", "знакомый контрабандист")]
            sheet = Character(name=player.name, passions=[Passion(name="ром")], assets=assets, ambition=self._text())
            await self._do(player, Join(player.name))
            await self._do(player, SubmitSheet(sheet))
            await self._do(self.gm, AcceptCharacter(seat, self.game.play.applications[seat].version, Payment.GIFT, 40))

    async def _open(self, actions):
        await self._do(self.gm, OpenTurn(self.game.next_turn, self._text(), timedelta(days=2)))
        for player in self.players * actions:
            await self._do(player, FileAction(IslandPlan(description=self._text(), goal=self._text())))

    async def _rule(self, announcing=False):
        await self._do(self.gm, ClosePhase(self.game.play.turn.number))
        for action in self.game.play.at_stage(Stage.FILED):
            await self._do(self.gm, DraftRuling(action.id, action.version, IslandRuling(risk="risky", effect="high")))
        self.announcing = announcing
        await self._do(self.gm, SendRulings(self.game.versions.rulings))

    async def _whole_turn(self):
        await self._open(actions=1)
        await self._rule()
        for wait in list(self.game.play.waits.values()):
            await self._do(self.players[wait.seat - 1], CastDie(wait.id))
            await self._do(self.gm, DraftResult(wait.subject, IslandResult(text=self._text())))
        await self._do(self.gm, SendResults(self.game.versions.results))


async def add_live_games(subject, count, deadline=None):
    """Copies of one game of four players and eight filed actions, each with its own id, group, people and status.

    Returns their GMs.
    """
    model = Campaign(subject, 4)
    await model.play(0, model.filed)
    stored, prose = model.game.model_dump_json(), await subject.db.call("HGETALL", keys.prose(model.game.id))
    copy = partial(_copy, subject.telegram, type(model.game), stored, prose, deadline)
    made = []
    for start in range(0, count, 100):
        batch = Commit(keys.done(DICE.token()))
        made += (copy(batch) for _ in range(min(100, count - start)))
        await subject.db.write(batch)
    return made


def _copy(telegram, game_type, stored, prose, deadline, batch):
    game, group = game_type.model_validate_json(stored), telegram.group("Группа")
    game.id, game.place, game.gms = DICE.token(), Place(chat=group.id), [started(telegram, "Мастер").id]
    for seat in game.seats.values():
        seat.user = started(telegram, "Игрок").id
    if deadline:
        game.play.turn.deadline, game.play.turn.reminder = deadline, None
    games.save(batch, None, games.Snapshot(game, codec.dump(game), 0))
    batch.add("HSET", keys.prose(game.id), *(each for pair in prose.items() for each in pair))
    status = Sent(chat=group.id, message=telegram.post(group, None).id, has_buttons=True, pinned=True)
    batch.add("SET", keys.sent(str(Address(group.id)), f"status:{game.id}"), codec.dump(status))
    return telegram.users[game.gms[0]]
