import pytest

from rules.island.sheets.approval import AcceptCharacter, Payment
from rules.island.state.sheet import Asset
from tests.support.rules import ANNA, GM, IslandBench

ASSETS = [Asset(name="boat", value=20), Asset(name="friend"), Asset(name="wanted", status=True)]


@pytest.fixture
def bench():
    return IslandBench(players=())


@pytest.mark.parametrize(
    ("legacy", "payment", "left", "kept"),
    [
        (50, Payment.PAY, 15, 3),
        (10, Payment.GIFT, 10, 3),
        (-10, Payment.GIFT, -10, 3),
        (10, Payment.DEBT, -25, 3),
        (10, Payment.STRIP, 10, 1),
    ],
)
def test_each_starting_asset_costs_its_value_and_statuses_are_free(bench, legacy, payment, left, kept):
    bench.play.legacy[ANNA] = legacy
    bench.do(GM, AcceptCharacter(ANNA, bench.apply(ANNA, ASSETS), payment, 40, {1: 15}))
    assert (bench.game.legacy_of(ANNA), len(bench.play.sheets[ANNA].assets)) == (left, kept)


def test_a_sheet_is_not_accepted_unpriced_unpaid_or_by_its_player(bench):
    version = bench.apply(ANNA, ASSETS)
    assert bench.refused(GM, AcceptCharacter(ANNA, version, Payment.GIFT, 40)) == "asset-unpriced"
    assert bench.refused(GM, AcceptCharacter(ANNA, version, Payment.PAY, 40, {1: 15})) == "legacy-short"
    assert bench.refused(GM, AcceptCharacter(ANNA, version, Payment.GIFT, 101, {1: 15})) == "out-of-range"
    assert bench.refused(ANNA, AcceptCharacter(ANNA, version, Payment.GIFT, 40, {1: 15})) == "gm-only"


def test_the_gm_accepts_only_the_version_that_they_saw(bench):
    seen = bench.apply(ANNA)
    bench.apply(ANNA, ASSETS[:1])
    assert bench.refused(GM, AcceptCharacter(ANNA, seen, Payment.GIFT, 40)) == "outdated"
