"""Words that turn to somebody other than a text's reader."""

import pytest

from tests.support.books import ISLAND, OWN, doubts_in, island_books, stopped
from tgbot.parsing.results.addressees import Cast, HeadingReader
from tgbot.parsing.results.guard import Looks


@pytest.mark.parametrize(
    ("line", "number"),
    [
        *(
            (line, 2)
            for line in ("2. Марта", "2. Марта [успех]", "II. Марта", "Марта · 2 из 4", "Марта", "МАРТА ты у ворот.")
        ),
        *((line, 2) for line in ("2. Привезти камень", "Привезти камень — успех", "Марта: ты у ворот.", "Мартa", "#2")),
        *(
            (line, 3)
            for line in ("3. Иона, часовня", "Иона [3]", "Иона, ты входишь.", "Теперь Иона.", "3) Ты входишь.")
        ),
        *((line, 3) for line in ("Иона: 12/15HP, 70 монет", "Что касается Ионы:", "Действие 3", "Иона — ты входишь.")),
    ],
)
def test_a_line_that_could_begin_anothers_result_is_in_doubt(line, number):
    [doubt] = doubts_in(f"Ты выплыл.\n{line}\nСветает.", ISLAND)
    assert (doubt.line, doubt.looks, doubt.number) == (line, Looks.OTHERS, number)


@pytest.mark.parametrize("private", [True, False])
@pytest.mark.parametrize(
    "line",
    [
        "Вике: на исповеди назвали имя.",
        "PM to Bob: the gate is weak",
        "[whisper Bob] your spy has the plans",
        "@Bob psst, your scouts saw where it landed.",
        "(Bob, eyes only: your foreman is gone)",
        "Bob only - the north side is cardboard.",
        "В порту пожар. (Марте: это ты подожгла)",
        "Вика, тебе одной: поджёг твой боцман.",
        "Марта, только для твоих глаз: брат жив.",
        "Иона, это видишь только ты: под алтарём золото.",
        "Вика, по секрету: под алтарём золото.",
        "Секретно для Вики. Боцман ждёт в бухте.",
        "Марта, you alone notice the wet footprints.",
        "Meanwhile, for Bob's eyes only, the river dries up.",
    ],
)
def test_words_for_one_player_are_in_doubt_by_any_of_their_names(line, private):
    assert [each.looks for each in doubts_in(f"Утро.\n{line}", ISLAND, private=private)] == [Looks.OTHERS]


def test_words_for_a_pet_name_are_in_doubt():
    assert stopped("Катюше: ты слышишь их разговор.")[0][1] is Looks.STRANGERS
    assert doubts_in("Викуль, тебе одной: ключ у сторожа.", ISLAND)[0].name == "Иона"


@pytest.mark.parametrize(
    "line",
    [
        "Wren actually works for Марта",
        "The feast goes well. (Марта's spy overheard everything)",
        "если Иона спросит - она ни при чём",
    ],
)
def test_a_note_that_names_a_character_is_not_offered_to_them(line):
    assert [each.looks for each in doubts_in(f"Утро.\n{line}", ISLAND)] == [Looks.SECRET]


def test_a_short_text_that_mentions_a_third_character_is_no_heading():
    assert doubts_in("видишь Иону на кладбище с лопатой", ISLAND) == []


def test_words_to_be_passed_on_are_in_doubt():
    assert [each.name for each in doubts_in("Tell Марта that her lockpicks are getting warm.", OWN)] == ["Марта"]


@pytest.mark.parametrize(
    ("line", "private"),
    [
        ("(поджёг Иона, вскрыть на 3 ходу)", False),
        ("Она видит, как ты лезешь под причал — ей отдельно напишу", True),
        ("Meanwhile Марта finds a dagger under her pillow.", True),
    ],
)
def test_what_is_said_of_another_behind_the_readers_back_is_in_doubt(line, private):
    assert len(doubts_in(f"Утро.\n{line}", ISLAND, private=private)) == 1


@pytest.mark.parametrize(
    "line", ["Мар - your cave has a silver vein, nobody knows", "Марте передать, что кузницу обыскали"]
)
def test_a_clipped_name_or_an_errand_turns_to_another(line):
    assert [each.name for each in doubts_in(f"Утро.\n{line}", ISLAND)] == ["Марта"]


def test_changes_for_two_are_not_words_for_the_second():
    assert [each.looks for each in doubts_in("тебе +5 стресса, Марте +10", ISLAND)] == [Looks.BOOKKEEPING]


def test_a_post_may_call_several_by_name():
    assert doubts_in("Анна, Марта, Иона — вы все приглашены к губернатору.", ISLAND, private=False) == []


@pytest.mark.parametrize("line", ["а кать твое снотворное сработало", "Ладно, пока всё. Теперь по заявке, Катя."])
def test_a_players_own_name_is_called_in_anothers_result(line):
    assert doubts_in(f"Ром отличный.\n{line}", island_books(("Томас", "Марфа"), ("Дима", "Катя")))


@pytest.mark.parametrize(("heading", "fits"), [("Марта 2", [4]), ("МАРТА, камни", [3]), ("Марта", [3, 4])])
def test_a_heading_tells_a_characters_actions_apart_by_their_order_or_their_goals(heading, fits):
    cast = [Cast("Анна", "Оля", {1: "", 2: ""}), Cast("Марта", "Bob", {3: "Привезти камни", 4: "Найти брата"})]
    assert HeadingReader(cast).read(heading).fits == fits


@pytest.mark.parametrize(
    "line",
    [
        "Вика, а тебе ночью подбрасывают записку: «Знаю всё».",
        "Иона, к тебе стучится комендант и шепчет: «Она больна».",
        "(Вика, тебе одной приснился маяк: он горел.)",
    ],
)
def test_words_that_are_sent_to_another_all_reach_them(line):
    [doubt] = doubts_in(f"Ты спишь.\n{line}", ISLAND)
    assert line.strip("()").partition(", ")[2] in doubt.mends[0].text


def test_words_that_point_back_take_their_paragraph_along():
    line = "At the forge the smith tells you where he hid the body. Bob, keep that to yourself."
    [doubt] = doubts_in(f"Your raven comes back.\n\n{line}", ISLAND)
    assert doubt.mends[0].text.endswith(line)
