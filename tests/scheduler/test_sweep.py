import asyncio

from rules.core.turn.timers import RunTimers
from tests.support.island import new_game, open_turn


async def test_the_apscheduler_job_closes_the_phase(party, monkeypatch):
    table, closed = party.table, asyncio.Event()
    monkeypatch.setattr(table.app.store, "_wake", lambda _: closed.set())
    table.clock.advance(days=2)
    async with table.app.sweep.scheduled():
        await asyncio.wait_for(closed.wait(), 10)
    assert (await table.game(party.gm)).play.turn.phase == "reaction"


async def test_any_number_of_sweeps_and_restarts_close_a_phase_once(party):
    party.table.clock.advance(days=2)
    await asyncio.gather(*(party.table.app.sweep.run() for _ in range(5)))
    await party.table.restart()
    await party.table.waits(seconds=1)
    assert party.events().count("PhaseClosed") == 1


async def test_a_timer_that_fails_pauses_its_own_game_alone_and_tells_the_gm(party, monkeypatch):
    table, other = party.table, party.table.person("Другой")
    await new_game(other, table.new_group("Гавань"))
    await open_turn(other)
    cursed, run = (await table.game(party.gm)).id, RunTimers.apply

    def fail_in_one_game(self, move):
        assert move.game.id != cursed
        run(self, move)

    with monkeypatch.context() as patch:
        patch.setattr(RunTimers, "apply", fail_in_one_game)
        await table.waits(days=2)
    assert "поставил игру на паузу" in party.gm.last_message
    assert "Срок вышел" in other.news

    await party.gm.presses("Продолжить")
    await table.waits(seconds=1)
    assert "Срок вышел" in party.group.news


async def test_the_gm_pauses_and_resumes(party):
    await party.gm.says("/pause")
    assert "Пауза" in party.anna.last_message
    await party.table.waits(days=5)
    await party.gm.says("/resume")
    assert "Срок: ср, 30 декабря, 15:00" in party.anna.last_message
