"""A line of rules that has two readings is a question, and one that is read in part names the pieces that are not."""

import pytest

from tests.support.island import open_turn
from tests.support.own import next_turn, own_game, shown_figures
from tests.support.rulebooks import offer
from tests.support.rulebooks import sent as pasted

FIEF = """Удел
Золото: 100
Зерно: 50
Рабочие: 10
Слава: 0
Засуха: 0, только мастер
Мир
Угроза: 5, для всех
Каталог
Храм: цена 30 Золото; сначала 2
Каждый ход
Засуха + 1"""


async def sent(table, *messages):
    gm, anna = await own_game(table, FIEF, "Дол")
    await gm.presses("Правила игры", "Изменить")
    for each in messages:
        await gm.says(each)
    return gm, anna


async def after_a_turn(gm, anna):
    await gm.presses("Сохранить")
    await open_turn(gm)
    await next_turn(gm)
    return await shown_figures(anna)


@pytest.mark.parametrize(("answer", "gold"), [("1. Прибавка", 120), ("2. Убыль", 80)])
async def test_a_change_that_may_go_either_way_is_asked_about(table, answer, gold):
    gm, anna = await sent(table, "Каждому рабочему платят 2 золота за ход.")
    assert not gm.find("Да, читать так")
    await gm.presses(answer)
    assert (await after_a_turn(gm, anna))["Золото"] == gold


async def test_neither_reading_is_played_unless_one_is_chosen(table):
    gm, anna = await sent(table, "Каждому рабочему платят 2 золота за ход.\nЗерно + 1")
    await gm.presses("Нет, это не считать")
    figures = await after_a_turn(gm, anna)
    assert (figures["Золото"], figures["Зерно"]) == (100, 51)


async def test_plain_readings_come_first_and_then_each_line_that_has_two(table):
    lines = (
        "Каждые 5 рабочих съедают 1 зерно за ход.",
        "Таверна — 20 золота, +5 к славе",
        "Когда засуха достигнет 6, все теряют 5 зерна.",
    )
    gm, _ = await sent(table, "\n".join(lines))
    assert "Следом спрошу ещё про 2 строки" in gm.last_message
    assert "Не понял" not in gm.last_message
    await gm.presses("Да, читать так", "1. Один раз", "1. Каждый ход с тех пор")
    assert "однократно Слава + 5" in gm.last_message
    assert "если Засуха ≥ 6: Зерно − 5" in gm.last_message


@pytest.mark.parametrize(
    ("line", "readings"),
    [
        ("Every 2 turns the Church takes a tithe of 10% of your gold.", ("Gold + 10%", "Gold − 10%")),
        ("When Fame reaches 5, every city loses 10 gold.", ("if Fame ≥ 5: Gold − 10", "if Fame = 5: Gold − 10")),
        ("Every 5 turns the caravan arrives, a toll of 100 gold.", ("Gold + 100", "Gold − 100")),
        ("Fame for everyone 10, each turn +2.", None),
        ("Fame sells for 8 gold each", None),
        ("Russia starts with 400 gold.", None),
    ],
)
def test_two_readings_are_offered_only_where_one_may_be_right(line, readings):
    fork = offer(f"Name\nGold: 100\nFame: 0\n\nEach turn\nGold + 1\n{line}").forks.get(line)
    assert bool(fork) == bool(readings)
    assert not fork or all(map(str.endswith, fork.readings, readings))


def test_both_readings_of_a_secret_are_secret():
    line = "Когда слава достигает 4, удел теряет 1 зерно."
    fork = offer(f"{FIEF}\n\nСЕКРЕТНО (только для ГМа)\n{line}", "ru").forks[line]
    assert [each.endswith("(только мастер)") for each in fork.readings] == [True, True]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (
            "Лаборатория (120 зол.) — приносит 3 науки в ход, потребляет 2 зерна.",
            ["Не понял «приносит 3 науки в ход»", "Наука: 0", "Лаборатория: цена 120 Золото; каждый ход Зерно − 2"],
        ),
        (
            "Бомба: 80 золота, делается 4 хода. Каждая бомба повышает угрозу на 10.",
            ["число всего мира", "Бомба: цена 80 Золото; строится 4 хода"],
        ),
        ("Пир: 25 золота, +5 к славе, не чаще раза в ход", ["Пир: цена 25 Золото; однократно Слава + 5"]),
    ],
)
async def test_a_thing_that_is_read_in_part_gets_the_piece_at_fault_and_the_rest(table, typed, said):
    gm, _ = await sent(table, f"Каталог\n{typed}")
    assert [each for each in said if each not in gm.last_message] == []
    assert not gm.find("Да, читать так")


@pytest.mark.parametrize(
    ("typed", "reading"),
    [
        ("Каждый 4-й ход проходят игры: +5 славы полисам с храмом.", "если Храм ≥ 1: «Игры»: Слава + 5"),
        ("Каждые 5 ходов выставка: +10 славы тем, у кого есть храм.", "если Храм ≥ 1: «Выставка»: Слава + 10"),
        ("Каждый ход идёт 3 золота с храма", "Золото + 3 × Храм"),
        ("Каждый второй ход — выборы: слава −5.", "Каждые 2 хода: «Выборы»: Слава − 5"),
        ("С вероятностью 10% в ход случается забастовка: -100 золотых.", "10% — «Забастовка»: Золото − 100"),
        ("С шансом 10% метеоритный дождь уничтожает 20 зерна.", "10% шанс: «Метеоритный дождь»: Зерно − 20"),
        ("Шахта — 20 зол., доход 6 зол./ход. Максимум 3 шахты.", "не больше 3"),
        ("Стража — 15 золота за отряд, приходят сразу, без содержания", "Стража: цена 15 Золото"),
        ("Если казна больше 150 золота, удел получает +1 славы.", "если Золото > 150: Слава + 1"),
        ("Добавь солнечную панель: цена 40 Золото", "Солнечная панель"),
        ("Храм больше не нужен, удали", "➖"),
        ("Храмы больше не нужны, убери их", "➖"),
        ("Храмов может быть не больше 3 на рабочего.", "3 × Рабочие"),
        ("Раз в 5 ходов собирается Сенат, взнос — 100 золота.", "«Сенат»: Золото − 100"),
        ("Раз в 3 хода налог Гегемонии — 40 золота", "Это прибавка или убыль?"),
        ("Каждый 3-й ход клан платит императору 10% золота", "Каждые 3 хода: Золото − 10%"),
        ("На 5 ходу — Великая депрессия, все теряют 20% золота.", "«Великая депрессия»: Золото − 20%"),
        ("При славе ниже 30 доход золота падает вдвое.", "Доход целиком я не считаю"),
    ],
)
async def test_a_sentence_is_read_by_its_grammar(table, typed, reading):
    gm, _ = await sent(table, typed)
    assert reading in gm.last_message


async def test_a_chance_is_said_back_as_one_and_is_removed_by_its_name(table):
    gm, _ = await sent(table, "С вероятностью 10% в ход случается забастовка: -100 золотых.")
    assert "с шансом 10% — «Забастовка»: Золото − 100" in gm.last_message
    await gm.presses("Сохранить", "Правила игры", "Изменить")
    await gm.says("Забастовок больше не будет")
    await gm.presses("Сохранить")
    assert (await table.game(gm)).play.rulebook.turn_rules == []


async def test_a_chance_with_no_name_is_among_the_lines_that_a_removal_may_mean(table):
    gm, _ = await sent(table, "10% шанс: Золото − 100")
    await gm.presses("Сохранить", "Правила игры", "Изменить")
    await gm.says("убрать забастовку")
    assert "убрать 10% шанс: Золото − 100" in gm.last_message


def test_a_secret_figure_may_grow_by_a_rule_on_its_own_line():
    line = "Гнев богов (игроки не видят): начинается с 0, +1 за ход, если нет храма."
    assert offer(f"{FIEF}\n\n[spoiler=Для мастера]\n{line}\n[/spoiler]", "ru").readings[line].split("\n") == [
        "Гнев богов: 0, только мастер",
        "если Храм ≤ 0: Гнев богов + 1 (только мастер)",
    ]


def test_a_secret_story_below_the_catalogue_is_no_thing():
    story = "Оракул в Дельфах подкуплен персами."
    shop = "Полис\nЗолото: 5\n\nКаталог\nХрам: цена 3 Золото"
    read = offer(f"{shop}\n\n[spoiler=Для мастера]\n{story}\n[/spoiler]", "ru").rest
    assert [each.name for each in read.rules.figures] == ["Золото", "Храм"]
    assert [each.raw for each in read.prose] == [story]


def test_a_figures_own_unit_is_not_taken_for_money():
    line = "Каждые 3 хода вас ломают хакеры: −8 ТБ"
    text = f"Клан\nКапитал: 900\nДанные: 20 ТБ\n\nКаждый ход\nСеть даёт 2 ТБ\nАрхив даёт 3 ТБ\n{line}"
    assert offer(text, "ru").readings[line].endswith("Данные − 8")


def test_a_requirement_in_a_title_is_of_each_thing_under_it():
    yard = "Верфь: цена 40 Золото"
    fleet = "Флот (нужна верфь)\nШлюп: цена 15 Золото\nФрегат — 50 золота, жалованье 3 золота в ход"
    figures = offer(f"Остров\nЗолото: 5\n\nКаталог\n{yard}\n\n{fleet}", "ru").rest.rules.figures
    needs = {each.name: each.entry.needs for each in figures if each.entry}
    assert needs == {"Верфь": "", "Шлюп": "Верфь ≥ 1", "Фрегат": "Верфь ≥ 1"}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Верфь — 40 золота; срок 2 хода; позволяет строить корабли", "Не считаю: «позволяет строить корабли»"),
        ("1 ход = полгода\nКаталог\nЗавод стоит 50 золота, строится год, приносит 12 золота за ход.", "«строится год»"),
        ("Церковь — 120 золота, +5 славы каждый ход (не больше 3 на игрока).", "Слава + 5; не больше 3"),
        ("Плавильня — 70 золота, каждый ход превращает 10 зерна в 25 золота", "если Зерно ≥ 10"),
        ("Зерно можно продать по 6 золота за единицу", "цена 1 Зерно; однократно Золото + 6"),
        ("Таверна — 20 золота, +5 к славе, позволяет нанимать героев", "Не считаю: «позволяет нанимать героев»"),
        ("Казино — 250 ракушек, приносит 70 ракушек за ход", "Если это деньги, пишите Золото"),
        ("убрать жизнеобеспечение", "убрать Засуха + 1"),
    ],
)
async def test_no_clause_goes_unmentioned(table, typed, said):
    gm, _ = await sent(table, typed)
    assert said in gm.last_message


async def test_a_figures_unit_is_never_offered_as_a_new_figure(table):
    loan = "Кредит: даёт сразу 500 ракушек, потом 60 ракушек в ход в течение 10 ходов."
    gm, _ = await sent(table, f"Лист\nУдел\nКазна: 1000 ракушек\n\nКаталог\nПорт: цена 5 Казна\n{loan}")
    assert "Не понял 1 строку" in gm.last_message
    assert ": 0" not in gm.last_message


async def test_a_correction_may_have_more_numbers_than_the_line_that_it_mends(table):
    gm, _ = await sent(
        table, "Каждый ход\nЗерно + 1\nРабочие + 1\nСлава + 1\nЕсли слава меньше 30, налоги падают вдвое."
    )
    await gm.says("если Слава < 30: Золото − Рабочие / 40")
    assert "Не понял" not in gm.last_message


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("При запасе золота выше 2000 берётся налог 5% золота.", "Это прибавка или убыль?"),
        ("Каждый ход берётся налог 50 золота.", "Это прибавка или убыль?"),
        ("Налог: 2 золота с каждого рабочего за ход", "Золото + 2 × Рабочие"),
        ("Крепость (60 золота, 3 хода) — даёт +2 к славе, содержание 2 золота", "Это один раз или каждый ход?"),
        ("Крепость: цена 60 Золото; даёт +2 к славе в ход", "каждый ход Слава + 2"),
        ("Храм даёт +2 к славе один раз, а не каждый ход", "однократно Слава + 2"),
        ("Уделы со славой выше 75 получают на 10% больше золота", "если …: Золото − 30"),
        ("На 4 ходу приходят гутии и забирают у каждого 30 золота.", "если Ход = 4: Золото − 30"),
        ("На 2 ходу начинается мор, каждый теряет 7 зерна", "«Мор»: Зерно − 7"),
        ("Причал (25 золота, 1 ход) — позволяет строить храмы", "Не считаю: «позволяет строить храмы»"),
        ("Лист\nГелий-3 — 0", "Гелий-3"),
        ("Каталог\nШахта — 40 золота, даёт 3 гелия-3 в ход", "Гелий-3: 0"),
    ],
)
async def test_what_may_be_meant_otherwise_is_never_taken_for_granted(table, typed, said):
    gm, _ = await sent(table, typed)
    assert said in gm.last_message
    assert "число это или текст" not in gm.last_message


def test_so_much_more_than_would_have_come_is_no_share_of_what_is_held():
    line = "Cities with fame above 75 earn 10% more gold."
    found = offer(f"Name\nGold: 100\nFame: 0\n\nEach turn\nGold + 1\n{line}")
    assert ([each.typed for each in found.rest.mistakes], found.forks) == ([line], {})


TOWERS = """Война башен

На старте
Каждый начинает с 300 монет и 50 еды.
Склад вмещает не более 150 еды.

Постройки
Ферма — 60 монет, даёт 10 еды в ход.
Шахта — 80 монет, даёт 15 монет в ход."""


@pytest.mark.parametrize("agreed", [False, True])
async def test_readings_follow_a_correction_of_the_line_that_gave_their_names(table, agreed):
    gm = await pasted(table, TOWERS)
    await gm.presses(*["Да, читать так"] * agreed)
    await gm.says("На старте 300 монет, 55 еды." if agreed else "На старте 300 монет, 50 еды.")
    assert "Не понял" not in gm.last_message
    await gm.presses("Да, читать так", "Сохранить")
    figures = {each.name: each for each in (await table.game(gm)).play.figures}
    assert (figures["Еда"].high, figures["Ферма"].entry.price) == ("150", {"Монеты": "60"})


@pytest.mark.parametrize(
    ("line", "reading"),
    [
        ("У каждой башни 300 золота, 50 маны.", "Золото: 300\nМана: 50"),
        ("Башня сама по себе даёт 10 маны в ход.", "Мана + 10"),
        ("Раз в 4 хода съезд: каждый город платит взнос 50 золота.", "Каждые 4 хода: «Съезд»: Золото − 50"),
    ],
)
def test_a_holder_is_no_figure_no_event_and_no_secret(line, reading):
    text = """На старте
У каждой башни 300 золота, 50 маны.

Экономика
Башня сама по себе даёт 10 маны в ход.
Раз в 4 хода съезд: каждый город платит взнос 50 золота."""
    assert offer(text, "ru").readings[line] == reading


def test_a_secret_condition_is_never_a_thing():
    shop = "Nation\nGold: 5\nStability: 9\n\nCatalogue\nMill: costs 3 Gold"
    secrets = "Anarchists start at 5 and grow by 2 per turn.\nIf Anarchists exceed 10, stability drops by 5 each turn."
    rules = offer(f"{shop}\n\n[spoiler=GM notes]\n{secrets}\n[/spoiler]").rest.rules
    assert [each.name for each in rules.figures if each.seen == "gm"] == ["Anarchists"]
    assert {(each.when, each.secret) for each in rules.rulebook.turn_rules} == {("", True), ("Anarchists > 10", True)}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Каждый второй ход фема платит в столицу налог 10 золота.", "Это прибавка или убыль?"),
        ("Каждый рабочий платит в казну 2 золота за ход.", "Золото + 2 × Рабочие"),
        ("Храм больше не нужен", "➖"),
        ("Ковбои — по 20 золота за человека, содержание 3 золота.", "Ковбои: цена 20 Золото; каждый ход Золото − 3"),
        ("Заявки принимаю до 21:00, не больше 3 приказов за ход.", "Действий за ход: 3"),
        ("Левиафан просыпается на 5 ходу и уничтожает по 10 зерна у каждого.", "«Левиафан»: Зерно − 10"),
    ],
)
async def test_an_everyday_line_is_read_or_asked_about(table, typed, said):
    gm, _ = await sent(table, typed)
    assert said in gm.last_message


async def test_a_reading_with_the_wrong_sign_gives_way_to_its_correction(table):
    post = f"{TOWERS}\n\nПравила\nКаждый второй ход из столицы приходит обоз и забот с ним на 10 монет."
    gm = await pasted(table, post, "Каждый второй ход все теряют 10 монет.")
    assert "Монеты + 10" not in gm.last_message
    await gm.presses("Да, читать так", "Сохранить")
    rules = (await table.game(gm)).play.rulebook.turn_rules
    assert [each.value for rule in rules for each in rule.effects] == ["− 10"]


def test_a_title_with_a_picture_and_a_number_is_no_unit_and_no_field():
    read = offer("🌊 БЕЗДНА-2140 🌊\nПоверхность выжжена.\n\nРесурсы\nКредиты: 500\nТитан: 40", "ru").rest
    assert (read.rules.rulebook.name_label, read.rules.rulebook.fields) == ("Название", [])


@pytest.mark.parametrize(("figures", "money"), [("Доллары: 50", "Доллары"), ("Курс доллара: 6\nКазна: 50", "Казна")])
def test_a_price_with_a_sign_is_in_the_money_and_not_in_its_rate(figures, money):
    rules = offer(f"Город\n{figures}\n\nКаталог\nСалун — $150, приносит $40 в ход", "ru").rest.rules
    assert rules.figures[-1].entry.price == {money: "150"}
