"""Players who go, come back or are away; names; and what a table's people are told."""

import pytest

from tests.conversations.people.test_seats import link_from
from tests.support.fate import colony_in_play, colony_sheet, order
from tests.support.island import act, apply, blank, open_turn, rule
from tgbot.playground.guidance import next_hint
from tgbot.playground.participants import Participants

SURE = "Да, подтверждаю"
TAKEN = "уже занято"


async def remove(gm, name):
    await gm.says("/players")
    await gm.presses(name, "Исключить", SURE)


async def leave(player):
    await player.says("/leave")
    await player.presses(SURE)


async def names_in_play(gm):
    return [sheet.name for sheet in (await gm.table.game(gm)).play.sheets.values()]


async def actions_of(gm):
    return list((await gm.table.game(gm)).play.actions.values())


async def test_a_removed_players_action_is_marked_and_can_be_dropped(party):
    gm, anna, boris = party
    await act(anna, goal="Доплыть")
    await act(boris)
    await remove(gm, "Анна")
    assert "без оценки: 1" in gm.news
    await gm.says("/close")
    assert "Игрок исключён" in gm.last_message
    await gm.presses("Весь список")
    assert gm.last_message.count("Игрок исключён") == 1
    await gm.presses("1", "Снять")
    sure = gm.button(SURE)
    await gm.taps(*sure)
    assert "2. Борис · готово" in gm.last_message
    assert "Снять" not in gm.labels
    await gm.taps(*sure)
    assert len(await actions_of(gm)) == 1


async def test_a_dropped_action_is_a_draft_for_the_replacement_in_fate_too(table):
    gm, irma = await colony_in_play(table)
    await order(irma, "Найти воду", "Исследовать", "Исследователи", "Побережье")
    await leave(irma)
    await gm.says("/close")
    assert "Игрок вышел из игры" in gm.last_message
    await gm.presses("Снять", SURE)
    await open_turn(gm)
    assert await actions_of(gm) == []
    vera = table.person("Вера")
    await vera.says(await link_from(gm, "Марс", "Заменить игрока"))
    assert "Найти воду" in vera.last_message


async def test_a_late_action_of_a_player_who_left_can_be_dropped(party):
    gm, anna, _ = party
    await gm.says("/close")
    await act(anna)
    await leave(anna)
    await gm.says("/start")
    await gm.presses("После срока: Анна", "Снять", SURE)
    assert (await actions_of(gm), gm.find("Допустить")) == ([], None)


async def test_an_action_cannot_be_dropped_once_its_player_is_back(party):
    gm, anna, _ = party
    await act(anna)
    await leave(anna)
    await gm.says("/close")
    await gm.presses("Снять")
    await anna.presses("Вступить", where=party.group)
    await gm.presses(SURE)
    assert "снова есть кому играть" in gm.toast + gm.news
    assert len(await actions_of(gm)) == 1


async def test_an_undo_does_not_bring_a_dropped_action_back(party):
    gm, anna, _ = party
    await act(anna)
    await gm.says("/close")
    await remove(gm, "Анна")
    await gm.says("/start")
    await gm.presses("Оценить заявки", "Снять", SURE)
    await gm.says("/undo")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    play = (await party.table.game(gm)).play
    assert (play.turn.phase, play.actions, len(play.shelved_actions)) == ("action", {}, 1)


async def test_a_roll_outlasts_its_players_removal_and_its_card_says_so(party):
    gm, anna, _ = party
    await party.rule_annas_action()
    party.table.dice.load(5)
    await remove(gm, "Анна")
    await gm.says("/start")
    await gm.presses("Писать отписки")
    assert "Игрок исключён" in gm.last_message
    assert "Снять" not in gm.labels
    await gm.writes("Шторм.\nПоследствие: течь")
    await gm.presses("Разослать отписки")
    assert [action.stage for action in await actions_of(gm)] == ["settled"]
    assert "Шторм" not in anna.ever_shown


async def test_the_playgrounds_guidance_passes_over_a_removed_player(party):
    gm, anna, boris = party
    await act(anna)
    await remove(gm, "Анна")
    hint = next_hint(Participants("ru", party.group.chat, gm.user, [anna.user, boris.user]), await gm.table.game(gm))
    assert (hint.step, hint.person) == ("act", boris.user)


async def test_a_replacement_does_not_inherit_a_hand_in(party):
    gm, anna, boris = party
    await act(anna)
    await anna.presses("Сдать ход")
    vera = party.table.person("Вера")
    await vera.says(await link_from(gm, "Анна", "Заменить игрока"))
    await act(boris)
    await boris.presses("Сдать ход")
    assert "Все сдали ход" not in party.group.ever_shown
    await vera.presses("Сдать ход")
    assert "Все сдали ход" in party.group.ever_shown


async def test_an_applicant_who_leaves_takes_the_card_along_and_no_sheet_is_said_to_be_kept(party):
    vera = party.table.person("Вера")
    await apply(vera, party.group, blank("Вера"))
    await leave(vera)
    assert party.gm.last_message.endswith("Вера покидает игру.")
    assert not party.gm.find("На доработку")


async def test_a_sheet_with_a_name_in_play_is_refused_and_kept(party):
    vera = party.table.person("Вера")
    await apply(vera, party.group, blank("аННА", backstory="Выросла на маяке."))
    assert TAKEN in vera.news + vera.toast
    assert (await party.table.game(vera)).play.applications == {}
    await vera.says("Имя: Вера")
    await vera.presses("Отправить")
    assert "Выросла на маяке." in party.gm.last_message


async def test_of_two_colonies_that_applied_under_one_name_only_one_is_accepted(table):
    gm, _ = await colony_in_play(table)
    for name in ("Олег", "Пётр"):
        await apply(table.person(name), table.group, colony_sheet("Улей", "Пустыня"))
    await gm.says("/start")
    await gm.presses("Новый лист: Улей (Олег)", "Принять", "Новый лист: Улей")
    assert TAKEN in gm.last_message
    await gm.presses("Принять")
    assert TAKEN in gm.toast + gm.news
    assert await names_in_play(gm) == ["Марс", "Улей"]


async def rename(gm, old, new):
    await gm.says("/sheet")
    await gm.presses(old, "Имя и тексты", "Имя")
    await gm.says(new)
    await gm.presses("Сохранить")


async def test_a_renaming_takes_no_name_that_differs_only_in_spelling(party):
    await rename(party.gm, "Анна", "Алёна Ли")
    await rename(party.gm, "Борис", "алена  ли")
    assert TAKEN in party.gm.news + party.gm.toast
    assert await names_in_play(party.gm) == ["Алёна Ли", "Борис"]


async def test_a_name_that_an_undo_brings_back_is_not_given_to_an_applicant(party):
    gm = party.gm
    await rename(gm, "Анна", "Ада")
    await apply(party.table.person("Вера"), party.group, blank("Анна"))
    await gm.says("/undo")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    await gm.presses("Принять")
    await gm.says("40")
    assert TAKEN in gm.news + gm.toast
    assert await names_in_play(gm) == ["Анна", "Борис"]


async def test_a_player_who_left_comes_back_to_their_own_name_and_the_gm_is_told(party):
    gm, anna, _ = party
    await leave(anna)
    vera = party.table.person("Вера")
    await apply(vera, party.group, blank("Анна"))
    assert TAKEN in vera.news + vera.toast
    await anna.presses("Вступить", where=party.group)
    assert "Анна возвращается в игру с листом «Анна»" in gm.last_message


async def test_players_are_told_once_when_the_table_opens_and_when_it_closes(table):
    gm, irma = await colony_in_play(table)
    await gm.says("/settings")
    await gm.presses("Открытый стол: Нет", "Да", "Открытый стол: Да", "Да")
    assert irma.transcript().count("Стол теперь открытый") == 1
    await gm.presses("Открытый стол: Да", "Нет")
    assert "Стол теперь тайный" in irma.last_message


async def test_players_are_told_of_a_rule_that_changes_in_play(party):
    await party.gm.says("/settings")
    await party.gm.presses("Закрывать, когда все сдали: Да", "Нет")
    assert "«Закрывать, когда все сдали». Теперь: Нет" in party.boris.last_message


async def test_a_player_who_is_away_is_told_what_was_done_for_them_and_asked_nothing(party):
    gm, anna, _ = party
    await act(anna)
    await anna.says("/away")
    await gm.says("/close")
    await gm.presses("Другое…", "На уточнение")
    await gm.says("Куда плывёте?")
    assert "некому ответить" in gm.news
    await rule(gm)
    party.table.dice.load(5)
    await gm.presses("Разослать оценки", "Писать отписки")
    await gm.writes("Шторм.\nПоследствие: течь")
    await gm.presses("Разослать отписки")
    told = anna.ever_shown.partition("Вы в отлучке")[2]
    for expected in ("Куда плывёте?", "поэтому я бросил за вас", "Шторм.", "течь", "поэтому последствие принято"):
        assert expected in told
    since = anna.transcript().partition("Мастер просит уточнить")[2]
    assert "Ответа не было" not in since
    assert "⏳" not in since


async def test_a_colony_whose_player_is_away_gets_its_roll_once_and_no_prompt(table):
    gm, irma = await colony_in_play(table)
    await order(irma, "Найти воду", "Исследовать", "Исследователи", "Побережье")
    await irma.says("/away")
    await gm.says("/close")
    await gm.presses("2")
    irma.catch_up()
    table.dice.load(1, 1)
    await gm.presses("Разослать оценки")
    assert (irma.news.count("🎲"), "⏳" in irma.news) == (1, False)


@pytest.mark.parametrize("by_reply", [False, True])
async def test_an_answer_comes_with_its_own_question_however_late(party, by_reply):
    gm, anna, _ = party
    await anna.says("/ask Далеко ли до берега?")
    await anna.presses(*filter(anna.find, ["Готово"]), "Отправить")
    card = gm.button("Ответить")
    await anna.says("/ask А ром остался?")
    await anna.presses(*filter(anna.find, ["Готово"]), "Отправить")
    for _ in range(2):
        await gm.says("/close")
        await open_turn(gm)
    if by_reply:
        await gm.says("Две мили.", reply_to=card[0])
    else:
        await gm.taps(*card)
        await gm.says("Две мили.")
    await gm.presses(*filter(gm.find, ["Готово"]), "Отправить")
    assert "Ваш вопрос: Далеко ли до берега?\n\nДве мили." in anna.last_message


async def test_a_removed_player_is_not_said_to_have_left(party):
    await leave(party.anna)
    await remove(party.gm, "Борис")
    assert "(Анна): 🚪 вне игры\n" in party.gm.last_message
    assert "(Борис): 🚫 вне игры по решению мастера" in party.gm.last_message
