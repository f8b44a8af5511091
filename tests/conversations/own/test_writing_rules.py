"""Rules pasted as their GM wrote them."""

import re
from fractions import Fraction

import pytest

from rules.own.rulebook import Rulebook
from tests.support.island import new_game, open_turn
from tests.support.own import buy, change, next_turn, own_game, set_rules, shown_figures, undo
from tgbot.own.parsing.as_typed import rules_as_typed
from tgbot.own.parsing.rules import read_messages, read_rules
from tgbot.text.wording import wording

PASTED = """КОРОЛЕВСТВА СЕВЕРА
Вы правите небольшой страной на краю ледника, и зима близко.

Лист
Держава
Золото: 100
Еда: 1,500
Смута: 0, только мастер

Здания
Ферма — стоит 30 золота, +8 еды в ход
Рынок: цена 50 Золта; строится 3 хода

Каждый ход
Золото + 10
если Золото < 0 Еда − 1

Дипломатия
Союзы заключаются письмами и держатся на честном слове.
Смута растёт у тех, кто нарушил договор."""


async def paste(table, text):
    gm = table.person("Мастер")
    await new_game(gm, table.group, "Своя игра", "own")
    await gm.says("/start")
    await gm.presses("Свой бланк или файл правил")
    return gm, await gm.says(text)


async def test_every_mistake_is_named_at_once_and_mended_by_its_line(table):
    gm, _ = await paste(table, PASTED)
    assert re.findall(r"Строка (\d+)", gm.news) == ["7", "12", "16"]
    assert "Может быть, «Золото»?" in gm.news
    assert not gm.find("Сохранить")
    await gm.says("Еда: 1500\nРынок: цена 50 Золота; строится 3 хода\nесли Золото < 0: Еда − 1")
    assert "Золото: 100 → 110 → 120 → 130 → 140 → 150" in gm.news
    await gm.presses("Домашние правила", "В домашние правила, для всех", "Сохранить")
    await gm.says("/rules", table.group)
    assert all(
        each in table.group.last_message for each in ("Ферма — цена 30 Золото; каждый ход Еда + 8", "Союзы", "ледника")
    )
    assert "Смута" not in table.group.ever_shown
    await gm.says("/find нарушил")
    assert "Смута растёт" in gm.news


async def test_prose_and_lines_that_are_skipped_go_to_the_notebook_and_to_nobody_else(table):
    gm, _ = await paste(table, PASTED)
    await gm.presses("Обойтись без этих строк", "Сохранить")
    await gm.says("/rules", table.group)
    assert "Союзы" not in table.group.ever_shown
    await gm.says("/find Золта")
    assert "Рынок: цена 50 Золта" in gm.news


async def test_editing_the_message_mends_it_too(table):
    gm, message = await paste(table, "Имя\nЕда: 1,500")
    await gm.edits(message, "Имя\nЕда: 1500")
    await gm.presses("Сохранить")
    assert (await table.game(gm)).play.figures[0].start == "1500"


async def test_lines_under_a_heading_that_is_not_understood_never_run_each_turn(table):
    gm, _ = await paste(table, "Имя\nЕда: 1\nКаждый ход\nЕда + 1\nВ конце каждого зимнего хода\nЕда − 5")
    await gm.presses("Обойтись без этих строк", "Сохранить")
    assert (await table.game(gm)).play.figures[0].growth == "+ 1"


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_empire_reads_back_as_itself(language):
    rules = read_rules(wording(language).plain("preset-empire.rules"), Rulebook(), [], language)
    assert (
        read_rules(rules_as_typed(wording(language), rules.rulebook, rules.figures), Rulebook(), [], language) == rules
    )


REALM = """Лист
Держава
Казна: 100
Еда: 50
Флот: 4
Счастье: 50%
Налог: 0,15
Вера: одно из Солнце, Нет

Мир
Год: 1200

Каталог
Крейсер: цена 60 Казна; каждый ход Казна − 2

Каждый ход
Казна + 100 − Флот"""


def amended(text):
    present = read_rules(REALM, Rulebook(), [], "ru")
    return read_messages([text], present.rulebook, present.figures, "ru")


@pytest.mark.parametrize(
    ("line", "played"),
    [
        ("Казна + Еда", "Казна + 100 − Флот + Еда"),
        ("Казна + 200", "Казна − Флот + 200"),
        ("Еда - Флот", "Еда − Флот"),
        ("Крейсер: строится 2 хода", "Крейсер: цена 60 Казна; строится 2 хода; каждый ход Казна -2"),
        ("Каталог\nКрейсер: цена 5 Еда", "Крейсер: цена 5 Еда"),
        ("Счастье +5% в ход", "Счастье + 5"),
        ("Храм: цена 4 Казна; единоразово +5 Еда", "Храм: цена 4 Казна; однократно Еда + 5"),
        ("Ферма — 100 казны, даёт +10 еды в ход", "Ферма: цена 100 Казна; каждый ход Еда + 10"),
        ("Еда +1 за каждые 2 Флот", "Еда + 1 × floor(Флот / 2)"),
        ("Если Вера Нет: Еда +1", "если Вера = Нет: Еда + 1"),
        ("Если Еда меньше 20, теряет 10 Казны", "если Еда < 20: Казна − 10"),
        ("Строй: монархия / республика / теократия", "Строй: одно из монархия, республика, теократия"),
        ("События (d6):\n1 — Чума: еда -5\n2-6 — ничего", "Исходы: до 1 Чума, Еда − 5; 2+ ничего"),
    ],
)
def test_a_line_in_the_gms_own_words_changes_only_what_it_speaks_of(line, played):
    read = amended(line)
    assert not read.mistakes
    assert played in rules_as_typed(wording("ru"), read.rules.rulebook, read.rules.figures).splitlines()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Казна + Еда * Счастье", "percent-times"),
        ("Казна + Еда * Счастье / 2", "percent-times"),
        ("Еда: не бывает отрицательной", "figure-or-text"),
        ("если Еда < 0: Казна = 20%", "percent-unclear"),
        ("Казна + 5% + Еда * 2 * Счастье", "percent-times"),
        ("Еда + 1-3", "range-unclear"),
        ("Крейсер сильно подорожал", "kind-line-unread"),
        ("Все цены +10%", "line-unread"),
        ("Предатель: канцлер Бореи", "line-unread"),
        ("убрать Флот", "still-used"),
        ("Каталог\nСобытия\nФорт: цена 1 Казна\nПримечания", "kind-bare"),
        ("Тайные правила\nесли Еда > 15: Казна − 7", "rule-in-prose"),
    ],
)
def test_a_line_that_could_mean_two_things_is_asked_about(line, cause):
    assert [each.refusal.code for each in amended(line).mistakes] == [cause]


async def test_a_text_that_is_called_hidden_is_asked_about(table):
    gm, anna = await own_game(table, REALM, "Держава: Рим\nВера: Солнце")
    await gm.says("/start")
    await gm.presses("Настройки", "Правила игры", "Изменить")
    await gm.says("Предатель: секретно")
    await gm.presses("От всех: о нём знаю только я", "Сохранить")
    await anna.says("/rules")
    assert "Предатель" not in anna.ever_shown


async def test_percentages_timed_settings_and_one_off_yields_come_out_as_meant(table):
    rules = REALM.replace("Каталог", "Каталог\nХрам: цена 10 Казна; однократно Еда + 5")
    gm, anna = await own_game(table, rules, "Держава: Рим\nВера: Солнце")
    await open_turn(gm)
    await buy(anna, "Храм", 2)
    await change(gm, "Рим: налог = 20%\nРим: счастье +5%\nРим: флот = 0 на 2 хода\nГод + 7")
    await change(gm, "Рим: флот = 9 на 1 ход")
    seen = []
    for _ in range(3):
        await next_turn(gm)
        seen.append(await shown_figures(anna))
    assert [each["Флот"] for each in seen] == [0, 4, 4]
    assert [seen[-1][name] for name in ("Налог", "Счастье", "Еда")] == [Fraction(1, 5), 55, 60]
    await change(gm, "Год + 3")
    await undo(gm)
    assert "1210 → 1207" in table.group.news


@pytest.mark.parametrize(
    "text",
    [
        "Тайно: если Казна > 6: Еда - 777",
        "Еда - 777 (тайно)",
        "Еда - 777 (игрокам не говорить)",
        "Мастер видит один: Еда - 777",
        "🙈 каждые 2 хода еда -777",
        "Втайне от игроков: каждый ход еда -777",
        "🤫 Не для игроков\nКаждые 2 хода еда -777\nМор принёс воевода.",
        "== Behind the screen ==\nМор идёт с юга, и о нём ещё не слышали.\nEvery 2 turns Еда -777",
        "Еда - 777 (not shown to players)",
        "Если казна больше 15, еда -777 (это знаю только я)",
        "Еда - 777 (в правилах не показывать)",
        "Между нами: на 2 ходу еда -777",
        "Don't tell the players: every 2 turns Еда -777",
        "Только мастер:\nКаждые 2 хода: Еда -777",
        "[spoiler]каждые 2 хода еда -777[/spoiler]",
        "[spoiler=Только для мастера]\nКаждые 2 хода\nЕда -777\n[/spoiler]",
        "Скрытое событие: с шансом 20% Мор, еда -777",
        "Каждый ход (только мастер):\nЕда - 777",
        "Тайные события (d6):\n1 — Мор: еда -777\n2-6 — ничего",
        'Бросок "Мор" (секрет): d6\nИсходы: 1 мор, Еда - 777; 2+ тихо',
        "Бросок «Мор» только мастер: d6\nИсходы: 1 мор, Еда - 777; 2+ тихо",
    ],
)
async def test_a_rule_that_is_marked_secret_is_played_and_stays_hidden_through_later_changes(table, text):
    gm, anna = await own_game(table, REALM, "Держава: Рим\nВера: Солнце")
    for each in (text, "Еда + 1"):
        await set_rules(gm, each)
    await open_turn(gm)
    table.dice.load(1)
    await next_turn(gm)
    await anna.says("/rules")
    assert (await shown_figures(anna))["Еда"] == 50 + 1 - 777
    assert not re.search("Мор|Еда − 777", anna.ever_shown)


def test_nothing_under_a_heading_that_speaks_of_secrets_is_played_or_offered_to_players():
    heading = "Для мастера (игрокам не показывать):"
    read = read_messages([f"{REALM}\n\n{heading}\nЕда - 3\nМитрополит служит Литве."], Rulebook(), [], "ru")
    assert [each.refusal.code for each in read.mistakes] == ["rule-in-prose"]
    assert [each.is_secret for each in read.prose] == [True, True]


def test_a_new_start_keeps_its_bounds_and_an_else_reads_as_a_condition():
    read = read_messages(
        [REALM, "Еда: 50, до 200", "Еда: 80", "если Вера = Нет: Еда + 1, иначе Флот + 1"], Rulebook(), [], "ru"
    )
    assert [(each.start, each.high) for each in read.rules.figures if each.name == "Еда"] == [("80", "200")]
    assert [each.when for each in read.rules.rulebook.turn_rules] == ["Вера = Нет", "Вера ≠ Нет"]


def test_a_sentence_under_an_action_is_prose():
    action, words = "Действие\nБросок: d6\nИсходы: до 3 позор; 4+ почёт", "Орда придёт, когда её гнев дойдёт до 6."
    read = read_messages([f"Держава\nКазна: 1\n\n{action}\n\n{words}"], Rulebook(), [], "ru")
    assert (read.mistakes, read.prose) == ([], [words])


def test_only_the_line_at_fault_is_named():
    text = "Держава\nКазна: 1\nЛюди: 5\nПошлина: 10%\nКаждый ход\nКазна + Люди × Пошлина\nКазна − Люди"
    assert [each.line for each in read_messages([text], Rulebook(), [], "ru").mistakes] == ["Казна + Люди × Пошлина"]


@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_heading_right_under_a_secret_title_does_not_end_the_secrets(gap):
    read = read_messages([f"{REALM}\n\nТолько для мастера\n{gap}Каждый ход\nЕда - 3"], Rulebook(), [], "ru")
    assert [each.line for each in read.mistakes] == ["Еда - 3"]


def test_a_title_and_a_row_of_column_names_are_no_fields():
    rules = read_messages(["⚔️ КНЯЖЕСТВА ⚔️\nКняжество\nКазна: 1\nИмя | Цена | Срок"], Rulebook(), [], "ru").rules
    assert (rules.rulebook.name_label, rules.rulebook.fields) == ("Княжество", [])


async def test_prose_that_puts_a_number_to_a_figure_is_said_not_to_be_played(table):
    gm, _ = await paste(table, "Держава\nСеребро: 5\n\nКаждый двор приносит князю 2 серебра в ход.")
    assert "Не понял 1 строку" in gm.news
    await gm.presses("Обойтись без этих строк")
    assert "считать их я не буду" in gm.last.text


def test_prose_under_the_gms_notes_stays_secret_with_no_gap_above_them():
    text = "Stats\nRealm\nGold: 1\nEach turn\nGold + 1\nGM notes:\nThe dragon wakes on turn 9."
    read = read_messages([text], Rulebook(), [], "en")
    assert (read.rules.rulebook.name_label, [each.is_secret for each in read.prose]) == ("Realm", [True, True])
