"""Which lines of a GM's prose raise a question."""

import pytest

from rules.core.doubts import Looks
from states.prose import Prose, Text
from tgbot.parsing.doubts import doubts_in, without_lines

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
Secret: the well is poisoned"""
BOOKKEEPING = """\
Ты выплыл. Стресс +10.
you drop the oar. +10 stress
Получен актив: карта (15)
Статус: ранен
Статус — ранен
золото +50
золото -50
+карта острова
Получаешь 10 стресса.
Стресс вырос на 10
Солиды 3 → 2
Счётчик «Маяк» теперь 3/8
Новый аспект «Голод»
Ты выплыл. Последствие: весло утонуло."""
STORY = """\
Ты находишь тайный ход за алтарём.
Вход скрыт за водопадом, и никто не знает, куда он ведёт.
— Это секрет, — шепчет она.
— 20 золотых, и ни монетой меньше.
Их было 5-6 человек, а мороз стоял −20°.
Игроки, жду заявок до пятницы.
Мастер Ян кивает: работа готова.
The cave is hidden behind the falls.
Карта: https://example.org/map?x=+5"""


@pytest.mark.parametrize("line", SECRETS.split("\n"))
def test_a_line_that_speaks_of_something_hidden_is_in_doubt(line):
    assert list(doubts_in(f"Ты выплыл.\n{line}")) == [(line, Looks.SECRET)]


@pytest.mark.parametrize("line", BOOKKEEPING.split("\n"))
def test_a_line_that_looks_like_bookkeeping_is_in_doubt(line):
    assert list(doubts_in(f"Ты выплыл.\n{line}")) == [(line, Looks.BOOKKEEPING)]


def test_story_raises_no_question():
    assert list(doubts_in(STORY)) == []


def test_a_secret_heading_covers_its_paragraph_and_no_more():
    text = "Для мастера:\n\nкапитан лжёт\nв трюме течь\n\nСветает."
    assert [doubt.line for doubt in doubts_in(text)] == ["Для мастера:", "капитан лжёт", "в трюме течь"]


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
