"""Undo restores the sheets, keeps the dice, loses no text, and tells nobody another's secret."""

import re

from rules.core.sheets.changes import MakeChanges
from rules.core.turn.filing import FileAction
from rules.core.undo.undo import DEPTH
from rules.island.state.change import AddStress
from states.server import keys
from tests.support.chronicle import reads
from tests.support.fate import FateBench
from tests.support.island import act, blank, draft_action, edit_sheet, open_turn, roll, rule, sheet_of, stress_of
from tests.support.rules import ANNA, BORIS, GM, IslandBench, plan
from tgbot.text.wording import wording


async def undo(gm):
    await gm.says("/undo")
    warning = gm.last_message
    await gm.presses("Откатить")
    return warning


async def test_undoing_a_ruling_keeps_the_die_and_the_stress_spent_on_it(party):
    gm, anna, boris = party
    await party.rule_annas_action(stress=10)
    await anna.presses("30")
    await roll(anna, 25)
    boris.catch_up()

    assert re.search("рассылка оценок.*останется известным.*стресс останутся прежними", await undo(gm), re.S)
    assert "Мастер отменил" in anna.last_message
    assert (await stress_of(anna), boris.news) == (0, "")

    party.table.dice.load(99)
    await gm.presses("Оценки к рассылке", "1")
    await rule(gm, "safe", "low")
    await gm.presses("Разослать оценки")
    assert "🎲 25 + 30 = 55 / 80" in anna.last_message
    assert await stress_of(anna) == 30
    assert "StepUndone" in party.events()


async def test_whoever_has_seen_the_die_cannot_change_the_action_even_if_the_phase_reopens(party):
    gm, anna, _ = party
    await act(anna)
    edit = anna.button("Действие 1")
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Разослать оценки")
    await roll(anna, 5)
    await undo(gm)
    await undo(gm)
    await anna.taps(*edit)
    assert "менять нельзя" in anna.toast


async def test_undoing_a_result_restores_the_sheet_and_leaves_the_result_a_draft(party):
    gm, anna, _ = party
    await party.answer_annas_action("Шторм.\n-актив: лодка\n\nПоследствие: течь\n+статус: ранен", stress=10)
    await anna.presses("Ослабить")
    before = (await party.table.game(gm)).play.at_stage("answered")[0].roll
    await undo(gm)
    sheet = await sheet_of(anna)
    assert "Стресс: 10\nСтрасти: ром\nАктивы: старая лодка" in sheet
    assert (await party.table.game(gm)).play.at_stage("rolled")[0].roll == before

    await gm.presses("Отписки к рассылке", "Разослать отписки")
    await anna.presses("Принять последствие")
    assert "Статусы: ранен" in await sheet_of(anna)


async def test_undoing_a_passion_takes_back_its_name_and_then_the_stress_that_made_it(party):
    gm, anna, _ = party
    await edit_sheet(gm, "Анна", "стресс +60")
    await edit_sheet(gm, "Анна", "стресс +40")
    await anna.presses("Назвать страсть")
    await anna.says("карты")
    await gm.presses("Одобрить")
    assert "Стресс: 0\nСтрасти: ром, карты" in await sheet_of(anna)
    await undo(gm)
    assert "карты" not in await sheet_of(anna)
    await undo(gm)
    assert "Стресс: 60\nСтрасти: ром\n" in await sheet_of(anna)


async def test_undoing_an_early_close_reopens_the_phase_until_its_old_deadline(party):
    gm, anna, boris = party
    await act(anna)
    before = await party.table.game(gm)
    await gm.says("/close")
    await party.table.waits(hours=1)
    await undo(gm)
    after = await party.table.game(gm)
    assert (after.play, after.dice) == (before.play, before.dice)
    assert "снова открыт" in party.group.news
    await act(boris)
    await party.table.waits(hours=47)
    assert "готово 0 из 2" in gm.last_message


async def test_a_deadline_that_has_passed_meanwhile_leaves_time_to_answer(party):
    await party.gm.says("/close")
    await party.table.waits(days=5)
    await undo(party.gm)
    assert ((await party.table.game(party.gm)).play.turn.deadline - party.table.clock.now()).seconds == 12 * 3600


async def test_an_action_that_needs_the_step_is_a_draft_and_one_withdrawn_since_stays_withdrawn(party):
    gm, anna, boris = party
    await act(boris, goal="Передумаю")
    await edit_sheet(gm, "Анна", "+актив: пушка")
    await act(anna, "Палю по борту.", "Потопить", assets=["пушка"])
    await boris.presses("Действие 1", "Отозвать действие")
    assert "заново: Анна" in await undo(gm)
    assert (await party.table.game(gm)).play.actions == {}

    await party.table.restart()
    await anna.presses("Вернуть черновик")
    assert re.search("Палю по борту.*Потопить", anna.last_message, re.S)
    await anna.presses("Отправить")
    play = (await party.table.game(gm)).play
    assert (len(play.actions), play.shelved_actions) == (1, {})


async def test_a_result_written_since_is_offered_again_and_a_roll_made_since_stands(party):
    gm, anna, _ = party
    await party.rule_annas_action(stress=20)
    await edit_sheet(gm, "Борис", "стресс +10")
    await roll(anna, 90)
    await gm.presses("Писать отписки")
    await gm.writes("Корабль пуст.")
    anna.catch_up()
    await undo(gm)
    assert anna.news == ""
    await gm.presses("Писать отписки", "Готово", "Разослать отписки")
    assert "Корабль пуст." in anna.last_message
    assert await stress_of(anna) == 20


async def test_a_successors_sheet_outlasts_the_undoing_of_the_death(party):
    gm, anna, _ = party
    await gm.says("/sheet")
    await gm.presses("Анна", "Смерть", "Да, подтверждаю")
    await anna.presses("Создать нового персонажа")
    await anna.says(blank("Наследница"))
    await anna.presses("Готово", "Отправить")
    await undo(gm)
    assert "Имя: Анна" in await sheet_of(anna)

    await gm.says("/sheet")
    await gm.presses("Анна", "Смерть", "Да, подтверждаю")
    await anna.presses("Создать нового персонажа")
    assert "Имя: Наследница" in anna.last_message


async def test_nobody_learns_from_an_undo_what_it_was_about(party):
    gm, anna, boris = party
    await edit_sheet(gm, "Анна", "+скрытый статус: отравлена")
    for reader in (anna, boris, party.group):
        reader.catch_up()
    assert "ничего не заметят" in await undo(gm)
    assert anna.news + boris.news + party.group.news == ""

    await draft_action(anna, "рассказ", "замысел")
    await anna.presses("Против кого", "Борис", "Отправить")
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Разослать оценки")
    await roll(anna, 90)
    await gm.presses("Писать отписки", "Другое", "Вред другим", "Готово")
    await gm.writes("Кто-то ударил в спину.")
    await gm.presses("Рискованная", "Сохранить", "К отписке")
    await gm.writes("исход")
    await gm.presses("Разослать отписки")
    await undo(gm)
    assert "Мастер отменил" in boris.last_message
    secrets = ["рассказ", "замысел", "исход", "Анна", "отписок", "отравлена"]
    assert not re.search("|".join(secrets), boris.ever_shown + party.group.ever_shown)
    await reads(boris, ["отменил шаг", "Отменено мастером", "в спину"], secrets)
    await reads(gm, ["Отменён шаг: рассылка отписок"])


async def test_the_button_undoes_one_step_and_no_more_than_its_warning_named(party):
    gm, anna, _ = party
    for _ in range(2):
        await edit_sheet(gm, "Анна", "стресс +10")
    await gm.says("/undo")
    await act(anna)
    await gm.presses("Откатить")
    assert "кое-что произошло" in gm.last_message
    sure = gm.button("Откатить")
    await anna.taps(*sure)
    await gm.taps(*sure)
    await gm.taps(*sure)
    assert await stress_of(anna) == 10


async def test_a_new_turn_cannot_be_undone_and_leaves_no_checkpoint(party):
    await party.gm.says("/close")
    await open_turn(party.gm)
    await party.gm.says("/undo")
    assert "Откатывать нечего" in party.gm.last_message
    assert not await party.table.redis.exists(keys.checkpoints((await party.table.game(party.gm)).id))


def test_ten_steps_can_be_undone():
    bench = IslandBench()
    for _ in range(DEPTH + 2):
        bench.do(GM, MakeChanges([AddStress(seat=ANNA, amount=1)]))
    while bench.game.steps:
        bench.do(GM, bench.last_step_undone())
    assert bench.stress() == 2


def test_a_fate_ruling_sent_again_rolls_the_same_dice_and_is_paid_for_once():
    bench = FateBench()
    action = bench.attack(4, 3, 1, 2)
    first = bench.contest(action)
    bench.do(BORIS, bench.invoke(action, BORIS, bench.aspect(BORIS)))
    bench.do(GM, bench.last_step_undone())
    bench.dice.load(1, 1, 4, 4)
    bench.send_rulings()
    assert (bench.contest(action), bench.solids(ANNA), bench.solids(BORIS)) == (first, 2, 3)


def test_every_kind_of_step_has_a_name():
    def kinds(command):
        return {command.step}.union(*map(kinds, command.__subclasses__()))

    names = {wording("en").plain(f"step-{kind}") for kind in kinds(MakeChanges.__mro__[1]) - {None}}
    assert len(names) > 20


def test_an_action_whose_die_was_seen_stays_filed_however_far_back_the_gm_goes():
    bench = IslandBench()
    action = bench.act(goal="old")
    bench.do(GM, MakeChanges([AddStress(seat=BORIS, amount=1)]))
    bench.do(ANNA, FileAction(plan(goal="revised"), action))
    for each in (action, second := bench.act(goal="new")):
        bench.draft_ruling(each)
    bench.send_rulings()
    rolls = [bench.roll(action, 5), bench.roll(second, 6)]
    while bench.game.steps:
        bench.do(GM, bench.last_step_undone())
    assert ([each.plan.goal for each in bench.play.request(ANNA)], bench.play.shelved_actions) == (
        ["revised", "new"],
        {},
    )

    for each in (action, second):
        bench.draft_ruling(each)
    bench.send_rulings()
    assert [each.roll for each in bench.play.request(ANNA)] == rolls


def test_a_reroll_that_was_seen_stands_and_is_paid_for():
    bench = FateBench()
    action = bench.rolled(2, 2, 1, 1, difficulty=4)
    bench.do(ANNA, bench.invoke(action, ANNA, bench.aspect(), reroll=True))
    bench.do(GM, bench.last_step_undone())
    bench.send_rulings()
    assert (bench.contest(action).actor.dice.faces, bench.solids()) == ([1, 1], 1)


async def test_undoing_an_extension_touches_nothing_but_the_timers(party):
    deadline = (await party.table.game(party.gm)).play.turn.deadline
    await party.gm.says("/extend 12d")
    await act(party.anna)
    await undo(party.gm)
    play = (await party.table.game(party.gm)).play
    assert (play.turn.deadline, len(play.actions)) == (deadline, 1)


async def test_the_words_of_an_undone_blow_are_handed_back(party):
    gm = party.gm
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки", "Другое", "Вред другим", "Борис", "Готово")
    await gm.writes("Падает мачта.")
    await gm.presses("Рискованная", "Сохранить")
    await undo(gm)
    assert "Падает мачта." in gm.news


async def test_a_draft_made_by_an_undo_is_offered_in_the_next_turn_until_its_player_discards_it(party):
    gm, anna, _ = party
    await edit_sheet(gm, "Анна", "+актив: пушка")
    await act(anna, "Палю по борту.", "Потопить", assets=["пушка"])
    await undo(gm)
    await gm.says("/close")
    await open_turn(gm)
    await anna.says("/status")
    assert "Потопить" in anna.last_message
    await anna.presses("Не нужен")
    assert "Потопить" not in anna.last_message
    await anna.presses("Вернуть черновик")
    assert "Палю по борту" in anna.last_message


async def test_a_weakened_form_is_offered_again_as_it_was_typed(party):
    gm, anna, _ = party
    await party.answer_annas_action("Шторм.\n\nПоследствие: течь")
    await anna.presses("Ослабить")
    await gm.presses(label := gm.labels[0])
    await gm.writes("Только брызги.\n+статус: промокла")
    await gm.presses("Отправить")
    await undo(gm)
    await gm.presses(label)
    assert re.search("Только брызги.*промокла", gm.last_message, re.S)
