import tempfile
from pathlib import Path

from tests.chaos.run import run
from tests.chaos.stage import FAULTS


async def test_a_turn_of_every_game_outlasts_every_kind_of_fault():
    with tempfile.TemporaryDirectory() as folder:  # The path of pytest's own may be too long for a socket.
        dealt, _ = await run(Path(folder), seed=1, faults=len(FAULTS), chance=0.36)
    assert dealt.keys() == {fault.__name__ for fault in FAULTS}
