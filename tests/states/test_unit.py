"""What a unit of work checks and writes, with no Telegram around it."""

import asyncio
import gc
import itertools
import weakref
from datetime import timedelta

import pytest

from rules.core.basics import limits
from rules.core.basics.refusal import Refusal
from rules.core.features.talk import Announce
from rules.core.running.engine import Outcome
from rules.core.running.founding import EndGame, NewGame, found
from rules.core.state.game import Place
from rules.core.turn.filing import FileAction
from rules.core.turn.joining import Join
from rules.core.turn.people import GiveOrder, Leave
from rules.core.turn.timers import Pause, Resume
from rules.core.turn.turn import ClosePhase, HandIn, OpenTurn
from rules.island.ruleset import ISLAND
from states.server import keys
from states.server.database import Database
from states.store import Store
from states.stored import checkpoints, games
from states.stored.games import Role
from states.stored.prose import Prose, Text
from tests.support.fakes import LoadedDice, StillClock, noting_events
from tests.support.rules import ANNA, BORIS, GM, VERA, IslandBench, plan

pytestmark = pytest.mark.on_both_stores


class Stores:
    """Two stores on one database. They share no lock and no memory, so only the guards stand between them."""

    def __init__(self, redis):
        self.clock = StillClock()
        self.db = Database(redis, self.clock)
        self.told = {}
        announce = noting_events(self.announce, self.told)
        self.ours, self.theirs = (Store(self.db, self.clock, LoadedDice(seed), announce, len) for seed in (2, 3))
        self.game = IslandBench().game
        self._operations = itertools.count()

    async def announce(self, unit, outcome):
        pass

    async def run(self, work, store=None, operation=None):
        return await (store or self.ours).run(operation or str(next(self._operations)), self.clock.now(), work)

    async def play(self, by, command, **how):
        async def work(unit):
            return await unit.play(await unit.game(self.game.id), command, by)

        return await self.run(work, **how)

    async def read(self):
        return await self.run(lambda unit: unit.game(self.game.id))

    async def stored(self):
        return await games.load(self.db, self.game.id)


@pytest.fixture
async def stores(redis):
    stores = Stores(redis)
    await stores.run(lambda unit: unit.create(Outcome(stores.game, []), GM))
    return stores


async def test_work_that_only_read_a_game_runs_again_if_the_game_changed_meanwhile(stores):
    seen = []

    async def work(unit):
        seen.append((await unit.game(stores.game.id)).play.turn.ready)
        if len(seen) == 1:
            await stores.play(ANNA, HandIn(1), store=stores.theirs)

    await stores.run(work)
    assert seen == [[], [ANNA]]


async def test_a_game_kept_in_memory_is_never_shown_stale(stores):
    await stores.read()
    await stores.play(ANNA, HandIn(1), store=stores.theirs)
    assert (await stores.read()).play.turn.ready == [ANNA]


async def test_a_command_that_only_speaks_is_checked_against_the_game_as_it_is(stores):
    await stores.play(GM, EndGame(), store=stores.theirs)
    with pytest.raises(Refusal, match="game-over"):
        await stores.play(GM, Announce("text"))
    assert [kind for kinds in stores.told.values() for kind in kinds] == ["GameEnded"]


async def test_a_game_that_nobody_else_touches_is_read_from_memory_with_no_second_try(stores, monkeypatch):
    monkeypatch.delattr(games, "load")
    await stores.play(ANNA, HandIn(1))
    await stores.read()
    assert (await stores.read()).play.turn.ready == [ANNA]


async def test_a_replay_leaves_no_trace_in_memory(stores):
    for _ in range(2):
        await stores.play(ANNA, FileAction(plan()), operation="the same")
    await stores.play(BORIS, HandIn(1), store=stores.theirs)
    assert await stores.read() == (await stores.stored()).game


async def test_an_unknown_game_is_refused(stores):
    with pytest.raises(Refusal, match=r"^no-such-game$"):
        await stores.run(lambda unit: unit.game("unknown"))


async def test_commands_in_one_unit_build_on_each_other_and_make_one_revision(stores):
    async def work(unit):
        for player in (ANNA, BORIS):
            await unit.play(await unit.game(stores.game.id), HandIn(1), player)
        return await unit.game(stores.game.id)

    before = await stores.stored()
    game = await stores.run(work)
    after = await stores.stored()
    assert (game.play.turn.phase, after.game, after.revision) == ("reaction", game, before.revision + 1)


async def test_a_command_that_changes_nothing_makes_no_revision(stores):
    before = await stores.stored()
    await stores.play(ANNA, Join("Again"))
    assert await stores.stored() == before


async def test_timers_that_have_run_out_are_committed_before_the_work(stores):
    stores.clock.advance(hours=48)
    await stores.play(ANNA, FileAction(plan()))
    assert list(filter(None, stores.told.values())) == [["PhaseClosed"], ["ActionFiled"]]


async def test_a_game_is_due_only_while_a_timer_of_it_runs(stores):
    due = stores.game.next_due
    assert await games.due_by(stores.db, due - timedelta(seconds=1)) == []
    await stores.play(GM, Pause())
    assert await games.due_by(stores.db, due) == []
    await stores.play(GM, Resume())
    assert await games.due_by(stores.db, due) == [stores.game.id]


async def test_a_text_is_stored_only_if_something_came_of_it(stores, redis):
    async def say(text, by, command):
        async def work(unit):
            prose_id = unit.save_prose(stores.game.id, Prose.of(Text(text=text)))
            await unit.play(await unit.game(stores.game.id), command(prose_id), by)
            return prose_id

        return await stores.run(work)

    told = await say("told", GM, Announce)
    changed = await say("changed", VERA, Join)
    await say("idle", ANNA, Join)
    assert set(await redis.hkeys(keys.prose(stores.game.id))) == {told, changed}
    found = await stores.run(lambda unit: unit.prose(stores.game.id, [told, changed]))
    assert {key: prose.body.text for key, prose in found.items()} == {told: "told", changed: "changed"}


async def test_a_checkpoint_is_kept_for_as_long_as_its_step_can_be_undone(stores):
    [step] = (await stores.play(GM, ClosePhase(1))).steps
    await stores.play(ANNA, FileAction(plan()))
    assert await checkpoints.load(stores.db, stores.game, step.id) == stores.game.play
    await stores.play(GM, OpenTurn(2, "post", timedelta(days=1), settle=True))
    assert await checkpoints.load(stores.db, stores.game, step.id) is None


async def test_roles_follow_the_table(stores):
    async def roles():
        return [(await games.roles_of(stores.db, user)).get(stores.game.id) for user in (GM, ANNA, BORIS)]

    await stores.play(BORIS, Leave())
    assert (await roles(), await games.count_led(stores.db, GM)) == ([Role.GM, Role.PLAYER, None], 1)
    await stores.play(GM, EndGame())
    assert (await roles(), await games.count_led(stores.db, GM)) == ([Role.PAST, Role.PAST, None], 0)


async def test_a_place_is_held_until_its_game_ends(stores):
    place = stores.game.place
    await stores.play(ANNA, HandIn(1))
    assert await games.live_at(stores.db, place) == stores.game.id
    assert await games.live_at(stores.db, Place(chat=place.chat, topic=1)) is None
    await stores.play(GM, EndGame())
    assert await games.live_at(stores.db, place) is None


async def test_of_two_games_founded_in_one_place_at_once_the_first_to_commit_keeps_it(stores):
    place, founded = Place(chat=-2), []

    async def work(unit):
        if await games.live_at(stores.db, place):
            return
        outcome = found(ISLAND, NewGame("Test", "en", "UTC", place, GM), 0, unit.dice)
        founded.append(outcome.game.id)
        await unit.create(outcome, GM)
        if len(founded) == 1:
            await stores.run(work, stores.theirs)

    await stores.run(work)
    overtaken, first = founded
    assert (await games.live_at(stores.db, place), await games.load(stores.db, overtaken)) == (first, None)


async def test_a_game_over_its_size_limit_may_change_but_not_grow(stores, monkeypatch):
    await stores.play(ANNA, GiveOrder("roll", 0))
    monkeypatch.setattr(limits, "SNAPSHOT_BYTES", 1)
    assert (await stores.play(ANNA, GiveOrder("roll", 1))).seats[ANNA].orders == {"roll": 1}
    with pytest.raises(Refusal, match=r"^game-too-big$"):
        await stores.play(ANNA, FileAction(plan()))


async def test_games_in_two_topics_of_a_group_hold_two_places(stores):
    place = Place(chat=stores.game.place.chat, topic=7)
    outcome = found(ISLAND, NewGame("Other", "en", "UTC", place, GM), 0, LoadedDice(4))
    assert await games.live_at(stores.db, place) is None
    await stores.run(lambda unit: unit.create(outcome, GM))
    held = [
        await games.live_at(stores.db, each) for each in (stores.game.place, place, Place(chat=place.chat, topic=8))
    ]
    assert held == [stores.game.id, outcome.game.id, None]


async def test_work_at_the_very_moment_of_the_deadline_is_late(stores):
    stores.clock.advance(hours=47)
    await stores.read()
    stores.clock.advance(hours=1)
    assert (await stores.read()).play.turn.phase == "reaction"


async def test_units_of_one_store_take_turns_at_a_game_instead_of_running_again(stores):
    runs = []

    async def work(unit):
        runs.append(unit)
        await unit.play(await unit.game(stores.game.id), Join("Player"), 1000 + runs.index(unit))

    await asyncio.gather(*(stores.run(work) for _ in range(3)))
    assert (len(runs), len((await stores.read()).seats)) == (3, 5)


async def test_a_users_record_from_a_commit_that_did_not_happen_is_not_remembered(stores):
    async def choose(language):
        async def work(unit):
            (await unit.person(ANNA)).profile.chosen_language = language

        await stores.run(work, operation="the same")

    await choose("ru")
    await choose("en")
    assert (await stores.run(lambda unit: unit.person(ANNA))).profile.chosen_language == "ru"


async def test_a_unit_that_is_done_is_freed_with_no_help_from_the_collector(stores):
    async def work(unit):
        await unit.play(await unit.game(stores.game.id), HandIn(1), ANNA)
        return weakref.ref(unit)

    gc.disable()
    try:
        unit = await stores.run(work)
        assert unit() is None
    finally:
        gc.enable()


async def test_a_view_is_made_once_for_each_key_and_state_of_the_game(stores):
    made = itertools.count()

    async def work(unit):
        game = await unit.game(stores.game.id)
        return [unit.view(game, key, lambda: next(made)) for key in ("anna", "boris")]

    assert await stores.run(work) == await stores.run(work) == [0, 1]
    await stores.play(ANNA, HandIn(1), store=stores.theirs)
    assert not {0, 1} & set(await stores.run(work))
