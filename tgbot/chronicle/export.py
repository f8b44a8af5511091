"""`/export`: the chronicle to read, and `game.json` to check."""

import asyncio

from rules.core.game import Game
from states.outbox import Address, Document, Outgoing
from tgbot.buttons import Press
from tgbot.chronicle.book import render
from tgbot.chronicle.proof import FORMAT, Export, TurnProof
from tgbot.chronicle.record import Chapter, Scribe, Viewer, chapter_of
from tgbot.chronicle.turns import turns_backwards
from tgbot.visit import Visit


async def send_export(scribe: Scribe, visit: Visit, game: Game, _: Press) -> None:
    r, viewer, unit = visit.reader(game), Viewer.of(game, visit.user.id), visit.unit
    if not game.play.turn.number:
        await visit.say(r.card(r.t("chronicle-empty")))
        return
    chapters = [chapter_of(scribe, r, viewer, game, then) async for then in turns_backwards(unit.db, game)][::-1]
    texts = await unit.prose(game.id, (each for chapter in chapters for each in chapter.prose_ids))
    if viewer.sees_all or viewer.seat is None:
        edition = r.t("chronicle-revealed" if game.revealed else "chronicle-for-gm")
    else:
        edition = r.t("chronicle-for-player", name=game.name_of(viewer.seat))
    # Months of prose take long enough to hold up every other game.
    book = await asyncio.to_thread(render, r.t, game.title, edition, chapters, texts)
    await visit.say(r.card(r.t("export-sent"), edition))
    for name, text in (("chronicle.html", book), ("game.json", _proof(game, chapters).model_dump_json(indent=1))):
        unit.send(Address(visit.user.id), Outgoing(document=Document(name=name, text=text)))


def _proof(game: Game, chapters: list[Chapter]) -> Export:
    proofs = [
        TurnProof(turn=each.turn, fingerprint=each.fingerprint, seed=each.seed, rolls=each.throws) for each in chapters
    ]
    return Export(format=FORMAT, title=game.title, rules=game.rules, turns=proofs)
