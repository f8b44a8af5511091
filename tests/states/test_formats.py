"""What an earlier release stored, backed up or sent still works."""

import json
from pathlib import Path

import pytest

from states import backup
from tests.support.chronicle import reads
from tests.support.fate import solids_of
from tests.support.island import sheet_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED = json.loads((FIXTURES / "format-1.json").read_text())


async def from_keys(table):
    redis = table.redis
    for key, typed in STORED["keys"].items():
        [(kind, value)] = typed.items()
        if kind == "hash":
            await redis.hset(key, mapping=value)
        elif kind in ("list", "set"):
            await (redis.rpush if kind == "list" else redis.sadd)(key, *value)
        else:
            await (redis.zadd if kind == "zset" else redis.set)(key, value)


async def from_backup(table):
    with (FIXTURES / "format-1.backup").open("rb") as file:
        await backup.restore(table.db, backup.read(file))


@pytest.mark.parametrize("load", [from_keys, from_backup])
async def test_games_of_format_1_are_played_on(table, load):
    gm, anna, boris, lead, irma = people = [
        table.person(name) for name in ("Мастер", "Анна", "Борис", "Ведущий", "Ирма")
    ]
    for person in people:
        person.chat.started = True
    table.new_group("Звёзды")
    table.dice.secret()  # Or the seeded ids would be the stored ones again.
    await load(table)
    await table.db.check_format()
    await table.restart()
    assert "больше времени" in irma.last_message

    old = await anna.says("/help")
    await anna.taps(old, {"callback_data": STORED["buttons"]["roll"]})
    assert "Стресс: 30\nСтрасти: ром\nАктивы: старая лодка (20), карта (15)" in await sheet_of(anna)
    assert await reads(anna, ["Корабль пуст", "течь", "Ныряю за сундуком"]) == ["1.1.1", "2.1.1"]
    await boris.says("/start")
    await boris.taps(boris.last, {"callback_data": STORED["buttons"]["done"]})
    await boris.presses("Назад")
    assert "Недописанный черновик." in boris.last_message
    await gm.says("/start")
    assert gm.find("Писать отписки")

    await table.waits(days=1)
    await lead.says("/turn")
    await lead.presses("Решить по умолчанию", "Готово", "Сутки", "Опубликовать")
    assert "ход 2" in irma.last_message
    assert await solids_of(irma) == 3
