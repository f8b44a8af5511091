"""What an earlier release stored, backed up or sent still works."""

import html
import json

import pytest

from states.server import codec, keys
from states.stored import games
from states.stored.prose import Prose
from states.upgrades import journal
from states.upgrades.fields import CHAIN
from states.upgrades.games import build_chronicle
from tests.support.chronicle import export, reads
from tests.support.fate import solids_of
from tests.support.island import sheet_of
from tests.support.released import FIXTURES, fixture, open_released, press_old, put_backup, put_keys, tap_old
from tgbot.chronicle.exports.proof import Export
from tgbot.chronicle.exports.verify import check

STORED = json.loads((FIXTURES / "format-1.json").read_text())


async def from_keys(table):
    await put_keys(table.redis, STORED["keys"])


async def from_backup(table):
    await put_backup(table, "format-1.backup")


@pytest.mark.parametrize("load", [from_keys, from_backup])
async def test_games_of_format_1_are_played_on(table, load):
    gm, anna, boris, lead, irma = people = [
        table.person(name) for name in ("Мастер", "Анна", "Борис", "Ведущий", "Ирма")
    ]
    for person in people:
        person.chat.started = True
    table.new_group("Звёзды")
    table.dice.secret()  # Or the seeded ids would be the stored ones again.
    await load(table)
    await table.db.check_format()
    await table.restart()
    assert "больше времени" in irma.last_message

    old = await anna.says("/help")
    await anna.taps(old, {"callback_data": STORED["buttons"]["roll"]})
    assert "Стресс: 30\nСтрасти: ром\nАктивы: старая лодка (20), карта (15)" in await sheet_of(anna)
    assert await reads(anna, ["Корабль пуст", "течь", "Ныряю за сундуком"]) == ["1.1.1", "2.1.1"]
    await boris.says("/start")
    await boris.taps(boris.last, {"callback_data": STORED["buttons"]["done"]})
    await boris.presses("Назад")
    assert "Недописанный черновик." in boris.last_message
    await gm.says("/start")
    assert gm.find("Писать отписки")

    await table.waits(days=1)
    await lead.says("/turn")
    await lead.presses("Готово", "Сутки", "Опубликовать", "Завершить ход и опубликовать")
    assert "ход 2" in irma.last_message
    assert await solids_of(irma) == 3


REPLACED = {"Подстрелить кабана", "Устроить пруд", "Бежал с галер."}
"""Two goals that their player revised, and a backstory that the GM rewrote before any turn had ended."""
FINISHED, MID_TURN = ("island-finished", "fate-finished"), ("island-midturn", "fate-midturn")


@pytest.mark.parametrize("name", FINISHED + MID_TURN)
async def test_every_stored_event_and_checkpoint_opens(table, name):
    await put_keys(table.redis, fixture(name)["keys"])
    game = (await games.load(table.db, fixture(name)["game"])).game
    for turn in range(game.play.turn.number + 1):
        entries = [each for each in await journal.read(table.db, game.id, turn) if each.kind != "TurnEnded"]
        assert [journal.event_in(entry, game).stored_as for entry in entries] == [entry.kind for entry in entries]
    checkpoints = await table.redis.hvals(keys.checkpoints(game.id))
    assert len([codec.load(type(game.play), each) for each in checkpoints]) == len(game.steps)


@pytest.mark.parametrize("from_backup", [False, True])
@pytest.mark.parametrize("name", FINISHED)
async def test_a_finished_campaign_is_exported_with_the_same_rolls(table, name, from_backup):
    people = await open_released(table, name, from_backup)
    for who, then in fixture(name)["exports"].items():
        _, proof = await export(people[who])
        assert not check(Export.model_validate(proof)).mismatches
        assert rolls_in(proof) >= rolls_in(then["proof"]), who
        assert [each["seed"] for each in proof["turns"]] == [each["seed"] for each in then["proof"]["turns"]]


def rolls_in(proof):
    return {(roll["id"], roll["salt"], *roll["faces"]) for turn in proof["turns"] for roll in turn["rolls"]}


@pytest.mark.parametrize("name", MID_TURN)
async def test_a_sent_button_of_each_kind_works_or_says_that_it_is_outdated_and_shows_the_screen(table, name):
    people, kinds = await open_released(table, name), {}
    for who, buttons in fixture(name)["buttons"].items():
        for button in (each for each in buttons if each["works"]):
            prefix, verb, _, step, op, *_ = [*button["data"].split(":"), "", "", ""]
            kinds[verb if prefix == "g" else (step, op)] = who, button
    assert len(kinds) > 35
    opened = {
        key: value for key, value in fixture(name)["keys"].items() if not key.startswith(("tk:outbox", "tk:journal"))
    }
    for who, button in kinds.values():
        await put_keys(table.redis, opened)
        await table.restart()
        await tap_old(people[who], button["data"])
        assert not people[who].toast or ("устарела" in people[who].toast and people[who].labels), button


@pytest.mark.parametrize(
    ("name", "who", "label", "reader", "text"),
    [
        ("island-midturn", "Мастер", "Разослать оценки", "Борис", "Вождь не доверяет чужакам."),
        ("island-midturn", "Ведущая", "Разослать отписки", "Анна", "Крышка поддаётся с треском."),
        ("island-midturn", "Судья", "Откатить", "Судья", "Отменён шаг"),
        ("island-midturn", "Писарь", "Готово", "Писарь", "Камни ложатся плотно, но"),
        ("fate-midturn", "Мастер", "Разослать оценки", "Борис", "Почва здесь бедная."),
        ("fate-midturn", "Ведущая", "Разослать отписки", "Ирма", "Заряды отсырели."),
        ("fate-midturn", "Судья", "Откатить", "Судья", "Отменён шаг"),
        ("fate-midturn", "Картограф", "Переименовать", "Картограф", "Переименовать"),
        ("older-rulings", "Мастер", "Разослать оценки", "Анна", "Наняться в проводники"),
    ],
)
async def test_what_a_sent_button_was_for_can_still_be_done(table, name, who, label, reader, text):
    people = await open_released(table, name)
    await press_old(people, name, who, label)
    if people[who].toast:
        await people[who].presses(label.split()[1].title() + " к рассылке", label)
    elif label == "Откатить":  # Its warning is shown anew.
        await people[who].presses(label)
    assert text in people[reader].ever_shown


@pytest.mark.parametrize(
    ("name", "post"), [("island-midturn", "К утру барабаны смолкли."), ("fate-midturn", "Наступает долгая ночь.")]
)
async def test_a_game_stopped_in_mid_turn_plays_on_from_its_drafts(table, name, post):
    people = await open_released(table, name)
    herald, barred = people["Глашатай"], people["Глеб"]
    await barred.says(f"/start {fixture(name)['game']}")
    assert "исключил вас" in barred.last_message
    await herald.says("/turn")
    await herald.presses("Готово", "Сутки", "Опубликовать")
    await herald.presses(*["Завершить ход и опубликовать"] * bool(herald.find("Завершить ход и опубликовать")))
    assert post in table.group.ever_shown
    assert post in (await export(people["Борис"]))[0]


def asked(stored, shown):
    """The questions and answers among what was shown."""
    journals = (each["list"] for key, each in stored["keys"].items() if key.startswith("tk:journal"))
    entries = (codec.load(journal.JournalEntry, row) for rows in journals for row in rows)
    prose = stored["keys"][keys.prose(stored["game"])]["hash"]
    talk = (prose[each.event["text"]] for each in entries if each.kind in ("GmAsked", "NoteSent"))
    return [text for each in talk if (text := codec.load(Prose, each).body.text) in shown]


@pytest.mark.parametrize("name", FINISHED + MID_TURN)
async def test_an_old_campaign_has_on_record_what_each_reader_was_told_and_no_more(table, caplog, name):
    stored, people = fixture(name), await open_released(table, name)
    texts = {codec.load(Prose, each).body.text for each in stored["keys"][keys.prose(stored["game"])]["hash"].values()}
    shown = {who: "\n".join(messages) for who, messages in stored["shown"].items()}
    roles = {each["name"]: each["role"] for each in stored["people"]}
    told_to_players = "\n".join(text for who, text in shown.items() if roles.get(who) != "gm")
    for who in (who for who in stored["exports"] if roles[who] == "player" or who == "Мастер"):
        book, then = html.unescape((await export(people[who]))[0]), html.unescape(stored["exports"][who]["html"])
        told = told_to_players if roles[who] == "gm" else shown[who] + shown["Таверна"]
        predecessors = "".join(text for each, text in shown.items() if roles.get(each) == "gone")
        # The release gave a replacement the questions of whoever had the seat before.
        personal = asked(stored, predecessors)
        known = {text for text in texts if text in told or (text in then and text not in personal)}
        lost = {text for text in known if text not in book}
        assert lost <= REPLACED, who
        if roles[who] == "player" and name != "fate-finished":  # That one was revealed.
            unheard = {text for text in texts if text in book and text not in told + then + predecessors}
            assert unheard <= ({"Служил канониром в Кадисе."} if who == "Борис" else set()), (
                "his own backstory, rewritten"
            )
    assert not [record for record in caplog.records if record.exc_info]


@pytest.mark.parametrize(
    ("name", "question"), [("island-finished", "рубить пальмы"), ("fate-finished", "Сколько у нас лодок")]
)
async def test_an_old_question_stays_with_the_person_who_asked_it(table, name, question):
    people = await open_released(table, name)
    await reads(people["Мастер"], [question])
    await reads(people["Егор"], never=[question, "Только сухие стволы", "Семь, одна течёт"])


async def test_building_an_old_chronicle_can_be_cut_short(table, monkeypatch):
    people, game_id = await open_released(table, "island-finished"), fixture("island-finished")["game"]
    with monkeypatch.context() as patch:
        patch.setattr(games, "save", None)
        with pytest.raises(TypeError):
            await build_chronicle(table.db, await games.load(table.db, game_id))
    book, _ = await export(people["Анна"])
    assert book.count("Отплываем в субботу.") == 1


def test_a_roll_of_format_1_keeps_its_id_and_its_draft_is_still_read():
    game, draft = {"dice": {"salts": {"1.free.1": "salt"}}, "play": {}}, {"fields": {"dice": [[[2, 4], [-1, 6]], -5]}}
    CHAIN[2]["game"](game)
    CHAIN[2]["draft"](draft)
    assert (game["dice"]["counts"], draft["fields"]["dice"]) == ({"free": 1}, {"formula": "2d4-1d6-5"})


def test_a_change_of_passion_of_format_1_removes_only_one_that_is_there():
    changes = [{"kind": "passion", "seat": 1, "name": name} for name in ("Карты", "вино")]
    CHAIN[2]["play"]({"sheets": {"1": {"passions": [{"name": "ром"}, {"name": "карты"}]}}, "attached": changes})
    assert [each["remove"] for each in changes] == [True, False]
