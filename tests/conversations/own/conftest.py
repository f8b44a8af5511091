"""A game under the preset that shows the economy off."""

import pytest

from tests.support.island import open_turn
from tests.support.own import own_game

ROME = "Держава: Рим\nВера: Солнце\nТорговля: 4\nВойна: 2"


@pytest.fixture
async def empire(table):
    gm, anna, boris = await own_game(
        table, "Империя", ROME, ROME.replace("Рим", "Тир").replace("Вера: Солнце", "вера луна")
    )
    await open_turn(gm)
    return gm, anna, boris
