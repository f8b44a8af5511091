"""The turn as a document, and the document back again."""

import asyncio
import random
import re
import shutil
import subprocess

import docx.opc.constants
import pytest
from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from tests.support.batch import CREW, WordBatch, batch_file, crew_files, crew_rolls, drafted, last_file
from tests.support.island import act, new_game, open_turn, roll, rule, stress_of
from tests.support.notebook import note


async def texts(gm):
    return {number: body.text for number, body in (await drafted(gm)).items()}


def add_link(paragraph, words, url):
    link = OxmlElement("w:hyperlink")
    link.set(qn("r:id"), paragraph.part.relate_to(url, docx.opc.constants.RELATIONSHIP_TYPE.HYPERLINK, True))
    link.append(paragraph.add_run(words)._r)
    paragraph._p.append(link)


def write_formatted(file):
    paragraph = file.write(1, "Ты находишь ")
    paragraph.add_run("клад").bold = True
    paragraph.add_run(" и ")
    paragraph.add_run("карту").italic = True
    paragraph.add_run(", ")
    add_link(paragraph, "вот она", "https://example.org/map")
    file.write(2, "Шторм.\n\nТы выплываешь.\nстресс +10")
    file.write(2, "рана", "Последствие:")
    file.write(2, "царапина", "Если ослабит:")


async def check_formatted(gm, crew):
    first = (await drafted(gm))[1]
    assert first.text == "Ты находишь клад и карту, вот она"
    marked = [(span.kind, first.text[span.start : span.end]) for span in first.spans]
    assert marked == [("bold", "клад"), ("italic", "карту"), ("text_link", "вот она")]
    assert "❓" not in gm.news
    await gm.presses("Разослать отписки")
    assert "Шторм.\n\nТы выплываешь." in crew[1].ever_shown
    assert "рана" in crew[1].news
    await crew[1].presses("Принять последствие")
    assert await stress_of(crew[1]) == 10


async def test_each_action_stands_under_its_heading_with_all_that_the_gm_needs(table):
    gm, _ = await crew_rolls(table, 90, 10)
    await note(gm, "Боится воды.", "Томас Грей")
    file = await batch_file(gm)
    first, second = ("\n".join(each.text for each in file.under(number)) for number in (1, 2))
    assert [file.heading(number).text for number in (1, 2)] == ["1. Томас Грей", "2. Мария Кортес"]
    assert all(each in first for each in ("втайне от всех", "Цель 1", "Стресс", "рискованная", "90", "Боится воды."))
    assert first.endswith("Отписка: \nЗаметка: \nИзменения: ")
    assert "\nПоследствие: \nЕсли ослабит: " in second
    assert file.slot(0).text == "Вводная: "


async def test_formatting_and_change_lines_work_as_in_the_chat(table):
    gm, crew = await crew_rolls(table, 90, 10)
    write_formatted(file := await batch_file(gm))
    await file.sent_by(gm)
    await check_formatted(gm, crew)


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
async def test_the_document_survives_being_saved_by_libreoffice(table, tmp_path):
    gm, crew = await crew_rolls(table, 90, 10)
    write_formatted(file := await batch_file(gm))
    (tmp_path / "turn.docx").write_bytes(file.content)
    for source, kind in (("turn.docx", "odt"), ("saved/turn.odt", "docx")):
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", "saved", source]
        await asyncio.to_thread(subprocess.run, command, cwd=tmp_path, check=True, capture_output=True)
    await gm.says("", document=("Мой ход.docx", (tmp_path / "saved/turn.docx").read_bytes()))
    await check_formatted(gm, crew)


async def test_the_document_survives_losing_its_styles_and_having_its_runs_split(table):
    gm, _ = await crew_rolls(table, 90, 90)
    file, bare = await batch_file(gm), docx.Document()
    file.write(1, "Первая.")
    file.write(2, "Вторая.")
    for paragraph in file.document.paragraphs:
        copy, text = bare.add_paragraph(), paragraph.text.replace(": ", ":\N{NO-BREAK SPACE}")
        for start in range(0, len(text), 3):
            copy.add_run(text[start : start + 3])
    file.document = bare
    await file.sent_by(gm)
    assert await texts(gm) == {1: "Первая.", 2: "Вторая."}
    assert "❓" not in gm.news


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
async def test_plain_text_is_one_tap_away_and_comes_back_however_it_is_saved(table, encoding):
    gm, _ = await crew_rolls(table, 90, 90)
    await gm.says("/batch")
    await gm.presses("Простым текстом (.txt)")
    name, content = last_file(gm)
    text = content.decode("utf-8-sig").replace("\nОтписка: \n", "\nОтписка: Всё вышло.\n").replace("\n", "\r\n")
    await gm.says("", document=(name, text.encode(encoding, "replace")))
    assert await texts(gm) == {1: "Всё вышло.", 2: "Всё вышло."}
    assert "❓" not in gm.news


LINES = (
    *(
        "Море спокойно.",
        "— Кто здесь? — крикнул боцман.",
        "1. Вода\n2. Хлеб",
        "",
        "3 дня спустя.",
        "Томас Грей кивает.",
    ),
    *("— Мария Кортес, пойдём!", "Цена", "<b>не разметка</b> & *звёзды*", "🌊 Прилив", "Вводная", "  с отступом", "42"),
)


@pytest.mark.parametrize("seed", range(3))
async def test_any_results_come_back_whole_to_their_own_actions(table, seed):
    gm, _ = await crew_rolls(table, 90, 90, 90, 90)
    chance, expected, file = random.Random(seed), {}, await batch_file(gm)
    blank = file.content
    for round_ in range(8):
        file = WordBatch(file.name, blank)
        for number in chance.sample(range(1, 5), chance.randint(1, 4)):
            middle = chance.choices(LINES, k=chance.randint(0, 6))
            expected[number] = "\n".join([f"Начало {round_}-{number}.", *middle, chance.choice(LINES)]).strip()
            file.write(number, expected[number])
            expected[number] = re.sub(r"\n{3,}", "\n\n", expected[number])
        await file.sent_by(gm)
        assert await texts(gm) == expected
        assert "❓" not in gm.news


async def test_drafts_are_filled_in_and_the_same_file_again_changes_nothing(table):
    gm, _ = await crew_rolls(table, 90, 90)
    await gm.presses("Писать отписки")
    await gm.writes("Написано в чате.")
    file = await batch_file(gm)
    assert file.slot(1).text == "Отписка: Написано в чате."
    file.write(2, "Написано в файле.")
    await file.sent_by(gm)
    await file.sent_by(gm)
    assert "Без изменений: 1, 2." in gm.news
    assert await texts(gm) == {1: "Написано в чате.", 2: "Написано в файле."}


async def test_a_private_message_below_a_public_one_stays_private_in_the_file(table):
    gm, crew = await crew_rolls(table, 90)
    await gm.presses("Писать отписки")
    await gm.says("Всем: В порту пожар.")
    await gm.writes("Это ты его устроил.")
    file = await batch_file(gm)
    file.under(1)[-3].add_run(" Молодец.")
    await file.sent_by(gm)
    await gm.presses("Разослать отписки")
    assert "Это ты его устроил. Молодец." in crew[0].ever_shown
    assert "В порту пожар." in table.group.ever_shown
    assert "устроил" not in table.group.ever_shown


async def test_a_file_sent_while_one_result_is_being_written_does_not_join_it(table):
    gm, _ = await crew_rolls(table, 90, 90)
    file = await batch_file(gm)
    file.write(2, "Для Марии.")
    await gm.presses("Писать отписки")
    await file.sent_by(gm)
    assert await texts(gm) == {2: "Для Марии."}


@pytest.mark.parametrize("lost", [slice(0, 1), slice(0, 2), slice(1, 2)])
async def test_the_bots_own_lines_never_join_a_result_whatever_was_deleted(table, lost):
    gm, crew = await crew_rolls(table, 90, 90)
    file = await batch_file(gm)
    file.write(1, "Для Томаса.")
    file.write(2, "Для Марии.")
    file.remove(*[file.heading(2), *file.under(2)][lost])
    await file.sent_by(gm)
    assert "Для Марии." in gm.news
    if gm.find("✏️ 1") and 1 not in await texts(gm):
        await gm.presses("✏️ 1", "Готово")
    assert (await texts(gm))[1] == "Для Томаса."
    await gm.says("/start")
    await gm.presses("Отписки к рассылке", "Разослать отписки")
    assert "Для Томаса." in crew[0].ever_shown
    assert "Мария Кортес втайне" not in crew[0].ever_shown


async def test_text_outside_the_slots_is_named_and_can_be_added_to_a_result(table):
    gm, _ = await crew_rolls(table, 90, 90)
    file = await batch_file(gm)
    file.write(1, "Для Томаса.")
    file.slot(2).insert_paragraph_before("Написал не там.")
    await file.sent_by(gm)
    assert "«2. Мария Кортес» есть текст вне отписки" in gm.last_message
    assert await texts(gm) == {1: "Для Томаса."}
    await gm.presses("А", "2. Мария Кортес")
    assert await texts(gm) == {1: "Для Томаса.", 2: "Написал не там."}


async def test_a_draft_changed_in_the_chat_stays_until_the_gm_chooses_the_file(table):
    gm, _ = await crew_rolls(table, 90, 90)
    file = await batch_file(gm)
    await gm.presses("Писать отписки")
    await gm.writes("Из чата.")
    file.write(1, "Из файла.")
    file.write(2, "Для Марии.")
    await file.sent_by(gm)
    assert "в чате уже есть другой черновик" in gm.last_message
    assert await texts(gm) == {1: "Из чата.", 2: "Для Марии."}
    await gm.presses("А", "Заменить черновик присланным")
    assert (await texts(gm))[1] == "Из файла."
    assert "Из чата." in gm.news


async def test_a_result_already_sent_is_named_and_not_sent_again(table):
    gm, crew = await crew_rolls(table, 90, 90)
    file = await batch_file(gm)
    file.write(1, "Для Томаса.")
    await file.sent_by(gm)
    await gm.presses("Разослать отписки")
    file.write(2, "Для Марии.")
    await file.sent_by(gm)
    assert "Уже разосланы: 1." in gm.news
    file.write(1, " И ещё.")
    await file.sent_by(gm)
    assert "отписка уже разослана, а здесь она другая" in gm.last_message
    await gm.presses("Разослать отписки")
    assert "И ещё" not in crew[0].ever_shown
    assert "Для Марии." in crew[1].ever_shown


async def test_a_file_of_an_earlier_turn_gives_nothing_to_this_one(table):
    gm, crew = await crew_rolls(table, 90)
    file = await batch_file(gm)
    file.write(1, "Прошлый ход.")
    await file.sent_by(gm)
    await gm.presses("Разослать отписки")
    await open_turn(gm)
    await act(crew[0])
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Разослать оценки")
    await roll(crew[0], 90)
    await file.sent_by(gm)
    assert "Это файл хода 1, а идёт ход 2" in gm.last_message
    assert await texts(gm) == {}


async def test_a_file_goes_to_its_own_game_and_to_nobody_elses(table):
    gm, _ = await crew_rolls(table, 90)
    file = await batch_file(gm)
    file.write(1, "Для Томаса.")
    other = table.person("Другой мастер")
    await new_game(other, table.new_group("Чужие"))
    await file.sent_by(other)
    assert "файл другой игры" in other.last_message
    await new_game(gm, table.new_group("Вторая"), "Вторая")
    await file.sent_by(gm)
    assert "Я перешёл в неё" in gm.news
    assert await texts(gm) == {1: "Для Томаса."}


async def test_a_result_written_before_its_roll_waits_for_it(table):
    gm, crew = await crew_files(table, 1)
    await gm.says("/close")
    file = await batch_file(gm)
    file.write(1, "Заранее.")
    await file.sent_by(gm)
    assert "броска ещё не было" in gm.last_message
    await gm.presses("Оценить заявки")
    await rule(gm)
    await gm.presses("Разослать оценки")
    await roll(crew[0], 90)
    await file.sent_by(gm)
    assert await texts(gm) == {1: "Заранее."}


async def test_a_doubtful_line_stops_only_its_own_result(table):
    gm, _ = await crew_rolls(table, 90, 90)
    file = await batch_file(gm)
    file.write(1, "Ты пьёшь.\nСтатус: отравлен (скрыто), пока не знает")
    file.write(2, "Для Марии.")
    await file.sent_by(gm)
    assert f"1. {CREW[0]}: отписка пока не принята" in gm.last_message
    assert await texts(gm) == {2: "Для Марии."}


async def test_a_player_gets_no_document(table):
    _, crew = await crew_rolls(table, 90, 90)
    await crew[0].says("/batch")
    assert not any(each.document for each in crew[0].messages)
