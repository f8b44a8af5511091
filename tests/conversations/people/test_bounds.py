"""Whatever one person can make the bot store or queue has a bound, and meeting it loses nothing."""

import asyncio

import pytest

from rules.core.basics import limits
from states.queues.outbox import Address
from states.server import keys
from states.stored.people import Person
from tests.support.island import act, apply, blank, join, open_turn
from tgbot.batch import sending
from tgbot.chronicle.exports import export, spreadsheet
from tgbot.telegram.incoming.flood import FloodGate
from tgbot.telegram.outgoing.sender import Sender

BULKY = ", ".join(f"{'сундук ' * 20}{n} (5)" for n in range(50))


def files_of(person):
    return [each.document[0] for each in person.messages if each.document]


async def outbox_of(person):
    return await person.table.redis.lrange(keys.outbox(str(Address(person.id))), 0, -1)


async def ask(person, text):
    await person.says("/ask")
    await person.writes(text)
    await person.presses("Отправить")


async def strangers(party, count):
    people = [party.table.person(f"Гость {n}") for n in range(count)]
    for each in people:
        party.table.clock.advance(seconds=1)
        await each.presses("Вступить", where=party.group)
    return people


async def remove(gm, name):
    await gm.says("/players")
    await gm.presses(name, "Исключить", "Да, подтверждаю")


@pytest.fixture
def slow(monkeypatch):
    """Telegram takes no message while this is clear."""
    gate, deliver = asyncio.Event(), Sender.deliver
    gate.set()

    async def held(self, namesake):
        await gate.wait()
        return await deliver(self, namesake)

    monkeypatch.setattr(Sender, "deliver", held)
    return gate


async def handled(table):
    await table.app.intake.poll(0)
    await table.app.worker.tasks.idle()


@pytest.fixture(params=["export", "spreadsheet", "batch"])
async def file(request, party):
    """How the GM asks for a file without waiting for it, and the function that makes it."""
    gm, telegram = party.gm, party.table.telegram
    await act(party.anna)
    await gm.says("/close")
    if request.param == "spreadsheet":
        await gm.says("/history 1")
        await gm.presses("Ещё…")
        found = next((gm.last, b) for row in gm.last.keyboard for b in row if ":spreadsheet:" in b["callback_data"])
        return lambda: telegram.tap(gm.user, *found), spreadsheet, "Workbook"
    maker = (export, "Index") if request.param == "export" else (sending, "_file")
    return lambda: telegram.say(gm.user, f"/{request.param}"), *maker


async def test_a_file_is_not_made_again_while_one_of_its_kind_waits(party, file, slow, monkeypatch):
    (ask_for_it, module, name), made = file, []
    make = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *arguments: made.append(1) or make(*arguments))
    slow.clear()
    asked = [ask_for_it() for _ in range(8)]
    await handled(party.table)
    slow.set()
    await party.table.settle()
    assert len(made) == files_of(party.gm).count(files_of(party.gm)[0]) == 1
    assert "ещё в пути" in getattr(asked[-1], "toast", party.gm.last_message)
    ask_for_it()
    await party.table.settle()
    assert len(made) == 2


@pytest.mark.on_both_stores
async def test_no_file_is_kept_for_someone_who_has_blocked_the_bot(party, file):
    gm = party.gm
    file[0]()
    party.table.telegram.block(gm.user)
    await party.table.settle()
    await ask(party.anna, "Где мы?")
    assert 0 < sum(map(len, await outbox_of(gm))) < 5_000
    await gm.says("/start")
    assert (files_of(gm), gm.news.count("не стал хранить файл")) == ([], 1)
    assert "Где мы?" in gm.news
    file[0]()
    await party.table.settle()
    assert files_of(gm)


async def test_only_those_who_play_use_up_the_table(party, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS", 3)
    first, second, *_ = await strangers(party, 5)
    await apply(second, party.group, blank("Глеб"))
    await join(party.gm, first, party.group, blank("Вера"))
    late = party.table.person("Дина")
    await late.presses("Вступить", where=party.group)
    assert "Мест нет" in late.last_message
    await party.gm.presses("Выдать даром" if party.gm.find("Выдать даром") else "Принять")
    await party.gm.says("40")
    assert "Мест нет" in party.gm.news
    await party.gm.says("/cancel")
    await remove(party.gm, "Борис")
    await join(party.gm, late, party.group)
    game = await party.table.game(party.gm)
    assert [game.name_of(seat) for seat in game.play.sheets] == ["Анна", "Борис", "Вера", "Дина"]
    await party.boris.presses("Вступить", where=party.group)
    assert "исключил вас" in party.boris.last_message


async def test_a_crowd_takes_the_oldest_blank_seat_and_never_one_with_a_past(party, monkeypatch):
    monkeypatch.setattr(limits, "NEWCOMERS", 3)
    asker, idle, later = await strangers(party, 3)
    await ask(asker, "Можно играть шпионом?")
    await idle.says(blank("Вера"))
    party.table.clock.advance(seconds=1)
    await party.table.person("Дина").presses("Вступить", where=party.group)
    assert all(text in idle.news for text in ("место занял другой", "Это осталось в черновиках"))
    await idle.presses("Вступить", where=party.group)
    await idle.presses("Отправить")
    game = await party.table.game(party.gm)
    assert (len(game.seats), game.find_seat(later.id), game.seat_of(asker.id)) == (5, None, 3)
    assert [each.sheet.name for each in game.play.applications.values()] == ["Вера"]


async def test_removing_a_newcomer_makes_room_and_bars_them(party, monkeypatch):
    monkeypatch.setattr(limits, "NEWCOMERS", 1)
    vera, gleb = party.table.person("Вера"), party.table.person("Глеб")
    await apply(vera, party.group, blank("Вера"))
    await gleb.presses("Вступить", where=party.group)
    assert "без листа" in gleb.last_message
    await party.gm.presses("Отклонить лист", "Исключить", "Да, подтверждаю")
    await join(party.gm, gleb, party.group)
    await vera.presses("Вступить", where=party.group)
    assert "исключил вас" in vera.last_message


async def test_a_huge_sheet_is_refused_and_stays_a_draft(party):
    vera = party.table.person("Вера")
    await apply(vera, party.group, blank("Вера", assets=f"{BULKY}, {BULKY.replace('сундук', 'мешок')}"))
    assert "не больше 20 КБ" in vera.news
    assert "мешок 49" in vera.news
    assert not (await party.table.game(party.gm)).play.applications


async def test_applications_have_room_of_their_own_which_the_gm_can_clear(party, monkeypatch):
    monkeypatch.setattr(limits, "SNAPSHOT_BYTES", 15_000)
    monkeypatch.setattr(limits, "ALL_APPLICATIONS_BYTES", 40_000)
    _, second, third = people = [party.table.person(name) for name in ("Вера", "Глеб", "Дина")]
    for each in people:
        await apply(each, party.group, blank(each.user.name, assets=BULKY))
    assert "заняли все 40 КБ" in third.news
    await act(party.anna)
    assert len((await party.table.game(party.gm)).play.actions) == 1
    await party.gm.presses("Отклонить лист", "Да, подтверждаю")
    assert all(words in second.news for words in ("отклонил ваш лист", "сундук 49", "Сбежал с каторги."))
    await third.presses("Отправить")
    game = await party.table.game(party.gm)
    assert [each.sheet.name for each in game.play.applications.values()] == ["Вера", "Дина"]


async def test_turning_a_sheet_down_can_be_undone(party):
    await apply(party.table.person("Вера"), party.group, blank("Вера"))
    await party.gm.presses("Отклонить лист", "Да, подтверждаю")
    await party.gm.says("/undo")
    await party.gm.presses(party.gm.labels[0])
    assert len((await party.table.game(party.gm)).play.applications) == 1


async def test_a_player_sends_only_so_much_in_a_turn_but_can_always_answer(party, monkeypatch):
    monkeypatch.setattr(limits, "MOVES_IN_A_TURN", 2)
    await ask(party.anna, "Первый вопрос")
    await party.rule_annas_action()
    await ask(party.anna, "Лишний вопрос")
    assert "больше нельзя" in party.anna.news
    assert "Лишний вопрос" not in party.gm.ever_shown
    party.table.dice.load(90)
    await party.anna.presses("Бросить кубик")
    await party.gm.presses("Писать отписки")
    await party.gm.writes("Вышло.")
    await party.gm.presses("Разослать отписки")
    await open_turn(party.gm)
    await party.anna.says("/ask")
    await party.anna.presses("Отправить")
    assert "Лишний вопрос" in party.gm.ever_shown


async def test_leaving_and_coming_back_does_not_renew_a_newcomers_share(party, monkeypatch):
    monkeypatch.setattr(limits, "NEWCOMERS_MOVES", 1)
    [guest] = await strangers(party, 1)
    await ask(guest, "Первый вопрос")
    await guest.says("/leave")
    await guest.presses("Да, подтверждаю")
    await guest.presses("Вступить", where=party.group)
    assert "больше нельзя" in guest.last_message


async def test_revisions_store_only_so_much_text(party, monkeypatch):
    monkeypatch.setattr(limits, "TEXT_IN_A_TURN", 10_000)
    anna = party.anna
    await act(anna, "Плыву. " * 400)
    typed = next(each for each in anna.chat.messages if each.sender and each.text.startswith("Плыву."))
    prose, sizes = keys.prose((await party.table.game(anna)).id), []
    for n in range(5):
        await anna.edits(typed, f"Иду {n}. " * 400)
        sizes.append(await party.table.redis.hlen(prose))
    assert sizes[0] < sizes[1] == sizes[-1]
    assert "считая все версии" in anna.news


@pytest.mark.parametrize(("limit", "value"), [("DRAFTS", 1), ("DRAFTS_TEXT", 100)])
async def test_drafts_are_bounded_and_a_cancelled_one_makes_room(party, monkeypatch, limit, value):
    anna, question = party.anna, "Далеко ли до берега, и видно ли с мачты, под каким флагом идёт корабль?"
    await anna.says("/act Выхожу в море.")
    monkeypatch.setattr(limits, limit, value)
    await anna.says(f"/ask {question}")
    assert "Отправьте или отмените" in anna.news
    stored = Person(anna.id, await party.table.redis.hgetall(keys.user(anna.id)))
    assert (len(stored.drafts()), stored.kept()[0].prose.body.text) == (1, question)
    await anna.says("/cancel")
    await ask(anna, "Где мы?")
    assert "Где мы?" in party.gm.ever_shown


@pytest.mark.parametrize("at_once", [1, 30])
async def test_one_user_queues_only_so_many_updates_and_replies(party, slow, monkeypatch, at_once):
    monkeypatch.setattr(limits, "WAITING_FOR_ONE", 5)
    table, anna = party.table, party.anna
    table.app.worker.gate = FloodGate()
    slow.clear()
    for _ in range(30 // at_once):
        for _ in range(at_once):
            table.telegram.say(anna.user, "/sheet")
        await handled(table)
    assert len(await outbox_of(anna)) <= 6
    slow.set()
    await table.settle()
    assert anna.ever_shown.count("не успеваю") == 1
    await anna.says("/sheet")
    assert "старая лодка" in anna.news


async def test_the_links_of_a_gm_who_has_gone_are_not_kept(party):
    gm, other = party.gm, party.table.person("Вера")
    game = await party.table.game(gm)

    async def invite(person):
        await person.says("/players")
        await person.presses(person.labels[-3])
        return list((await party.table.game(gm)).invitations)[-1]

    await other.says(f"/start {game.id}_{await invite(gm)}")
    await invite(other)
    await gm.says("/players")
    await gm.presses("Снять мастера: Вера")
    await invite(gm)
    newest = await invite(gm)
    assert list((await party.table.game(gm)).invitations) == [newest]
