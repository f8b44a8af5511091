"""The host lists games and deletes one, beside a running bot."""

import re

import pytest

from states.server import keys
from states.upkeep import inventory
from tests.support.island import act, new_game
from tests.support.traces import traces


async def id_of(party):
    return (await party.table.game(party.gm)).id


async def deliver(table):
    """As the bot does when its next renewal of the lease finds the nudge."""
    assert await table.redis.exists(keys.NUDGE)
    await table.app.resume()
    await table.settle()


async def test_games_are_listed_biggest_first_with_harmless_titles(party, turnkeeper):
    big = await id_of(party)
    await new_game(party.gm, party.table.new_group("Другая"), "Тихая\x1b[2J")
    code, said = await turnkeeper("games")
    _, first, second, total = said.splitlines()
    assert code == 0
    assert re.fullmatch(rf"{big} +\d+\.\d kB +live +island +1 +3 +Солёный берег", first)
    assert "Тихая" in second
    assert "\x1b" not in said
    assert total.startswith("Games: 2.")


@pytest.mark.parametrize("game_id", ["nothing", "*", "", "1"])
async def test_only_the_id_of_a_game_deletes_anything(party, turnkeeper, game_id):
    code, said = await turnkeeper("delete-game", game_id, "--yes", "--live")
    assert (code, "There is no game" in said) == (1, True)
    assert await party.table.game(party.gm)


async def test_a_live_game_needs_its_flag_and_any_game_a_confirmation(party, turnkeeper):
    game_id = await id_of(party)
    code, said = await turnkeeper("delete-game", game_id, "--yes")
    assert (code, "Add --live" in said) == (1, True)
    await party.gm.says("/endgame")
    await party.gm.presses("Завершить игру")
    for answer in ("n\n", "\n", ""):
        code, said = await turnkeeper("delete-game", game_id, stdin=answer)
        assert (code, "Солёный берег" in said) == (1, True)
    assert await party.table.game(party.gm)
    assert (await turnkeeper("delete-game", game_id, stdin="y\n"))[0] == 0
    assert await turnkeeper("games") == (0, "There are no games.\n")


async def test_deleting_a_live_game_frees_its_group_and_timers_and_tells_its_people(party, turnkeeper):
    table, game_id = party.table, await id_of(party)
    await party.anna.says("/act недописанное")
    assert (await turnkeeper("delete-game", game_id, "--live", "--yes"))[0] == 0
    assert await traces(table.redis, game_id, "недописанное") == []
    await deliver(table)
    assert all("Владелец бота удалил игру «Солёный берег»" in each.last_message for each in (*party, party.group))
    await new_game(party.gm, party.group, "Новая")
    assert (await table.game(party.gm)).title == "Новая"


@pytest.mark.parametrize("then", ["text", "tap", "timer"])
async def test_a_bot_that_still_has_the_game_in_memory_neither_fails_nor_writes_it_back(
    party, turnkeeper, caplog, then
):
    table, anna, game_id = party.table, party.anna, await id_of(party)
    await act(anna)
    await anna.says("/start")
    post = anna.button("Вводная")
    await anna.says("/act недописанное")
    await turnkeeper("delete-game", game_id, "--live", "--yes")
    await deliver(table)
    assert table.app.store.recent.games.get(game_id)
    if then == "text":
        await anna.says("продолжение")
        assert "возвращаю ваш текст" in anna.news
    elif then == "tap":
        await anna.taps(*post)
        assert "Такой игры нет" in anna.toast
    else:
        table.clock.advance(days=3)
        await table.app.store.run_timers(game_id, table.clock.now())
    assert [key for key in await traces(table.redis, game_id) if not key.startswith(keys.done(""))] == []
    assert not [each for each in caplog.records if each.levelname == "ERROR"]


async def test_a_move_made_during_the_deletion_goes_too(party):
    table, game_id, attempts = party.table, await id_of(party), []

    async def meanwhile(commit, found):
        attempts.append(found)
        if len(attempts) == 1:
            await party.play_turn("исход")

    await inventory.delete(table.db, game_id, meanwhile)
    assert (len(attempts), await traces(table.redis, game_id)) == (2, [])


@pytest.mark.parametrize(
    "damage",
    [("HSET", "snapshot", "2:{"), ("HSET", "rules", "chess"), ("HDEL", "revision"), ("SET", "junk"), ("DEL",)],
    ids=str,
)
async def test_a_damaged_game_is_listed_and_can_be_deleted(party, turnkeeper, damage):
    table, game_id = party.table, await id_of(party)
    await table.redis.execute_command(damage[0], keys.game(game_id), *damage[1:])
    assert re.search(rf"{game_id} .* live, damaged", (await turnkeeper("games"))[1])
    assert (await turnkeeper("delete-game", game_id, "--yes"))[0] == 1
    assert (await turnkeeper("delete-game", game_id, "--yes", "--live"))[0] == 0
    await deliver(table)
    assert await traces(table.redis, game_id) == []


async def test_a_game_can_be_deleted_while_redis_is_full(party, turnkeeper):
    redis, game = party.table.redis, await party.table.game(party.gm)
    await redis.config_set("maxmemory", 1)
    try:
        assert (await turnkeeper("games"))[0] == 0
        assert (await turnkeeper("delete-game", game.id, "--live", "--yes"))[0] == 0
    finally:
        await redis.config_set("maxmemory", 0)
    assert not await redis.exists(keys.game(game.id))
