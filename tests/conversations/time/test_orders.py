"""Standing orders, and being away."""

import pytest

from rules.core.turn.joining import SetAway
from rules.core.turn.people import GiveOrder
from tests.support.fate import FateBench
from tests.support.island import (
    act,
    draft_action,
    open_turn,
    rule,
    stress_of,
)
from tests.support.rules import BORIS


async def test_standing_orders_remove_both_waits(party):
    gm, anna, _ = party
    await anna.says("/orders")
    await anna.presses("Бросать сразу: Нет", "Да", "Стресс на сопротивление", "30")
    party.table.dice.load(1)
    await party.rule_annas_action(stress=10)
    await gm.presses("Писать отписки")
    await gm.writes("Шторм.\nПоследствие: течь\nЕсли ослабит: брызги")
    await gm.presses("Разослать отписки")
    assert await stress_of(anna) == 30
    assert "Бросить кубик" not in anna.ever_shown
    await open_turn(gm)


async def test_an_order_to_roll_waits_for_an_ally_and_no_longer(party):
    gm, anna, boris = party
    await anna.says("/orders")
    await anna.presses("Бросать сразу: Нет", "Да")
    await draft_action(anna)
    await anna.presses("Союзники", "Борис", "Готово", "Отправить")
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Разослать оценки")
    assert anna.find("Бросить кубик")
    await boris.presses("Отказаться")
    assert "Ждём отписку" in anna.last_message


@pytest.mark.parametrize("before_the_ruling", [True, False])
async def test_nobody_waits_for_a_player_who_is_away(party, before_the_ruling):
    gm, anna, _ = party
    await act(anna, stress=10)
    await gm.says("/close")
    await rule(gm)
    moves = [anna.says("/away"), gm.presses("Разослать оценки")]
    for move in moves if before_the_ruling else moves[::-1]:
        await move
    assert not (await party.table.game(gm)).play.waits
    assert await stress_of(anna) == 10


@pytest.mark.parametrize("away", [False, True])
@pytest.mark.parametrize(("dice", "spent"), [((3, 2, 2, 2), 1), ((3, 2, 3, 3), 0), ((4, 4, 1, 1), 0)])
def test_a_colony_invokes_by_its_orders_only_if_that_avoids_the_consequence(dice, spent, away):
    bench = FateBench()
    bench.do(BORIS, GiveOrder("avoid", 1))
    bench.do(BORIS, SetAway(away))
    action = bench.attack(*dice)
    assert (3 - bench.solids(BORIS), bench.play.wait_on(action, BORIS) is None) == (spent, bool(spent or away))
