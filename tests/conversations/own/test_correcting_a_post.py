"""A line of pasted rules means what its writer meant or is asked about, and so does its correction."""

import html
import re

import pytest

from rules.own.rulebook import Rulebook
from tests.support.island import new_game, open_turn
from tests.support.own import next_turn, own_game, shown_figures
from tests.support.rulebooks import SHEET, amended, offer, pasted, played
from tgbot.own.parsing.as_typed import rules_as_typed
from tgbot.own.parsing.rules import read_messages
from tgbot.text.wording import wording


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Literacy: 20%\nEach turn\nIf literacy is above 50%: Gold + 2", "if Literacy > 50: Gold + 2"),
        ("Order: 60, from 0 to 100\nEach turn\nif 40% > Order: Gold + 2", "if 40 > Order: Gold + 2"),
        ("Each turn\nif grain or gold is below 0: People - 2", "if Grain < 0 or Gold < 0: People − 2"),
        ("Each turn\nGrain + 1\nGrain: at most 8 x People", "Grain: 50, at most 8 × People"),
        ("Catalogue\nHut: costs $2,000", "Hut: costs 2000 Gold"),
        ("plot 0 - GM only", "plot: 0, GM only"),
        ("Catalogue\nItem | Cost | Upkeep\nWell | 90 | 0", "Well: costs 90 Gold"),
        ("Вера изначально равна 20.", "Вера: 20"),
        ("Catalogue\nShip: costs 2 Grain; each turn Gold + 6\nEach turn\nGold + 6 × Ship", "Nothing"),
        ("Catalogue\nFarm: 40 gold. Each farm gives 25 grain", "Farm: costs 40 Gold; each turn Grain + 25"),
        ("Catalogue\nMine: costs 9 Gold, +5 gold per mine each turn", "Mine: costs 9 Gold; each turn Gold + 5"),
        ("Catalogue\nПолк — 50 gold, каждый полк ест 2 grain в ход", "Полк: costs 50 Gold; each turn Grain -2"),
        ("Жителей на старте 1000.", "Жителей: 1000"),
        ("Oil at the start: 4", "Oil: 4"),
        ("Faith: 5%\nEach turn\nGold + if(Faith ≥ 50%; 2; 0)", "Gold + if(Faith ≥ 50; 2; 0)"),
        ("Graft: 5%\nEach turn\nGold − Graft %", "Gold − Graft / 100 × Gold"),
        ("Farms: 2\nCatalogue\nFarm: costs 5 Gold", "Farm: costs 5 Gold; starts at 2"),
        ("Catalogue\nMill: costs 5 Gold, one per people", "Mill: costs 5 Gold; at most People"),
    ],
)
def test_a_line_means_what_its_writer_meant(typed, line):
    assert line in played(SHEET + typed)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Each turn\nif Gold < 10%: Grain + 1", "percent-of-what"),
        ("Catalogue\nMarket - 200 gold, gives +10% gold income", "percent-of-income"),
        ("Catalogue\n10 knights: costs 5 Gold", "sold-singly"),
        ("Catalogue\nLevies: costs 5 Gold; once Levies + 10", "sold-singly"),
        ("I also track the Sultan's anger in my own notes, starting at 0", "starts-unread"),
        ("\n== SECRET ==\nHidden from players: Threat starts at 0 and rises by 1 each turn.", "starts-unread"),
        ("Catalogue\nFactory: costs 5 Gold; at most 2 per turn", "limit-per-turn"),
        ("Each turn\nGold - 5% Loans", "no-such-figure"),
        ("Catalogue\nLab (100 gold) - 3 grain per turn", "yield-or-upkeep"),
        ("Catalogue\nArchers: costs 25 Gold\nArcher upkeep: 2 gold", "kind-line-unread"),
        ("Secret (GM only): radiation 0.", "figure-or-text"),
        ("Regiment: hire 500 thalers and keep 50 thalers", "figure-or-text"),
        ("Each turn\nGrain + 1\nYou collect your people times your debt as gold.", "growth-unread"),
        ("Catalogue\nHire people: costs 5 Gold", "adds-nothing"),
        ("Catalogue\nTank: costs 5 Gold\nTanks: costs 3 Gold", "rule-twice"),
        ("Catalogue\nClinic: costs 120 Gold; People + 1", "once-or-each-turn"),
        ("Catalogue\nHut: costs 1 Gold\nAlgae Farm 300 gold, makes 15 grain per turn", "kind-bare"),
    ],
)
def test_a_line_that_may_mean_two_things_is_asked_about(typed, code):
    assert [each.refusal.code for each in amended(SHEET + typed)[1]] == [code]


@pytest.mark.parametrize(
    ("first", "correction", "line"),
    [
        ("", "Grain: at most 500", "Grain: 50, at most 500"),
        ("Mill: costs 3 Gold", "Mill - 100 gold", "Mill: costs 100 Gold"),
        ("", "Grain cannot be below 0", "Grain: 50, at least 0"),
        ("Road — 15, +1 people", "Road — 15, once +1 people", "Road: costs 15 Gold; once People + 1"),
        ("Totem | 2 gold | +1 people (once)", "Totem: at most 1", "once People + 1; at most 1"),
        ("Guard: costs 3 Gold; each turn Gold + 5", "Guard: costs 3 Gold; each turn Gold - 5", "each turn Gold -5"),
        ("Inn: costs 3 Gold; each turn People + 1", "Inn: costs 3 Gold; once People + 1", "Gold; once People + 1"),
        ("Mill | 5 gold | turns 2 grain to bread", "Mill: costs 5 Gold; each turn Grain - 2", "each turn Grain -2"),
    ],
)
def test_a_correction_replaces_what_it_corrects_and_no_more(first, correction, line):
    lines, mistakes = amended(f"{SHEET}Catalogue\nHut: costs 1 Gold\n{first}", correction)
    assert any(each.endswith(line) for each in lines), lines
    assert not mistakes


def test_a_mistake_stays_named_while_another_line_is_corrected():
    _, mistakes = amended(f"{SHEET}Each turn\nGrain + 5 × Villages", "if Turn ≥ 5: Grain - 10")
    assert [each.typed for each in mistakes] == ["Grain + 5 × Villages"]


def test_a_rule_with_its_period_last_is_quoted_whole():
    line = "Tribute - 100 furs every 3 turns"
    assert [each.typed for each in amended(f"{SHEET}Each turn\nGold + 1\n{line}")[1]] == [line]


@pytest.mark.parametrize(
    "line",
    [
        "Guard — 30 gold to hire, then 5 gold a turn",
        "Rally (30 gold): +5 people, once per turn",
        "Dynamo - 300 gold, can be bought only from turn 3",
    ],
)
def test_a_thing_whose_terms_may_mean_two_things_gets_no_reading(line):
    assert not offer(f"{SHEET}Catalogue\nHut: costs 1 Gold\n{line}").readings


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("cure", ["kind", "table", "chance", "since", "condition", "bound", "each"])
def test_every_cure_can_be_sent_as_it_is_shown(language, cure):
    names = {"en": "Gold Ore Fame Food Water Unrest Towns People", "ru": "Золото Руда Слава Еда Вода Смута Города Люди"}
    sheet = "\n".join(f"{each}: 5" for each in names[language].split())
    for example in re.findall("<code>(.*?)</code>", wording(language).plain(f"mistakes.cure-{cure}")):
        read = read_messages([sheet, html.unescape(example)], Rulebook(), [], language)
        assert (read.mistakes, read.prose) == ([], [])


def test_a_bound_and_a_start_are_corrected_in_whatever_way_they_were_written():
    first = "Name\nGold = 9\nFarms: 2\nCatalogue\nFarm: costs 5 Gold"
    lines, mistakes = amended(first, "Gold: at most 50", "Gold = 10", "Farms: max 6")
    assert {"Gold: 10, at most 50", "Farm: costs 5 Gold; at most 6; starts at 2"} <= set(lines)
    assert not mistakes


async def test_what_each_thing_brings_takes_the_place_of_the_rule_that_said_so(table):
    rules = "Имя\nКазна: 0\nКаталог\nЗавод: цена 5 Казна; сначала 1\nКаждый ход\nКазна + 90 × Завод"
    gm, anna = await own_game(table, rules, "Имя: Рим")
    await open_turn(gm)
    await gm.says("/start")
    await gm.presses("Настройки", "Правила игры", "Изменить")
    await gm.says("С каждого завода собирается 100 казны")
    await gm.presses("Да, читать так", "Сохранить")
    await next_turn(gm)
    assert (await shown_figures(anna))["Казна"] == 100


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Mine: costs 5 Gold\nEach turn\nGold + 150 × Mine", "Mine: each turn Gold + 200"),
        ("Mine: costs 5 Gold; each turn Gold + 150", "Gold + 200 × Mine"),
    ],
)
def test_what_a_thing_yields_is_counted_once_wherever_it_was_said(first, second):
    before = read_messages([f"{SHEET}Catalogue\n{first}"], Rulebook(), [], "en").rules
    after = read_messages([second], before.rulebook, before.figures, "en").rules
    typed = rules_as_typed(wording("en"), after.rulebook, after.figures)
    assert ("150" in typed, typed.count("200")) == (False, 1)


def test_a_figure_that_is_sent_again_with_a_long_dash_is_not_taken_for_a_loss():
    assert [each.refusal.code for each in amended(SHEET, "Gold — 150")[1]] == ["start-or-loss"]


def test_a_line_of_the_post_stays_a_mistake_while_its_correction_is_one():
    _, mistakes = amended(f"{SHEET}Catalogue\nWell: costs 9 furs", "Well: costs 9 pelts", "Grain + 1")
    assert [each.typed for each in mistakes] == ["Well: costs 9 pelts"]


async def test_a_rule_that_was_sent_again_is_not_offered_as_well(table):
    gm = await pasted(table)
    await gm.says("Казна + floor(Население / 100)")
    assert "Налог: 1 золотой с каждых 100 жителей.\n→" not in gm.last_message


@pytest.mark.parametrize(
    ("line", "readings"),
    [
        ("Коррупция изначально равна 5 и известна только администрации.", ["Коррупция: 5, только мастер"]),
        ("Коррупция — 5, остаётся между нами с помощником", []),
    ],
)
def test_words_after_a_figure_are_never_passed_over_lest_they_ask_for_secrecy(line, readings):
    assert list(offer(f"Имя\nКазна: 5\n{line}", "ru").readings.values()) == readings


@pytest.mark.parametrize("line", ["Пехота подорожала до 70 рублей", "Колонизация даёт 1 провинцию"])
async def test_a_line_sent_alone_gets_no_reading_unless_it_says_what_it_is(table, line):
    (gm,) = await own_game(table, "Имя\nКазна: 5\nПровинции: 3\nКаталог\nПехота: цена 50 Казна")
    await gm.says("/start")
    await gm.presses("Настройки", "Правила игры", "Изменить")
    await gm.says(line)
    assert "я бы прочёл так" not in gm.last_message


def test_a_name_with_a_picture_is_corrected_without_it():
    lines, mistakes = amended("Name\n👥 People 12\nHuts: 2", "People: at most huts x 5", "People + 1")
    assert {"👥 People: 12, at most Huts × 5", "👥 People + 1"} <= set(lines)
    assert not mistakes


async def test_a_correction_may_use_a_name_that_is_only_offered_so_far(table):
    gm = await pasted(table)
    await gm.says("Заговор - 1")
    await gm.presses("Да, читать так", "Обойтись без этих строк", "Сохранить")
    plot = next(each for each in (await table.game(gm)).play.figures if each.name == "Заговор")
    assert (plot.start, plot.growth, plot.seen) == ("5", "-1", "gm")


def test_a_name_may_begin_as_a_bound_does():
    line = "Everyone starts with 200 minerals, 40 caps and 5 capitals."
    assert offer(f"{SHEET}{line}").readings == {line: "Minerals: 200\nCaps: 40\nCapitals: 5"}


async def test_a_message_that_mends_nothing_does_not_answer_the_question_about_the_mistakes(table):
    gm = await pasted(table)
    await gm.presses("Да, читать так")
    await gm.says("Руда: 4")
    assert "Если голода нет" in gm.last_message
    assert "Сохранить" not in gm.labels


def test_a_fault_in_a_rule_is_not_laid_on_its_figures_own_line():
    _, mistakes = amended(f"{SHEET}Tax: 20%\nEach turn\nGold increases by People x Tax")
    assert [each.typed for each in mistakes] == ["Gold increases by People x Tax"]


def test_a_removal_is_no_title_for_the_line_under_it():
    lines, mistakes = amended(f"{SHEET}Troops", "remove Troops\nRegiment: costs 5 Gold")
    assert ("Troops: text" in lines, mistakes) == (False, [])


def test_a_bare_number_sent_for_a_thing_never_replaces_its_price():
    lines, mistakes = amended(f"{SHEET}Catalogue\nShips: costs 120 Gold", "Ore: 3\nShips: 2")
    assert "Ships: costs 120 Gold" in lines
    assert [each.refusal.code for each in mistakes] == ["start-or-price"]


def test_a_starting_count_is_no_correction_of_a_things_line():
    _, mistakes = amended(f"{SHEET}Catalogue\nFactory: costs 8 furs", "Ore: 3\nFactories: 10")
    assert [each.typed for each in mistakes] == ["Factory: costs 8 furs"]


def test_the_last_word_of_a_things_name_stands_for_it():
    said = offer(f"{SHEET}Catalogue\nSteel works: costs 8 Gold\nEach turn\nThe works produce 25 grain")
    assert list(said.readings.values()) == ["Grain + 25 × Steel works"]


def test_two_things_of_one_root_stay_apart_and_one_is_removed_alone():
    lines, mistakes = amended(f"{SHEET}Catalogue\nСтраж: costs 5 Gold\nСтража: costs 9 Gold", "remove Стража")
    assert ([each for each in lines if each.startswith("Страж")], mistakes) == (["Страж: costs 5 Gold"], [])


@pytest.mark.parametrize(
    ("line", "reading"),
    [
        ("Gold decays by 5% (round down)", "Gold − floor(5% × Gold)"),
        ("Every 20 people eat 1 grain, rounded up", "Grain − ceil(People / 20)"),
        ("The people eat 40 grain", "Grain − 40"),
        ("Hut: +12 grain", "Grain + 12 × Hut"),
        ("You earn 5% interest on your gold", "Gold + 5%"),
        ("You pay 5% interest on your debt", "Gold − 5% × Debt"),
        ("Debt falls by 2 each turn, but never below 0.", "Debt − 2\nDebt: at least 0"),
        ("Your granary holds at most 300 grain.", "Grain: at most 300"),
        ("You can swap 5 grain for 2 gold.", "Sell grain: costs 5 Grain; once Gold + 2"),
        ("The Crown pays every company 200 gold.", "Gold + 200"),
        ("The Crown pays 200 gold to every company", None),
        ("You can't own more than 2 huts.", "Hut: at most 2"),
        ("If grain is 7 or more, gain 3 people, otherwise gain 1", "if Grain ≥ 7: People + 3; otherwise People + 1"),
        ("Tribute to the Khan is 30 gold", "Gold − 30"),
        ("Debt +1 each turn, -2 if you have a hut", None),
    ],
)
def test_a_rule_in_everyday_words_is_offered_as_it_was_meant_or_not_at_all(line, reading):
    assert offer(f"{SHEET}Catalogue\nHut: costs 1 Gold\nEach turn\nGold + 1\n{line}").readings.get(line) == reading


@pytest.mark.parametrize("line", ["Orders are due Sunday 20:00 UTC.", "If you miss 2 turns in a row you are out."])
def test_a_sentence_about_attendance_is_prose_even_among_rules(line):
    read = offer(f"{SHEET}Each turn\nGold + 1\n{line}").rest
    assert (read.mistakes, read.prose) == ([], [line])


POST = "1. Показатели страны\n- Бюджет: 100\n\n4. Мир\nЧума мира: 30\n\nКаждый ход\nЧума мира + 1"


async def drafted(table, *messages):
    await new_game(gm := table.person("Мастер"), table.group, "Берег", "own")
    await gm.presses("Свой бланк или файл правил")
    for each in messages:
        await gm.says(each)
    return gm


async def saved_names(table, gm):
    await gm.presses("Сохранить")
    play = (await table.game(gm)).play
    return [each.name for each in play.figures], [each.name for each in play.rulebook.world]


async def test_a_secret_title_ends_the_world_s_part(table):
    gm = await drafted(table, "Бюджет: 100\n\nМир\nЧума: 30\n\n5. Только для мастера\nРиск: у каждой страны 10")
    await gm.presses("Да, читать так")
    assert await saved_names(table, gm) == (["Бюджет", "Риск"], ["Чума"])


@pytest.mark.parametrize(
    ("message", "names"),
    [
        ("Лист\nКамень: 10", (["Бюджет", "Камень"], ["Чума мира"])),
        ("Лист\nЧума мира: 10", (["Бюджет", "Чума мира"], [])),
        ("Лист: Чума мира: 10", (["Бюджет", "Чума мира"], [])),
        ("переименовать Чума мира в Мор", (["Бюджет"], ["Мор"])),
    ],
)
@pytest.mark.parametrize("is_saved", [False, True])
async def test_a_figure_is_added_moved_or_renamed_alike_before_and_after_saving(table, message, names, is_saved):
    gm = await drafted(table, POST)
    if is_saved:
        await gm.presses("Сохранить", "Правила игры", "Изменить")
    await gm.says(message)
    assert await saved_names(table, gm) == names


@pytest.mark.parametrize(("part", "message"), [("Мир", "Лист: Рок: 1"), ("Мир", "Лист\nРок: 1"), ("", "Мир: Рок: 1")])
async def test_a_secret_figure_stays_one_when_it_is_moved(table, part, message):
    gm = await drafted(table, f"Имя\nБюджет: 100\n{part}\nРок: 5, только мастер")
    await gm.presses("Сохранить", "Правила игры", "Изменить")
    await gm.says(message)
    await gm.presses("Сохранить")
    play = (await table.game(gm)).play
    assert [each.seen for each in (play.figures[1:] if part else play.rulebook.world)] == ["gm"]


async def test_a_rule_that_is_corrected_under_its_old_label_is_no_figure(table):
    post = "Бюджет: 500\nНаселение: 20\nНалоги: каждый миллион населения приносит 3 млн в бюджет за ход."
    gm = await drafted(table, post, "Налоги: Бюджет + 3 × Население")
    await gm.presses("Обойтись без этих строк")
    assert await saved_names(table, gm) == (["Бюджет", "Население"], [])
    assert (await table.game(gm)).play.figures[0].growth == "+ 3 × Население"


async def test_a_thing_that_takes_years_is_no_text_field(table):
    gm = await drafted(table, "Золото: 500\nЛинкор: 300 золота, строится 2 года")
    assert "Линкор: цена 300 Золото; строится 2 хода" in gm.last_message


def test_a_share_that_somebody_collects_is_not_offered_as_a_gain():
    assert not offer(f"{SHEET}Each turn\nEvery 3 turns the Church collects its tithe: 10% of gold.").readings


def test_years_are_not_offered_as_turns_where_a_turn_is_shorter():
    ship = "Линкор: 300 золота, строится 2 года"
    said = offer(f"Имя\nЗолото: 500\nКаталог\n{ship}\n\nОдин ход = полгода.", "ru")
    assert not said.readings
    assert ship in [each.typed for each in said.rest.mistakes]


def test_the_label_of_a_list_of_starts_is_no_name_for_its_money():
    line = "Starting stock: $1,000, 50 steel, 30 oil."
    assert offer(line).readings[line] == "Money: 1,000\nSteel: 50\nOil: 30"
