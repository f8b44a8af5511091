"""Games that the last release of format 2 stored open whole, play on and are exported.

What they are held to is what that release showed and exported, never what the present code reads from their keys.
"""

import html
import json
import re

import pytest

from states.stored import batch
from tests.support.batch import WordBatch
from tests.support.chronicle import export
from tests.support.island import open_turn
from tests.support.own import sheet
from tests.support.released import fixture, kept_file, open_released
from tgbot.chronicle.exports.proof import Export
from tgbot.chronicle.exports.verify import check

ISLAND, FATE, OWN = MID_TURN = [f"format-2/{rules}-midturn" for rules in ("island", "fate", "own")]
FINISHED = [f"format-2/{rules}-finished" for rules in ("island", "fate", "own")]
MISREAD = "format-2/own-misread"

HELD_LETTER = "Не верь соседу, он копает под башней."
DRAFTED_RESULT, DRAFTED_POST = "Дозорные замечают всадника.", "К утру барабаны смолкли."
DRAFTED_LETTER = "Недописанное письмо о зимовке."
PIECES = "За дверью пахнет серой.", "Мулы упираются на осыпи."
STRAY = {"Мастер": "Не забыть про затмение.", "Анна": "Мысль на потом: проверить колодец."}
UNSENT = {DRAFTED_POST, DRAFTED_LETTER, "Недописанная заявка о зимовке.", *PIECES, *STRAY.values()}
HIDDEN = {"чёрная метка", "под надзором", "Бункер", "Предатель в совете", "Проклятие", "чёрный барон"}


@pytest.fixture(autouse=True)
def nothing_fails_quietly(caplog):
    yield
    assert not [record for record in caplog.get_records("call") if record.exc_info]


async def cast(table, name):
    """The GM, Anna, Boris and Vera."""
    return (await open_released(table, name)).values()


def texts_of(name):
    """All that anybody wrote in the game, sent or not, and the names of what the GM hid."""
    stored = fixture(name)
    values = stored["keys"][f"tk:prose:{stored['game']}"]["hash"].values()
    prose = (json.loads(each.removeprefix("2:")) for each in values)
    return {part["body"]["text"] for each in prose for part in each["parts"]} | UNSENT | HIDDEN


def words_of(book):
    return html.unescape(re.sub(r"<style.*?</style>|<[^>]+>", " ", book, flags=re.S))


def figures_in(text):
    """Each number that stands after a word, with that word. The start of a change, as in `5 → 7`, is left out."""
    found = re.findall(r"([^\W\d]+)[\s:]+([+\-−]?\d+)(?!\d|\s*→)", text)
    return {(label, int(number.replace("−", "-"))) for label, number in found}


def figures_shown(sheet_then):
    """Without the heading, and without the remarks in brackets."""
    return {each for each in figures_in(re.sub(r"\(.*?\)", "", sheet_then.partition("\n")[2])) if each[0][0].isupper()}


def rolls_in(proof):
    return {(roll["id"], roll["salt"], *roll["faces"]) for turn in proof["turns"] for roll in turn["rolls"]}


def seeds_in(proof):
    return [(turn["fingerprint"], turn["seed"]) for turn in proof["turns"]]


async def from_home(person, *words):
    """From the home screen, taps the first button whose label has each of these in it."""
    await person.says("/start")
    for each in words:
        for _ in range(5):
            found = [button for row in person.last.keyboard for button in row if each in button["text"]]
            await person.presses(*["▶"] * (not found))
        assert found, f"No button has «{each}»:\n{person.transcript(2)}"
        await person.taps(person.last, found[0])


async def undo(gm):
    await gm.says("/undo")
    await gm.presses("Откатить")


async def settle_turn(gm):
    if gm.find("Завершить ход и опубликовать"):
        await gm.presses("Завершить ход и опубликовать")


@pytest.mark.parametrize(
    ("name", "from_backup"),
    [*((name, False) for name in (*FINISHED, *MID_TURN, MISREAD)), *((name, True) for name in FINISHED)],
)
async def test_each_reader_exports_the_same_texts_and_rolls_and_no_more(table, name, from_backup):
    people, stored, texts = await open_released(table, name, from_backup), fixture(name), texts_of(name)
    for who, then in stored["exports"].items():
        book, proof = await export(people[who])
        now, before = words_of(book), words_of(then["html"])
        assert {text for text in texts if text in now} == {text for text in texts if text in before}, who
        assert (rolls_in(proof), seeds_in(proof)) == (rolls_in(then["proof"]), seeds_in(then["proof"])), who
        assert not check(Export.model_validate(proof)).mismatches
        if name in FINISHED and who != "Мастер":  # An ended game's sheets are only in its export.
            had = figures_shown(stored["sheets"][who]) & figures_in(before)
            assert had
            assert had <= figures_in(now), who


@pytest.mark.parametrize("name", [*MID_TURN, MISREAD])
async def test_the_sheets_have_the_figures_that_the_release_showed(table, name):
    people, stored = await open_released(table, name), fixture(name)
    for who, then in stored["sheets"].items():
        now = await sheet(people[who])
        assert set() < figures_shown(then) <= figures_in(now), who
        assert not [secret for secret in HIDDEN if secret in now], who
    gm = people["Мастер"]
    for character, then in stored["gm_sheets"].items():
        await gm.says("/sheet")
        await gm.presses(character)
        assert figures_shown(then) <= figures_in(gm.news), character
        assert all(secret in gm.news for secret in HIDDEN if secret in then), character


@pytest.mark.parametrize("name", MID_TURN)
async def test_the_turn_is_finished_from_the_file_that_was_out_and_the_next_opens(table, name):
    gm, anna, boris, _ = await cast(table, name)
    file = WordBatch(*kept_file(name, ".docx"))
    file.write(2, "Дверь поддаётся с треском.")
    await file.sent_by(gm)
    await gm.presses("Разослать отписки")
    assert "Дверь поддаётся с треском." in boris.ever_shown
    assert DRAFTED_RESULT in boris.ever_shown
    assert not [secret for secret in HIDDEN | UNSENT if secret in boris.ever_shown]

    await gm.says("/turn")  # The post is already drafted.
    await gm.says("48h")
    await gm.presses("Опубликовать")
    await settle_turn(gm)
    assert DRAFTED_POST in table.group.ever_shown

    book, _ = await export(boris)
    assert all(text in book for text in ("Дверь поддаётся с треском.", DRAFTED_RESULT, DRAFTED_POST))
    assert "Дверь поддаётся" not in (await export(anna))[0]
    _, proof = await export(gm)
    report, before = check(Export.model_validate(proof)), rolls_in(fixture(name)["exports"]["Мастер"]["proof"])
    assert before <= rolls_in(proof)
    assert not report.mismatches
    assert report.matching >= len(before), "the seed of the turn that was running is out"


@pytest.mark.parametrize("name", MID_TURN)
async def test_the_plain_file_comes_back_and_the_unplaced_pieces_are_still_kept(table, name):
    gm, _, boris, _ = await cast(table, name)
    kept = await batch.load(table.db, await table.game(gm))  # No screen lists them again.
    assert tuple(piece.prose.body.text for piece in kept.pieces) == PIECES
    title, content = kept_file(name, ".txt")
    text = content.decode("utf-8-sig").replace("\nОтписка: \n", "\nОтписка: Петли не выдержали.\n", 1)
    await gm.says("", document=(title, text.encode()))
    await gm.presses("Разослать отписки")
    assert "Петли не выдержали." in boris.ever_shown
    assert not [secret for secret in HIDDEN | UNSENT if secret in boris.ever_shown]


@pytest.mark.parametrize(
    ("name", "offered", "agreed"),
    [(ISLAND, "сеть", "подзорная труба"), (FATE, "Зонды", "Теплицы"), (OWN, "кинжал", "Золото")],
    ids=MID_TURN,
)
async def test_the_open_deals_go_through(table, name, offered, agreed):
    """Vera's deal with Anna waits for the GM, and Anna's offer for Boris."""
    gm, anna, boris, _ = await cast(table, name)
    await from_home(boris, "Сделки", offered, "Принять")
    await gm.presses("Разрешить")
    assert offered in await sheet(boris)
    await from_home(gm, "Сделки", agreed, "Разрешить")
    hers = await sheet(anna)
    assert (agreed in hers, offered in hers) == (True, False)
    assert name != OWN or ("Золото", 77 + 7) in figures_in(hers)


@pytest.mark.parametrize("name", MID_TURN)
async def test_the_held_letter_is_passed_on_and_drafts_notes_and_stray_texts_are_kept(table, name):
    gm, anna, boris, vera = await cast(table, name)
    await from_home(gm, "Письма", "Передать")
    assert HELD_LETTER in anna.ever_shown

    await vera.writes("И ещё строка.")  # Her dialog is still open.
    await vera.presses("Отправить")
    await gm.presses("Передать")
    assert DRAFTED_LETTER in boris.ever_shown
    assert HELD_LETTER not in boris.ever_shown + table.group.ever_shown

    for person in (gm, anna):
        await from_home(person, "Неотправленный текст")
        assert STRAY[person.user.name] in person.news
    await gm.says("/notes")
    assert all(note in gm.news for note in ("Наместник подкуплен", "Боится глубокой воды", "выпустить мятежников"))


@pytest.mark.parametrize(
    ("name", "before"), [(ISLAND, ("Стресс", 35)), (FATE, ("Пролы", -1)), (OWN, ("Золото", 66))], ids=MID_TURN
)
async def test_the_steps_that_the_release_took_are_undone(table, name, before):
    """The last changed Boris's sheet, and the one before it sent Anna her result."""
    gm, anna, boris, _ = await cast(table, name)
    await undo(gm)
    now = await sheet(boris)
    assert before in figures_in(now)
    assert "хромота" not in now
    await undo(gm)
    anna.catch_up()
    await from_home(gm, "Отписки к рассылке", "Разослать отписки")
    assert "последняя страница вырвана" in anna.news


@pytest.mark.parametrize("name", MID_TURN)
async def test_the_open_waits_run_out_when_they_were_due(table, name):
    gm, *_ = await cast(table, name)
    await table.waits(hours=11, minutes=59)
    assert (await table.game(gm)).play.waits
    await table.waits(minutes=1)
    assert not (await table.game(gm)).play.waits


async def test_an_island_roll_and_a_consequence_are_answered(table):
    _, anna, _, vera = await cast(table, ISLAND)
    await vera.says("/cancel")
    await from_home(vera, "К броску", "Бросить кубик")
    assert re.search(r"🎲 \d+ \+ 10 = \d+ / 50", vera.news)
    await from_home(anna, "последствие", "Ослабить")
    assert "ушиблено плечо" in anna.news
    assert ("Стресс", 20 + 20) in figures_in(await sheet(anna))


async def test_a_fate_roll_takes_an_invoke(table):
    *_, vera = await cast(table, FATE)
    await vera.says("/cancel")
    await from_home(vera, "К вызовам", "Садоводы")
    assert "= 6 / 2" in vera.news


async def test_a_request_for_clarification_is_answered(table):
    gm, *_, vera = await cast(table, OWN)
    await vera.says("/cancel")
    await from_home(vera, "Вопрос мастера", "Уточнить")
    await vera.writes("Телег всего семь.")
    await vera.presses("Отправить")
    assert "Телег всего семь." in gm.ever_shown


async def test_a_backup_in_mid_turn_brings_its_queues_and_plays_on(table):
    gm, anna, boris, _ = (await open_released(table, ISLAND, from_backup=True)).values()
    for person, words in ((boris, "жребий у ворот"), (anna, "последний жребий")):
        assert [sum(words in each.text for each in reader.messages) for reader in (person, gm)] == [1, 1]
    await from_home(gm, "Отписки к рассылке", "Разослать отписки")
    assert DRAFTED_RESULT in boris.ever_shown


async def test_misread_rules_go_on_as_the_release_played_them(table):
    gm, anna, _ = await cast(table, MISREAD)
    await open_turn(gm, "Лёд тронулся.")
    await settle_turn(gm)
    assert "Лёд тронулся." in table.group.ever_shown
    assert {("Gold", 3), ("Налог", 0), ("Казна", 20), ("Army", 1)} <= figures_in(await sheet(anna))
