"""GMs put any line of their rules anywhere, and agree to the bot's readings all at once or one at a time."""

import pytest

from rules.own.rulebook import Rulebook
from tests.support.island import apply, open_turn
from tests.support.own import next_turn, own_game, shown_figures
from tests.support.rulebooks import SHEET, amended, offer, sent
from tgbot.own.parsing.rules import read_messages

SHOP = "Catalogue\nHut: costs 1 Gold\nMill: costs 2 Gold\n"
LOOSE = "Держава\nЗерно: 50\nЛюди: 800\nКаждый ход\nКаждые 20 людей съедают 1 зерно\nПовстанцы сжигают 7 зерна в полях"


@pytest.mark.parametrize("above", [SHEET, SHEET + SHOP, f"{SHEET}{SHOP}Each turn\nDebt + 1\n"])
@pytest.mark.parametrize(
    ("line", "reading"),
    [
        ("Income: 5 gold per person each turn", "Gold + 5 × People"),
        ("Grain cannot go above 100.", "Grain: at most 100"),
        ("World: Tension starts at 10 and rises by 2 each turn", "World: Tension: 10\nTension + 2"),
        ("No more than 3 orders per turn", "Actions a turn: 3"),
    ],
)
def test_a_line_reads_the_same_under_any_heading(above, line, reading):
    said = offer(above + line)
    assert (said.readings, said.rest.mistakes) == ({line: reading}, [])


def test_an_income_among_things_is_paid_to_everyone_and_is_no_thing():
    rules = offer(f"{SHEET}{SHOP}Base income — 120 gold per turn.\nWall: costs 9 Gold").rest.rules
    assert [each.name for each in rules.figures if each.entry] == ["Hut", "Mill", "Wall"]
    assert rules.figures[0].growth == "+ 120"


@pytest.mark.parametrize("line", ["Orders are due Sunday 20:00.", "No godmodding."])
def test_a_house_rule_among_things_is_not_for_sale(line):
    read = offer(SHEET + SHOP + line).rest
    assert (read.mistakes, read.prose) == ([], [line])


@pytest.mark.parametrize(
    "line", ["Recruiting a soldier costs 4 gold.", "Recruiting a soldier: 4 gold, gives 1 soldier"]
)
def test_hiring_buys_more_of_the_figure_itself(line):
    soldiers = offer(f"{SHEET}Soldiers: 5\n{SHOP}{line}").rest.rules.figures[-1]
    assert (soldiers.name, soldiers.start, soldiers.entry.price, soldiers.entry.yields) == (
        "Soldiers",
        "5",
        {"Gold": "4"},
        {},
    )


def test_a_post_with_no_sheet_gets_one_from_its_figures():
    text = "1. Экономика\n1.1. ВВП — 2,5 млрд $.\n1.2. Стабильность от 0 до 100, в начале 60.\n2. Каждый ход\nВВП + 2%"
    figures = offer(text, "ru").rest.rules.figures
    assert [(each.name, each.start, each.high) for each in figures] == [
        ("ВВП", "2500000000", ""),
        ("Стабильность", "60", "100"),
    ]


def test_a_start_that_is_said_again_with_a_dash_is_no_loss():
    assert [each.refusal.code for each in amended(f"{SHEET}Each turn\nGold — 100")[1]] == ["start-or-loss"]


def test_a_list_of_the_figures_is_no_field_and_a_list_of_names_is_a_choice():
    lines, _ = amended("Resources: Gold, Grain\nNations: France, Spain, Russia\nGold: 1\nGrain: 2\n" + SHOP)
    assert lines[1:5] == ["Name", "Nations: one of France, Spain, Russia", "Gold: 1", "Grain: 2"]


@pytest.mark.parametrize(
    "line",
    [
        "Treason carries a fine of 100 gold",
        "The gold gains 4% of the GDP.",
        "Treasury takes 10% of grain",
        "Income from huts grows by 20%",
    ],
)
def test_no_reading_drops_what_a_change_depends_on(line):
    assert not offer(f"{SHEET}{SHOP}Each turn\nDebt + 1\n{line}").readings


def test_a_line_that_is_sent_again_as_several_is_no_longer_a_mistake():
    first = f"{SHEET}{SHOP}Each turn\nDebt + 1\nUpkeep 7 gold or so and 12 grain × ?"
    assert amended(first)[1]
    assert not amended(first, "Gold − 7\nGrain − 12")[1]


async def test_one_reading_is_turned_down_and_its_line_can_be_a_house_rule(table):
    gm = await sent(table, LOOSE)
    await gm.presses("Не всё: по одной строке", "✅ Да, читать так", "Нет, это не считать")
    await gm.presses("📜 Домашние правила", "В домашние правила, для всех", "Сохранить")
    await gm.says("/rules", table.group)
    assert "Повстанцы сжигают 7 зерна" in table.group.ever_shown
    assert "Люди / 20" in table.group.ever_shown
    assert "− 7" not in table.group.ever_shown


async def test_a_line_that_is_turned_down_under_a_secret_heading_stays_secret(table):
    gm = await sent(table, "Держава\nЗерно: 50\nКаждый ход (тайно)\nПовстанцы сжигают 7 зерна в полях")
    await gm.presses("Нет, это не считать")
    assert not gm.find("📜 Домашние правила")


def test_a_bound_keeps_a_start_however_that_was_written():
    lines, _ = amended("Name\nEnergy (start 20)\nGold: 1", "Energy: at most 100")
    assert "Energy: 20, at most 100" in lines


def test_a_rule_that_ends_as_a_heading_does_is_no_heading():
    line = "четверть еды портится в конце хода"
    said = offer(f"Имя\nЕда: 40\nКаждый ход\nЕда + 1\n{line}", "ru")
    assert said.readings == {line: "Еда − 25%"}


def test_a_price_is_never_taken_for_the_unit_of_the_thing_that_it_buys():
    assert not offer("Имя\nДраккар: 1\nСлава: 0\nКаталог\nдраккар = 15 дерева\nпристань = 10 дерева", "ru").readings


def test_a_change_under_the_catalogue_is_a_rule_of_each_turn():
    lines, mistakes = amended(f"{SHEET}{SHOP}Gold + 300")
    assert ("Gold + 300" in lines, mistakes) == (True, [])


def test_a_figure_may_be_called_by_a_word_for_removing():
    assert "Scrap + d6" in amended("Name\nScrap: 5", "Scrap + 1d6")[0]


@pytest.mark.parametrize("line", ["Soldiers can be recruited for 5 gold each.", "You can hire a soldier for 5 gold."])
def test_a_sentence_about_buying_is_a_line_of_the_catalogue(line):
    assert offer(f"{SHEET}Soldiers: 5\nEach turn\nGold + 1\n{line}").readings == {line: "Soldiers: costs 5 Gold"}


async def test_a_new_start_for_a_kind_is_taken_as_for_a_figure(table):
    [gm] = await own_game(table, "Name\nGold: 9\nCatalogue\nIronclad: costs 1 Gold; starts at 2")
    await gm.says("Ironclads: 0")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    await gm.presses("Сохранить")
    assert (await table.game(gm)).play.figures[-1].start == "0"


async def test_a_line_that_was_left_as_text_is_read_when_it_is_sent_again(table):
    gm = await sent(table, "Держава\nЗерно: 50\nКаждый ход\nПовстанцы жгут 7 Казны")
    await gm.presses("Обойтись без этих строк")
    await gm.says("Повстанцы жгут 7 Казны")
    assert "Не понял" in gm.last.text


@pytest.mark.parametrize("dash", ["—", "–", "-"])
def test_a_dash_after_a_mark_in_brackets_is_no_minus(dash):
    lines, _ = amended(f"Name\nCurse (secret) {dash} 5\nGold (public) {dash} 7\nFood (at least 0) {dash} 9")
    assert lines[2:5] == ["Curse: 5, GM only", "Gold: 7, public", "Food: 9, at least 0"]


def test_a_thing_is_named_without_its_article_and_a_new_price_is_no_upkeep():
    lines, _ = amended(f"{SHEET}Catalogue\nA Factory costs 300 Gold", "Factories now cost 350 Gold")
    assert "Factory: costs 350 Gold" in lines


def test_a_requirement_may_stand_apart_from_its_thing():
    mill = offer(f"{SHEET}{SHOP}Mills require a Hut.").rest.rules.figures[-1]
    assert (mill.entry.price, mill.entry.needs) == ({"Gold": "2"}, "Hut ≥ 1")


async def test_each_term_of_a_figures_rule_is_offered_for_removal_by_itself(table):
    gm = await sent(table, "Держава\nКазна: 50\nКаждый ход\nКазна + 2%\nКазна + 150")
    await gm.presses("Сохранить")
    await gm.says("убрать проценты с казны")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    assert {"убрать Казна + 2% × Казна", "убрать Казна + 150"} <= set(gm.last.text.split("\n"))


async def test_a_secret_on_the_sheet_does_not_hold_back_prose_in_another_part(table):
    secret, prose = "Кое-какие числа я буду вести втайне от вас.", "Играем честно, без меты и без ругани."
    gm = await sent(table, f"Держава\nКазна: 5\n\n{secret}\nКаждый ход\nКазна + 1\n{prose}")
    await gm.presses("📜 Домашние правила", "В домашние правила, для всех", "Сохранить")
    await gm.says("/rules", table.group)
    assert prose in table.group.ever_shown
    assert secret not in table.group.ever_shown


@pytest.mark.parametrize(
    "stray",
    [
        "RACKETS",
        "Water — some sort of thing, about 12.",
        "**Modules**",
        "No metagaming.",
        "Your gang has:",
        "Miss a turn — you are out.",
        "Oil is each turn from -5 to +5.",
    ],
)
def test_no_stray_line_of_a_post_becomes_a_question_for_players(stray):
    rules = offer(f"Gang\nMotto\nGold: 1\n{stray}\nGrain: 2\n{SHOP}").rest.rules
    assert [each.name for each in rules.rulebook.fields] == ["Motto"]
    assert [each.name for each in rules.figures] == ["Gold", "Grain", "Hut", "Mill"]


@pytest.mark.parametrize("title", ["The roaring 20s", "Lunar colonies, 2087"])
def test_a_posts_title_is_neither_a_figure_nor_what_a_sheets_name_is_called(title):
    rules = offer(f"{title}\nGold: 1\n{SHOP}").rest.rules
    assert (rules.rulebook.name_label, rules.figures[0].name) == ("Name", "Gold")


def test_a_sentence_that_puts_a_number_to_a_figure_is_named_with_the_other_mistakes():
    line = "Somehow the gods will whisk away 7 gold when they feel like it."
    assert [each.typed for each in offer(f"{SHEET}{line}\n{SHOP}").rest.mistakes] == [line]


@pytest.mark.parametrize(
    ("line", "reading"),
    [
        ("Debt is secret.", "Debt: GM only"),
        ("World price of oil — 70.", "World: Price of oil: 70"),
        ("Goons cost 50 gold each to hire and 10 gold a week in wages.", "Goons: costs 50 Gold; each turn Gold − 10"),
        ("Favour is secret, only you and I know it. It starts at 0.", "Favour: 0"),
    ],
)
def test_a_sentence_on_the_sheet_is_offered_as_what_it_says(line, reading):
    said = offer(f"{SHEET}{line}\n{SHOP}")
    assert (said.readings, said.rest.mistakes) == ({line: reading}, [])


@pytest.mark.parametrize(
    ("later", "names"),
    [("Glory: 0, was: Old fame", ["Glory"]), ("remove Old fame", []), ("World: Old fame: 3", [])],
)
def test_a_line_of_the_draft_is_changed_though_it_ends_in_a_full_stop(later, names):
    read = read_messages(["Name\nGold: 1\nOld fame 0.", later], Rulebook(), [], "en")
    assert ([each.name for each in read.rules.figures], read.mistakes) == (["Gold", *names], [])


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("Each firm tracks Gold, Spice and Tea.\nGold: 1", {"Gold", "Spice"}),
        ("Starting gold: 2,000\nStarting spice: 1", {"Gold", "Spice"}),
        ("You start with 5k gold and no spice.", {"Gold", "Spice"}),
    ],
)
def test_figures_get_the_names_that_the_things_use(lines, names):
    read = offer(f"Name\n{lines}\nCatalogue\nShip: costs 4 gold; each turn spice + 1").rest
    assert ({each.name for each in read.rules.figures if not each.entry}, read.mistakes) == (names, [])


def test_a_mine_is_nobodys_secret():
    assert offer(f"{SHEET}Each hold begins with one Mine.").readings == {"Each hold begins with one Mine.": "Mine: 1"}


def test_a_share_of_an_income_is_never_offered_as_one_of_the_treasury():
    assert not offer(f"{SHEET}{SHOP}Town costs 150 gold and increases gold income by 10%").readings


async def test_a_thing_converts_only_as_much_as_there_is(table):
    rules = "Имя\nРуда: 25\nКазна: 0\nПлавильни: 3\nКаталог\nПлавильня (9 казны) — перерабатывает 10 руды в 400 казны"
    gm, anna = await sent(table, rules), table.person("Анна")
    await gm.presses("✅ Да, читать так", "Сохранить")
    await apply(anna, table.group, "Имя: Рим")
    await gm.presses("Принять")
    await open_turn(gm)
    for _ in range(2):
        await next_turn(gm)
        assert (await shown_figures(anna)).items() >= {"Руда": 5, "Казна": 800}.items()


@pytest.mark.parametrize("heading", ["GM only:", "Secret part", "Secret stats"])
def test_whatever_stands_in_a_secret_group_of_the_sheet_is_secret(heading):
    group = f"{heading}\nPlague: 0\nRats eat 7 gold each turn\nGold -8 per turn\nSpy: costs 5 gold"
    rules = offer(f"Name\nGold: 100\n{group}\n{SHOP}").rest.rules
    assert [each.name for each in rules.figures if each.seen == "gm"] == ["Plague", "Spy"]
    assert (rules.figures[0].growth, [each.secret for each in rules.rulebook.turn_rules]) == ("", [True, True])


@pytest.mark.parametrize("line", ["Everyone begins with $500, 30 grain and 20 debt.", "Price of tea: 400 gold"])
def test_a_sentence_is_never_the_name_of_a_thing(line):
    assert not any("costs 30" in each or "costs 400" in each for each in amended(f"{SHEET}{SHOP}{line}")[0])


def test_a_new_building_is_never_offered_as_an_income():
    line = "New building: Mast, 25 gold, +1 grain and +1 debt per turn"
    assert offer(f"{SHEET}Each turn\nGold + 1\n{line}").readings == {
        line: "Mast: costs 25 Gold; each turn Grain + 1, Debt + 1"
    }


def test_gold_is_not_taken_for_another_currency():
    assert not offer("Имя\nРубли: 9\nКаталог\nПрииск (3000 руб.): добывает 4 золота за ход", "ru").readings


async def test_one_nations_own_start_is_sent_to_its_sheet_and_no_other_line_replaces_it(table):
    gm = await sent(table, "Держава\nКазна: 100\nБритания начинает с 150 казны.\nКаталог\nФлот: цена 5 Казна")
    assert "Все листы начинаются одинаково" in gm.last.text
    await gm.says("Британия: Казна 150")
    assert not gm.find("Сохранить")
    await gm.says("Казна: 150")
    assert "Британия начинает с 150 казны" in gm.last.text.partition("Не понял")[2]


def test_a_thing_with_a_price_is_never_offered_as_a_charge_on_everyone():
    line = "A farmstead costs 15 gold and yields 5 grain a year."
    assert offer(f"{SHEET}Each turn\nDebt + 1\n{line}").readings == {
        line: "Farmstead: costs 15 Gold; each turn Grain + 5"
    }


@pytest.mark.parametrize(
    "line",
    [
        "Secret: Wrath starts at 0 and rises by 1 each turn. Only the GM sees it.",
        "Oh, and whatever else there is, all of it starts off 3 or so.",
    ],
)
def test_a_start_among_the_rules_of_each_turn_is_offered_or_named(line):
    said = offer(f"{SHEET}Each turn\nDebt + 1\n\n{line}")
    assert line in (*said.readings, *(each.typed for each in said.rest.mistakes))


async def test_a_rule_that_was_left_out_is_listed_and_can_be_sent_again(table):
    rule = "Хлеб + 20 (ярмарка)"
    gm = await sent(table, f"Держава\nХлеб: 50\nКаждый ход\n{rule}")
    await gm.presses("Обойтись без этого правила")
    assert rule in gm.last.text.partition("Это я не считаю")[2]
    await gm.says(rule)
    await gm.presses("Да, всё это пояснения", "Сохранить")
    assert (await table.game(gm)).play.figures[0].growth == "+ 20"
