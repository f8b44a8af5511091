"""One turn of Island from start to finish, in each language."""

import re
from pathlib import Path

from tests.support.island import act, blank, join, new_game, open_turn, rule, stress_of

ROOT = Path(__file__).parents[3]


async def test_a_whole_turn_in_russian(table):
    gm, anna, boris, group = table.person("Мастер"), table.person("Анна"), table.person("Борис"), table.group

    await gm.says("/start")
    await gm.says("/newgame island Солёный берег", group)
    assert "Игра создана" in gm.last_message

    await anna.presses("Вступить", where=group)
    await anna.says("Томас Грей")
    await anna.says("ром")
    await anna.says("старая лодка (20), знакомый контрабандист")
    await anna.presses("Пропустить")
    await anna.says("стать губернатором")
    await anna.writes("Сбежал с каторги.")
    assert "Активы: старая лодка (20), знакомый контрабандист" in anna.last_message
    await anna.presses("Отправить")

    assert gm.labels == ["Без активов", "Выдать даром", "В долг", "Изменить", "На доработку", "Отклонить лист"]
    await gm.presses("Выдать даром")
    assert "знакомый контрабандист" in gm.last_message
    await gm.says("15")
    await gm.says("40")
    assert "Томас Грей в игре" in anna.last_message
    await join(gm, boris, group)

    await gm.says("/turn")
    await gm.writes("На горизонте чужой парус.")
    await gm.presses("2 дня", "Опубликовать")
    assert "На горизонте чужой парус." in group.news
    assert "Сдали ход: 0 из 2" in group.chat.find(group.chat.pinned[-1]).text

    await anna.presses("Заявить действие")
    await anna.says("Ночью выхожу в море на старой лодке.")
    await anna.presses("Готово")
    assert "цель" in anna.last_message.lower()
    await anna.says("Выследить шхуну")
    await anna.presses("старая лодка", "Готово", "20", "Отправить", "Сдать ход")
    assert "Сдали ход: 1 из 2" in group.chat.find(group.chat.pinned[-1]).text

    await table.waits(days=2)
    assert "Срок вышел" in group.news
    assert "Промолчали: Борис" in gm.news
    assert "В деле: старая лодка (20)" in gm.last_message
    await rule(gm, "risky", "medium")
    await gm.presses("Разослать оценки")

    assert "Успех: 71%" in anna.last_message
    assert "последствия: 49%" in anna.last_message
    table.dice.load(35)
    await anna.presses("Бросить кубик")
    assert "🎲 35 + 20 = 55 / 50\n✅ Цель достигнута\n⚠️ Последствие: кубик 35 < 50" in anna.news

    await gm.presses("Писать отписки")
    await gm.writes("Это пираты.\nПоследствие: лодка пробита\nЕсли ослабит: потеряно весло")
    assert "пираты" not in anna.ever_shown
    await gm.presses("Разослать отписки")

    assert anna.labels == ["Принять последствие", "Ослабить (+20 стресса)", "Нивелировать (+40 стресса)"]
    await anna.presses("Ослабить")
    assert "потеряно весло" in anna.last_message
    assert await stress_of(anna) == 40

    await gm.presses("Новый ход")
    await gm.writes("Начался сезон дождей.")
    await gm.says("48ч")
    await gm.presses("Опубликовать")
    assert "Солёный берег · ход 2" in boris.last_message
    assert len(group.messages) == 5, "the invitation, the status, two posts of turn 1, and the start of turn 2"


async def test_a_whole_turn_in_english_holds_no_russian(table):
    gm, ann, group = table.person("Morgan", "en"), table.person("Ann", "de"), table.group

    await gm.says("/newgame island Salt Shore", group)
    await gm.presses("GM's desk", where=group)
    await ann.presses("Join", where=group)
    await ann.says("Name: Thomas Grey\nPassions: rum\nAssets: an old boat (20)\nAmbition: to be governor")
    await ann.presses("Send")
    await gm.presses("On credit", "50", "Next turn")
    await gm.writes("A strange sail on the horizon.")
    await gm.presses("1 day", "Publish")
    assert "(UTC)" in group.news

    await ann.presses("File an action")
    await ann.writes("I row out at night.")
    await ann.says("Scout the ship")
    await ann.presses("an old boat", "Done", "10", "Send", "Hand in the turn")
    await rule(gm, "desperate", "high")
    await gm.presses("Send the rulings")
    table.dice.load(12)
    await ann.presses("Roll the die")
    assert "🎲 12 + 10 = 22 / 30\n❌ Goal not reached\n⚠️ Consequence: die 12 < 70" in ann.news

    await gm.presses("Write results")
    await gm.writes("They spot you.\nConsequence: the boat is holed")
    await gm.presses("Send the results")
    await ann.presses("Negate")
    await ann.says("/sheet")
    assert "Stress: 70" in ann.last_message
    assert "Legacy points: -20" in ann.last_message
    for line in re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text(), re.S)[1].splitlines():
        assert line[5:].strip("[]") in ann.ever_shown + ann.transcript(), "the README's exchange is this one"
    assert not re.search("[а-я]", gm.ever_shown + ann.ever_shown + group.ever_shown)


async def test_a_player_can_check_their_roll_from_what_the_chat_showed_with_the_code_in_the_docs(party):
    await party.rule_annas_action()
    await party.anna.presses("Бросить кубик")
    die, roll_id, salt = re.search(r"🎲 (\d+).*бросок (\S+), соль (\w+)", party.anna.news, re.S).groups()
    promised = re.search(r"SHA-256\): (\w+)", party.group.ever_shown)[1]
    seed = (await party.table.game(party.gm)).dice.seed
    assert all(seed not in chat.ever_shown for chat in (party.group, *party))

    await party.gm.presses("Писать отписки")
    await party.gm.writes("Готово дело.\nПоследствие: -")
    if party.gm.find("Пропустить"):
        await party.gm.presses("Пропустить")
    await party.gm.presses("Разослать отписки")
    await open_turn(party.gm)

    revealed = re.search(r"Зерно кубиков хода 1: (\w+)", party.group.news)[1]
    recipe = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/dice.en.md").read_text(), re.S)[1], recipe)
    assert recipe["fingerprint"](revealed) == promised
    assert recipe["die"](revealed, roll_id, salt, 100) == int(die)


async def test_one_person_runs_a_game_and_plays_in_another(table):
    vera, gleb, harbour = table.person("Вера"), table.person("Глеб"), table.new_group("Гавань")
    await new_game(vera, table.group, "Первая")
    await new_game(gleb, harbour, "Вторая")
    await join(vera, gleb, table.group, blank("Кок"))
    await join(gleb, vera, harbour, blank("Юнга"))
    await open_turn(vera)
    await open_turn(gleb)

    await act(vera, goal="Выжить")
    assert vera.last_message.startswith("Вторая · ход 1")
    await vera.says("/close")
    assert vera.last_message.startswith("Первая · ход 1")

    await vera.says("/games")
    assert sorted(vera.labels) == ["✓ 🎩 Первая", "🎲 Вторая"]
    await vera.presses("Вторая")
    assert "Выжить" in vera.last_message
