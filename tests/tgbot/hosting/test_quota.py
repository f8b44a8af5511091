"""The bound on all of one GM's games together."""

import pytest

from rules.core.basics import limits
from states.server import keys
from states.stored import host, quota
from states.upkeep import footprint
from states.upkeep.inventory import take_stock
from tests.support.island import act, open_turn
from tests.support.released import open_released

LONG = "Длинная заметка номер {}. " + "Слово за словом. " * 230


@pytest.fixture
async def owner(party, monkeypatch):
    monkeypatch.setattr(limits, "GM_BYTES", 1_000_000)
    person = party.table.person("Ольга")
    await person.says("/start " + (await host.link(party.table.db, "bot")).partition("start=")[2])
    return person


async def used(party):
    return (await quota.load(party.table.db, party.gm.id)).used


async def note(gm, number):
    await gm.says("/note " + LONG.format(number))
    await gm.presses("Сохранить")


async def fill(party):
    await party.table.redis.hset(keys.quota(party.gm.id), "ended-game", 780_000 - await used(party))
    for number in range(100):
        await note(party.gm, number)
        if "Сохранить это негде" in party.gm.news + party.gm.toast:
            return number
    raise AssertionError("nothing was refused")


async def test_notes_stop_at_the_bound_after_two_warnings_and_the_host_can_raise_it(party, owner):
    number = await fill(party)
    assert 1_000_000 <= await used(party) < 1_050_000
    assert [party.gm.ever_shown.count(each) for each in ("⚠️ Ваши игры", "⛔")] == [1, 1]
    assert [owner.ever_shown.count(each) for each in ("заканчивается место", "закончилось место")] == [1, 1]
    assert "Длинная заметка" not in owner.ever_shown
    await party.gm.says("/newgame fate", group := party.table.new_group("Вторая"))
    assert "Сохранить это негде" in group.last_message

    more = owner.button("Увеличить до 2 МБ")
    await owner.taps(*more)
    await owner.taps(*more)
    assert (await quota.load(party.table.db, party.gm.id)).limit == 2_000_000
    await note(party.gm, number)
    assert "Сохранить это негде" not in party.gm.news + party.gm.toast


async def test_the_refused_note_is_not_lost(party, owner):
    number = await fill(party)
    assert f"номер {number}." in "".join((await party.table.redis.hgetall(keys.user(party.gm.id))).values())


async def test_turns_are_played_and_exported_until_the_reserve_too_is_gone(party, owner):
    gm, anna = party.gm, party.anna
    await fill(party)
    await party.play_turn("Ты доплыла.")
    assert "Ты доплыла" in anna.ever_shown
    assert (await party.table.game(gm)).play.turn.number == 2
    await gm.says("/export")
    assert any(each.document for each in gm.messages)

    assert gm.ever_shown.count("⛔") == 2, "each new turn reminds the GM"

    await party.answer_annas_action("Последняя.", die=90)
    await party.table.redis.hset(keys.quota(gm.id), "ended-game", 5_000_000)
    await open_turn(gm)
    await act(anna)
    assert "Сохранить это негде" in anna.toast + anna.news
    assert (await party.table.game(gm)).play.turn.number == 3
    assert not (await party.table.game(gm)).play.actions


async def test_the_count_is_near_what_redis_spends(party):
    for number in range(40):
        await note(party.gm, number)
    [own] = (await footprint.keys_by_game(party.table.db)).values()
    kept = {key for key in own if "checkpoints" not in key}
    assert await used(party) - limits.NEW_GAME_BYTES == pytest.approx(
        await footprint.size_of(party.table.db, kept), 0.3
    )


async def test_an_ended_game_counts_until_it_is_deleted(party, turnkeeper):
    game = await party.table.game(party.gm)
    await party.gm.says("/endgame")
    await party.gm.taps(party.gm.last, party.gm.last.keyboard[0][0])
    assert (await party.table.game(party.gm)).ended
    assert await used(party) > limits.NEW_GAME_BYTES
    await turnkeeper("delete-game", game.id, "--yes")
    assert await used(party) == 0


async def test_games_of_a_release_are_counted_and_none_is_stopped_by_the_upgrade(table, monkeypatch):
    monkeypatch.setattr(limits, "GM_BYTES", 50_000)
    await open_released(table, "format-2/own-midturn")
    await take_stock(table.db, asking=False)
    [gm] = await quota.payers(table.db)
    found = await quota.load(table.db, gm)
    assert limits.GM_BYTES < found.used < found.limit
