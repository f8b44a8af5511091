"""Heavy input: its limits, and the work that it may cause. Its times are in tests/bench."""

import asyncio
import threading
from random import Random

import pytest

from rules.core.basics import limits
from states.server import keys
from states.stored import texts
from states.stored.prose import Prose, Span, Text
from tests.bench.heavy_inputs import as_file, bold_words, rich
from tests.support.fate import colony_in_play
from tests.tgbot.test_replicas import HeldClock, app_on
from tgbot.parsing.results import blocks, changes
from tgbot.runtime.replica import run_replica
from tgbot.telegram.incoming.rich import flattened
from tgbot.text import layout
from tgbot.text.markup import visible
from tgbot.text.screen import Quote, Screen
from tgbot.ui import notice

HUNDRED_WORDS = "да " * 99 + "да"
ALL_BOLD = [{"type": "bold", "offset": 3 * at, "length": 2} for at in range(100)]


def laid_out(body):
    return layout.lay_out(Screen([Quote(Prose.of(body))]), {})[0]


def in_bold(count):
    spans = tuple(Span(kind="bold", start=5 * at, end=5 * at + 4) for at in range(count))
    return Text(text="море " * count, spans=spans)


def noting_threads(monkeypatch, module, name):
    threads, work = [], getattr(module, name)

    def noted(*arguments):
        threads.append(threading.current_thread())
        return work(*arguments)

    monkeypatch.setattr(module, name, noted)
    return threads


async def description_of(player):
    """Files the action that is being written, and returns its stored description."""
    await player.presses("Готово")
    await player.says("Уплыть")
    await player.says("0")
    await player.presses("Отправить")
    game = await player.table.game(player)
    [action] = game.play.actions.values()
    return (await texts.load(player.table.db, game.id, [action.plan.description]))[action.plan.description].body


@pytest.mark.parametrize("count", [1_000, 10_000])
def test_laying_out_looks_at_each_span_a_few_times_however_many_there_are(count, monkeypatch):
    looked_at, cut = [], Text.cut_among

    def counted(self, near, start, end):
        looked_at.append(len(near := list(near)))
        return cut(self, near, start, end)

    monkeypatch.setattr(Text, "cut_among", counted)
    assert "".join(laid_out(in_bold(count))).count("<b>море</b>") == count
    assert count <= sum(looked_at) <= 4 * count


def test_overlapping_spans_are_cut_into_messages_that_fit_and_lose_no_word():
    random, text = Random(1), " ".join(f"слово{number}" for number in range(2000))
    starts = (random.randrange(len(text) - 60) for _ in range(limits.SPANS))
    kinds = ("bold", "italic", "spoiler")
    spans = tuple(Span(kind=random.choice(kinds), start=at, end=at + random.randint(1, 60)) for at in starts)
    messages = laid_out(Text(text=text, spans=spans))
    assert all(each.count("</") <= 100 for each in messages)
    assert " ".join(map(visible, messages)).split() == text.split()


def test_a_style_inside_itself_is_one_span():
    message = rich([{"type": "paragraph", "text": {"type": "bold", "text": {"type": "bold", "text": "да"}}}])
    assert flattened(message["extra"])["entities"] == [{"type": "bold", "offset": 0, "length": 2}]


async def test_a_rich_message_at_the_limit_keeps_all_its_formatting(party):
    await party.boris.says("/act")
    await party.boris.says(None, **bold_words(limits.SPANS))
    assert len((await description_of(party.boris)).spans) == limits.SPANS


async def test_a_rich_message_past_the_limit_is_refused_and_its_words_and_spoilers_are_kept(party):
    boris, message = party.boris, bold_words(5_000)
    message["extra"]["rich_message"]["blocks"][0]["text"].append({"type": "spoiler", "text": "тайна"})
    await boris.says("/act")
    await boris.says("Начало.")
    await boris.says(None, **message)
    assert "слишком много оформления" in boris.news

    await boris.taps(boris.last, boris.last.keyboard[0][0])
    description = await description_of(boris)
    assert description.text == "Начало.\n\n" + "да " * 5_000 + "тайна"
    assert [(span.kind, description.text[span.start : span.end]) for span in description.spans] == [
        ("spoiler", "тайна")
    ]


async def test_words_with_too_much_formatting_are_kept_outside_a_dialog_too(party):
    await party.gm.says(None, **bold_words(limits.SPANS + 1))
    assert "слишком много оформления" in party.gm.news
    assert "да да да" in party.gm.last_message


async def test_the_limit_on_spans_is_for_all_the_messages_of_a_text(party, monkeypatch):
    monkeypatch.setattr(limits, "SPANS", 200)
    await party.boris.says("/act")
    for text in (HUNDRED_WORDS, HUNDRED_WORDS.upper()):
        await party.boris.says(text, entities=ALL_BOLD)
    await party.boris.says("Лишнее выделение. " * 5, entities=ALL_BOLD[:1])
    assert "до 200 выделений" in party.boris.news
    assert "Сохранил" in party.boris.news
    assert "Лишнее выделение" in party.boris.news
    assert len((await description_of(party.boris)).spans) == 200


async def test_the_limit_on_lines_is_for_a_whole_text_and_leaves_blank_ones_out(party):
    boris = party.boris
    await boris.says("/act")
    await boris.says(None, **as_file("да\n" * (limits.LINES + 1)))
    assert "не считая пустых" in boris.news
    await boris.says(None, **as_file("да\n\n" * limits.LINES))
    await boris.says("Ещё строка.")
    assert "не считая пустых" in boris.news
    assert "Ещё строка." in boris.news
    assert (await description_of(boris)).lines == limits.LINES


@pytest.mark.parametrize(("lines", "on_the_loop"), [(3, True), (500, False)])
async def test_a_result_is_read_once_and_in_a_thread_only_if_it_is_long(party, monkeypatch, lines, on_the_loop):
    await party.roll_annas_action(10)
    await party.gm.presses("Писать отписки")
    await party.gm.says("Волна.\n" * lines + "Последствие: течь\nЕсли ослабит: капель")
    blocks.split.cache_clear()
    changes.read_line.cache_clear()
    threads = noting_threads(monkeypatch, blocks, "_Splitter")
    await party.gm.presses("Готово")
    assert party.gm.find("Разослать отписки")
    assert [each is threading.main_thread() for each in threads] == [
        on_the_loop
    ] * 3  # The text, its addendum, and the guard's look.


async def test_a_screen_with_much_formatting_is_laid_out_in_a_thread(party, monkeypatch):
    threads = noting_threads(monkeypatch, notice, "lay_out")
    await party.boris.says("/act")
    assert set(threads) == {threading.main_thread()}
    await party.boris.says(None, **bold_words(1_000))
    await description_of(party.boris)
    assert set(threads) > {threading.main_thread()}


async def test_a_map_is_painted_and_uploaded_once_for_the_same_data(table):
    gm, irma = await colony_in_play(table)
    painted, painters = [], table.app.delivery._painters
    painters["map"] = lambda data, paint=painters["map"]: painted.append(data) or paint(data)

    async def map_of(person, lines=""):
        await person.says(f"/map {lines}".strip())
        return next(each.file.id for each in reversed(person.messages) if each.photo)

    first = await map_of(gm)
    assert [await map_of(gm), await map_of(irma), len(painted)] == [first, first, 1]
    assert await map_of(gm, "Пустыня: Горы") != first
    assert len(painted) == 2


async def test_the_lease_is_renewed_while_queued_work_is_being_taken_up(table):
    clock, taking_up, started = HeldClock(), asyncio.Event(), asyncio.Event()

    async def endless():
        taking_up.set()
        await asyncio.Event().wait()

    def make_app(db):
        app = app_on(table, db)
        app.resume, app._serve = endless, asyncio.Event().wait
        started.set()
        return app

    replica = asyncio.create_task(run_replica(table.db, clock, make_app))
    await started.wait()
    await table.redis.set(keys.NUDGE, 1)
    await clock.beat()
    await taking_up.wait()
    await table.redis.delete(keys.LEASE)
    await clock.beat()
    await clock.sleepers.get()
    assert await table.redis.exists(keys.LEASE)
    replica.cancel()
    await asyncio.wait([replica])
