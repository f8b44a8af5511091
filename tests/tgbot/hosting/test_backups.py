import gzip
import io
import itertools
from pathlib import Path

import pytest

from states import backup
from states.backup.file import LEFT_OUT
from states.server import codec, keys
from states.server.clock import Clock
from states.server.lease import Lease
from states.stored import games
from tests.support.island import stress_of
from tgbot.runtime.redis_access import open_database
from tgbot.runtime.settings import Settings

KEPT = Path(__file__).parents[2] / "fixtures/format-1.backup"


async def contents(redis):
    read = {"string": redis.get, "hash": redis.hgetall, "set": redis.smembers, "stream": redis.xrange}
    read |= {
        "list": lambda key: redis.lrange(key, 0, -1),
        "zset": lambda key: redis.zrange(key, 0, -1, withscores=True),
    }
    found = {key: await read[await redis.type(key)](key) for key in await redis.keys() if key not in LEFT_OUT}
    return {
        key: (value, await redis.ttl(key) > 0) for key, value in found.items() if value != [] and "done:" not in key
    }


async def test_a_game_comes_back_whole_with_what_was_still_in_its_queues(party, turnkeeper):
    table, anna = party.table, party.anna
    table.telegram.block(party.boris.user)
    await party.gm.says("/extend 1h")
    await party.rule_annas_action(stress=20)
    table.telegram.tap(anna.user, *anna.button("Бросить кубик"))
    table.app.worker.tasks.start = lambda work: work.close()
    await table.settle()
    before = await contents(table.redis)

    assert (await turnkeeper("backup", "games"))[1].startswith("Games backed up: 1.")
    assert Path("games").stat().st_mode & 0o777 == 0o600  # noqa: ASYNC240
    await table.redis.flushall()
    assert (await turnkeeper("restore", "games"))[1].startswith("Games restored: 1")
    after, game = await contents(table.redis), keys.game((await table.game(anna)).id)
    assert (after.keys(), {key for key in before if after[key] != before[key]}) == (before.keys(), {game}), "new dice"
    await table.restart()
    assert await stress_of(anna) == 20


@pytest.mark.parametrize("scripts_before", range(1, 5))
async def test_a_backup_is_of_one_moment_though_play_goes_on(party, monkeypatch, scripts_before):
    table, file, db = party.table, io.BytesIO(), party.table.db.impatient()
    table.db = await Lease(table.db).take()
    await table.restart()
    script, count = db.script, itertools.count(1)

    async def and_play_on(*arguments):
        found = await script(*arguments)
        if next(count) == scripts_before:
            await party.roll_annas_action(die=50)
        return found

    monkeypatch.setattr(db, "script", and_play_on)
    monkeypatch.setattr("states.backup.writing._KEYS_AT_ONCE", 2)
    await backup.write(db, file, table.clock.now())
    assert len((await table.game(party.gm)).play.actions) == 1
    after = await contents(table.redis)
    await backup.restore(db, io.BytesIO(file.getvalue()))
    assert await contents(table.redis) == after


async def test_an_empty_redis_never_replaces_a_good_backup(party, turnkeeper, tmp_path):
    await turnkeeper("backup", "games")
    good = (tmp_path / "games").read_bytes()
    await party.table.redis.flushall()
    code, said = await turnkeeper("backup", "games")
    assert (code, "no games" in said, (tmp_path / "games").read_bytes()) == (1, True, good)
    assert await turnkeeper("backup", "-") == (1, b"")


async def test_a_user_without_dangerous_commands_can_back_up_and_restore(party, turnkeeper, redis_url):
    redis = party.table.redis
    await redis.execute_command("ACL", "SETUSER", "modest", "on", ">word", "~*", "+@all", "-@dangerous")
    url = redis_url.replace("unix://", "unix://modest:word@")
    assert (await turnkeeper("backup", "games", REDIS_URL=url))[0] == 0
    assert (await turnkeeper("restore", "games", "--overwrite", REDIS_URL=url))[1].startswith("Games restored: 1")


async def test_dice_that_were_rolled_after_the_backup_are_new_ones_after_the_restore(party, turnkeeper):
    table, anna = party.table, party.anna
    await party.rule_annas_action(stress=20)
    await turnkeeper("backup", "before")
    await anna.presses("Бросить кубик")
    seen = (await table.game(anna)).dice.salts
    await turnkeeper("backup", "after")

    await turnkeeper("restore", "before", "--overwrite")
    await table.restart()
    await anna.says("/start")
    await anna.presses("К броску: действие 1", "Бросить кубик")
    [again] = (await table.game(anna)).play.actions.values()
    assert again.roll.throw.salt != seen[again.roll_id]

    await turnkeeper("restore", "after", "--overwrite")
    assert (await table.game(anna)).dice.salts == seen, "a roll that was made stays as it fell"


async def test_a_restore_that_runs_out_of_room_changes_nothing(party, turnkeeper):
    redis = party.table.redis
    await redis.hset(keys.prose((await party.table.game(party.gm)).id), mapping=dict.fromkeys(range(100), "x" * 50000))
    await turnkeeper("backup", "games")
    before = await contents(redis)
    await redis.config_set("maxmemory", (await redis.info("memory"))["used_memory"] + 2_000_000)
    try:
        code, said = await turnkeeper("restore", "games", "--overwrite")
    finally:
        await redis.config_set("maxmemory", 0)
    assert (code, "maxmemory" in said, await contents(redis)) == (1, True, before)


async def test_a_backup_that_fails_leaves_the_last_one_and_no_litter(party, turnkeeper, monkeypatch, tmp_path):
    async def disk_full(_, file, __):
        file.write(b"half")
        raise OSError(28, "No space left on device")

    (tmp_path / "games").write_text("the last one")
    monkeypatch.setattr(backup.folder, "write", disk_full)
    assert await turnkeeper("backup", "games") == (
        1,
        "Cannot write games: No space left on device. No backup was made.\n",
    )
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("games", "the last one")]


def repacked(change):
    return gzip.compress(change(gzip.decompress(KEPT.read_bytes())))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "damaged"),
        (b'{"format": 1, "title": "An export"}', "not a Turnkeeper backup"),
        (KEPT.read_bytes()[:-9], "damaged"),
        (KEPT.read_bytes()[:999] + b"?" + KEPT.read_bytes()[1000:], "damaged"),
        (repacked(lambda text: text.rsplit(b"\n", 2)[0]), "damaged"),
        (repacked(lambda text: text.replace(b'"tk:due"', b'"other"')), "damaged"),
        (repacked(lambda text: text.replace(b'"format":1', b'"format":99', 1)), "Upgrade Turnkeeper"),
    ],
    ids=range(7),
)
async def test_a_damaged_or_newer_file_is_refused_and_changes_nothing(redis, turnkeeper, content, cause):
    await redis.set("tk:game:old", "as it was")
    code, said = await turnkeeper("restore", "-", "--overwrite", stdin=content or b"\n")
    assert (code, said.count("\n"), await redis.keys()) == (1, 1, ["tk:game:old"])
    assert cause in said


async def test_games_are_replaced_only_when_asked_and_never_under_a_running_bot(party, turnkeeper):
    redis, lease = party.table.redis, Lease(party.table.db)
    await redis.set("another-program", "its own")
    await lease.take()
    before = await contents(redis)
    assert "Stop it" in (await turnkeeper("restore", str(KEPT), "--overwrite"))[1]
    assert await contents(redis) == before
    await lease.release()
    assert "Add --overwrite" in (await turnkeeper("restore", str(KEPT)))[1]

    await party.gm.says("/newgame fate", party.table.new_group("Третья"))
    assert (await turnkeeper("restore", str(KEPT), "--overwrite"))[0] == 0
    assert (len(await games.all_ids(party.table.db)), await redis.get("another-program")) == (2, "its own")


async def test_a_database_of_a_newer_format_is_refused_untouched_by_every_command(redis, turnkeeper):
    await redis.set(keys.FORMAT, codec.FORMAT + 1)
    for command in (("backup", "games"), ("restore", str(KEPT)), ("set-aside",), ("doctor",)):
        code, said = await turnkeeper(*command)
        assert (code, "Upgrade Turnkeeper" in said, await redis.keys()) == (1, True, [keys.FORMAT])
    await turnkeeper("restore", str(KEPT), "--overwrite")
    assert await redis.get(keys.FORMAT) == "1", "but an old backup is the way back"


async def test_a_game_that_cannot_be_opened_is_named_and_costs_the_others_nothing(party, turnkeeper):
    await party.table.redis.hset(keys.game("broken"), mapping={"revision": 1, "rules": "island", "snapshot": "1:{"})
    for command in (("backup", "games"), ("restore", "games", "--overwrite")):
        code, said = await turnkeeper(*command)
        assert (code, said.endswith("as they are: broken.\n")) == (0, True)
    assert await stress_of(party.anna) == 0


async def test_a_private_redis_is_backed_up_beside_its_bot_or_without_one(turnkeeper):
    assert "There are no games" in (await turnkeeper("backup", "games", REDIS_URL=""))[1]
    assert (await turnkeeper("restore", str(KEPT), REDIS_URL=""))[0] == 0
    assert gzip.decompress((await turnkeeper("backup", "-", REDIS_URL=""))[1]).count(b'"key":"tk:game:') == 2
    async with open_database(Settings(), Clock()):
        assert "backed up: 2" in (await turnkeeper("backup", "games", REDIS_URL=""))[1]
        assert "Stop it" in (await turnkeeper("restore", "games", "--overwrite", REDIS_URL=""))[1]


async def test_a_restore_leaves_the_host_and_their_choices_as_they_are(party, turnkeeper):
    redis = party.table.redis
    await redis.hset(keys.HOST, "user", 1)
    await turnkeeper("backup", "games")
    await redis.hset(keys.HOST, "user", 2)
    await redis.hset(keys.PERMITS, 1, "refused")
    await turnkeeper("restore", "games", "--overwrite")
    assert (await redis.hgetall(keys.HOST), await redis.hgetall(keys.PERMITS)) == ({"user": "2"}, {"1": "refused"})
