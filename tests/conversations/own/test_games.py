"""Five games of the shapes that forum GMs invent, each set up in the chat and played for two turns."""

from tests.support.island import open_turn
from tests.support.own import answer, order, own_game, sheet

GODS = """Анкета бога
1. Имя
2. Домен (видно всем)
3. Список творений, для всех
4. Сила: начинается с 0

Каждый ход, начиная с первого: Сила растёт на 2d6 у каждого игрока

Действия:
Сколько угодно
Цена: Сила (называет мастер)
Без броска"""

NATIONS = """Название
Правитель - для всех
Экономика: 12
Армия: 3
Флот: 1
Прирост: 4 (видит только мастер)

Каждый ход: Экономика растёт на Прирост

Действие
Трата: Экономика, не больше 10
Дело: d10 + Трата
Атака: d10 + Армия
1-3 провал, 4-7 частичный успех, 8 и выше успех"""

FIEFS = """Название
Постройки (список)
Запас: 2, может уходить в минус
Города: 1
Содержание: 7
Богатство, Верность, Порядок: от 0 до 5

Каждый ход
Запас меняется на 3 × Города − Содержание

Действие
Три действия за ход
Бросок: d20 + Богатство, Верность или Порядок против сложности"""

DELVERS = """Имя
Внешность для всех
Снаряжение: список
Тело, Реакция, Ум, Обаяние от 1 до 5
Уровень: 1
Здоровье: не больше 3 × Тело + Уровень

Каждый ход: ничего

Действие
Характеристики: Тело, Реакция, Ум, Обаяние
Бросок «Риск»: 2d6 + характеристика
Провал: до 6
Частично: 7-9
Успех: 10+
Бросок «Проверка»: d100 меньше или равно 15 × характеристика"""

CHRONICLES = """[center][b]Анкета для игры «Хроники Севера»[/b][/center]
[b]Открытая часть[/b]
1. [b]Название державы:[/b]
2. [b]Правитель:[/b] (имя, титул)
3. [b]Столица:[/b]
4. [b]Герб и девиз:[/b]
5. [b]Вера:[/b]
6. [b]История[/b] (не менее 5 строк):
7. [b]Нравы, обычаи:[/b] 2-3 предложения
[hr]
[b]Закрытая часть[/b]
8. [b]Цель:[/b] чего вы хотите на самом деле
9. [b]Слабость:[/b]
10. [b]Войско:[/b]
11. [b]Тайные союзы:[/b]
12. [b]Пожелания мастеру:[/b]
Заявок в ход: одна"""


async def test_gods_gain_rolled_power_and_pay_the_price_that_the_gm_names(table):
    gm, anna, boris = await own_game(table, GODS, "Имя: Гелиос\nДомен: солнце", "Имя: Нюкта\nДомен: ночь")
    table.dice.load(6, 5, 1, 2)
    await open_turn(gm)
    assert "Сила: 0 → 11" in anna.ever_shown
    assert "Сила: 0 → 3" in boris.ever_shown

    await order(anna, "Зажигаю солнце.")
    await order(anna, "Творю людей.")
    await gm.says("/close")
    await gm.presses("5", "Другая цена")
    await gm.says("7")
    assert "от 0 до 6" in gm.news
    await gm.says("4")
    await gm.presses("Разослать оценки")
    await answer(gm, "Светает.\n+Список творений: Солнце", "Люди вышли из глины.\n+творения: Люди")
    assert "Сила: 2" in await sheet(anna)
    await boris.says("/world")
    assert "Солнце, Люди" in boris.news

    table.dice.load(1, 1, 3, 3)
    await open_turn(gm)
    await order(boris, "Прячу солнце.")
    await gm.says("/close")
    await gm.presses("3", "Разослать оценки")
    await answer(gm, "Настала ночь.")
    assert "Сила: 4" in await sheet(anna)
    assert "Сила: 6" in await sheet(boris)


async def test_nations_buy_a_bonus_or_attack_and_grow_by_a_secret(table):
    gm, anna, boris = await own_game(
        table, NATIONS, "Название: Рим\nПравитель: Нума", "Название: Тир\nПравитель: Хирам"
    )
    await open_turn(gm)
    await order(anna, "Строю дороги.", "Дело", "11", "5")
    assert "можно от 0 до 10" in anna.ever_shown
    assert "частичный успех 20% · успех 80%" in anna.ever_shown
    await order(boris, "Иду на Рим.", "Атака")
    await gm.says("/close")
    table.dice.load(3, 1)
    await gm.presses("Бросок", "Бросок", "Разослать оценки")
    assert "= 8 — успех" in anna.ever_shown
    assert "= 4 — частичный успех" in boris.ever_shown
    await answer(gm, "Дороги готовы.\nприрост +2", "Отбиты.\nармия -1")
    assert "= 8 — успех\nУплачено: Экономика −5\n✍️" in gm.ever_shown

    await open_turn(gm)
    assert "Экономика: 7 → 13" in anna.ever_shown
    assert "Экономика: 12 → 16" in boris.ever_shown
    await order(boris, "Снова на Рим.", "Атака")
    await gm.says("/close")
    table.dice.load(1)
    await gm.presses("Бросок", "Разослать оценки")
    await answer(gm, "Разбиты.")
    assert "= 3 — провал" in boris.ever_shown
    assert "Прирост" not in anna.ever_shown + boris.ever_shown + table.group.ever_shown


async def test_fiefs_roll_against_a_difficulty_and_run_into_debt(table):
    blank = "Название: Вереск\nПостройки: мельница\nБогатство: 1\nВерность: 4\nПорядок: 2"
    gm, anna = await own_game(table, FIEFS, blank)
    await open_turn(gm)
    for deed in ("Собираю подать.", "Строю стену.", "Пишу королю."):
        await order(anna, deed, "Верность (4)")
    await anna.says("/act")
    assert "не больше 3" in anna.news

    await gm.says("/close")
    await gm.presses("Другое…", "Порядок", "Другая сложность")
    await gm.says("12")
    await gm.presses("15 · 50%", "Без броска")
    table.dice.load(10, 10)
    await gm.presses("Разослать оценки")
    assert "= 12 — ✅ успех" in anna.ever_shown
    assert "= 14 — ❌ неудача" in anna.ever_shown
    await answer(gm, "Собрали.\nзапас +1", "Рухнула.\n-постройки: мельница", "Король молчит.")

    await open_turn(gm)
    await order(anna, "Строю амбар.", "Богатство (1)")
    await gm.says("/close")
    await gm.presses("Без броска", "Разослать оценки")
    await answer(gm, "Стоит.\n+постройки: амбар")
    shown = await sheet(anna)
    assert "Запас: -1" in shown
    assert "Постройки: амбар" in shown


async def test_delvers_roll_either_way_and_heal_only_to_their_most(table):
    gm, anna = *await own_game(table, DELVERS), table.person("Анна")
    await anna.presses("Вступить", where=table.group)
    await anna.says("Крот")
    await anna.presses("Пропустить")
    for typed in ("кирка, фонарь", "9", "3", "2", "4", "1"):
        await anna.says(typed)
    await anna.presses("Отправить")
    await gm.presses("Принять")
    assert "Здоровье: 10" in await sheet(anna)

    await open_turn(gm)
    await order(anna, "Прыгаю через яму.", "Риск", "Реакция (2)")
    await gm.says("/close")
    table.dice.load(3, 3)
    await gm.presses("Бросок", "Разослать оценки")
    assert "= 8 — Частично" in anna.ever_shown
    await answer(gm, "Повис на краю.\nздоровье -4\n-снаряжение: фонарь")

    await open_turn(gm)
    await order(anna, "Читаю руны.", "Проверка", "Ум (4)")
    assert "успех 60%" in anna.ever_shown
    await gm.says("/close")
    table.dice.load(60)
    await gm.presses("Бросок", "Разослать оценки")
    assert "60 — ✅ успех" in anna.ever_shown
    await answer(gm, "Руны лечат.\nуровень +1\nздоровье +20")
    assert "Здоровье: 11" in await sheet(anna)


async def test_chronicles_take_a_forum_blank_and_answer_one_long_order(table):
    filled = (
        "[b]Открытая часть[/b]\n1. [b]Название державы:[/b] Норланд\n2. [b]Правитель:[/b] ярл Свен\n3. Столица: Вик\n"
        "4. Герб и девиз: ворон\n5. Вера: старые боги\n6. История (не менее 5 строк): Пришли с моря.\n\nОстались.\n"
        "7. Нравы, обычаи: суровые\n[b]Закрытая часть[/b]\n8. Цель: корона юга\n9. Слабость: пустая казна\n"
        "10. Войско: сто ладей\n11. Тайные союзы: с пиратами\n12. Пожелания мастеру: побольше интриг"
    )
    gm, anna = await own_game(table, CHRONICLES, filled)
    await anna.says("/world", table.group)
    assert "Остались." in table.group.news
    assert "суровые" in table.group.news
    assert "часть" not in await sheet(anna)
    assert "с пиратами" in anna.news

    for result in ("Юг встревожен.", "Юг пал."):
        await open_turn(gm)
        await order(anna, "Цель: юг.\n" + "Снаряжаем ладьи. " * 200)
        await gm.says("/close")
        await answer(gm, result)
        assert result in anna.ever_shown
    assert not any(secret in table.group.ever_shown for secret in ("корона", "казна", "ладей", "пират", "интриг"))
