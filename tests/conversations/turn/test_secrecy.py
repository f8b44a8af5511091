"""Every private field holds a marker, and no marker reaches anyone outside its audience."""

import logging
import re

from tests.support.island import act, apply, draft_action, edit_sheet, new_game, open_turn, rule

OWNER = {"passion", "asset", "status", "ambition", "backstory", "sendback", "description", "goal"}
OWNER |= {"result", "consequence", "weakened", "withdrawn", "late", "note", "reasons", "clock", "gained"}
GM_ONLY = {"unsent", "hiddenstatus", "hiddenevent"}


def marker(field):
    return f"⟦{field}⟧"


def markers_in(screen):
    return set(re.findall(r"⟦(\w+)⟧", screen.ever_shown))


async def look_everywhere(table, person, known_buttons):
    """Try every command here and in the group, and every button that anyone was ever sent."""
    for command in ("/start", "/status", "/sheet", "/games", "/world", "/rules", "/act", "/turn"):
        await person.says(command)
        await person.says(command, table.group)
    for data in known_buttons:
        if not data.startswith(("g:hand-in", "l:")):
            await person.taps(person.last, {"callback_data": data})
            assert "⟦" not in person.toast


async def test_no_marker_reaches_anyone_outside_its_audience(table, caplog):
    caplog.set_level(logging.DEBUG)
    gm, anna, boris, stranger = (table.person(name) for name in ("Мастер", "Анна", "Борис", "Чужой"))

    tried = set()

    async def pry():
        theirs = {line for screen in (gm, anna) for line in screen.chat.ever_shown if line.startswith("g:")} - tried
        tried.update(theirs)
        for person in (boris, stranger):
            await look_everywhere(table, person, sorted(theirs))

    await new_game(gm, table.group)
    await apply(boris, table.group, "Имя: Борис\nСтрасти: сон\nАмбиция: покой")
    await gm.presses("Принять", "10")
    fields = {"Страсти": "passion", "Активы": "asset", "Статусы": "status", "Амбиция": "ambition"}
    sheet = "\n".join(f"{label}: {marker(field)}" for label, field in (fields | {"Предыстория": "backstory"}).items())
    await apply(anna, table.group, f"Имя: Анна\n{sheet}")
    await gm.presses("На доработку")
    await gm.says(marker("sendback"))
    await anna.presses("Доработать лист", "Отправить")
    await pry()
    await gm.presses("В долг", "10", "10")
    await open_turn(gm, marker("post"))

    await act(anna, marker("withdrawn"), "Передумать")
    await anna.presses("Действие 1", "Отозвать действие")
    await edit_sheet(
        gm, "Анна", f"+скрытый статус: {marker('hiddenstatus')}\n+скрытое событие: {marker('hiddenevent')}"
    )
    await draft_action(anna, marker("description"), marker("goal"), 37, [marker("asset")])
    await anna.presses("Против кого", "Борис", "Мастеру")
    await anna.says(marker("note"))
    await anna.presses("Отправить")
    await gm.says("/close")
    await act(anna, "Опаздываю.", marker("late"))
    await gm.presses("Другое", "Невозможно")
    await gm.says(marker("clock"))
    await gm.presses("4", "Другое", "Пояснить оценку")
    await gm.says(marker("reasons"))
    await rule(gm, "desperate", "low")
    await pry()
    assert "отчаянная" not in anna.ever_shown, "a ruling is a draft until it is sent"
    await gm.presses("Разослать оценки")
    table.dice.load(13)
    await anna.presses("Бросить кубик")
    salt = re.search(r"соль (\w+)", anna.news)[1]

    await gm.presses("Писать отписки")
    await gm.writes(f"{marker('unsent')}\nПоследствие: {marker('unsent')}")
    await look_everywhere(table, anna, [])
    await gm.presses("2", "Стереть")
    await gm.writes(
        f"{marker('result')}\n+актив: {marker('gained')}\n"
        f"Последствие: {marker('consequence')}\nЕсли ослабит: {marker('weakened')}"
    )
    await gm.presses("Разослать отписки")
    await pry()
    await anna.presses("Ослабить")
    await gm.says("/turn")
    await gm.writes("Дальше.")
    await gm.presses("Сутки", "Опубликовать", "Завершить ход и опубликовать")
    await pry()

    assert markers_in(anna) - {"post"} == OWNER
    assert markers_in(gm) >= (OWNER | GM_ONLY) - {"withdrawn", "sendback"}
    for outsider in (table.group, boris, stranger):
        assert markers_in(outsider) <= {"post"}
        assert salt not in outsider.ever_shown
        assert not re.search(r"🎲 \d|Стресс: [1-9]|\b(37|67)\b(?!\w)|Ситуация отчаянная", outsider.ever_shown)
    assert "⟦" not in caplog.text
