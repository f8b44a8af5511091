"""Redis fills up, fails over, or comes back without its last commits."""

import asyncio

from rules.core.state.record import Kind
from states.server import codec, keys
from states.stored.prose import Prose
from tests.chaos.audit import written
from tests.chaos.play import STRESS, Island
from tests.support.island import open_turn
from tests.support.processes import until

_LONGEST_FULL = 1
"""Seconds. It can be longer than a lease."""


async def redis_full(stage):
    await stage.mid_flight()
    await stage.db.call("CONFIG", "SET", "maxmemory", 1)
    await asyncio.sleep(stage.random.random() * _LONGEST_FULL)
    await stage.db.call("CONFIG", "SET", "maxmemory", 0)


async def redis_failed_over(stage):
    async def following():
        [primary, replica] = [await each.info("replication") for each in (stage.redis, stage.follower.client)]
        return replica["master_link_status"] == "up" and replica["master_replid"] == primary["master_replid"]

    await stage.db.call("PING")
    await until(following)
    await stage.mid_flight()
    stage.proxy.strand(stage.follower.socket)


async def redis_lost_commits(stage):
    """What is lost is an action in a game on the side, so the audit of the two main games need forgive nothing.

    The bot has that action in memory. It must forget it, and take the one that the player then files in its place.
    """
    await until(stage.nothing_due)
    await until(stage.drained)
    game = SideGame(stage)
    await game.gather()
    await open_turn(game.gm, game.marker(game.group, game.player), "60d")
    length = stage.server.written
    await game.file()
    epoch = await stage.db.call("GET", keys.EPOCH)
    await stage.server.go_back(length)
    kept = await game.file()

    assert await stage.db.call("GET", keys.EPOCH) != epoch, "an epoch outlived its commits"
    stored = await stage.game(game.gm)
    texts = [action.plan.description for action in stored.play.actions.values()]
    rows = await stage.db.call("HMGET", keys.prose(stored.id), *texts)
    assert [codec.load(Prose, row).body.text for row in rows] == [kept], "a lost action came back"
    assert (await written(stage, stored.id, 1))[Kind.ACTION] == 1


class SideGame(Island):
    """Played in the middle of a fault, so it sets off no other."""

    def __init__(self, stage):
        super().__init__(stage, f"side{len(stage.side_games)}x")
        stage.side_games.append(self)
        self.telegram, self.player = stage.telegram, self.players[0]
        self.players = [self.player]
        self.gm.table = self.player.table = self

    async def settle(self):
        await until(self.stage.drained)

    async def file(self):
        await self.player.says("/act")
        await self.player.writes(story := self.marker(self.player))
        await self.player.says(self.marker(self.player))
        await self.player.says(str(STRESS))
        await self.player.presses("Отправить")
        return story
