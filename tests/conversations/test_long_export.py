"""An export does not hold a whole campaign as objects, which the garbage collector would walk in one go."""

import gc

from tests.support.chronicle import volumes
from tgbot.chronicle.book import render
from tgbot.chronicle.chapter import Chapter


async def test_only_a_turn_or_two_is_parsed_at_a_time_while_a_volume_is_set(party, monkeypatch):
    parsed = []

    def counting(*arguments):
        for piece in render(*arguments):
            parsed.append(sum(type(each) is Chapter for each in gc.get_objects()))
            yield piece

    monkeypatch.setattr("tgbot.chronicle.export.render", counting)
    for number in range(4):
        await party.play_turn(f"исход {number}")
    gc.collect()
    book = (await volumes(party.gm))["chronicle.html"]
    assert all(f"исход {number}" in book for number in range(4))
    assert 0 < max(parsed) <= 2
