import hashlib
import hmac
from collections import Counter

from rules.core import dice
from rules.core.dice import derive
from rules.core.turn.filing import WithdrawAction
from rules.core.turn.turn import TurnOpened
from tests.support.rules import ANNA, BORIS, IslandBench


def test_a_die_is_the_documented_hmac():
    digest = hmac.new(b"seed", b"3.1.2:salt:0:0", hashlib.sha256).hexdigest()
    assert derive("seed", "3.1.2", "salt", 100) == int(digest[:8], 16) % 100 + 1


def test_a_number_that_would_favour_low_faces_is_drawn_again(monkeypatch):
    fair = 2**32 - 96
    drawn = iter([fair, 2**32 - 1, fair - 1])
    monkeypatch.setattr(dice.hmac, "digest", lambda *_: next(drawn).to_bytes(4) + bytes(28))
    assert derive("seed", "id", "salt", 100) == 100


def test_every_face_comes_up_about_as_often():
    counts = Counter(derive("seed", str(number), "salt", 100) for number in range(20_000))
    assert set(counts) == set(range(1, 101))
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 149, "chi-squared at p = 0.001"


def test_withdrawing_and_filing_again_is_no_reroll():
    bench = IslandBench()
    first = bench.act()
    roll_id, salts = bench.play.actions[first].roll_id, dict(bench.game.dice.salts)
    bench.do(ANNA, WithdrawAction(first))
    second = bench.act()
    assert (bench.play.actions[second].roll_id, bench.game.dice.salts) == (roll_id, salts)


def test_each_roll_has_a_salt_of_its_own():
    bench = IslandBench()
    for player in (ANNA, ANNA, BORIS):
        bench.act(player)
    assert len(set(bench.game.dice.salts.values())) == 3


def test_a_seed_is_published_only_when_the_next_turn_opens():
    bench = IslandBench()
    [first], seed = bench.told(TurnOpened), bench.game.dice.seed
    assert (first.fingerprint, first.last_seed) == (hashlib.sha256(seed.encode()).hexdigest(), None)
    bench.open_turn(settle=True)
    assert bench.told(TurnOpened)[0].last_seed == seed != bench.game.dice.seed
