"""A forum's blank, a sheet that is pasted again, and the files that either may come in."""

import re
from io import BytesIO

import pytest
from PIL import Image

from rules.core.basics import limits
from tests.support.fate import colony_sheet
from tests.support.files import picture, word_file
from tests.support.island import apply, blank, new_game
from tgbot.playground.client import split
from tgbot.playground.standin import server_error


@pytest.fixture
async def people(table):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group)
    await anna.presses("Вступить", where=table.group)
    return gm, anna


@pytest.fixture
async def returned(people):
    gm, anna = people
    await anna.says(blank("Бэтмен", assets="плащ", statuses="богач", backstory="Жил в пещере."))
    await anna.says("", photo=b"portrait")
    await anna.presses("Отправить")
    await gm.presses("На доработку")
    await gm.says("Не та эпоха.")
    await anna.presses("Доработать лист")
    return people


async def test_a_text_with_no_label_is_kept_and_the_name_is_asked(people):
    gm, anna = people
    await anna.says("Рыжая, из порта.\nБежала от мужа.")
    assert re.search("сохранил это в предыстории.*Как зовут", anna.last_message, re.S)
    await anna.says("https://example.org/mary")
    await anna.says("Мэри")
    await anna.says("ром")
    await anna.presses("Пропустить", "Пропустить")
    await anna.says("свой бриг")
    await anna.presses("Отправить")
    assert re.search("Имя: Мэри\n.*Бежала от мужа.\n\nhttps://example.org/mary", gm.last_message, re.S)


async def test_a_blank_in_several_messages_adds_up(people):
    _, anna = people
    await anna.says("Имя: Мэри\nВозраст: 24")
    await anna.says("Страсть: ром\nЦель: бриг\nИнвентарь: сабля, фляга.")
    await anna.says("Биография: Бежала.")
    assert "сабля, фляга\nАмбиция: бриг\nПредыстория:\nВозраст: 24\n\nБежала." in anna.last_message


async def test_a_returned_sheet_shows_the_gms_note_and_is_replaced_by_a_whole_new_one(returned):
    gm, anna = returned
    assert "Мастер просит: Не та эпоха." in anna.last_message
    await anna.says("Имя: Томас\nСтрасти: карты\nАктивы: нож\nАмбиция: покой\nПредыстория: Жил в порту.")
    assert re.search("заменено новым текстом:\nЖил в пещере.*Имя: Томас.*Не та эпоха", anna.news, re.S)
    gm.catch_up()
    await anna.presses("Отправить")
    assert re.search("Томас.*карты.*нож.*покой.*Жил в порту", gm.news, re.S)
    assert not re.search("Бэтмен|плащ|богач|пещере", gm.news)
    assert [each.photo for each in gm.messages if each.photo] == [b"portrait"] * 2


async def test_part_of_a_returned_sheet_changes_only_its_own_fields(returned):
    _, anna = returned
    pasted = await anna.says("Имя: Тмоас\nСтатусы: нет")
    await anna.edits(pasted, "Имя: Томас\nСтатусы: нет")
    await anna.presses("Изменить", "Имя")
    await anna.says("Страсть: карты")
    assert "Имя: Томас\nСтрасти: карты\nАктивы: плащ\nАмбиция: стать губернатором\nПредыстория:\nЖил в" in anna.news


async def test_a_bad_field_in_a_sheet_pasted_again_is_asked_for(returned):
    _, anna = returned
    await anna.says("Имя: Томас\nАктивы: галеон (250)")
    assert not anna.find("Отправить")
    await anna.says("галеон (50)")
    assert re.search(r"Томас.*галеон \(50\).*богач", anna.news, re.S)


async def test_a_long_sheet_pasted_again_is_read_whole_and_once(returned):
    gm, anna = returned
    for part in split(blank("Томас", backstory=" ".join(f"День {number}." for number in range(900)))):
        await anna.says(part)
    gm.catch_up()
    await anna.presses("Отправить")
    assert re.findall(r"День\s+(\d+)|пещере", gm.news) == [str(number) for number in range(900)]


async def test_a_colony_keeps_what_it_has_no_field_for_from_all_but_its_player_and_the_gm(table):
    gm, irma, boris = table.person("Мастер"), table.person("Ирма"), table.person("Борис")
    await new_game(gm, table.group, rules="fate")
    await apply(boris, table.group, colony_sheet("Венера", "Горы"))
    await gm.presses("Принять")
    await apply(irma, table.group, colony_sheet("Марс", "Плато") + "\nТайна: мы беглые")
    await gm.presses("На доработку")
    await gm.says("Кто капитан?")
    await irma.presses("Доработать лист")
    await irma.says("Правитель: Ода\nПролы +1")
    assert re.search("Капитан: Ода.*Пролы\\s\\+1.*Тайна: мы беглые.*Кто капитан", irma.last_message, re.S)
    await irma.presses("Отправить")
    assert "Тайна: мы беглые" in gm.last_message
    await gm.presses("Принять")
    for command in ("/sheet", "/find беглые"):
        await irma.says(command)
        assert "мы беглые" in irma.news
    for command in ("/world", "/history", "/find тайна"):
        await boris.says(command)
    assert "беглые" not in boris.ever_shown + table.group.ever_shown


async def test_several_lines_are_no_captains_name(table):
    gm, irma = table.person("Мастер"), table.person("Ирма")
    await new_game(gm, table.group, rules="fate")
    await irma.presses("Вступить", where=table.group)
    await irma.says("Марс")
    await irma.says("Ода\nвтайне служит врагу")
    assert re.search("Кто её капитан.*одна короткая строка", irma.last_message, re.S)


async def test_a_sheet_in_a_word_table_keeps_its_italics_and_names_the_picture_left_behind(people):
    def build(document):
        table = document.add_table(0, 2)
        for row in (("Имя", "Мэри"), ("Страсть", "ром"), ("Повадки", "тихая"), ("Цель", "бриг"), ("Биография", "")):
            for cell, text in zip(table.add_row().cells, row, strict=True):
                cell.text = text
        table.cell(4, 1).paragraphs[0].add_run("Бежала.").italic = True
        document.add_picture(BytesIO(picture()))

    gm, anna = people
    await anna.says("", document=("Анкета.DOCX", word_file(build=build)))
    assert "только текст" in anna.last_message
    await anna.presses("Отправить")
    assert re.search(r"Мэри.*ром.*бриг.*Повадки \| тихая\n\nБежала.", gm.last_message, re.S)
    assert [each["length"] for each in gm.last.entities if each["type"] == "italic"] == [len("Бежала.")]


async def test_a_word_document_is_read_after_a_command(party):
    await party.anna.says("/act", document=("ход.docx", word_file("Выхожу в море.", "Цель: уплыть")))
    assert re.search("Выхожу в море.*уплыть", party.anna.last_message, re.S)


async def test_a_picture_sent_as_a_file_reaches_the_gm_as_a_photo_in_its_place(table, people):
    gm, anna = people
    await anna.says("", document=("портрет.png", picture(mode="RGBA", size=(6000, 20))))
    await anna.says(blank("Мэри"))
    await anna.says("", photo=b"map")
    await table.restart()
    table.telegram.fail(server_error(), method="getFile")
    await anna.presses("Отправить")
    portrait, other = (each.photo for each in gm.messages if each.photo)
    assert (Image.open(BytesIO(portrait)).size, other) == ((2560, 129), b"map")


async def test_a_picture_that_cannot_be_shown_names_the_cause(party):
    anna = party.anna
    await anna.says("/act Раз.")
    for content, cause in (
        (picture("JPEG", size=(400, 300))[:-900], "не открывается"),
        (b"not a picture", "не открывается"),
        (picture(mode="1", size=(6000, 6000), colour=0), "больше 30 мегапикселей"),
        (bytes(limits.LARGE_FILE_BYTES + 1), "больше 10 МБ"),
    ):
        await anna.says("", document=("вид.jpg", content))
        assert cause in anna.last_message
    await anna.says("Два.")
    assert "Записано: 8 знаков" in anna.last_message
