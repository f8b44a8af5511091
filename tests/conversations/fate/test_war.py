"""Three colonies, a volcano, four turns of war, and every rule of Fate, all through the chat."""

import re
from dataclasses import dataclass

from tests.support.chronicle import export
from tests.support.fate import colony_sheet, draft_order, order, solids_of
from tests.support.island import apply, new_game, open_turn, sheet_of
from tests.support.table import Person, Screen, Table


@dataclass
class War:
    table: Table
    group: Screen
    gm: Person
    mars: Person
    hive: Person
    ark: Person

    async def change(self, *steps):
        """From the GM's view of the world. A step in a tuple is typed, and any other is pressed."""
        await self.gm.says("/world")
        await self.gm.presses("Изменения")
        for step in steps:
            await (self.gm.says(*step) if isinstance(step, tuple) else self.gm.presses(step))
        await self.gm.presses("Сохранить")
        assert "Сохранено" in self.gm.news

    async def send_rulings(self, *dice):
        self.table.dice.load(*dice)
        await self.gm.presses("Разослать оценки")

    async def write_results(self, *texts):
        await self.gm.presses("Писать отписки")
        for text in texts:
            await self.gm.writes(text)
        await self.gm.presses("Разослать отписки")


async def test_a_war(table):
    w = War(table, table.group, *(table.person(name) for name in ("Мастер", "Ирма", "Борис", "Вера")))
    for chapter in (the_landing, scouting, the_first_battle, the_volcano_and_last_requests, the_end_of_the_hive):
        await chapter(w)
    assert "ход 5" in w.group.chat.find(w.group.chat.pinned[-1]).text
    for secret in ("Бункер", "Предатель", "Солиды: ", "🎲 1", "Караван"):
        assert secret not in w.group.ever_shown, secret
    assert all("Предатель" not in each.ever_shown for each in (w.mars, w.hive, w.ark))


async def the_landing(w):
    gm, mars, ark = w.gm, w.mars, w.ark
    await new_game(gm, w.group, "Возвращение", "fate")
    await gm.says("/map Побережье: Пустыня, Болота\nПустыня: Горы, Плато\nГоры: Бункер")
    assert gm.messages[-2].photo.startswith(b"\x89PNG")
    await w.change("Регионы", "Тайна региона", "Бункер", "Скрыто")
    await gm.presses("Изменения", "Сущности", "Убрать сущность")
    assert "Выбирать пока не из чего" in gm.last_message
    await gm.says("/cancel")

    await apply(mars, w.group, colony_sheet("Марс", "побережье", technologies="Буры (Исследователи), +2 под землёй"))
    await gm.presses("Принять")
    await apply(w.hive, w.group, colony_sheet("Улей", "Плато", "Единый разум", "Щиты (Ополченцы), +2 в обороне"))
    await gm.presses("Принять")
    await ark.presses("Вступить", where=w.group)
    for answer in ("Ковчег", "Ной", "Каждой твари по паре"):
        await ark.says(answer)
    await ark.presses("-1", "0", "+1")
    await ark.says("5")
    await ark.presses("+2", "-1", "0", "+1", "+1")
    await ark.says("Дирижабли, разведка через один регион")
    assert "Бункер" not in ark.labels
    await ark.presses("Болота", "Отправить")
    assert "Рейтинги Исполнителей отличаются от обычных +2 / +1 / 0 / -1" in gm.last_message
    await gm.presses("Принять")

    await w.change("Аспекты", "Новый аспект", "Пустыня", ("Зыбучие пески",), "Постоянный", "Открыто")
    await w.change("Аспекты", "Новый аспект", "Улей", ("Предатель",), "Временный", "Скрыто")
    await w.change(
        "Сущности", "Новая сущность", ("Вулкан",), "Горы", ("Пепел +3, Активность +1",), ("Лава",), "Открыто"
    )
    await w.change("Сущности", "Бьёт каждый ход", "Вулкан", "Да")
    await w.change("Сущности", "Неуязвима", "Вулкан", "Да")
    await gm.says("/settings")
    await gm.presses("Сложность лечения")
    await gm.says("1")
    await mars.says("/rules")
    assert "со сложностью 1" in mars.last_message
    await mars.says("/map", w.group)
    assert "Пустыня: Побережье, Горы, Плато" in w.group.last_message
    assert "Побережье: Пустыня, Болота\n🏴 Марс" in w.group.last_message
    await open_turn(gm, "Корабли сели.")


async def scouting(w):
    gm, mars, hive, ark = w.gm, w.mars, w.hive, w.ark
    await draft_order(mars, "Занять пески", "Исследовать", "Исследователи", "Пустыня")
    assert "Бонус +3. Шанс успеха без вызовов, по сложности: 0 — 81.25%; 2 — 37.5%; 4 — 6.25%" in mars.last_message
    await mars.presses("Технологии", "Буры", "Готово", "Отправить")
    await draft_order(ark, "Снять карту", "Исследовать", "Исследователи", "Плато")
    await ark.presses("Тип действия", "Создать преимущество", "Технологии", "Дирижабли", "Готово", "Отправить")
    await order(hive, "Заткнуть вулкан", "Разрушить", "Пролы", "Плато", against="Вулкан")
    assert await solids_of(hive) == 2
    await gm.says("/close")

    assert "2. Ковчег · готово" in gm.last_message, "advantages come first"
    await gm.presses("0")
    assert "слишком далеко" in gm.toast
    await gm.presses("Разрешить дальность", "0")
    await gm.presses("Другое", "Вычеркнуть: Буры", "К заявке", "2")
    await gm.presses("Атаковать", "Разрешить дальность", "Против: Вулкан")
    assert "нельзя атаковать" in gm.toast
    await gm.presses("Преодолеть", "Другое", "Сменить подход", "Создать", "Пролы", "К заявке", "4")
    await w.send_rulings(3, 3, 1, 1, 1, 2)

    assert "🎲 3 + 3 − 5 + 2 = 3 / 1\n✅ Успех" in ark.last_message
    await ark.presses("Зыбучие пески · Пустыня")
    assert "= 5 / 1\n🌟 Большой успех" in ark.last_message
    await ark.presses("Хватит")
    assert "= 0 / 3\n❌ Провал" in mars.last_message
    assert "Или переброс: провал 37.5%, равно 25%, успех 31.25%, большой успех 6.25%" in mars.last_message
    w.table.dice.load(4, 4)
    await mars.presses("Переброс", "Упрямцы", "Хватит")
    assert "🎲 4 + 4 − 5 + 3 = 6 / 3\n🌟" in mars.last_message
    await hive.presses("Без вызова")

    await gm.presses("Писать отписки")
    await gm.writes("Плато как на ладони.")
    await gm.says("Карта укреплений")
    await gm.presses("Другое", "Изменения", "Регионы", "Захват региона", "Марс", "Пустыня", "Сохранить", "К отписке")
    await gm.writes("Пески ваши.\nПреимущество: Попутный ветер")
    await gm.presses("Другое", "Изменения", "Колонии", "Рейтинг", "Улей", "Пролы", "-1")
    await gm.presses("Если выберут успех большой ценой", "Сохранить", "К отписке")
    await gm.writes("Дамба не держит.\nЦена: погибнет половина рабочих")
    await gm.presses("Разослать отписки")
    assert "«Карта укреплений», бесплатных вызовов: 2" in ark.last_message
    assert "усиление «Попутный ветер»" in mars.last_message
    await hive.presses("Успех такой ценой")
    assert "Пролы\xa0-2" in await sheet_of(hive)
    assert "Карта укреплений" not in hive.ever_shown

    await gm.says("/start")
    await gm.presses("Развитие: Марс", "Изменения", "Колонии", "Развитие: рейтинг", "Захватить", "Сохранить")
    assert "Захватить\xa0+1" in await sheet_of(mars)
    await open_turn(gm)
    assert [await solids_of(each) for each in (mars, hive, ark)] == [3, 3, 3]


async def the_first_battle(w):
    gm, mars, hive, ark = w.gm, w.mars, w.hive, w.ark
    await hive.presses("Защита", "Скрыть", "Ополченцы")
    await ark.presses("Помочь союзнику", "Марс", "Карта укреплений 🎟2 · Плато", "Отправить")
    await ark.says("/sheet")
    await ark.presses("Помочь союзнику", "Марс", "Зыбучие пески · Пустыня", "Отправить")
    await ark.says("/sheet")
    await ark.presses("Сюжетное событие", "Каждой твари по паре")
    await ark.says("Находим выживших коз")
    await ark.presses("Отправить")
    await gm.presses("Описать событие: Ковчег")
    await gm.writes("Козы живы.")
    await gm.presses("Отправить")
    assert "Козы живы." in ark.last_message
    assert await solids_of(ark) == 1

    await draft_order(mars, "Взять Плато", "Захватить", "Ополченцы", "Плато")
    await mars.presses("Против кого", "Улей", "Негативный вызов", "Упрямцы", "Отправить", "Отправить")
    assert await solids_of(mars) == 3
    await gm.presses("Осложнение: Марс")
    await gm.writes("Генералы ссорятся.")
    await gm.presses("Отправить")
    await order(hive, "Отравить колодцы", "Скрыть", "Исследователи", "Пустыня", against="Марс")
    await gm.says("/close")
    await gm.presses("Атаковать", "Другое", "В защите: Щиты", "К заявке", "Против: Улей")
    await gm.presses("Атаковать", "Защитник не узнает", "Противник", "Марс")
    await w.send_rulings(2, 2, 2, 2, 1, 1, 4, 4)

    assert "= 2 / 4\n❌ Провал" in mars.last_message
    assert mars.ever_shown.count("Вас атакуют") == 0, "a silent defence"
    await hive.presses("Без вызова")
    assert "Вас атакуют: Марс (Плато)" in hive.transcript()
    await hive.presses("Единый разум", "Хватит")
    await mars.presses("Карта укреплений · Плато")
    assert "= 4 / 4" in mars.last_message, "the Hive's invoke is still sealed"
    await mars.presses("Попутный ветер", "Зыбучие пески · Пустыня", "Упрямцы", "Мечтатели", "Хватит")
    assert "= 12 / 6\n🌟 Большой успех" in mars.last_message
    assert "= 6 / 12\n❌ Провал" in hive.last_message
    assert "Попутный ветер" not in await sheet_of(mars)

    await gm.presses("Писать отписки", "Другое", "Отменить вызов: Мечтатели", "К отписке")
    assert "Мастер поправил бросок" in mars.last_message
    assert await solids_of(mars) == 2
    await gm.writes("Стены пали.\nПротивнику: Марс ворвался на Плато.")
    assert "Какое последствие получает Улей" in gm.last_message
    await gm.says("Разбитые стены")
    await gm.writes("Колодцы охраняют.")
    await gm.presses("Разослать отписки")
    assert "Марс ворвался на Плато." in hive.news
    assert "Стены пали" not in hive.ever_shown
    assert "Последствия: 💥 Разбитые стены" in await sheet_of(hive)
    await w.change("Регионы", "Поселиться рядом", "Марс", "Плато")
    await open_turn(gm)
    assert "тяжёлом положении" in hive.last_message


async def the_volcano_and_last_requests(w):
    gm, mars, hive, ark = w.gm, w.mars, w.hive, w.ark
    await draft_order(hive, "Отстроить стены", "Создать", "Управление", "Плато")
    await hive.presses("Лечение", "Разбитые стены", "План вызовов", "Единый разум", "Готово", "Отправить")
    await gm.says("/close")
    assert "по правилам сложность 1" in gm.last_message
    await gm.presses("1")
    await w.send_rulings(2, 2)
    await w.table.waits(hours=12)
    assert "Вызвано: Единый разум\n\n🎲 2 + 2 − 5 + 3 = 2 / 1\n✅ Успех" in hive.last_message

    w.table.dice.load(4, 4, 1, 1)
    await gm.presses("Удар: Вулкан", "Пепел")
    assert [label for label in gm.labels if "✅" in label] == ["✅ Марс"]
    await gm.presses("Готово")
    roll = gm.button("Бросить кубы")
    await gm.taps(*roll)
    await gm.taps(*roll)
    assert mars.transcript().count("Вас атакуют: Вулкан") == 1
    assert "Вас атакуют: Вулкан (Горы)" in mars.last_message
    await mars.presses("Без вызова")
    await gm.presses("Писать отписки")
    await gm.writes("Стены стоят.")
    await gm.presses("Другое", "Вызов за мир: +2 против игрока", "Изменения", "Регионы", "Потеря региона", "Марс")
    await gm.presses("Пустыня", "В любом случае", "Сохранить", "К отписке")
    await gm.writes("Пепел засыпал пески.\nПоследствие: Кашель")
    await gm.presses("Разослать отписки")
    assert "Разбитые стены" not in await sheet_of(hive)
    assert "Откат: Захватить теперь 0" in mars.last_message
    assert "последствие «Кашель»" in mars.last_message

    await gm.presses("Завершить реакцию", "год")
    assert "Следующий ход охватит: год" in w.group.last_message
    await order(hive, "Спрятать матку", "Скрыть", "Управление", "Плато")
    for each in (hive, mars, ark):
        await each.presses("На этот ход всё")
    await gm.presses("Оценить заявки", "Другое", "Без броска", "Разослать оценки")
    await w.write_results("Матка в безопасности.")
    assert "Матка в безопасности" not in hive.ever_shown
    assert await solids_of(hive) == 0
    await open_turn(gm)
    assert "Матка в безопасности." in hive.news
    assert "Этот ход охватывает: год" in hive.last_message
    assert not hive.find("Завершить реакцию")
    await ark.says("/world", w.group)
    assert "Кашель" not in w.group.ever_shown + ark.ever_shown


async def the_end_of_the_hive(w):
    gm, mars, hive, ark = w.gm, w.mars, w.hive, w.ark
    await w.change("Сущности", "Аспект → сущность", "Зыбучие пески · Пустыня", "Пустыня", ("Голод +2",))
    await order(ark, "Приручить пески", "Исследовать", "Пролы", "Побережье", against="Зыбучие пески")
    await order(hive, "Бежать", "Скрыть", "Пролы", "Плато")
    await w.change("Колонии", "Последствие", "Улей", ("Голод",))
    await w.change("Колонии", "Последствие", "Улей", ("Мор",))
    await gm.says("/close")
    await gm.presses("Преимущество", "Разрешить дальность", "Против: З…пески", "3")
    await w.send_rulings(1, 2, 3, 3, 2, 2)
    assert "= 4 / 4\n➖ Равно" in ark.last_message
    await ark.presses("Без вызова")
    await hive.presses("Без вызова")
    await w.write_results("Почти вышло.", "Бежать некуда.\nПоследствие: Отчаяние")
    assert "третье последствие" in hive.last_message
    await w.table.waits(days=30)
    assert "Колония: Улей" in await sheet_of(hive)

    await gm.presses("Конец колонии")
    await gm.says("Пустые соты")
    await gm.presses("Да, подтверждаю")
    await w.change(
        "Сущности", "Сущность → технология", "Зыбучие пески", "Ковчег", ("Песчаные кони (Скрыть), +2 в пути",)
    )
    await w.change("Сущности", "Сущность → аспект", "Вулкан", "Горы", ("Потухший вулкан",))
    await w.change("Аспекты", "Изменить аспект", "Мечтатели · Марс", ("Победители",))
    await w.change("Аспекты", "Убрать аспект", "Упрямцы · Марс")
    await mars.says("/world")
    assert re.search("Марс.*\n▸ Победители; 💥 Кашель", mars.last_message)
    assert all(aspect in mars.last_message for aspect in ("Пустые соты", "Потухший вулкан"))
    assert "Песчаные кони (Скрыть), +2 в пути" in await sheet_of(ark)

    await hive.presses("Основать новую колонию")
    await hive.says(colony_sheet("Феникс", "Горы"))
    await hive.presses("Отправить")
    await gm.presses("Принять")
    await open_turn(gm)
    assert "Феникс, ваш ход" in hive.last_message
    assert "больше нет" in gm.table.group.ever_shown
    assert "Высадилась новая колония: «Феникс»" in gm.table.group.ever_shown
    for reader in (hive, gm, mars):
        book, _ = await export(reader)
        assert (book.count("колония погибла"), book.count("Колония высадилась")) == (1, 4)


async def test_a_turn_of_fate_in_english_holds_no_russian(table):
    gm, irma, group = table.person("Morgan", "en"), table.person("Irma", "en"), table.group
    await gm.says("/start")
    await gm.says("/newgame fate Landfall", group)
    await gm.says("/map Coast: Desert")
    await irma.presses("Join", where=group)
    await irma.says(
        "Colony: New Mars\nCaptain: Irma Wolf\nAspects: Miners and dreamers\n"
        "Executors: Militia +2, Administration 0, Researchers +1, Proles -1\n"
        "Goals: Create +1, Destroy -1, Seize 0, Explore +2, Conceal +1\nRegion: Coast"
    )
    await irma.presses("Send")
    await gm.presses("Accept", "Next turn")
    await gm.writes("The ships are down.")
    await gm.presses("1 day", "Publish")
    await irma.says("/act A caravan sets out.")
    await irma.presses("Done")
    await irma.says("Find water")
    await irma.presses("Explore", "Researchers", "Desert", "Send", "Hand in the turn")
    table.dice.load(1, 3)
    await gm.presses("2", "Send the rulings")
    await irma.presses("Miners and dreamers")
    assert "= 4 / 3\n✅ Success" in irma.last_message
    await gm.presses("Write results")
    await gm.writes("Ice under the dunes.")
    await gm.presses("Send the results")
    for command in ("/sheet", "/world", "/map", "/rules"):
        await irma.says(command)
    assert "Solids: 1" in irma.ever_shown
    assert not re.search("[а-я]", gm.ever_shown + irma.ever_shown + group.ever_shown)
