"""Co-GMs, replacements, leaving, and talk."""

import re

import pytest

from rules.core.basics import limits
from tests.support.fate import colony_sheet
from tests.support.island import (
    act,
    apply,
    blank,
    draft_action,
    join,
    new_game,
    open_turn,
    rule,
    sheet_of,
    stress_of,
)


async def link_from(gm, *labels):
    await gm.says("/players")
    await gm.presses(*labels)
    return "/start " + re.search(r"start=(\S+)", gm.last_message)[1]


async def test_a_co_gm_shares_the_batch_until_dismissed_and_the_link_works_once(party):
    gm, second, third = party.gm, party.table.person("Второй"), party.table.person("Третий")
    link = await link_from(gm, "Второй мастер")
    await party.anna.says(link)
    assert "уже участвуете" in party.anna.last_message
    await second.says(link)
    await third.says(link)
    assert "уже использована" in third.last_message

    await act(party.anna)
    await gm.says("/close")
    await rule(second)
    await gm.says("/players")
    await gm.presses("Снять мастера: Второй")
    await second.presses("Разослать оценки")
    assert "только мастер" in second.toast


async def test_after_a_handover_the_old_gms_buttons_and_links_stop_working(party):
    gm, heir, late = party.gm, party.table.person("Наследник"), party.table.person("Опоздавший")
    await gm.says("/start")
    stale, old_link = gm.button("Закрыть приём"), await link_from(gm, "Второй мастер")
    await heir.says(await link_from(gm, "Передать игру"))
    await gm.taps(*stale)
    assert "только мастер" in gm.toast
    await late.says(old_link)
    await act(party.anna, goal="Тайна")
    await heir.says("/close")
    assert "Тайна" in heir.last_message
    assert "Тайна" not in gm.ever_shown + late.ever_shown


async def test_a_replacement_gets_the_sheet_and_the_old_player_nothing_more(party):
    gm, anna, _ = party
    vera = party.table.person("Вера")
    await party.rule_annas_action(stress=20)
    await vera.says(await link_from(gm, "Анна", "Заменить игрока"))
    await anna.presses("Бросить кубик")
    assert "не играете" in anna.toast
    await vera.presses("К броску: действие 1", "Бросить кубик")
    assert await stress_of(vera) == 20
    assert "🎲 " not in anna.last_message


async def test_leaving_holds_nobody_up_and_rejoining_brings_the_sheet_back(party):
    gm, anna, boris = party
    await party.rule_annas_action(stress=20)
    await draft_action(boris)
    await boris.presses("Союзники", "Анна", "Готово")
    party.table.dice.load(1)
    await anna.says("/leave")
    await anna.presses("Да, подтверждаю")
    await gm.presses("Писать отписки")
    await gm.writes("Шторм.\nПоследствие: течь")
    await gm.presses("Разослать отписки")
    await open_turn(gm)
    assert "Шторм" not in anna.ever_shown

    await boris.says("/act")
    await boris.presses("Отправить")
    assert "Анна больше не в игре" in boris.last_message
    await boris.presses("Союзники")
    assert not any("Анна" in label for label in boris.labels)
    await boris.presses("Готово", "Отправить")
    assert "Сдать ход" in " ".join(boris.labels)
    await anna.presses("Вступить", where=party.group)
    assert "Стресс: 20\nСтрасти: ром\nАктивы: старая лодка" in await sheet_of(anna)


async def test_a_removed_player_cannot_walk_back_in(party):
    await party.gm.says("/players")
    await party.gm.presses("Борис", "Исключить", "Да, подтверждаю")
    await party.boris.presses("Вступить", where=party.group)
    assert "только по его ссылке" in party.boris.last_message
    await party.table.person("Вера").says(await link_from(party.gm, "Борис", "Заменить игрока"))
    await party.boris.presses("Вступить", where=party.group)
    assert "только по его ссылке" in party.boris.last_message


async def test_a_result_that_a_co_gm_writes_over_goes_back_to_its_writer(party):
    gm, second = party.gm, party.table.person("Второй")
    await second.says(await link_from(gm, "Второй мастер"))
    await party.roll_annas_action(90)
    for each in (gm, second):
        await each.presses("Писать отписки")
    await gm.writes("Первый текст.")
    await second.writes("Второй текст.")
    assert "Отписка · Анна\nПервый текст." in gm.ever_shown
    assert "больше нет в игре" not in second.ever_shown


async def test_a_post_that_a_co_gm_overtook_begins_its_authors_next_one(party):
    gm, second = party.gm, party.table.person("Второй")
    await second.says(await link_from(gm, "Второй мастер"))
    await gm.says("/close")
    await second.says("/turn Пришёл корабль.")
    await open_turn(gm)
    await gm.says("/close")

    await second.says("/turn")
    assert "вводная к ходу 2 так и не вышла" in second.last_message
    await second.writes("На нём никого.")
    await second.presses("Сутки", "Опубликовать")
    assert "Пришёл корабль.\n\nНа нём никого." in party.group.ever_shown
    await second.says("/close")
    await second.says("/turn")
    assert "корабль" not in second.last_message


async def test_the_gm_sees_who_is_ready_and_who_is_unreachable(party):
    gm, anna, boris = party
    await act(anna)
    await anna.presses("Сдать ход")
    party.table.telegram.block(boris.user)
    await gm.says("/extend 1h")
    await gm.says("/players")
    assert "(Анна): ✅ ход сдан\nБорис (Борис): ход не сдан, 📵" in gm.last_message
    await boris.says("/start")
    await gm.says("/players")
    assert "📵" not in gm.last_message


async def test_a_question_a_note_back_and_an_announcement(party):
    gm, anna, boris = party
    await anna.says("/ask Глубоко ли у рифа?")
    await anna.presses("Готово", "Отправить")
    await gm.presses("Ответить")
    await gm.writes("По пояс.")
    await gm.presses("Отправить")
    assert "По пояс." in anna.last_message
    await gm.says("/announce В пятницу выходной.")
    await gm.presses("Готово", "Опубликовать")
    assert "выходной" in party.group.last_message
    assert not re.search("рифа|По пояс", boris.ever_shown + party.group.ever_shown)


@pytest.mark.parametrize(("typed", "line"), [("1к20", "[3] = 3"), ("2d4 − 5", "[3, 1] − 5 = -1")])
async def test_the_gm_rolls_at_any_time_and_alone(party, typed, line):
    party.table.dice.load(3, 1)
    await party.gm.says(f"/roll {typed}")
    assert f"🎲 {line}" in party.gm.news
    await party.gm.says("/roll 2 кубика")
    assert "Не понял кубики" in party.gm.last_message


async def test_a_game_moves_in_from_a_forum(table):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group)
    await gm.says("/settings")
    await gm.presses("Номер первого хода")
    await gm.says("37")
    await join(gm, anna, table.group)
    await gm.says("/players")
    await gm.presses("Анна", "Лист", "Изменения", "Страсть")
    await gm.says("карты")
    await gm.presses("Сохранить")
    await open_turn(gm)
    assert "ход 37" in anna.last_message
    assert "Страсти: ром, карты" in await sheet_of(anna)


async def test_a_turn_of_seven_players_keeps_to_its_budget_of_inputs_and_posts(table):
    gm, players = table.person("Мастер"), [table.person(f"Игрок {letter}") for letter in "АБВГДЕЖ"]
    await new_game(gm, table.group)
    for player in players:
        await join(gm, player, table.group, blank(player.user.name, assets="лодка (1)" * (player is players[0])))
    posts = len(table.group.messages)
    await open_turn(gm)
    for player, budget in zip(players, (9, *[7] * 6), strict=True):
        before = player.inputs
        await act(player, assets=["лодка"])
        assert player.inputs - before + 1 <= budget, "one action, and one more tap to hand in"
        await act(player, assets=["лодка"])
    await table.waits(days=2)

    before = gm.inputs
    for _ in range(14):
        await rule(gm)
    await gm.presses("Разослать оценки")
    table.dice.load(*[10] * 6, *[90] * 8)
    await table.waits(hours=12)
    await gm.presses("Писать отписки")
    for number in range(14):
        await gm.writes("Отписка." + "\nПоследствие: беда" * (number < 6))
    await gm.presses("Разослать отписки")
    await table.waits(hours=12)
    assert len(table.group.messages) - posts == 3
    await open_turn(gm)
    assert gm.inputs - before == 50


async def test_the_gm_rewrites_the_words_on_an_accepted_sheet(party):
    gm, anna, _ = party
    await gm.says("/sheet")
    await gm.presses("Анна")
    for field, text in (("Имя", "Анна Грей"), ("Амбиция", "вернуться домой"), ("Предыстория", "Из Бристоля.")):
        await gm.presses("Имя и тексты", field)
        await (gm.writes(text) if field == "Предыстория" else gm.says(text))
        await gm.presses("Сохранить")
        assert "поправил ваш лист" in anna.last_message
        assert text in await sheet_of(anna)
    await gm.presses("Имя и тексты", "Имя")
    await gm.says("борис")
    await gm.presses("Сохранить")
    assert "уже занято" in gm.last_message


async def test_the_limit_of_games_holds_for_a_co_gm_too(party, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_PER_GM", 1)
    busy = party.table.person("Занятой")
    await new_game(busy, party.table.new_group("Другая"))
    await busy.says(await link_from(party.gm, "Второй мастер"))
    assert "не больше 1" in busy.last_message


async def test_one_person_leads_one_game_and_plays_in_two_without_a_mix_up(party):
    table, anna = party.table, party.anna
    stars, own = table.new_group("Звёзды"), table.new_group("Своя")
    await new_game(party.boris, stars, "Возвращение", "fate")
    await apply(anna, stars, colony_sheet("Марс", "Побережье"))
    await party.boris.presses("Принять")
    await open_turn(party.boris)
    await new_game(anna, own, "Своя игра")

    drafts = {"Солёный берег": "/act в море", "Возвращение": "/act в пески", "Своя игра": "/turn в начале"}
    for title, command in drafts.items():
        await anna.says("/games")
        await anna.presses(title)
        await anna.says(command)
    for title, command in drafts.items():
        await anna.says("/games")
        await anna.presses(title)
        await anna.says(command.split()[0])
        assert title in anna.last_message
        assert re.findall("в море|в пески|в начале", anna.last_message) == [command.partition(" ")[2]]


async def test_a_player_who_does_nothing_holds_no_turn_past_its_timers(party):
    gm, anna, _ = party
    await act(anna)
    await party.table.waits(days=2)
    await rule(gm)
    await gm.presses("Разослать оценки")
    party.table.dice.load(1)
    await party.table.waits(hours=12)
    await gm.presses("Писать отписки")
    await gm.writes("Шторм.\nПоследствие: течь")
    await gm.presses("Разослать отписки")
    await party.table.waits(hours=12)
    await open_turn(gm)
    assert "ход 2" in party.boris.last_message
