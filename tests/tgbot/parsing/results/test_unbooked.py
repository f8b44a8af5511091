"""Changes that a text speaks of, and that as they stand would not be made."""

import pytest

from rules.core.basics import Refusal
from states.stored.prose import Prose, Text
from tests.support.books import ISLAND, OWN, doubts_in, stopped
from tgbot.parsing.results.guard import Looks
from tgbot.parsing.results.mending import mended

BOOKKEEPING = """\
Ты выплыл. Стресс +10.
you drop the oar. +10 stress
Получен актив: карта (15)
Статус: ранен
Статус — ранен
золото +50
золото -50
+карта острова
Получаешь 10 стресса.
Стресс вырос на 10
Легаси 3 → 2
Зорро: стресс +1
Стресс — 10
- Актив: старая лодка
+стутус: ранен
+статус:
счётчик Форт +1
стресс минус десять
Счётчик «Маяк» теперь 3/8
Новый статус «Голод»
-пистоль
+ранена в плечо
минус пистоль
Стресс обнуляется
Ты получаешь один стресс.
Tech gained: Concrete
Снимаю статус контрабандистка
Шлюп «Чайка» 10 → 5 (пробоина)
Old reactor -> Leaking reactor
Lose Hydroponics
- пистоль
Пистоль вычеркни.
Получаешь: пропуск в форт
Стресс вырос на десять.
часы заговора 3/6"""


@pytest.mark.parametrize("line", BOOKKEEPING.split("\n"))
def test_a_line_that_looks_like_bookkeeping_is_in_doubt(line):
    assert stopped(f"Ты выплыл.\n{line}") == [(line, Looks.BOOKKEEPING)]


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("Gold: 1200", ["Gold = 1200", "Gold +1200"]),
        ("- 30 gold", ["Gold -30", "Gold +30"]),
        ("Gold — 10", ["Gold -10", "Gold = 10"]),
        ("Taxes: +30 gold", ["Gold +30 # Taxes"]),
        ("You win. Gold +5.", ["You win.\nGold +5"]),
        ("You find 30 gold in the hold.", ["You find 30 gold in the hold.\nGold +30"]),
        ("Mood: Loving", ["Mood = Loving"]),
        ("Buildings: tower", ["+Buildings: tower"]),
        ("+10 gold to Иона", ["Иона: Gold +10", "Gold +10 # to Иона"]),
        ("Пожар. (Марте: это ты подожгла)", ["Пожар.\nPrivately, Марта: это ты подожгла"]),
        ("(только для Марты: он здесь)", ["Privately, Марта: он здесь"]),
        ("Вике: тебя назвали.", ["Privately, Иона: тебя назвали."]),
        ("You win. Note: poison", ["You win.\nNote: poison"]),
    ],
)
def test_a_stopped_line_is_offered_with_readings_that_stop_nothing(typed, readings):
    [doubt] = doubts_in(typed, OWN)
    offered = [mended(Prose.of(Text(text=typed)), doubt.line, each).words for each in doubt.mends]
    assert offered == readings
    assert [doubts_in(each, OWN, as_read=True) for each in offered] == [[]] * len(offered)


@pytest.mark.parametrize("line", ["У всех остальных стресс -1", "Ты бежишь, стресс +5 за погоню, а потом ещё +10."])
def test_no_reading_is_offered_that_leaves_part_of_the_line_out(line):
    assert [(each.looks, each.mends) for each in doubts_in(line, ISLAND, private=False)] == [(Looks.BOOKKEEPING, ())]


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ("Стресс +5 за погоню и ещё +10 за рану", [(1, 5), (1, 10)]),
        ("Марта +5 стресса, Иона +10", [(2, 5), (3, 10)]),
        ("стресс -1, Иона +1 (дань)", [(1, -1), (3, 1)]),
    ],
)
def test_a_figure_that_is_named_once_holds_for_the_rest_of_its_line(line, changes):
    assert [(each.seat, each.amount) for each in ISLAND.take_all(Prose.of(Text(text=line)), [1])] == changes


@pytest.mark.parametrize("line", ["Марта крадёт кошель (gold +12), а Иона получает по лбу (HP -2).", "ВГ: казна +250"])
def test_a_post_is_not_offered_a_change_for_all_that_may_be_for_one(line):
    assert [each.mends for each in doubts_in(line, OWN, private=False)] == [()]


def test_an_amount_under_losses_is_offered_as_a_loss_first():
    [doubt] = doubts_in("Losses: Марта 4 army", OWN)
    assert [each.text for each in doubt.mends] == ["Марта: Army -4", "Марта: Army +4"]


def test_what_a_reading_left_out_is_asked_about_afterwards():
    assert [each.line for each in doubts_in("стресс +10, пистоль сломан\nстресс +10", ISLAND, as_read=True)] == [
        "стресс +10, пистоль сломан"
    ]


def test_one_label_serves_a_list_of_gains_and_losses():
    [(_, found)] = ISLAND.sort(Prose.of(Text(text="Активы: -карта, +пропуск (10)")))[1]
    assert [(each.sign, each.value) for each in found.changes] == [("-", "карта"), ("+", "пропуск (10)")]


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("Lose 2 army and 5 gold", ["\nArmy -2\nGold -5"]),
        ("+ walls", ["+Buildings: walls"]),
        ("+2 army, -20g", ["Army +2\nGold -20"]),
        ("gold -6, +whetstone", ["Gold -6\n+Buildings: whetstone"]),
        ("heal 2, gold -3 for the room", ["HP +2\nGold -3 # for the room"]),
        ("The roof gives way. Take 3 damage.", ["\nHP -3"]),
        ("+35 gold, gains a brass spyglass", ["Gold +35\n+Buildings: brass spyglass"]),
        ("gold +10, Hydroponics drowned", []),
        ("halve the army", ["Army -50%"]),
        ("arm -2 / gold +3", ["Army -2\nGold +3"]),
    ],
)
def test_a_terse_change_is_offered_only_as_it_was_meant(typed, readings):
    assert [mend.text for each in doubts_in(typed, OWN) for mend in each.mends] == readings


def test_a_sum_that_is_written_out_changes_the_figure_by_its_difference():
    [change] = OWN.take_all(Prose.of(Text(text="gold: 100 - 25 = 75")), [1])
    assert (change.amount, change.exact) == (-25, False)


def test_a_secret_is_not_taken_for_a_reason():
    with pytest.raises(Refusal, match="reason-secret"):
        OWN.take_all(Prose.of(Text(text="gold -10 (skimmed by her steward, don't tell her)")), [1])


def test_a_players_own_name_before_a_change_means_their_sheet():
    assert [each.seat for each in OWN.take_all(Prose.of(Text(text="Вика: gold +2")), [1])] == [3]
    assert [each.mends[0].text for each in doubts_in("Вика: gold +2", OWN)] == ["Иона: Gold +2"]


@pytest.mark.parametrize("line", ["An army of 2,000 is rumoured beyond the pass.", "Ты находишь пистоль смотрителя."])
def test_a_noun_of_the_books_may_be_story(line):
    assert doubts_in(line, OWN) == []


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ("+25 gold ransom for the miller", [(1, 25)]),
        ("army 3>4", [(1, 1)]),
        ("всем кроме Марты gold -3", [(1, -3), (3, -3)]),
    ],
)
def test_a_terse_line_is_read_where_only_changes_are_awaited(line, changes):
    assert [(each.seat, each.amount) for each in OWN.take_all(Prose.of(Text(text=line)), [1])] == changes


def test_a_status_in_a_sentence_is_not_lost_behind_its_figure():
    [doubt] = doubts_in("Получаешь 15 стресса и статус «арестант».\nстресс +15", ISLAND, as_read=True)
    assert doubt.looks is Looks.BOOKKEEPING


def test_a_secret_may_be_the_reason_for_a_secret_change():
    [change] = OWN.take_all(Prose.of(Text(text="doom +2 (touched the altar, dont tell him)")), [1])
    assert change.reason == "touched the altar, dont tell him"


@pytest.mark.parametrize("reason", ["Марта's raid", "taken from Марта", "долг Марте", "Марта's"])
def test_a_name_in_a_reason_does_not_move_the_change(reason):
    rest, [change] = OWN.take(Prose.of(Text(text=f"gold -3 ({reason})")), [1])
    assert (rest.words, change.seat, change.reason) == ("", 1, reason)


def test_no_reading_gives_half_of_a_line_to_a_name_that_follows_it():
    [doubt] = doubts_in("army -1, gold +30. Марта the opposite", OWN)
    assert [each.text for each in doubt.mends] == ["\nArmy -1\nGold +30"]


def test_a_secret_change_in_brackets_is_offered_on_a_line_of_its_own():
    [doubt] = doubts_in(typed := "The mine floods and they grumble (doom +1).", OWN)
    assert (
        mended(Prose.of(Text(text=typed)), doubt.line, doubt.mends[0]).words
        == "The mine floods and they grumble\ndoom +1"
    )


@pytest.mark.parametrize(
    ("line", "changes"),
    [("gives 10 gold to Марта", [(1, -10), (2, 10)]), ("heal 2", [(1, 2)])],
)
def test_what_one_character_gives_another_leaves_their_own_sheet(line, changes):
    assert [(each.seat, each.amount) for each in OWN.take_all(Prose.of(Text(text=line)), [1])] == changes


def test_a_jotted_line_is_read_clause_by_clause_where_only_changes_are_awaited():
    assert len(OWN.take_all(Prose.of(Text(text="hp -2, +whetstone")), [1])) == 2


@pytest.mark.parametrize("line", ["Теперь у тебя статус «друг гарнизона».", "Стресс снимаю до нуля."])
def test_a_change_that_is_only_told_of_is_in_doubt(line):
    assert stopped(line) == [(line, Looks.BOOKKEEPING)]


def test_a_status_after_a_reason_is_no_part_of_it():
    assert len(ISLAND.take_all(Prose.of(Text(text="стресс +15 за побои, статус избит")), [1])) == 2


def test_a_gift_is_a_grant_unless_it_is_typed_on_another_sheet_where_it_may_be_a_transfer():
    line = Prose.of(Text(text="give 10 gold to Марта"))
    assert [(each.seat, each.amount) for each in OWN.take_all(line, [])] == [(2, 10)]
    with pytest.raises(Refusal, match="change-twofold"):
        OWN.take_all(line, [1])
