"""Nothing happens twice, whatever races, repeats or dies."""

import asyncio

import pytest
from redis import exceptions

from rules.core.basics import limits
from rules.core.turn.filing import FileAction
from rules.core.turn.turn import HandIn
from states.server import codec, keys
from states.server.database import Commit, Written
from states.stored import games
from tests.support.island import Party, act, apply, blank, draft_action, open_turn, stress_of
from tests.support.rules import plan
from tests.support.table import running_table

pytestmark = pytest.mark.on_both_stores


async def test_two_players_at_once_are_both_filed(party):
    for player in (party.anna, party.boris):
        await draft_action(player)
    for player in (party.anna, party.boris):
        party.table.telegram.tap(player.user, *player.button("Отправить"))
    await party.table.settle()
    assert [action.seat for action in (await party.table.game(party.gm)).play.actions.values()] in ([1, 2], [2, 1])


async def test_a_commit_on_a_stale_revision_runs_again(party):
    """Two stores share no lock, so only the revision stands between them."""
    table, game = party.table, await party.table.game(party.gm)
    both_have_read, runs = asyncio.Barrier(2), []

    async def file_as(player):
        async def work(unit):
            seen = await unit.game(game.id)
            runs.append(player)
            if len(runs) <= 2:
                await both_have_read.wait()
            await unit.play(seen, FileAction(plan()), player.id)

        await table.new_app().store.run(f"file:{player.id}", table.clock.now(), work)

    await asyncio.gather(file_as(party.anna), file_as(party.boris))
    assert (len(runs), len((await table.game(party.gm)).play.actions)) == (3, 2)


async def test_two_games_cannot_be_founded_in_one_group_at_once(table):
    for name in ("Первый", "Второй"):
        table.telegram.say(table.person(name).user, "/newgame island", chat=table.group.chat)
    await table.settle()
    assert (table.group.ever_shown.count("Набираем"), table.group.ever_shown.count("уже идёт игра")) == (1, 1)


async def test_a_tap_that_arrived_before_the_deadline_counts_though_the_sweep_comes_first(party):
    table = party.table
    await draft_action(party.anna)
    table.clock.advance(days=2, seconds=-1)
    table.telegram.tap(party.anna.user, *party.anna.button("Отправить"))
    await store_only(table)
    table.clock.advance(seconds=2)
    await table.app.sweep.run()
    await table.restart()
    await table.waits(seconds=0)
    assert party.events()[-2:] == ["ActionFiled", "PhaseClosed"]
    assert "Разведать корабль" in party.gm.last_message


async def test_a_tap_that_arrived_after_the_deadline_is_late_though_the_sweep_has_not_come(party):
    await draft_action(party.anna)
    party.table.clock.advance(days=2)
    await party.anna.presses("Отправить")
    await party.table.waits(seconds=1)
    assert party.events()[-2:] == ["PhaseClosed", "ActionFiled"]
    assert party.gm.find("Допустить")


async def test_a_late_tap_does_not_shut_out_a_punctual_one_still_in_the_queue(party):
    table = party.table
    for player in (party.anna, party.boris):
        await draft_action(player)
    table.clock.advance(days=2, seconds=-1)
    for _ in range(3):
        table.telegram.say(party.anna.user, "/help")
    for player in (party.anna, party.boris):
        table.telegram.tap(player.user, *player.button("Отправить"))
        await store_only(table)
        table.clock.advance(seconds=2)
    await table.restart()
    actions = (await table.game(party.gm)).play.actions.values()
    assert {action.seat: action.stage for action in actions} == {1: "filed", 2: "late"}


async def test_a_commit_whose_reply_is_lost_is_replayed_and_applies_once(party, monkeypatch):
    await party.rule_annas_action(stress=20)
    execute, replayed = party.table.redis.execute_command, set()

    async def lose_each_first_reply(*command, **options):
        reply = await execute(*command, **options)
        if command[0].startswith("EVAL") and command not in replayed:
            replayed.add(command)
            raise exceptions.ConnectionError
        return reply

    monkeypatch.setattr(party.table.redis, "execute_command", lose_each_first_reply)
    await party.anna.presses("Бросить кубик")
    assert party.anna.toast == ""
    assert await stress_of(party.anna) == 20
    assert party.events().count("DieCast") == 1
    assert party.gm.transcript().count("слово за вами") == 1
    assert len(replayed) > 3


async def test_an_operation_that_was_committed_is_not_committed_again(party):
    table, game = party.table, await party.table.game(party.gm)

    async def work(unit):
        await unit.play(await unit.game(game.id), FileAction(plan()), party.anna.id)

    for _ in range(2):
        await table.app.store.run("the same", table.clock.now(), work)
    assert len((await table.game(party.gm)).play.actions) == 1


async def test_work_that_fails_commits_none_of_itself(party):
    table, game = party.table, await party.table.game(party.gm)

    async def work(unit):
        await unit.play(await unit.game(game.id), HandIn(1), party.anna.id)
        raise RuntimeError

    with pytest.raises(RuntimeError):
        await table.app.store.run("doomed", table.clock.now(), work)
    assert await table.game(party.gm) == game
    assert await table.redis.scard(keys.OUTBOXES) == 0


async def test_a_failed_guard_writes_nothing_and_values_pass_through_untouched(table):
    commit, value = Commit("marker"), '{"id": 9007199254740993, "list": [], "text": "ё\\u0000🎲"}\x00🎲'
    commit.add("SET", "key", value)
    commit.expect("hash", "field", "expected")
    assert await table.db.write(commit) is Written.CONFLICT
    assert await table.redis.keys() == []
    await table.redis.hset("hash", "field", "expected")
    assert await table.db.write(commit) is Written.NOW
    assert await table.redis.get("key") == value


async def store_only(table):
    """Take the updates from Telegram and die before handling them."""
    doomed = table.new_app()
    doomed.worker.tasks.start = lambda work: work.close()
    await doomed.intake.poll(0)
    await doomed.intake.poll(0)


async def test_a_restart_at_every_step_changes_nothing_that_anyone_sees(table, redis):
    async def play(table):
        party = await Party.gather(table)
        await act(party.boris)
        await party.boris.presses("Действие 1", "Отозвать действие")
        await party.answer_annas_action("Шторм.\nПоследствие: течь\nЕсли ослабит: брызги", stress=20)
        await party.anna.presses("Ослабить")
        await open_turn(party.gm)
        return [screen.transcript() for screen in (party.group, *party)], await stress_of(party.anna)

    calm = await play(table)
    await redis.flushall()
    async with running_table(redis) as stormy:

        async def die_twice():
            await store_only(stormy)
            committing = stormy.new_app()
            committing.store._wake = lambda _: None
            await committing.worker.accept([], table.clock.now())
            await committing.idle()
            stormy.app = stormy.new_app()
            await stormy.app.resume()
            await stormy.app.idle()

        stormy.settle = die_twice
        assert await play(stormy) == calm


async def test_every_stored_record_carries_its_format(party):
    await act(party.anna)
    game, redis = await party.table.game(party.gm), party.table.redis
    stored = [
        await redis.hget(keys.game(game.id), "snapshot"),
        *await redis.hvals(keys.prose(game.id)),
        *await redis.hvals(keys.user(party.anna.id)),
        *await redis.lrange(keys.chronicle(game.id, 1), 0, -1),
    ]
    assert all(record.startswith(f"{codec.FORMAT}:{{") for record in stored)


async def test_data_of_a_newer_format_is_refused_untouched(table):
    await table.redis.set(keys.FORMAT, codec.FORMAT + 1)
    with pytest.raises(codec.NewerFormat):
        await table.db.check_format()
    assert await table.redis.get(keys.FORMAT) == str(codec.FORMAT + 1)


async def test_the_snapshot_holds_no_prose_and_no_finished_turn(party):
    sizes = []
    for _ in range(3):
        await party.answer_annas_action("Длинная отписка. " * 100, die=90)
        game = await party.table.game(party.gm)
        assert "отписка" not in (await games.load(party.table.db, game.id)).stored
        await open_turn(party.gm)
        sizes.append(len((await games.load(party.table.db, game.id)).stored))
    assert len(set(sizes)) == 1


async def test_a_game_at_its_size_limit_takes_no_more_but_timers_and_removals_go_through(party, monkeypatch):
    await act(party.anna)
    await act(party.boris)
    vera = party.table.person("Вера")
    await vera.presses("Вступить", where=party.group)
    monkeypatch.setattr(limits, "SNAPSHOT_BYTES", 1)
    await apply(vera, party.group, blank("Вера"))
    assert "весь отведённый им объём" in vera.last_message
    await party.boris.presses("Действие 1", "Отозвать действие")
    await party.table.waits(days=2)
    assert "1 действие от 1 игрока" in party.gm.news
