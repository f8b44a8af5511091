"""An export neither holds a whole campaign as objects, nor queues all of it at once."""

import gc

from states import files as stash
from tests.support import chronicle as reading
from tests.support.chronicle import broken_links, volumes
from tgbot.chronicle.exports.book import render
from tgbot.chronicle.exports.packed import Chapter
from tgbot.chronicle.exports.proof import FORMAT, Export, TurnProof


async def test_only_a_turn_or_two_is_parsed_at_a_time_while_a_volume_is_set(party, monkeypatch):
    parsed = []

    def counting(*arguments):
        for piece in render(*arguments):
            parsed.append(sum(type(each) is Chapter for each in gc.get_objects()))
            yield piece

    monkeypatch.setattr("tgbot.chronicle.exports.export.render", counting)
    for number in range(4):
        await party.play_turn(f"исход {number}")
    gc.collect()
    book = (await volumes(party.gm))["chronicle.html"]
    assert all(f"исход {number}" in book for number in range(4))
    assert 0 < max(parsed) <= 2


async def test_a_long_chronicle_comes_a_few_volumes_at_a_time(party, monkeypatch):
    monkeypatch.setattr("tgbot.chronicle.exports.volumes.VOLUME", 4_000)
    for number in range(5):
        await party.play_turn(f"исход {number} " * 300)
    sent = len(party.anna.messages)
    first = await volumes(party.anna)
    assert list(first) == ["chronicle.html", "chronicle-2.html"]
    assert "Осталось томов" in party.anna.messages[-1].text

    for _ in range(2):
        await party.anna.presses("Следующие тома")
    files = [each.document for each in party.anna.messages[sent:] if each.document]
    books = {name: content.decode() for name, content in files if name != "game.json"}
    assert len(books) == len(files) - 1 > len(first)
    assert [sum(f"исход {number} " in book for book in books.values()) for number in range(5)] == [1] * 5
    assert broken_links(books) == []
    assert party.anna.messages[-1].document


def test_the_rolls_are_written_a_turn_at_a_time():
    turns = [TurnProof(turn=turn, fingerprint="ab", seed=None, rolls=[]) for turn in range(3)]
    proof = Export(format=FORMAT, title="Остров []", rules="island", turns=turns)
    pieces = list(proof.model_copy(update={"turns": []}).in_pieces(each.model_dump_json(indent=1) for each in turns))
    assert "".join(pieces) == proof.model_dump_json(indent=1)
    assert max(piece.count("fingerprint") for piece in pieces) == 1


async def test_a_big_file_goes_in_pieces_that_are_not_kept(party, monkeypatch):
    whole = await reading.export(party.gm)
    monkeypatch.setattr(stash, "BIG", 100)
    assert await reading.export(party.gm) == whole
    assert await party.table.redis.keys("tk:file:*") == []
