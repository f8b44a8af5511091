"""Words on a rule that the bot does not play are asked about, and never just dropped."""

import pytest

from rules.own.rulebook import Rulebook
from tests.support.own import own_game
from tgbot.own.parsing.remarks import Meant
from tgbot.own.parsing.rules import read_messages, read_rules
from tgbot.own.rules_prose import sorted_prose

RULES = "Лист\nДержава\nЗолото: 100\nЕда: 5\n\nКаждый ход\nЕда + 1"


def read(text, meant=None):
    before = read_rules(RULES, Rulebook(), [], "ru")
    first = read_messages([text], before.rulebook, before.figures, "ru")
    answers = {line.raw: meant for each in first.remarks for line in each.lines}
    return read_messages([text], before.rulebook, before.figures, "ru", answers) if meant else first


WITH_REMARKS = [
    ("Золото − 7 (втихаря)", "втихаря"),
    ("Золото − 7 (Петя ворует)", "Петя ворует"),
    ("Золото − 7 (втихую)", "втихую"),
    ("Золото − 7 🙊", "🙊"),
    ("Под ковром у нас вот что:\nесли Еда > 3, золото −7", "Под ковром у нас вот что"),
    ("Золото − 7 (считается отдельно)", "считается отдельно"),
    ("Республика: Золото + 7", "Республика"),
    ("если Еда < 0: Золото − 7 # никому", "никому"),
    ("Каждые 3 хода: Золото − 7 (между строк)", "между строк"),
    ("Бросок «Мор»: d6\nИсходы: 1 беда, Золото − 7 (молчок); 2+ ничего", "молчок"),
    ("Мор (d6):\n1 — беда, Золото − 7 (молчок)\n2-6 — ничего", "молчок"),
    ("Лазутчик: цена 7 Золото; каждый ход Еда + 1 (молчок)", "молчок"),
    ("Каждый ход\nЕда + 1\n\nПод ковром:\nЗолото − 7", "Под ковром"),
]


@pytest.mark.parametrize(("text", "words"), WITH_REMARKS)
def test_any_words_that_are_not_played_raise_the_question_and_can_hide_the_rule(text, words):
    assert [each.words for each in read(text).remarks] == [words]
    hidden = read(text, Meant.SECRET)
    assert not hidden.mistakes
    assert [e.secret for e in hidden.rules.rulebook.turn_rules] + [
        e.seen == "gm" for e in hidden.rules.figures if e.entry
    ] == [True]


@pytest.mark.parametrize("words", ["Это правило секретное", "Don't tell the players"])
def test_words_of_secrecy_under_a_rule_raise_the_question(words):
    text = f"Если Еда больше 5, Золото +1\n{words}"
    assert [each.words for each in read(text).remarks] == [words]
    assert [each.secret for each in read(text, Meant.SECRET).rules.rulebook.turn_rules] == [True]


@pytest.mark.parametrize("text", ["Налоги: Золото + 7", "Золото − 7 (содержание)", "Золото − 7 (только мастер)"])
def test_words_that_can_only_name_a_rule_raise_none(text):
    assert read(text).rules
    assert not read(text).remarks


async def editing(table, text):
    [gm] = await own_game(table, RULES)
    await gm.says("/start")
    await gm.presses("Настройки", "Правила игры", "Изменить")
    await gm.says(text)
    return gm


async def test_a_rule_is_not_saved_until_its_remark_is_explained(table):
    gm = await editing(table, "Золото − 77 (втихаря)")
    assert not gm.find("Сохранить")
    await gm.presses("Скрыть правило от игроков", "Сохранить")
    await gm.says("/rules", table.group)
    assert "Еда" in table.group.last_message
    assert "77" not in table.group.ever_shown


async def test_a_line_sent_in_answer_takes_the_place_of_the_one_with_a_remark(table):
    gm = await editing(table, "Золото − 77 (зимой)")
    await gm.says("если Еда < 3: Золото − 77")
    await gm.presses("Сохранить")
    await gm.says("/rules", table.group)
    assert "если Еда < 3: Золото − 77" in table.group.last_message
    assert table.group.last_message.count("77") == 1
    await gm.says("/find зимой")
    assert "77" in gm.news


async def test_several_comments_are_settled_by_one_tap_and_the_preview_has_only_the_change(table):
    gm = await editing(table, "Золото − 77 (дворец)\nесли Еда < 0: Золото − 78 (обозы)")
    await gm.presses("Да, всё это пояснения")
    assert "78" in gm.news
    assert "Держава" not in gm.news


async def test_a_secret_that_was_refused_is_asked_about_when_it_is_typed_again_without_its_mark(table):
    gm = await editing(table, "Втайне от игроков: по праздникам золото −77 каждый раз")
    assert "(только мастер)" in gm.news
    await gm.says("если Еда < 3: золото −77")
    assert not gm.find("Сохранить")
    await gm.presses("Скрыть правило от игроков", "Сохранить")
    await gm.says("/rules", table.group)
    assert "77" not in table.group.ever_shown


def test_a_wrong_line_is_kept_unless_a_later_one_is_nearly_the_same():
    wrong = "Золото тает на 1 за каждый пир в столице"
    read = read_messages([f"{RULES}\n{wrong}", "Золото + 1"], Rulebook(), [], "ru")
    assert wrong in [*read.replaced, *(each.line for each in read.mistakes)]


def test_a_line_that_mends_one_of_the_worlds_is_the_worlds():
    read = read_messages([f"{RULES}\n\nМир\nУровень моря растёт с 3", "Уровень моря: 3"], Rulebook(), [], "ru")
    assert [each.name for each in read.rules.rulebook.world] == ["Уровень моря"]


async def test_a_rule_that_is_typed_with_no_dialog_open_is_offered_to_the_rules(table):
    [gm] = await own_game(table, RULES)
    await gm.says("если Еда < 3: золото −77")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    assert gm.find("Сохранить")


async def test_hiding_a_figure_names_the_rules_that_go_out_of_sight_with_it(table):
    [gm] = await own_game(table, f"{RULES}\nесли Еда < 0: Золото − 77")
    await gm.says("/start")
    await gm.presses("Настройки", "Правила игры", "Изменить")
    await gm.says("Еда: только мастер")
    assert "Скрыто от игроков: если Еда < 0: Золото − 77" in gm.news


@pytest.mark.parametrize(
    "texts", [["Притон: цена 5 Золото; тайно +1 еды"], ["Притон: цена 5 Золото", "Притон: ест 1 еды (только мастер)"]]
)
def test_one_term_of_a_thing_is_not_hidden_by_hiding_the_thing(texts):
    read = read_messages([RULES, *texts], Rulebook(), [], "ru")
    assert [each.refusal.code for each in read.mistakes] == ["secret-term"]


async def test_a_question_that_is_typed_past_is_asked_again_and_its_rule_kept(table):
    gm = await editing(table, "Золото − 77 (набег)")
    await gm.says("Каждые 2 хода: Еда + 8")
    await gm.says("Каждые 3 хода: Еда + 9")
    assert not gm.find("Сохранить")
    await gm.presses("Просто пояснение", "Сохранить")
    await gm.says("/rules", table.group)
    assert all(each in table.group.last_message for each in ("77", "Еда + 8", "Еда + 9"))


async def test_a_retyped_secret_can_be_left_in_the_open(table):
    gm = await editing(table, "Втайне от игроков: по праздникам золото −77 каждый раз")
    await gm.says("если Еда < 3: золото −77")
    await gm.presses("Нет, пусть игроки видят", "Сохранить")
    await gm.says("/rules", table.group)
    assert "77" in table.group.last_message


@pytest.mark.parametrize(
    ("text", "code"),
    [("Когда Еда достигает 5, золото −7", "once-or-always"), ("Стена: цена 5 Золото; нужно 3 еды", "needs-or-costs")],
)
def test_a_term_with_two_meanings_is_asked_about(text, code):
    assert [each.refusal.code for each in read(text).mistakes] == [code]


@pytest.mark.parametrize("gap", ["", "\n"])
def test_figures_under_a_gms_own_heading_are_not_shown(gap):
    rules = read_messages([f"Держава\nЗолото: 5\n{gap}Это знаю только я:\nСмута: 3"], Rulebook(), [], "ru").rules
    assert [each.name for each in (*rules.figures, *rules.rulebook.fields) if each.seen != "gm"] == ["Золото"]


@pytest.mark.parametrize("heading", ["Для себя, игрокам не показывать", "GM notes, don't share", "Это не для игроков."])
def test_prose_under_words_of_secrecy_is_not_offered_as_house_rules(heading):
    story, secret = "Вы правите страной на краю ледника.", "Оракул и есть утонувший император."
    read = read_messages([f"{story}\n\n{RULES}\n\n{heading}\n{secret}"], Rulebook(), [], "ru")
    assert sorted_prose(read)[0] == [story]


def test_words_about_a_thing_are_no_name_for_a_new_figure():
    read = read_messages([RULES, "Пашня: цена 5 Золото", "Пашня подорожала: 55"], Rulebook(), [], "ru")
    assert [each.refusal.code for each in read.mistakes] == ["kind-line-unread"]


def test_the_prices_of_two_things_on_one_line_are_not_one_price():
    texts = [RULES, "Пашня: цена 5 Золото\nТорг: цена 6 Золото", "Пашня стоит 40 золота, Торг 90"]
    assert [each.refusal.code for each in read_messages(texts, Rulebook(), [], "ru").mistakes] == ["kind-unread"]


@pytest.mark.parametrize("mend", ["Пашня: цена 5 Золото, 0 Еда", "Пашня no longer costs еда"])
def test_a_figure_is_taken_out_of_a_price(mend):
    rules = read_messages([RULES, "Пашня: цена 5 Золото, 2 Еда", mend], Rulebook(), [], "ru").rules
    assert rules.figures[-1].entry.price == {"Золото": "5"}
