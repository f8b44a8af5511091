"""Notes and secrets that a GM has left in a text."""

import pytest

from states.stored.prose import Prose, Text
from tests.support.books import ISLAND, OWN, doubts_in, stopped
from tgbot.parsing.results.guard import Looks
from tgbot.parsing.results.mending import without_lines

SECRETS = """\
Статус: отравлен (скрыто)
Статус (скрыто): отравлен
Получает скрытый статус: отравлен
Status: poisoned (hidden)
Ты отравлена 🙈
Рана загноилась. Скрыто
Рана загноилась — скрыто от игрока
Скрыто от Анны: капитан лжёт
отравлен скрыто
[секрет] капитан лжёт
Порох отсырел, он не знает
Порох отсырел (Анна об этом не знает)
Капитан болен, игрок пока не знает.
Игроку не говорить про яд
Не показывать игрокам: в трюме течь
Для мастера: в трюме течь
Заметка: вернуть капитана через два хода
// вернуть капитана
The powder is wet, the player doesn't know.
GM only: the captain lies
Note to self: bring the captain back
Secret: the well is poisoned
Секреты: в трюме течь
Тайна колодца (не говорить Ионе)
| вернуть капитана
Ты выплыл. Для себя: вернуть капитана
TODO: bring the captain back
Себе на память: губернатор сам и поджёг
моё: сторож = брат губернатора
P.S. for my records, foreman = cultist
Reminder - the reactor blows soon, do not tell Ann
Для меня: он оборотень.
Не для игроков — ром отравлен.
P.S. для себя, проверить потом, кто украл ключ
Don't tell Bob: the foreman is a spy.
For my own reference, the foreman is a spy.
на след. ход: губернатор казнит сторожа
Next turn: ghoul attacks whoever is alone
The priest seems honest enough. (He is lying.)
А Марта пусть получит записку с угрозой, без подписи."""
STORY = """\
Ты находишь тайный ход за алтарём.
Вход скрыт за водопадом, и никто не знает, куда он ведёт.
— Это секрет, — шепчет она.
— 20 золотых, и ни монетой меньше.
Их было 5-6 человек, а мороз стоял −20°.
Игроки, жду заявок до пятницы.
Мастер Ян кивает: работа готова.
The cave is hidden behind the falls.
Карта: https://example.org/map?x=+5
Жду заявки от игроков до пятницы.
Дедлайн в 21:00 (UTC+3).
Ночью было -20, к утру потеплело.
В сундуке лежит меч +1 и три свечи.
Раунд = 2, держитесь.
Погода: дождь, ветер с моря.
Боцман: — Отдать швартовы!
Players who do not post are skipped.
Year +412 of the Flood, early spring
The watch changes at 21:00 -> 22:00 tonight.
You roll 14 + 3 = 17 against the door, and it gives.
The cellar door was well hidden.
Round = 2
Марта кивает и уходит.
— Марта, постой!
Иона, задыхаясь, бежит к воротам.
Ты встречаешь Марту.
В сумке:
1. Вода
2. Хлеб
3 дня спустя ты дома.
Только Марта молчит.
Ты говоришь себе: пора.
Потеряв весло, ты гребёшь к шлюпу руками.
Порт → лес → пещера
Мальчик (Марта зовёт его Чижом) убегает.
По секрету, ты ему не веришь.
Только ты, и больше никто.
Он шепчет по секрету: уходи.
Внизу: темнота и плеск.
- Пистоль у тебя?"""


@pytest.mark.parametrize("line", SECRETS.split("\n"))
def test_a_line_that_speaks_of_something_hidden_is_in_doubt(line):
    [(typed, looks)] = stopped(f"Ты выплыл.\n{line}")
    assert line.endswith(typed)
    assert looks is (Looks.BOOKKEEPING if "татус" in line or "Status" in line else Looks.SECRET)


@pytest.mark.parametrize("books", [ISLAND, OWN])
def test_story_raises_no_question(books):
    assert stopped(STORY, books) == []


def test_a_secret_heading_covers_its_paragraph_and_no_more():
    text = "Секреты:\n\nкапитан лжёт\nв трюме течь\n\nСветает."
    assert [line for line, _ in stopped(text)] == ["Секреты:", "капитан лжёт", "в трюме течь"]


@pytest.mark.parametrize("line", ["Doom: 7740", "The doom is near.", "Everyone: doom + d4", "Ты чуешь Doom."])
def test_a_line_that_names_what_is_hidden_from_its_reader_is_in_doubt(line):
    assert stopped(line, OWN) == [(line, Looks.HIDDEN)]


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("Утро.\nяд (скрыто)\nВечер.", "Утро.\nВечер."),
        ("Утро.\nПоследствие: яд (скрыто)\n\nВечер.", "Утро.\n\nВечер."),
        ("Утро.\nПоследствие: яд (скрыто)\nстресс +5", "Утро.\nПоследствие:\nстресс +5"),
    ],
)
def test_taking_a_line_out_leaves_the_others_in_their_own_parts(typed, left):
    assert without_lines(Prose.of(Text(text=typed)), ["яд (скрыто)"]).body.text == left


def test_a_secret_in_an_open_bracket_runs_to_the_end_of_its_paragraph():
    text = "(себе: комендант предатель.\nСдаст всех на пятом ходу)\n\nСветает."
    assert [looks for _, looks in stopped(text)] == [Looks.SECRET] * 2


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("Купец согласен. На самом деле он шпион, но она пока не в курсе.", "Купец согласен."),
        ("Один уходит рано (это шпион губернатора, Оля не в курсе).", "Один уходит рано."),
        ("Ты у ворот [ГМ: сторож уже подкуплен] и ждёшь.", "Ты у ворот и ждёшь."),
        ("Утро.\nПорох отсырел (Анна об этом не знает)", "Утро."),
        ("Утро.\nРана загноилась. Скрыто", "Утро."),
    ],
)
def test_a_note_leaves_the_story_of_its_line_unless_it_says_that_the_story_is_the_secret(typed, left):
    [doubt] = doubts_in(typed, ISLAND)
    assert without_lines(Prose.of(Text(text=typed)), [doubt.line]).words == left


def test_a_reason_can_be_taken_out_of_its_line():
    typed = Prose.of(Text(text="gold -5 (his steward steals), army +1"))
    assert without_lines(typed, ["his steward steals"]).words == "gold -5 , army +1"


@pytest.mark.parametrize(
    ("typed", "private", "note"),
    [
        ("A bishop arrives. [he's already been bought by Марта]", False, "[he's already been bought by Марта]"),
        ("Ты копаешь до рассвета. Надо бы ему подкинуть зацепку.", True, "Надо бы ему подкинуть зацепку."),
        ("Утро.\ndoom +1 (he doesn't know the spies were caught)", True, "(he doesn't know the spies were caught)"),
    ],
)
def test_only_the_note_in_a_line_is_asked_about(typed, private, note):
    assert [each.line for each in doubts_in(typed, OWN, private=private)] == [note]


def test_a_note_in_double_angles_goes_whole():
    assert [
        each.line for each in doubts_in("Ты идёшь вниз. <<засада у моста, игроку не говорить>> Темно.", ISLAND)
    ] == ["<<засада у моста, игроку не говорить>>"]
