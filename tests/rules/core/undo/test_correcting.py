"""A correction replaces words on record and in the play, tells their readers, and changes nothing else."""

import pytest

from rules.core.state.correction import POST
from rules.core.state.events import EVERYONE, Corrected, only
from rules.core.turn.batch import SendResults
from rules.core.turn.filing import FileAction, WithdrawAction
from rules.core.turn.publishing import Digest, Published
from rules.core.turn.settings import ChangeSetting
from rules.core.turn.turn import ClosePhase
from rules.core.undo import correcting
from rules.core.undo.correcting import Correct
from rules.island.actions.result import DraftBlow
from rules.island.state.action import IslandResult
from rules.island.state.harm import Blow
from tests.support.rules import ANNA, BORIS, GM, VERA, IslandBench, plan


@pytest.fixture
def bench():
    bench = IslandBench((ANNA, BORIS, VERA))
    bench.do(GM, ChangeSetting("open_table", 1))
    return bench


def correction(bench, subject, old, new):
    records = {(each.turn, each.id): each for user in (GM, None) for each in bench.record_of(user)}
    return Correct(list(records.values()), {(subject, old): new})


def answered(bench, player=ANNA, blow=None, **choices):
    bench.roll(action := bench.ruled(player, **choices), 90)
    bench.do(GM, DraftBlow(action, blow))
    bench.send_result(action, IslandResult(text="typo"))
    return action


def texts(bench, user):
    return [text for record in bench.record_of(user) for text in record.texts]


def test_of_two_players_who_got_the_same_words_only_one_is_corrected(bench):
    action, _ = answered(bench), answered(bench, BORIS)
    sheets, dice, steps = bench.play.sheets, bench.game.dice, bench.game.steps
    bench.do(GM, correction(bench, action, "typo", "fixed"))
    assert [event.audience for event in bench.events] == [only(ANNA)]
    assert [each.result.text for each in bench.play.actions.values()] == ["fixed", "typo"]
    assert [each.texts for each in bench.record_of(GM) if each.edited] == [["fixed"]]
    assert "typo" in set(texts(bench, BORIS)) - set(texts(bench, ANNA))
    assert (bench.play.sheets, bench.game.dice, bench.game.steps) == (sheets, dice, steps)


def test_the_digest_publishes_the_corrected_result_and_is_corrected_with_it_later(bench):
    action = answered(bench, open=True)
    bench.do(GM, correction(bench, action, "typo", "fixed"))
    bench.open_turn(settle=True)
    assert (bench.told(Digest)[0].entries[0].result, bench.game.corrections) == ("fixed", [])
    bench.do(GM, correction(bench, action, "fixed", "better"))
    assert [(each.audience, each.told_in) for each in bench.events] == [(only(ANNA), 1), (EVERYONE, 1)]
    assert {"better", "fixed"} & set(texts(bench, BORIS)) == {"better"}


def test_an_undo_brings_back_neither_the_typo_of_a_result_nor_that_of_the_post(bench):
    action = answered(bench)
    bench.do(GM, correction(bench, action, "typo", "fixed"))
    bench.do(GM, correction(bench, POST, "post", "new post"))
    bench.do(GM, bench.last_step_undone())
    assert (bench.play.actions[action].result.text, bench.play.turn.post) == ("fixed", "new post")
    assert bench.refused(GM, correction(bench, action, "fixed", "again")) == "text-replaced"


@pytest.mark.parametrize(("victims", "resent"), [((BORIS,), "hit"), ((BORIS, VERA), "struck")])
def test_harm_to_several_is_resent_corrected_only_if_it_was_corrected_for_all(bench, victims, resent):
    answered(bench, blow=Blow(seats=[BORIS, VERA], risk=None, text="hit"))
    for seat in victims:
        bench.do(GM, correction(bench, bench.record_of(seat)[-1].subject, "hit", "struck"))
    bench.do(GM, bench.last_step_undone())
    bench.do(GM, SendResults(bench.game.versions.results))
    assert texts(bench, VERA)[-1] == resent


def test_each_corrects_only_what_they_wrote(bench):
    action = answered(bench, public=True)
    assert bench.refused(ANNA, correction(bench, action, "typo", "mine")) == "gm-only"
    assert bench.refused(BORIS, correction(bench, action, "description", "his")) == "not-yours"
    assert bench.refused(GM, correction(bench, action, "description", "the GM's")) == "players-only"
    assert bench.refused(ANNA, correction(bench, action, "goal", "another")) == "text-replaced"


def test_a_locked_action_stays_as_it_was_ruled_on_while_the_groups_copy_is_corrected(bench):
    action = answered(bench, public=True, open=True)
    bench.do(ANNA, correction(bench, action, "description", "fixed"))
    assert bench.play.actions[action].plan.description == "description"
    bench.open_turn(settle=True)
    assert "description" not in texts(bench, None)


def test_a_description_corrected_in_the_digest_is_in_everybodys_record(bench):
    action = answered(bench, open=True)
    bench.open_turn(settle=True)
    bench.do(ANNA, correction(bench, action, "description", "fixed"))
    read = [{"description", "fixed"} & set(texts(bench, user)) for user in (GM, ANNA, BORIS)]
    assert read == [{"description", "fixed"}, {"description", "fixed"}, {"fixed"}]


def test_revising_the_goal_does_not_bring_back_a_typo_in_the_groups_copy(bench):
    action = bench.act(public=True)
    bench.do(ANNA, correction(bench, action, "description", "fixed"))
    bench.do(ANNA, FileAction(plan(public=True, goal="other"), action))
    assert not any(event.audience.group for event in bench.events)


@pytest.mark.parametrize("meanwhile", ["carried over", "withdrawn", "shelved", "made private"])
def test_the_groups_copy_is_corrected_whatever_has_become_of_the_action(bench, meanwhile):
    bench.ruled(BORIS)
    action = bench.act(public=True)
    if meanwhile == "carried over":
        bench.do(GM, ClosePhase(1))
        bench.open_turn(settle=True)
        [action] = bench.play.actions
    elif meanwhile == "shelved":
        bench.do(GM, bench.last_step_undone())
    else:
        bench.do(ANNA, WithdrawAction(action) if meanwhile == "withdrawn" else FileAction(plan(), action))
    bench.do(ANNA, FileAction(plan(public=True, description="new"), action))
    assert (bench.told(Published), [each.told_in for each in bench.told(Corrected)]) == ([], [1])
    assert [(each.turn, each.texts) for each in bench.record_of(None) if each.kind == "publication"] == [(1, ["new"])]


def test_what_is_kept_of_published_prose_goes_with_its_turn(bench):
    answered(bench, public=True)
    assert len(bench.game.published) == 1
    bench.open_turn(settle=True)
    assert bench.game.published == []


def test_the_corrections_of_one_turn_are_bounded(bench, monkeypatch):
    monkeypatch.setattr(correcting, "MOST_IN_A_TURN", 1)
    action = answered(bench)
    bench.do(GM, correction(bench, action, "typo", "fixed"))
    assert bench.refused(GM, correction(bench, action, "fixed", "more")) == "too-many-corrections"
