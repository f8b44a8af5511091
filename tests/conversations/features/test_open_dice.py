"""`/roll` and `/r`: who rolls, who reads it, and that every roll can be checked."""

import json
import re

import pytest

from rules.core.dice import derive
from tests.support.chronicle import export, reads
from tests.support.island import new_game, open_turn
from tests.support.own import own_game
from tgbot.chronicle.exports.proof import Export
from tgbot.chronicle.exports.verify import check
from tgbot.telegram.outgoing.group_replies import MOST_FOR_TOPIC

RULES = "Лист\nИмя\nСила: 3\nРок: 7, только мастер"


async def verified(person):
    report = check(Export.model_validate_json(json.dumps((await export(person))[1])))
    assert not report.mismatches
    return report.matching


async def test_a_roll_in_the_group_names_its_roller_and_is_everyones(party):
    gm, anna, boris = party
    party.table.dice.load(5, 1, 6, 3)
    await anna.says("/r 4d6kh3+1 <b>лезу</b> & прыгаю", party.group)
    assert "Анна бросает 4d6kh3 + 1\n<b>лезу</b> & прыгаю\n🎲 [5, (1), 6, 3] + 1 = 15" in party.group.last_message
    assert not anna.news
    await gm.says("/roll 4dF # погода", party.group)
    assert "Мастер (мастер) бросает 4dF\nпогода" in party.group.last_message
    for reader in party:
        assert await reads(reader, ["Анна: броски", "прыгаю", "[5, (1), 6, 3]", "погода"]) == ["1.open.1", "1.open.2"]
    await boris.says("/find прыгаю")
    assert "Анна" in boris.last_message


async def test_a_private_roll_is_for_its_roller_and_the_gm_and_can_be_checked(party):
    gm, anna, boris = party
    await anna.says("/r 3d6! + 8d10s7 крадусь")
    assert "видите только вы и мастер\nкрадусь" in anna.news
    assert "Анна бросает 3d6! + 8d10>=7 в личном чате\nкрадусь" in gm.last_message
    await gm.says("/r 6x 4d6kh3 засада")
    await gm.says("/close")
    await open_turn(gm)
    await reads(gm, ["крадусь", "засада"])
    await reads(anna, ["крадусь"], ["засада"])
    await reads(boris, never=["крадусь", "засада"])
    assert [await verified(each) for each in party] == [8, 2, 0]
    assert not re.search("крадусь|засада", party.group.ever_shown + boris.ever_shown)


@pytest.mark.parametrize("rules", ["island", "fate", "own"])
async def test_a_roll_before_the_first_turn_can_be_checked_at_once(table, rules):
    gm = table.person("Мастер")
    await new_game(gm, table.group, "Игра", rules)
    await gm.says("/r d1000", table.group)
    total, roll_id, salt, seed = re.search(
        r"= (\d+)\n.*бросок (\S+), соль (\w+)\nЗерно: (\w+)", table.group.last_message
    ).groups()
    assert derive(seed, roll_id, salt, 1000) == int(total)
    await gm.says("/r d6")
    assert await verified(gm) == 2


async def test_a_figure_counts_only_in_private_and_only_if_its_player_knows_it(table):
    gm, anna = await own_game(table, RULES, "Имя: Анна")
    table.dice.load(4, 2)
    await anna.says("/r 2d6 + сила ломаю дверь")
    assert "ломаю дверь\n🎲 [4, 2] + 3 = 9" in anna.news
    await anna.says("/r 2d6 + Сила", table.group)
    assert "только в личном чате" in table.group.last_message
    await anna.says("/r 2d6 + Рок")
    assert "Броска не было" in anna.news
    assert await reads(gm, ["ломаю дверь"]) == ["0.1.free.1"]


async def test_whoever_cannot_roll_in_the_group_is_told_why(party):
    group = party.group
    await party.table.person("Зевака").says("/r d20", group)
    assert "только игроки и мастера" in group.last_message
    await party.gm.says("/r d20", group, anonymous=True)
    assert "от своего имени" in group.last_message
    await party.anna.says("/r", group)
    assert "после команды" in group.last_message
    await party.anna.says("/r 2d6 +", group)
    assert "2d6 +" in group.last_message
    assert await reads(party.gm) == []


async def test_a_flood_of_rolls_loses_none(party):
    for number in range(MOST_FOR_TOPIC + 2):
        party.table.telegram.say(party.anna.user, f"/r d6 раз_{number}", chat=party.group.chat)
    await party.table.settle()
    assert len(re.findall(r"раз_\d+", "\n".join(each.text for each in party.group.messages))) == MOST_FOR_TOPIC + 2


async def test_an_edit_never_rolls_again(party):
    anna = party.anna
    for where in (None, party.group):
        await anna.edits(await anna.says("/r d20 атака", where), "/r d20+5 атака")
    mistyped = await anna.says("/r d20+")
    await anna.edits(mistyped, "/r d20+1")
    await anna.edits(mistyped, "/r d20+2")
    assert await reads(anna, ["d20 + 1"], ["d20 + 5", "d20 + 2"]) == ["1.1.free.1", "1.open.1", "1.1.free.2"]


async def test_a_roll_in_the_middle_of_a_draft_leads_back_to_it(party):
    anna = party.anna
    await anna.says("/ask Глубоко ли")
    await anna.says("/r d20")
    assert "🎲" in anna.news
    await anna.says("/r")
    await anna.presses("2d4-5")
    await anna.says("у рифа?")
    await anna.presses("Готово", "Отправить")
    assert re.search(r"Глубоко ли\s+у рифа\?", party.gm.last_message)
    assert not anna.find("d100")


async def test_the_largest_roll_fits_in_the_chat(party):
    party.table.dice.load(*[1000] * 1000)
    await party.anna.says("/r 100d1000!>=2 " + "слово " * 600, party.group)
    assert "= 1000" in "".join(each.text for each in party.group.messages[-4:])
    await party.anna.says("/r 20x 5d1000! " + "слово " * 600)
    assert party.anna.news.count("соль") == 20
    await reads(party.anna, ["100d1000"])


async def test_a_replayed_update_rolls_once(party):
    telegram = party.table.telegram
    telegram.say(party.anna.user, "/r d20", chat=party.group.chat)
    await party.table.app.intake.poll(0)
    await party.table.app.idle()
    assert telegram.pending, "it is not confirmed yet, so the restarted bot gets it again"
    await party.table.restart()
    assert await reads(party.anna) == ["1.open.1"]


async def test_a_roll_from_another_topic_lands_in_the_games_own_and_says_so(table):
    gm, forum = table.person("Мастер"), table.new_group("Клуб", forum=True)
    await new_game(gm, forum, "Север", thread=7)
    await gm.says("/r d20", forum, thread=9)
    latest = {each.thread: each.text for each in forum.messages}
    assert "бросает d20" in latest[7]
    assert "в теме игры" in latest[9]


async def test_a_roll_that_asks_to_be_secret_is_not_made_in_the_group(party):
    await party.anna.says("/r 2d6 тайно", party.group)
    assert "я не бросал" in party.group.last_message
    await party.anna.says("/r 2d6 ищу тайный ход", party.group)
    assert "бросает 2d6" in party.group.last_message
