"""Solids, advances and Rollback come out the same whenever the GM answers."""

import pytest

from rules.core.sheets.changes import Attach, MakeChanges
from rules.core.turn.clarifying import ReturnAction
from rules.core.turn.filing import WithdrawAction
from rules.core.turn.turn import ClosePhase
from rules.fate.actions.invokes import StrikeInvoke
from rules.fate.actions.result import AnswerBargain
from rules.fate.actions.solidarity import AnswerPetition, AskForStory, Compel
from rules.fate.actions.turn import CloseReaction
from rules.fate.colonies.editing import ColonyChanged
from rules.fate.colonies.regions import distance
from rules.fate.state.action import FateResult
from rules.fate.state.change import change_of
from rules.fate.state.colony import Technology
from rules.fate.state.ratings import Goal
from tests.support.chronicle import read_turn
from tests.support.fate import FateBench, colony_in_play, colony_sheet, order, solids_of
from tests.support.island import apply, open_turn, sheet_of
from tests.support.rules import ANNA, BORIS, GM


@pytest.fixture
def bench():
    return FateBench()


async def begin_change(gm, *steps):
    """A step in a tuple is typed, and any other is pressed."""
    await gm.says("/world")
    await gm.presses("Изменения")
    for step in steps:
        await (gm.says(*step) if isinstance(step, tuple) else gm.presses(step))


async def change(gm, *steps):
    await begin_change(gm, *steps, "Сохранить")
    assert "Сохранено" in gm.news


async def buy_story(player):
    await player.says("/sheet")
    await player.presses("Сюжетное событие", "Упрямцы")
    await player.says("Находим склад")
    await player.presses("Отправить")


async def compel(player):
    await player.says("/sheet")
    await player.presses("Негативный вызов", "Упрямцы", "Отправить")


async def spend_all(gm):
    await change(gm, "Колонии", "Солиды", "Марс", ("-3",))


async def end_reaction(gm):
    await gm.says("/close")
    await gm.says("/start")
    await gm.presses("Завершить реакцию", "год")


def end_reaction_at(bench):
    bench.do(GM, ClosePhase(1))
    bench.do(GM, CloseReaction(1, "a year"))


@pytest.mark.parametrize("approved", [True, False])
async def test_a_story_event_answered_a_turn_late_costs_the_new_turn_nothing(table, approved):
    gm, irma = await colony_in_play(table)
    await buy_story(irma)
    await end_reaction(gm)
    await irma.presses("На этот ход всё")
    await open_turn(gm)
    assert await solids_of(irma) == 3
    await gm.presses("Описать событие: Марс")
    if approved:
        await gm.writes("Склад цел.")
    await gm.presses("Отправить" if approved else "Отклонить")
    assert ("Склад цел." if approved else "уже восстановился") in irma.last_message
    assert await solids_of(irma) == 3
    assert ("Склад цел." if approved else "уже восстановился") in await read_turn(irma, 2)


@pytest.mark.parametrize("extra", [0, 1, 2])
@pytest.mark.parametrize("answers", [(None, None), ("yes", None), (None, "yes"), ("yes", "yes")])
def test_solids_are_the_same_whether_story_events_are_answered_before_the_refresh_or_after(extra, answers):
    def solids(late):
        bench = FateBench()
        bench.change("solids", seat=ANNA, amount=extra)
        for _ in answers:
            bench.do(ANNA, AskForStory(bench.aspect(), "wish"))
        if late:
            bench.open_turn(settle=True)
        for petition, text in zip(list(bench.play.petitions), answers, strict=True):
            bench.do(GM, AnswerPetition(petition, text))
        if not late:
            bench.open_turn(settle=True)
        return bench.solids()

    assert solids(late=True) == solids(late=False) == max(3, 1 + extra + answers.count(None))


@pytest.mark.parametrize("turns", [1, 2])
def test_an_action_left_unruled_is_not_paid_for_again(bench, turns):
    bench.act()
    for _ in range(turns):
        bench.open_turn(settle=True)
    [action] = bench.play.actions
    assert bench.solids() == 3
    bench.rule(action)
    bench.send_rulings()
    assert bench.solids() == 3


def test_an_action_that_is_paid_for_gives_no_solid_back_and_needs_none_to_stand(bench):
    bench.act(), bench.act()
    bench.open_turn(settle=True)
    first, second = bench.play.actions
    bench.do(ANNA, WithdrawAction(first))
    assert bench.solids() == 3
    bench.do(GM, ReturnAction(second, bench.play.actions[second].version, "question"))
    bench.change("solids", seat=ANNA, amount=-3)
    bench.wait(hours=12)
    assert (list(bench.play.actions), bench.solids()) == ([second], 0)


async def test_a_negative_invoke_after_the_reaction_buys_a_last_request(table):
    gm, irma = await colony_in_play(table)
    await spend_all(gm)
    await end_reaction(gm)
    await irma.says("/sheet")
    await irma.presses("Негативный вызов", "Упрямцы")
    assert "Потратьте его до следующего хода" in irma.last_message
    await irma.presses("Отправить")
    assert "Можно подать последние заявки" in irma.news
    await order(irma, "Найти воду", "Исследовать", "Пролы", "Побережье")
    [action] = (await table.game(gm)).play.actions.values()
    assert (action.last, action.stage) == (True, "filed")


def test_a_negative_invoke_whose_solid_could_buy_no_action_or_roll_is_refused(bench):
    bench.game.settings.last_requests = False
    bench.change("solids", seat=ANNA, amount=-3)
    end_reaction_at(bench)
    assert bench.refused(ANNA, Compel(bench.aspect())) == "compel-too-late"
    assert "compel" not in [each.code for each in bench.rules.turn.reminders(bench.game, ANNA)]
    bench.do(BORIS, Compel(bench.aspect(BORIS)))
    bench.open_turn(settle=True)
    assert bench.solids(BORIS) == 4


def test_a_story_event_turned_down_after_the_reaction_opens_last_requests(bench):
    bench.change("solids", seat=ANNA, amount=-2)
    bench.do(ANNA, AskForStory(bench.aspect(), "wish"))
    end_reaction_at(bench)
    assert not bench.play.in_last_call(ANNA)
    bench.do(GM, AnswerPetition(next(iter(bench.play.petitions)), None))
    assert bench.play.in_last_call(ANNA)


def test_an_invoke_struck_after_the_reaction_opens_last_requests(bench):
    bench.change("solids", seat=ANNA, amount=-1)
    action = bench.rolled(1, 1)
    bench.do(ANNA, bench.invoke(action, ANNA, bench.aspect()))
    end_reaction_at(bench)
    assert not bench.play.in_last_call(ANNA)
    bench.do(GM, StrikeInvoke(action, bench.contest(action).actor.invokes[0].id))
    assert bench.play.in_last_call(ANNA)


async def test_what_cannot_be_paid_for_is_refused_before_it_is_written(table):
    gm, irma = await colony_in_play(table)

    async def refusal_of(label):
        await irma.says("/sheet")
        await irma.presses(label)
        assert not irma.find("Мечтатели")
        return f"{irma.toast} {irma.news}"

    assert "помогать некому" in await refusal_of("Помочь союзнику")
    await apply(table.person("Борис"), table.group, colony_sheet("Улей", "Пустыня"))
    await gm.presses("Принять")
    await spend_all(gm)
    assert "солидов не осталось" in await refusal_of("Сюжетное событие")
    assert "солидов не осталось" in await refusal_of("Помочь союзнику")
    await compel(irma)
    assert "не больше 1" in await refusal_of("Негативный вызов")
    await begin_change(gm, "Колонии", "Развитие: технология", "Марс")
    assert "нет региона" in gm.last_message


async def test_the_gm_picks_and_sees_the_region_of_an_advance_and_rollback_follows_it(table):
    gm, irma = await colony_in_play(table)
    await gm.says("/map Побережье: Горы")
    for region in ("Пустыня", "Горы"):
        await change(gm, "Регионы", "Захват региона", "Марс", region)
    await begin_change(gm, "Колонии", "Развитие: рейтинг", "Марс")
    assert not gm.find("Побережье")
    await gm.presses("Горы", "Захватить")
    assert "Марс · Горы · Захватить" in gm.last_message
    await gm.presses("Сохранить")
    assert "развитие за регион «Горы»" in irma.last_message
    await gm.says("/start")
    await gm.presses("Развитие: Марс")
    assert "Развитие: Горы — Захватить +1" in gm.last_message
    assert "Ждут развития: Пустыня" in gm.last_message

    await change(gm, "Регионы", "Потеря региона", "Марс", "Пустыня")
    assert "Захватить\xa0+1" in await sheet_of(irma)
    await begin_change(gm, "Регионы", "Потеря региона", "Марс", "Горы")
    assert "Откат: Захватить теперь 0" in gm.last_message
    await gm.presses("Сохранить")
    assert "Захватить\xa00" in await sheet_of(irma)


def test_a_shared_region_allows_no_advance_until_it_is_held_alone(bench):
    desert, advance = bench.region("Desert"), MakeChanges([change_of("advance-refresh", seat=ANNA)])
    bench.change("share", seat=ANNA, region=desert)
    told = {each.audience.seats[0]: [said.code for said in each.remarks] for each in bench.told(ColonyChanged)}
    assert told == {ANNA: ["region-shared"], BORIS: ["region-joined", "straits-dire"]}
    assert bench.refused(GM, advance) == "no-advance"
    assert "advance" not in [chore.kind for chore in bench.rules.turn.chores(bench.game)]
    bench.change("seize", seat=ANNA, region=desert)
    home = change_of("advance-refresh", seat=ANNA, region=bench.region("Coast"))
    assert bench.refused(GM, MakeChanges([home])) == "no-advance-here"
    bench.do(GM, advance)
    assert bench.play.sheets[ANNA].refresh == 4


def test_a_colony_driven_back_to_its_first_region_has_its_starting_sheet(bench):
    def figures():
        return bench.play.sheets[ANNA].model_dump(include={"ratings", "technologies", "refresh"})

    start = figures()
    gains = {
        "Marsh": ("advance-rating", {"rating": Goal.SEIZE}),
        "Desert": ("advance-technology", {"invention": Technology(name="Sails")}),
        "Peaks": ("advance-refresh", {}),
    }
    for name, (kind, fields) in gains.items():
        bench.change("seize", seat=ANNA, region=bench.region(name))
        bench.change(kind, seat=ANNA, region=bench.region(name), **fields)
    bench.change("drop-technology", seat=ANNA, technology=bench.play.sheets[ANNA].technologies[-1].id)
    rolled_back = []
    for name in gains:
        bench.change("lose", seat=ANNA, region=bench.region(name))
        rolled_back += [said.code for said in bench.told(ColonyChanged)[0].remarks[1:]]
    assert (figures(), rolled_back) == (start, ["rollback-rating", "rollback-refresh"])


async def test_an_advance_of_refresh_with_a_last_request_counts_for_the_turn_that_it_opens(table):
    gm, irma = await colony_in_play(table)
    await end_reaction(gm)
    await order(irma, "Занять пески", "Захватить", "Ополченцы", "Пустыня")
    await irma.presses("На этот ход всё")
    await gm.presses("Оценить заявки", "Другое", "Без броска", "Разослать оценки", "Писать отписки")
    await gm.presses("Другое", "Изменения", "Регионы", "Захват региона", "Марс", "Пустыня", "Сохранить")
    await gm.presses("Изменения", "Колонии", "Развитие: солиды", "Марс")
    assert "Марс · Пустыня" in gm.last_message
    assert "нет региона" not in gm.last_message
    await gm.presses("Сохранить", "К отписке")
    await gm.writes("Пески ваши.")
    await gm.presses("Разослать отписки")
    await open_turn(gm)
    assert "Свободных солидов: 4" in irma.last_message


def test_an_advance_of_refresh_given_after_the_turn_opened_counts_for_it(bench):
    bench.change("seize", seat=ANNA, region=bench.region("Marsh"))
    bench.open_turn(settle=True)
    bench.act()
    bench.change("advance-refresh", seat=ANNA)
    assert bench.solids() == 3


def test_a_rollback_with_a_last_request_counts_for_the_turn_that_it_opens(bench):
    marsh = {"seat": ANNA, "region": bench.region("Marsh")}
    bench.change("seize", **marsh)
    bench.change("advance-refresh", **marsh)
    end_reaction_at(bench)
    action = bench.rolled(1, 1)
    bench.close(action)
    bench.do(GM, Attach(action, [change_of("lose", **marsh)]))
    bench.finish(action)
    bench.open_turn(settle=True)
    assert bench.solids() == 3


def test_a_last_request_won_at_great_cost_counts_from_the_start_of_the_turn(bench):
    end_reaction_at(bench)
    action, desert = bench.rolled(1, 1), {"seat": ANNA, "region": bench.region("Desert"), "bargain": True}
    bench.close(action)
    bench.do(GM, Attach(action, [change_of("seize", **desert), change_of("advance-refresh", **desert)]))
    bench.send_result(action, FateResult(text="text", cost="cost"))
    bench.open_turn(settle=True)
    bench.do(ANNA, AnswerBargain(bench.wait_of(ANNA, action), accept=True))
    assert (bench.solids(), distance(bench.play, bench.play.sheets[ANNA], bench.region("Peaks"))) == (4, "adjacent")


@pytest.mark.parametrize(
    "steps",
    [
        ("Регионы", "Захват региона", "Марс", "Побережье"),
        ("Регионы", "Враждебный регион", "Побережье", "Нет"),
        ("Колонии", "Солиды", "Марс", ("0",)),
        ("Аспекты", "Срок аспекта", "Упрямцы · Марс", "Постоянный"),
    ],
)
async def test_a_change_that_would_change_nothing_says_so(table, steps):
    gm, _ = await colony_in_play(table)
    await begin_change(gm, *steps)
    assert "ничего не изменит" in gm.last_message


@pytest.mark.parametrize(
    "phrase",
    ["Беглецы, мятежники и хакеры", "Грабь, жги, выпускай рой"],
)
async def test_an_aspect_is_one_phrase_whatever_its_commas(table, phrase):
    gm, _ = await colony_in_play(table)
    await begin_change(gm, "Аспекты", "Новый аспект", "Пустыня", (f'"{phrase}"',), "Постоянный")
    await gm.presses("Открыто", "Сохранить")
    assert list((await table.game(gm)).play.aspects.values())[-1].name == phrase


async def test_three_solids_buy_an_action_a_bonus_and_a_reroll_and_next_door_is_one_harder(table):
    gm, irma = await colony_in_play(table)
    await order(irma, "Найти воду", "Исследовать", "Исследователи", "Пустыня")
    await gm.says("/close")
    await gm.presses("2")
    table.dice.load(1, 1, 2, 3)
    await gm.presses("Разослать оценки")
    await irma.presses("Переброс")
    await irma.presses(next(label for label in irma.labels if "Упрямцы" in label), "Мечтатели +2")
    [action] = (await table.game(gm)).play.actions.values()
    assert (action.contest.actor.total, action.contest.against, action.contest.outcome) == (5, 3, "success")
    assert await solids_of(irma) == 0
