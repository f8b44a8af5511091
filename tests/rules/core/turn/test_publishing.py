"""What the group reads of an action, and what it never does."""

import pytest

from rules.core.running.founding import EndGame
from rules.core.state.events import EVERYONE, Corrected
from rules.core.turn.batch import DraftResult
from rules.core.turn.filing import FileAction
from rules.core.turn.publishing import Digest, DraftPublicResult, Publication, Published
from rules.core.turn.settings import ChangeSetting
from rules.island.state.action import IslandResult
from tests.support.fate import FateBench
from tests.support.rules import ANNA, BORIS, GM, IslandBench, plan


@pytest.fixture
def bench():
    bench = IslandBench()
    bench.do(GM, ChangeSetting("open_table", 1))
    return bench


def rolled(bench, player=ANNA, **choices):
    action = bench.ruled(player, **choices)
    bench.roll(action, 90)
    return action


def test_the_digest_gives_the_group_an_open_action_with_its_roll_and_result(bench):
    bench.send_result(rolled(bench, open=True), IslandResult(text="sent"))
    bench.open_turn(settle=True)
    [digest] = bench.told(Digest)
    [entry] = digest.entries
    assert (digest.audience, digest.turn) == (EVERYONE, 1)
    assert (entry.name, entry.goal, entry.description, entry.result) == ("Hero 1", "goal", "description", "sent")
    assert entry.roll.details["die"] == 90


def test_the_digest_leaves_out_a_result_that_was_never_sent(bench):
    action = rolled(bench, open=True)
    bench.do(GM, DraftResult(action, IslandResult(text="unsent")))
    bench.do(GM, EndGame())
    [digest] = bench.told(Digest)
    assert [(entry.goal, entry.result) for entry in digest.entries] == [("goal", None)]


def test_the_digest_leaves_out_an_action_whose_ruling_was_never_sent(bench):
    bench.draft_ruling(bench.act(open=True))
    bench.do(GM, EndGame())
    assert not bench.told(Digest)


@pytest.mark.parametrize("choices", [{"open": False}, {"open": True, "target": BORIS}], ids=["secret", "covert"])
def test_the_digest_leaves_out_a_hidden_action(bench, choices):
    bench.ruled(**choices)
    bench.do(GM, EndGame())
    assert not bench.told(Digest)


def test_a_table_that_has_been_closed_has_no_digest(bench):
    rolled(bench, open=True)
    bench.do(GM, ChangeSetting("open_table", 0))
    bench.open_turn(settle=True)
    assert not bench.told(Digest)


def test_a_player_publishes_the_description_and_nothing_else(bench):
    bench.act(note="note")
    assert not bench.told(Published)
    bench.act(BORIS, public=True, note="note")
    [published] = bench.told(Published)
    assert (published.audience, shown(published)) == (EVERYONE, [Publication(name="Hero 2", description="description")])


def test_a_revised_action_corrects_what_the_group_has_and_is_not_published_again(bench):
    action = bench.act(public=True)
    bench.do(ANNA, FileAction(plan(public=True, goal="other"), action))
    assert not bench.told(Published)
    bench.do(ANNA, FileAction(plan(public=True, description="new"), action))
    assert not bench.told(Published)
    assert [(each.old, each.line.text) for each in bench.told(Corrected)[0].texts] == [("description", "new")]


def test_a_private_action_can_be_published_later(bench):
    action = bench.act()
    bench.do(ANNA, FileAction(plan(public=True), action))
    assert len(bench.told(Published)) == 1


def test_a_public_result_goes_out_with_the_private_one_and_holds_none_of_it(bench):
    action = rolled(bench)
    bench.do(GM, DraftPublicResult(action, "public"))
    assert bench.events == []
    bench.send_result(action, IslandResult(text="private"))
    [published] = bench.told(Published)
    assert (published.audience, shown(published)) == (EVERYONE, [Publication(name="Hero 1", result="public")])


def test_a_result_with_no_public_part_tells_the_group_nothing(bench):
    bench.send_result(rolled(bench), IslandResult(text="private"))
    assert not any(event.audience.group for event in bench.events)


def test_a_last_request_has_no_public_result():
    bench = FateBench()
    bench.close(action := bench.rolled(2, 3))
    bench.play.actions[action].last = True
    assert bench.refused(GM, DraftPublicResult(action, "public")) == "outdated"


def shown(published):
    return [each.model_copy(update={"action": "", "seat": 0}) for each in published.entries]
