"""Which lines of a GM's prose raise a question."""

import pytest

from rules.core.basics import Refusal
from states.stored.prose import Prose, Text
from tests.support.books import ISLAND, OWN, doubts_in
from tgbot.parsing.results.guard import Looks
from tgbot.parsing.results.mending import mended, without_lines

SECRETS = """\
Статус: отравлен (скрыто)
Статус (скрыто): отравлен
Получает скрытый статус: отравлен
Status: poisoned (hidden)
Ты отравлена 🙈
Рана загноилась. Скрыто
Рана загноилась — скрыто от игрока
Скрыто от Анны: капитан лжёт
отравлен скрыто
[секрет] капитан лжёт
Порох отсырел, он не знает
Порох отсырел (Анна об этом не знает)
Капитан болен, игрок пока не знает.
Игроку не говорить про яд
Не показывать игрокам: в трюме течь
Для мастера: в трюме течь
Заметка: вернуть капитана через два хода
// вернуть капитана
The powder is wet, the player doesn't know.
GM only: the captain lies
Note to self: bring the captain back
Secret: the well is poisoned
Секреты: в трюме течь
Тайна колодца (не говорить Ионе)
| вернуть капитана
Ты выплыл. Для себя: вернуть капитана
TODO: bring the captain back
Себе на память: губернатор сам и поджёг
моё: сторож = брат губернатора
P.S. for my records, foreman = cultist
Reminder - the reactor blows soon, do not tell Ann
Для меня: он оборотень.
Не для игроков — ром отравлен.
P.S. для себя, проверить потом, кто украл ключ
Don't tell Bob: the foreman is a spy.
For my own reference, the foreman is a spy.
на след. ход: губернатор казнит сторожа
Next turn: ghoul attacks whoever is alone
The priest seems honest enough. (He is lying.)
А Марта пусть получит записку с угрозой, без подписи."""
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
STORY = """\
Ты находишь тайный ход за алтарём.
Вход скрыт за водопадом, и никто не знает, куда он ведёт.
— Это секрет, — шепчет она.
— 20 золотых, и ни монетой меньше.
Их было 5-6 человек, а мороз стоял −20°.
Игроки, жду заявок до пятницы.
Мастер Ян кивает: работа готова.
The cave is hidden behind the falls.
Карта: https://example.org/map?x=+5
Жду заявки от игроков до пятницы.
Дедлайн в 21:00 (UTC+3).
Ночью было -20, к утру потеплело.
В сундуке лежит меч +1 и три свечи.
Раунд = 2, держитесь.
Погода: дождь, ветер с моря.
Боцман: — Отдать швартовы!
Players who do not post are skipped.
Year +412 of the Flood, early spring
The watch changes at 21:00 -> 22:00 tonight.
You roll 14 + 3 = 17 against the door, and it gives.
The cellar door was well hidden.
Round = 2
Марта кивает и уходит.
— Марта, постой!
Иона, задыхаясь, бежит к воротам.
Ты встречаешь Марту.
В сумке:
1. Вода
2. Хлеб
3 дня спустя ты дома.
Только Марта молчит.
Ты говоришь себе: пора.
Потеряв весло, ты гребёшь к шлюпу руками.
Порт → лес → пещера
Мальчик (Марта зовёт его Чижом) убегает.
По секрету, ты ему не веришь.
Только ты, и больше никто.
Он шепчет по секрету: уходи.
Внизу: темнота и плеск.
- Пистоль у тебя?"""


def stopped(text, books=ISLAND):
    return [(each.line, each.looks) for each in doubts_in(text, books)]


@pytest.mark.parametrize("line", SECRETS.split("\n"))
def test_a_line_that_speaks_of_something_hidden_is_in_doubt(line):
    [(typed, looks)] = stopped(f"Ты выплыл.\n{line}")
    assert line.endswith(typed)
    assert looks is (Looks.BOOKKEEPING if "татус" in line or "Status" in line else Looks.SECRET)


@pytest.mark.parametrize("line", BOOKKEEPING.split("\n"))
def test_a_line_that_looks_like_bookkeeping_is_in_doubt(line):
    assert stopped(f"Ты выплыл.\n{line}") == [(line, Looks.BOOKKEEPING)]


@pytest.mark.parametrize("books", [ISLAND, OWN])
def test_story_raises_no_question(books):
    assert stopped(STORY, books) == []


def test_a_secret_heading_covers_its_paragraph_and_no_more():
    text = "Секреты:\n\nкапитан лжёт\nв трюме течь\n\nСветает."
    assert [line for line, _ in stopped(text)] == ["Секреты:", "капитан лжёт", "в трюме течь"]


@pytest.mark.parametrize("line", ["Doom: 7740", "The doom is near.", "Everyone: doom + d4", "Ты чуешь Doom."])
def test_a_line_that_names_what_is_hidden_from_its_reader_is_in_doubt(line):
    assert stopped(line, OWN) == [(line, Looks.HIDDEN)]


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


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("Утро.\nяд (скрыто)\nВечер.", "Утро.\nВечер."),
        ("Утро.\nПоследствие: яд (скрыто)\n\nВечер.", "Утро.\n\nВечер."),
        ("Утро.\nПоследствие: яд (скрыто)\nстресс +5", "Утро.\nПоследствие:\nстресс +5"),
    ],
)
def test_taking_a_line_out_leaves_the_others_in_their_own_parts(typed, left):
    assert without_lines(Prose.of(Text(text=typed)), ["яд (скрыто)"]).body.text == left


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


def test_a_secret_in_an_open_bracket_runs_to_the_end_of_its_paragraph():
    text = "(себе: комендант предатель.\nСдаст всех на пятом ходу)\n\nСветает."
    assert [looks for _, looks in stopped(text)] == [Looks.SECRET] * 2


def test_words_for_a_pet_name_are_in_doubt():
    assert stopped("Катюше: ты слышишь их разговор.")[0][1] is Looks.STRANGERS
    assert doubts_in("Викуль, тебе одной: ключ у сторожа.", ISLAND)[0].name == "Иона"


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
    ("typed", "left"),
    [
        ("Купец согласен. На самом деле он шпион, но она пока не в курсе.", "Купец согласен."),
        ("Один уходит рано (это шпион губернатора, Оля не в курсе).", "Один уходит рано."),
        ("Ты у ворот [ГМ: сторож уже подкуплен] и ждёшь.", "Ты у ворот и ждёшь."),
        ("Утро.\nПорох отсырел (Анна об этом не знает)", "Утро."),
        ("Утро.\nРана загноилась. Скрыто", "Утро."),
    ],
)
def test_a_note_leaves_the_story_of_its_line_unless_it_says_that_the_story_is_the_secret(typed, left):
    [doubt] = doubts_in(typed, ISLAND)
    assert without_lines(Prose.of(Text(text=typed)), [doubt.line]).words == left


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


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("Lose 2 army and 5 gold", ["\nArmy -2\nGold -5"]),
        ("+ walls", ["+Buildings: walls"]),
        ("+2 army, -20g", []),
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


def test_a_reason_can_be_taken_out_of_its_line():
    typed = Prose.of(Text(text="gold -5 (his steward steals), army +1"))
    assert without_lines(typed, ["his steward steals"]).words == "gold -5 , army +1"


@pytest.mark.parametrize(
    ("typed", "private", "note"),
    [
        ("A bishop arrives. [he's already been bought by Марта]", False, "[he's already been bought by Марта]"),
        ("Ты копаешь до рассвета. Надо бы ему подкинуть зацепку.", True, "Надо бы ему подкинуть зацепку."),
        ("Утро.\ndoom +1 (he doesn't know the spies were caught)", True, "(he doesn't know the spies were caught)"),
    ],
)
def test_only_the_note_in_a_line_is_asked_about(typed, private, note):
    assert [each.line for each in doubts_in(typed, OWN, private=private)] == [note]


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


def test_words_to_be_passed_on_are_in_doubt():
    assert [each.name for each in doubts_in("Tell Марта that her lockpicks are getting warm.", OWN)] == ["Марта"]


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
