"""The GM's drafts reach nobody until they are sent, and are sent once."""

import pytest

from rules.core.basics.refusal import Outdated
from rules.core.running.engine import PlayersAnswered
from rules.core.running.handing_back import DroppedDraft, TextsHandedBack
from rules.core.state import events
from rules.core.turn.batch import DraftResult, GiveReasons, SendResults, SendRulings
from rules.island.state.action import IslandResult
from tests.support.rules import ANNA, BORIS, GM, IslandBench

CO_GM = 101


@pytest.fixture
def bench():
    return IslandBench()


@pytest.fixture
def rolled(bench):
    action = bench.ruled()
    bench.roll(action, 90)
    return action


def result(text):
    return IslandResult(text=text, source=text)


def test_only_actions_with_a_drafted_ruling_are_sent_and_only_once(bench):
    drafted, untouched = bench.act(ANNA), bench.act(BORIS)
    bench.draft_ruling(drafted)
    bench.send_rulings()
    assert [bench.play.actions[action].stage for action in (drafted, untouched)] == ["ruled", "filed"]
    with pytest.raises(Outdated):
        bench.send_rulings()


def test_a_send_button_for_other_drafts_sends_nothing(bench, rolled):
    bench.draft_ruling(bench.act(BORIS))
    bench.do(GM, DraftResult(rolled, result("text")))
    assert {bench.refused(GM, send("stale")) for send in (SendRulings, SendResults)} == {"outdated"}


def test_reasons_are_given_before_the_ruling_is_sent(bench):
    action = bench.act()
    bench.do(GM, GiveReasons(action, "reasons"))
    assert (bench.play.actions[action].reasons, bench.events) == ("reasons", [])
    bench.draft_ruling(action)
    bench.send_rulings()
    assert bench.refused(GM, GiveReasons(action, "others")) == "outdated"


def test_a_result_is_drafted_only_between_the_roll_and_its_sending(bench):
    action = bench.ruled()
    assert bench.refused(GM, DraftResult(action, result("early"))) == "outdated"
    bench.roll(action, 90)
    bench.send_result(action, result("text"))
    assert bench.refused(GM, DraftResult(action, result("late"))) == "outdated"


def test_a_draft_that_another_gm_writes_over_is_handed_back(bench, rolled):
    bench.game.gms.append(CO_GM)
    bench.do(GM, DraftResult(rolled, result("first")))
    bench.do(CO_GM, DraftResult(rolled, result("second")))
    draft = DroppedDraft(what="result", name="Hero 1", texts=["first"])
    assert bench.events == [TextsHandedBack(audience=events.GM, turn=1, gm=GM, drafts=[draft])]
    assert bench.play.actions[rolled].result.text == "second"


@pytest.mark.parametrize(("by", "text"), [(GM, "second"), (CO_GM, "first")], ids=["own draft", "same words"])
def test_a_redraft_that_loses_nobody_elses_words_is_silent(bench, rolled, by, text):
    bench.game.gms.append(CO_GM)
    bench.do(GM, DraftResult(rolled, result("first")))
    bench.do(by, DraftResult(rolled, result(text)))
    assert bench.events == []


def test_the_gm_is_called_when_the_last_player_has_rolled(bench):
    annas, boriss = bench.ruled(ANNA), bench.ruled(BORIS)
    bench.roll(annas, 90)
    assert not bench.told(PlayersAnswered)
    bench.roll(boriss, 90)
    assert [event.audience for event in bench.told(PlayersAnswered)] == [events.GM]
