"""Whole requests, sheets and deadlines, typed as people type them."""

import re
from datetime import timedelta

import pytest

from tests.support.fakes import START
from tests.support.fate import colony_sheet
from tests.support.island import new_game, open_turn
from tgbot.playground.client import split

SEA = "Ночью выхожу в море.\nЦель: разведать корабль"


async def test_a_pasted_request_goes_straight_to_the_preview(party):
    anna = party.anna
    await anna.says("/act")
    await anna.says(f"{SEA}\nактивы: Лодка\nстресс +20\nПротив: борис\nОфф: завтра буду без связи")
    assert re.search("выхожу в море.*без связи.*разведать корабль.*20.*Борис.*старая лодка", anna.last_message, re.S)
    await anna.presses("Отправить")
    [action] = (await party.table.game(anna)).play.actions.values()
    assert (action.plan.stress, len(action.plan.assets), action.plan.target) == (20, 1, 2)


async def test_each_action_of_a_paste_gets_its_own_preview_and_one_too_many_stays_a_draft(party):
    anna = party.anna
    await anna.says(
        f"/act Действие 1\n{SEA}\n\nДействие 2: Отдых\nПью в таверне.\n\nДействие 3\nСплю.\nЦель: выспаться"
    )
    assert "После отправки покажу следующее: Действие 2" in anna.last_message
    await anna.presses("Отправить")
    assert re.search("следующее действие.*Отдых.*Пью в таверне", anna.last_message, re.S)
    await anna.presses("Отправить")
    assert re.search("уже заявлены.*осталось черновиком", anna.last_message)
    assert [each.plan.rest for each in (await party.table.game(anna)).play.request(1)] == [False, True]
    await anna.says("/start")
    assert "неотправленный черновик" in anna.last_message


async def test_an_asset_that_is_not_on_the_sheet_is_named_and_the_rest_is_kept(party):
    anna = party.anna
    await anna.says("/act Палю из пушки.\nЦель: потопить корабль\nАктивы: пушка, лодка")
    assert "На вашем листе нет «пушка»" in anna.last_message
    assert "✅ старая лодка (20)" in anna.labels
    await anna.presses("Готово")
    assert re.search("Палю из пушки.*потопить корабль", anna.last_message, re.S)

    await party.boris.says("/act Палю из пушки.\nЦель: потопить корабль\nАктивы: пушка")
    assert re.search("пропущено: пушка.*потопить корабль", party.boris.last_message, re.S)


async def test_prose_that_only_mentions_a_goal_is_asked_for_one_as_usual(party):
    await party.anna.says("/act")
    await party.anna.writes("Томас знал: цель близка.\n- Цель оправдывает средства, - сказал он.")
    assert "Какова цель?" in party.anna.last_message


async def test_a_player_can_say_that_a_form_was_only_prose(party):
    anna, letter = party.anna, "Читаю записку.\nЦель: губернатор\nСтресс: 5"
    await anna.says(f"/act {letter}")
    await anna.presses("Это просто текст, не разбирать")
    assert letter in anna.last_message
    await anna.writes("Сжигаю её.")
    assert "Какова цель?" in anna.last_message


async def test_a_request_that_the_client_split_is_read_whole_and_in_order(party):
    anna, story = party.anna, " ".join(f"Волна {number}." for number in range(900))
    await anna.says("/act")
    for part in split(f"{story}\nЦель: доплыть\n\nДействие 2\n{story}\nЦель: вернуться\nСтресс: 10"):
        await anna.says(part)
    await anna.presses("Отправить", "Отправить")
    await party.gm.says("/close")
    assert re.findall(r"Волна\s+(\d+)", party.gm.news) == [str(number) for number in range(900)]
    assert [each.plan.stress for each in (await party.table.game(anna)).play.request(1)] == [0, 10]


async def test_fields_sent_later_and_an_edit_join_the_paste(party):
    anna = party.anna
    await anna.says("/act")
    pasted = await anna.says(SEA)
    await anna.says("Стресс: 30")
    await anna.edits(pasted, SEA.replace("корабль", "риф"))
    assert re.search("разведать риф.*30", anna.last_message, re.S)


async def test_a_fate_request_asks_only_for_what_it_lacks(table):
    gm, irma = table.person("Мастер"), table.person("Irma", "en")
    await new_game(gm, table.group, rules="fate")
    await gm.says("/map Побережье: Горы, Белые Горы")
    await irma.presses("Вступить", where=table.group)
    await irma.says(colony_sheet("Марс", "побережье", "Шахтёры, вдовы; Упрямцы", "Буры (Пролы), +2 под землёй"))
    assert "Regions: Побережье" in irma.last_message
    await irma.presses("Send")
    await gm.presses("Принять")
    await open_turn(gm)

    await irma.says(
        "/act Роем.\nЗадача: найти воду\nЦель: исследовать\nРегион: горы\nТехнологии: буры\nВызовы: шахтеры, вдовы"
    )
    await irma.presses("Proles -1", "Send")
    play = (await table.game(gm)).play
    [plan] = (action.plan for action in play.actions.values())
    assert (plan.approach.goal, play.regions[plan.region].name) == ("explore", "Горы")
    assert (len(plan.technologies), [play.aspects[each].name for each in plan.invokes]) == (1, ["Шахтёры, вдовы"])


@pytest.mark.parametrize(
    ("typed", "question", "answer", "shown"),
    [
        ("завтра", "Во сколько?", "в 8 вечера", "24 декабря, 20:00"),
        ("01/05 20:00", "по-разному", None, "5 января, 20:00"),
        ("48", "часов или дней", "48ч", "25 декабря, 15:00"),
    ],
)
async def test_a_deadline_is_asked_about_and_shown_back_before_it_is_used(table, typed, question, answer, shown):
    gm = table.person("Мастер")
    await new_game(gm, table.group)
    await gm.says("/turn")
    await gm.writes("Парус.")
    await gm.says(typed)
    assert question in gm.last_message
    await (gm.says(answer) if answer else gm.presses(gm.labels[0]))
    assert shown in gm.last_message
    await gm.presses("Опубликовать")
    assert shown in table.group.news


async def test_an_extension_to_a_date_waits_for_a_tap(party):
    gm = party.gm
    await gm.says("/extend до вс 21:00")
    assert (await party.table.game(gm)).play.turn.deadline == START + timedelta(days=2)
    await gm.presses("вс, 27 декабря, 21:00 (Москва)")
    assert "27 декабря, 21:00" in party.anna.last_message
    await gm.says("/extend завтра в 9")
    await gm.presses(gm.labels[0])
    assert "не позже нынешнего" in gm.last_message


async def test_a_story_in_several_messages_and_a_correction_at_the_preview(party):
    anna = party.anna
    await anna.says("/act Описание: Выхожу в море.")
    await anna.says("Гребу к рифу.")
    await anna.says("Цель: доплыть\nСтресс: 20")
    await anna.says("Стресс: 30")
    assert re.search("дважды.*20.*доплыть.*30", anna.last_message, re.S)
    await anna.says("Светает.")
    assert "Выхожу в море.\n\nГребу к рифу.\n\nСветает." in anna.last_message


async def test_an_edit_of_a_paste_changes_the_action_even_once_it_is_filed(party):
    anna = party.anna
    pasted = await anna.says(f"/act {SEA}")
    await anna.presses("Отправить")
    await anna.edits(pasted, f"/act {SEA}\nСтресс: 40")
    [action] = (await party.table.game(anna)).play.actions.values()
    assert action.plan.stress == 40


@pytest.mark.parametrize(
    "story",
    [
        "Крадусь к форту.\nСтресс - плохой советчик.\nОтдых - для слабых.\nЛезу.",
        "Иду к форту.\nАктивы - это для богатых.\nПротивник - не дурак, думал он.",
        "Пишу письмо: жди меня.\nP.S. Люблю тебя, Мэри.\nЗапечатываю конверт.",
        "*вздыхает*",
    ],
)
async def test_a_story_keeps_the_lines_that_only_look_like_fields(party, story):
    _, anna, boris = party
    await anna.says(f"/act {story}\nЦель: форт\nАктивы - старая лодка.")
    assert story in anna.last_message
    assert "старая лодка (20)" in anna.last_message
    await boris.says(f"/act {story}")
    await boris.presses("Готово")
    await boris.says("форт")
    await boris.says("0")
    assert story in boris.last_message


async def test_a_note_alone_leaves_the_story_open_and_an_edit_keeps_what_was_added(party):
    anna = party.anna
    pasted = await anna.says("/act Иду к форту.\nОфф: буду поздно")
    await anna.says("Лезу на стену.")
    await anna.edits(pasted, "/act Бегу к форту.\nОфф: буду поздно")
    await anna.presses("Готово")
    await anna.says("форт")
    await anna.presses("Готово")
    await anna.says("0")
    assert re.search("Бегу к форту.\n\nЛезу на стену.*буду поздно", anna.last_message, re.S)


async def test_a_story_typed_after_its_fields_is_added_to_at_the_preview(party):
    anna = party.anna
    await anna.says("/act Цель (если не заметят): разведать\nСтресс — 20 очков.")
    assert re.search("пропустил: если не заметят", anna.last_message)
    await anna.writes("Выхожу в море.")
    await anna.says("И ещё гребу.")
    assert "Выхожу в море.\n\nИ ещё гребу." in anna.last_message


@pytest.mark.parametrize("more", ["\nСтресс: много", "\nСтресс: 10\n\nДействие 2\nСплю.\nЦель: сон"])
async def test_an_edit_that_is_not_one_whole_action_leaves_the_filed_one_alone(party, more):
    anna = party.anna
    pasted = await anna.says(f"/act {SEA}\nСтресс: 10")
    await anna.presses("Отправить")
    filed = (await party.table.game(anna)).play.actions
    await anna.edits(pasted, f"/act {SEA}{more}")
    assert "осталась прежней" in anna.last_message
    assert (await party.table.game(anna)).play.actions == filed


async def test_a_field_sent_again_at_a_sheets_preview_replaces_it(party):
    vera = party.table.person("Вера")
    await vera.presses("Вступить", where=party.group)
    await vera.says("Имя: Вера\nСтрасти: ром\nАктивы: нож\nАмбиция: покой\nПредыстория: Сбежала.")
    await vera.says("Амбиция: власть\nВозраст: 30")
    assert re.search("Активы: нож\nАмбиция: власть\nПредыстория:\nСбежала.\n\nВозраст: 30\n", vera.last_message)


async def test_a_numbered_list_is_two_actions_and_a_numbered_goal_is_one_goal(party):
    anna = party.anna
    await anna.says("/act 1. Рублю лес.\n2. Строю плот.")
    await anna.says("1. брёвна\n2. дрова")
    assert re.search("Рублю лес.*брёвна.*дрова.*покажу следующее: 2. Строю плот", anna.last_message, re.S)
    assert anna.find("Это просто текст, не разбирать")
