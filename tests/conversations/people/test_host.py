"""The bot's host: becoming one, and deciding who may create games."""

import dataclasses

import pytest

from states.server import keys
from states.stored import games, host
from states.upkeep.inventory import take_stock


async def open_link(person, renew=False):
    link = await host.link(person.table.db, "bot", renew)
    await person.says("/start " + link.partition("start=")[2])
    return link


@pytest.fixture
def asking(table):
    table.config = dataclasses.replace(table.config, allowed_gms=None)
    table.app = table.new_app()
    return table


@pytest.fixture
async def owner(asking):
    await open_link(person := asking.person("Ольга"))
    return person


async def count_games(table):
    return len(await games.all_ids(table.db))


async def test_the_link_works_once_and_a_new_one_moves_the_host(asking):
    first, second = asking.person("Ольга"), asking.person("Пётр")
    await second.says("/start host_0123")
    assert "уже использована или заменена" in second.news
    link = await open_link(first)
    assert "Вы — владелец" in first.news
    assert await host.link(asking.db, "bot") is None, "start-up prints none any more"
    await second.says("/start " + link.partition("start=")[2])
    assert await host.host_id(asking.db) == first.id

    await first.says("/newgame island Остров", asking.group)
    assert await count_games(asking) == 1
    await open_link(second, renew=True)
    assert (await host.host_id(asking.db), "теперь не вы" in first.news) == (second.id, True)
    await first.says("/host")
    assert "только для владельца" in first.news


async def test_a_stranger_asks_once_is_allowed_by_a_tap_and_can_be_stopped_again(asking, owner):
    gm = asking.person("Глеб <b>")
    for _ in range(3):
        await gm.says("/newgame island Остров", asking.group)
    assert "Я спросил владельца" in asking.group.last_message
    assert (owner.ever_shown.count("первую — в группе"), await count_games(asking)) == (1, 0)
    assert "Глеб <b>" in owner.last_message

    await owner.presses("Разрешить")
    assert "разрешил вам вести игры" in asking.group.last_message
    await gm.presses("Остров", where=asking.group)
    assert (await asking.game(gm)).title == "Остров"

    await owner.says("/host")
    await owner.taps(owner.last, owner.last.keyboard[0][0])
    await owner.presses("Отозвать разрешение")
    await gm.says("/newgame fate", other := asking.new_group("Вторая"))
    assert ("не разрешил" in other.last_message, await count_games(asking)) == (True, 1)
    await gm.says("/start")
    assert "Остров" in gm.last_message, "the game that they have goes on"


async def test_one_who_is_refused_is_told_and_cannot_ask_again(asking, owner):
    gm = asking.person("Глеб")
    await gm.says("/newgame", asking.group)
    allow = owner.button("Разрешить")
    await gm.says("/start")
    await gm.taps(gm.last, allow[1])
    assert "только для владельца" in gm.toast
    await owner.presses("Отказать")
    assert "не разрешил вам вести" in asking.group.last_message
    owner.catch_up()
    await gm.says("/newgame", asking.group)
    assert owner.news == ""


async def test_requests_are_bounded_and_run_out(asking, owner):
    for number in range(host.MOST_REQUESTS + 1):
        await asking.person(f"Гость {number}").says("/newgame", asking.group)
    assert "слишком много заявок" in asking.group.last_message
    assert owner.ever_shown.count("первую — в группе") == host.MOST_REQUESTS
    await asking.waits(days=8)
    await asking.person("Поздний").says("/newgame", asking.group)
    assert await asking.redis.hlen(keys.PERMITS) == 1


async def test_a_request_made_before_there_is_a_host_waits_for_one(asking):
    await asking.person("Глеб").says("/newgame own", asking.group)
    assert "пока не назначен" in asking.group.last_message
    await open_link(owner := asking.person("Ольга"))
    assert owner.labels == ["Разрешить", "Отказать"]


async def test_a_list_of_ids_asks_nobody_and_lets_the_host_through(table):
    table.config = dataclasses.replace(table.config, allowed_gms=frozenset({1}))
    await table.restart()
    await open_link(owner := table.person("Ольга"))
    await table.person("Глеб").says("/newgame own", table.group)
    assert ("ваш номер" in table.group.last_message, "первую — в группе" in owner.ever_shown) == (True, False)
    await owner.says("/newgame own", table.group)
    assert await count_games(table) == 1


async def test_whoever_leads_a_stored_game_stays_allowed_and_their_players_do_not_become_so(party):
    table = party.table
    table.config = dataclasses.replace(table.config, allowed_gms=None)
    await table.restart()
    await take_stock(table.db, asking=True)
    await party.anna.says("/newgame fate", table.new_group("Вторая"))
    await party.gm.says("/newgame fate", table.new_group("Третья"))
    assert [await games.count_led(table.db, each.id) for each in (party.anna, party.gm)] == [0, 2]


async def test_a_group_holds_one_offer_however_often_it_is_asked(table):
    gm = table.person("Глеб")
    for _ in range(3):
        await gm.says("/newgame", table.group)
    assert len(await table.redis.keys(keys.offer("*"))) == 1


async def test_a_host_who_asked_before_opening_the_link_is_not_asked_about_themselves(asking):
    owner = asking.person("Ольга")
    await owner.says("/newgame own", asking.group)
    await open_link(owner)
    assert not owner.find("Отказать")
    await owner.taps(asking.group.last, asking.group.last.keyboard[0][0])
    assert await count_games(asking) == 1


async def test_a_gm_who_never_had_to_ask_is_listed_by_name(party):
    await open_link(owner := party.table.person("Ольга"))
    await owner.says("/host")
    assert owner.labels == [f"0 МБ · {party.gm.user.name}"]
