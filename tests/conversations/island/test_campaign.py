"""Five players, six turns, and every rule of Island, all through the chat."""

from dataclasses import dataclass

from tests.support.island import (
    act,
    apply,
    blank,
    draft_action,
    edit_sheet,
    join,
    new_game,
    open_turn,
    rest,
    roll,
    rule,
    sheet_of,
    stress_of,
)
from tests.support.table import Person, Screen, Table


@dataclass
class Campaign:
    table: Table
    group: Screen
    gm: Person
    anna: Person
    boris: Person
    vera: Person
    gleb: Person
    dina: Person

    async def write_results(self, *texts):
        await self.gm.presses("Писать отписки")
        for text in texts:
            await self.gm.writes(text)
        await self.gm.presses("Разослать отписки")


async def test_a_campaign(table):
    names = ("Мастер", "Анна", "Борис", "Вера", "Глеб", "Дина")
    c = Campaign(table, table.group, *(table.person(name) for name in names))
    for chapter in (
        setting_the_table,
        the_rarer_rulings,
        allies_and_a_shared_project,
        hostile_acts_and_the_common_event,
        rest_and_passions,
        an_ambition_a_retirement_and_a_death,
        the_heirs,
    ):
        await chapter(c)
    assert "ход 6" in c.group.chat.find(c.group.chat.pinned[-1]).text
    for secret in ("отравлен", "Заговор", "Мятеж", "Бросок удачи"):
        assert all(secret not in each.ever_shown for each in (c.group, c.anna, c.boris, c.vera, c.gleb)), secret


async def setting_the_table(c):
    gm = c.gm
    await new_game(gm, c.group)
    await gm.says("/settings")
    await gm.presses("▶", "Легаси на старте")
    await gm.says("30")
    await gm.presses("Порог, безопасная")
    await gm.says("25")
    await apply(c.anna, c.group, blank("Анна", assets="лодка (20), компас (10)"))
    await gm.presses("Принять", "50")
    await apply(c.boris, c.group, blank("Борис", assets="мушкет (50)"))
    await gm.presses("В долг", "25")
    await join(gm, c.vera, c.group, blank("Вера", assets="таверна (60)"))
    await join(gm, c.gleb, c.group)
    await join(gm, c.dina, c.group)
    legacy = [(await sheet_of(each)).partition("Очки легаси: ")[2].split()[0] for each in (c.anna, c.boris, c.vera)]
    assert legacy == ["0", "-20", "30"]

    await c.anna.says("/rules")
    assert "безопасная: 25 (ослабить 10, нивелировать 20)" in c.anna.last_message

    await gm.says("/sheet")
    await gm.presses("Анна", "Изменения", "Модификатор", "компас", "+10", "Сохранить")
    assert "«компас» теперь даёт +10" in c.anna.last_message
    await gm.presses("Назад", "Борис", "Изменения", "Модификатор", "мушкет", "+20", "Сохранить")
    await gm.presses("Назад", "Анна", "Изменения", "Новый статус")
    await gm.says("отравлена")
    await gm.presses("Скрыто", "Сохранить", "Изменения", "Модификатор", "отравлена", "-20", "Сохранить")
    await gm.presses("Изменения", "В плюс или в минус", "отравлена", "Сохранить")
    assert "Статусы: 🙈 🔻 отравлена [-20]" in gm.last_message

    await gm.says("/world")
    await gm.presses("Новый счётчик")
    await gm.says("Заговор")
    await gm.presses("4", "Только я", "Новый счётчик")
    await gm.says("Форт")
    await gm.presses("6", "Все", "Изменения")
    await gm.says("+колония: голод\n+нпс: Губернатор: болен\n+событие: Мятеж (скрыто)")
    await gm.presses("Сохранить")
    await c.dina.says("/world", c.group)
    assert "Колония: голод\n👤 Губернатор\n▸ болен\n\n⏱ Форт ○○○○○○ 0/6" in c.group.last_message
    assert c.group.messages[-2].photo.startswith(b"\x89PNG")
    await open_turn(gm)


async def the_rarer_rulings(c):
    gm, anna, boris, vera, gleb, dina = c.gm, c.anna, c.boris, c.vera, c.gleb, c.dina
    await draft_action(anna, "Таскаю камни.", "Построить маяк", 10, ["компас"])
    await anna.presses("Мастеру")
    await anna.says("Завтра без связи")
    await anna.presses("Отправить")
    await act(boris, "Машу руками.", "Улететь на Луну", stress=30)
    await act(vera, "Открываю ставни.", "Открыть таверну")
    await act(gleb, "Делаю дело.", "Преуспеть")
    await act(dina, "Шепчусь в порту.", "Найти недовольных")
    await gm.says("/close")

    assert "вне игры: Завтра без связи" in gm.last_message
    await gm.presses("Другое", "Невозможно")
    await gm.says("Маяк")
    await gm.presses("4", "Другое", "Учесть: 🙈 🔻 отравлена", "Пояснить оценку")
    await gm.says("Камень тяжёлый")
    await rule(gm, "safe", "high")
    await gm.presses("Другое", "Абсурд", "Другое", "Без броска", "Другое", "На уточнение")
    await gm.says("Какое дело?")
    await gm.presses("Другое", "Шаг к счётчику: Заговор", "К заявке")
    await rule(gm, "desperate", "medium")

    assert "Какое дело?" in gleb.last_message
    await gleb.presses("Уточнить")
    assert "Какое дело?" in gleb.last_message
    await gleb.writes("Чиню причал.")
    await gleb.presses("Отправить")
    await rule(gm, "risky", "low")
    await gm.presses("Разослать оценки")

    assert "заводит счётчик «Маяк»" in anna.news
    assert any(each.photo for each in anna.messages)
    assert "Почему: Камень тяжёлый" in anna.last_message
    assert "Модификаторы: нечто неведомое -20, компас +10" in anna.last_message
    assert "Успех: 71%" in anna.last_message
    await anna.presses("компас")
    assert "Успех: 61%" in anna.last_message
    await anna.presses("компас")
    await roll(anna, 30)
    assert "🎲 30 + 0 = 30 / 30\n✅" in anna.news
    assert "абсурдна" in boris.last_message
    assert "Бросок не нужен" in vera.last_message
    await roll(gleb, 5)
    await roll(dina, 60)

    await gm.presses("Писать отписки")
    assert "▸ счётчик «Маяк» +3" in gm.last_message
    await gm.writes("Фундамент готов.\n+актив: чертёж (15)")
    assert "Бросок удачи для случайного эффекта" in gm.last_message
    await gm.writes("Над тобой смеются.\n+статус: чудак")
    await gm.writes("Гости идут.")
    await gm.presses("Другое", "Можно ослабить и нивелировать", "К отписке")
    await gm.writes("Доска ломается.\nПоследствие: вывих\n+статус: хромой\nЕсли ослабит: ушиб\nстресс +5")
    await gm.presses(
        "Другое",
        "Можно ослабить и нивелировать",
        "Можно только ослабить",
        "Изменения",
        "Стресс",
        "Готово",
        "+10",
        "К последствию",
    )
    await gm.presses("Сохранить", "К отписке")
    await gm.writes("Тебя слушают.\nПоследствие: за тобой следят")
    assert "чертёж" not in await sheet_of(anna)
    await gm.presses("Разослать отписки")

    assert "Маяк ●●●○ 3/4" in anna.news
    assert "+актив" not in anna.ever_shown
    assert "чертёж (15)" in await sheet_of(anna)
    assert "Стресс: 0\n" in await sheet_of(boris)
    assert "чудак" in boris.last_message
    assert gleb.labels == ["Принять последствие", "Ослабить (+20 стресса)"]
    await gleb.presses("Ослабить")
    assert "хромой" not in await sheet_of(gleb)
    assert await stress_of(gleb) == 25
    assert "Сопротивляться этому нельзя" in dina.news
    assert await stress_of(dina) == 10
    await gm.says("/world")
    assert "Заговор ●●○○ 2/4" in gm.last_message
    assert "Заговор" not in dina.ever_shown
    await open_turn(gm)


async def allies_and_a_shared_project(c):
    gm, anna, boris, vera, gleb, dina = c.gm, c.anna, c.boris, c.vera, c.gleb, c.dina
    await anna.says("/world")
    await anna.presses("Позвать: Маяк", "Вера")
    await vera.says("/world")
    assert "Маяк" not in vera.last_message
    await vera.presses("Присоединиться")
    assert "Вера теперь участвует" in anna.last_message

    await draft_action(vera, "Кормлю рабочих.", "Достроить маяк")
    await vera.presses("Счётчик", "Маяк", "Отправить")
    await draft_action(dina, "Ношу брёвна.", "Укрепить форт")
    await dina.presses("Счётчик", "Форт", "Отправить")
    await draft_action(anna, "Крадусь на склад.", "Добыть линзу")
    await anna.presses("Счётчик", "Маяк", "Союзники", "Отметить все", "Вера", "Готово", "Отправить")
    assert "Добыть линзу" in boris.last_message
    await boris.presses("Помочь", "мушкет", "10", "Нет", "Отправить")
    await gleb.presses("Отказаться")
    await dina.presses("Помочь", "20", "Нет", "Отправить")

    await gm.says("/close")
    assert "1. Вера · готово" in gm.last_message
    await rule(gm, "safe", "low")
    assert "3. Анна · готово" in gm.last_message, "the two actions on one clock come together"
    assert "Борис: одалживает «мушкет», вкладывает 10 стресса\n🤝 Глеб: не помогает" in gm.last_message
    await gm.presses("Другое", "Помощь без оснований: Дина", "К заявке")
    await rule(gm, "risky", "low")
    await rule(gm, "safe", "medium")
    await gm.presses("Разослать оценки")

    assert "не нашёл для вашей помощи оснований" in dina.news
    assert "Ситуация рискованная" in boris.last_message
    await boris.presses("Изменить помощь", "мушкет", "10", "Да", "Отправить")
    await roll(anna, 45)
    assert "🎲 45 + 30 = 75 / 80" in anna.news
    await roll(vera, 80)
    await roll(dina, 50)
    await c.write_results(
        "Огонь горит.", "Сторож не спал.\nПоследствие: удар веслом\n+статус: оглушён", "Стена растёт."
    )
    assert "принимает на себя Борис" in anna.news
    assert "удар веслом" not in anna.ever_shown
    await boris.presses("Принять последствие")
    assert "Стресс: 10\n" in await sheet_of(boris)
    assert "оглушён" in boris.last_message
    assert await stress_of(dina) == 10
    assert all(secret not in boris.ever_shown for secret in ("Крадусь", "Сторож", "🎲 45"))

    await gm.presses("Цель достигнута: Маяк")
    assert all("«Маяк»: цель достигнута" in each.last_message for each in (anna, vera))
    await gm.says("/world")
    await gm.presses("Форт", "+1")
    assert "Форт ●●●○○○ 3/6" in gm.last_message
    await open_turn(gm)


async def hostile_acts_and_the_common_event(c):
    gm, anna, boris, vera, gleb, dina = c.gm, c.anna, c.boris, c.vera, c.gleb, c.dina
    await draft_action(gleb, "Режу канат.", "Угнать лодку")
    await gleb.presses("Против кого", "Анна", "Отправить")
    await draft_action(dina, "Пишу донос.", "Посадить Бориса")
    await dina.presses("Против кого", "Борис", "Отправить")
    await act(anna, "Сплю у причала.", "Постеречь лодку")
    await gm.says("/close")
    assert "Пересекается с заявками:\n3. Анна: Постеречь лодку" in gm.last_message
    await rule(gm)
    assert "3. Анна · готово" in gm.last_message
    await gm.presses("Другое", "Без броска")
    await rule(gm)
    await gm.presses("Разослать оценки")
    await roll(gleb, 90)
    await roll(dina, 90)

    await gm.presses("Писать отписки", "Написать жертве", "Готово")
    await gm.writes("Ночью кто-то возится у причала.\nстресс +15")
    await gm.presses("Рискованная", "Сохранить", "Изменения", "Передать", "Анна", "лодка", "Глеб", "К отписке")
    await gm.presses("Сохранить", "К отписке")
    await gm.writes("Лодка твоя.")
    await gm.writes("Ты крепко спишь.")
    c.table.dice.load(3)
    await gm.presses("Другое", "Нет оснований: случайная жертва")
    assert "(3 из 25): Вера" in gm.last_message
    await gm.presses("Вред другим", "Готово")
    await gm.writes("Стража обыскивает таверну.")
    await gm.presses("Сопротивляться нельзя", "Сохранить", "К отписке")
    await gm.writes("Взяли не того.")
    for each in (anna, boris, vera):
        each.catch_up()
    await gm.presses("Разослать отписки")

    assert "больше нет: «лодка»" in anna.news
    assert "Глеб" not in anna.news
    await anna.presses("Нивелировать")
    assert await stress_of(anna) == 50
    assert "лодка (20)" in await sheet_of(gleb)
    assert "обыскивает" in vera.news
    assert boris.news == ""

    await gm.says("/turn")
    assert "Колония: голод" in gm.last_message
    assert "События: 🙈 Мятеж" in gm.last_message
    c.table.dice.load(12)
    await gm.presses("Бросок удачи", "-10")
    assert "Бросок удачи: 12 -10 = 2" in gm.last_message
    await gm.presses("Изменения")
    await gm.says("Все: стресс +10\n-колония: голод\n+событие: Ураган")
    await gm.presses("Сохранить", "Изменения", "Ценность", "Вера", "таверна", "25", "Сохранить")
    await gm.presses("Общая беда", "Глеб", "Дина", "Готово")
    await gm.writes("Крышу сорвало.\n+статус: без крова")
    await gm.presses("Отчаянная", "Сохранить")
    assert await stress_of(vera) == 0
    await gm.writes("На остров идёт ураган.")
    await gm.presses("2 дня", "Опубликовать")

    assert [await stress_of(each) for each in (anna, boris, vera, gleb, dina)] == [60, 20, 10, 35, 20]
    assert "таверна (25)" in await sheet_of(vera)
    await gleb.presses("Нивелировать")
    await c.table.waits(hours=12)
    assert "без крова" in await sheet_of(dina)
    assert "без крова" not in await sheet_of(gleb)
    await vera.says("/world")
    assert "События: Ураган" in vera.last_message
    assert "голод" not in vera.last_message


async def rest_and_passions(c):
    gm, anna, gleb = c.gm, c.anna, c.gleb
    await rest(anna)
    await anna.presses("Страсть", "ром", "Отправить")
    await anna.says("/act")
    assert not anna.find("Отдых"), "one Rest a turn"
    await draft_action(gleb, stress=5)
    assert "появится новая страсть" in gleb.last_message
    await gleb.presses("Отправить")
    await gm.says("/close")
    assert "Утоляет страсть: ром" in gm.last_message
    await gm.presses("Высокая")
    await rule(gm)
    c.table.dice.load(30)
    await gm.presses("Разослать оценки")
    assert "🎲 30 + 0 = 30 / 30" in anna.last_message
    assert await stress_of(anna) == 20

    await roll(gleb, 70)
    assert await stress_of(gleb) == 0
    await gleb.presses("Назвать страсть")
    await gleb.says("власть над миром")
    await gm.presses("Попросить другую")
    await gleb.presses("Назвать страсть")
    await gleb.says("карты")
    await gm.presses("Одобрить", "Писать отписки", "Пропустить")
    await gm.writes("Удалось.")
    await gm.presses("Разослать отписки")
    await open_turn(gm)
    assert "страсти добавят 5 стресса" in gleb.last_message
    assert "Стресс: 0\nСтрасти: ром, карты" in await sheet_of(gleb), "a passion is not charged in the turn it came"


async def an_ambition_a_retirement_and_a_death(c):
    gm, anna, boris, vera, gleb = c.gm, c.anna, c.boris, c.vera, c.gleb
    await gm.says("/sheet")
    await gm.presses("Вера", "Амбиция исполнена", "Да, подтверждаю")
    assert "Очки легаси: +40, всего 70" in vera.last_message
    await vera.presses("Новая амбиция")
    await vera.says("купить остров")
    await gm.presses("Назначить награду: Вера", "100")
    assert "Амбиция: купить остров\nНаграда за амбицию: 100" in await sheet_of(vera)

    for _ in range(3):
        await edit_sheet(gm, "Борис", "стресс +100")
    assert "пора на покой" in gm.news
    await c.table.waits(days=2)
    assert "Имя: Борис" in await sheet_of(boris), "no timer retires anyone"
    await gm.presses("На покой: Борис", "Да, подтверждаю")
    assert "Борис уходит на покой" in boris.last_message
    await gm.says("/world")
    assert "👤 Борис\n▸ 🙈 на покое" in gm.last_message

    await gm.says("/sheet")
    await gm.presses("Вера", "Смерть", "Да, подтверждаю")
    await edit_sheet(gm, "Анна", "стресс +80")
    await anna.says("/away")
    await open_turn(gm)
    assert "страсти взяли своё: стресс +5" in gleb.news
    assert "Сдали ход: 0 из 2" in c.group.news


async def the_heirs(c):
    gm, vera, boris = c.gm, c.vera, c.boris
    await vera.presses("Создать нового персонажа")
    await vera.says(blank("Надя", assets="повозка (10)"))
    await vera.presses("таверна", "Готово", "Отправить")
    assert "🕯 Вера, смерть на ходу 5\n🏆 Исполнено (+40): стать губернатором" in gm.last_message
    await gm.presses("Принять", "12")
    await gm.says("дочь губернатора")
    await gm.says("30")
    sheet = await sheet_of(vera)
    assert "Стресс: 0\nСтрасти: ром\nАктивы: повозка (10), таверна (25)\nСтатусы: дочь губернатора" in sheet
    assert "Очки легаси: 48" in sheet

    await boris.presses("Создать нового персонажа")
    await boris.says(blank("Чужак"))
    await boris.presses("Готово", "Отправить")
    await gm.presses("Принять", "Пропустить", "10")
    assert "мушкет" not in await sheet_of(boris)
    await act(boris)
    await c.anna.presses("Вернуться в игру")
    assert "Сдали ход: 0 из 5" in c.anna.last_message
