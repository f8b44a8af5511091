"""`/export`: the chronicle to read, and `game.json` to check."""

import asyncio
from functools import partial

from markupsafe import Markup

from rules.core.reports.reading import Viewer
from rules.core.reports.standing import today_for
from rules.core.state import Game
from states import files
from states.files import FileKind
from states.queues.outbox import Document
from states.stored import texts as stored
from tgbot.chronicle.exports.book import Book, render
from tgbot.chronicle.exports.index import build_index
from tgbot.chronicle.exports.packed import Chapter, PackedChapter, PackedTexts
from tgbot.chronicle.exports.proof import FORMAT, Export, TurnProof
from tgbot.chronicle.exports.volumes import Volume, cut_into_volumes
from tgbot.chronicle.reading.lookup import chronicle_for
from tgbot.text.wording import Wording
from tgbot.ui import Page, Press, Routes, UpdateContext, Verb, Who

routes = Routes()
routes.command("export", Verb.EXPORT, after_the_end=True, menu=10)

VOLUMES_AT_ONCE = 2
"""They go into one commit and are read back together, which holds the event loop for longer with each."""


@routes.verb(Verb.EXPORT, Who.MEMBER)
async def send_export(ctx: UpdateContext, game: Game, press: Press) -> None:
    """Months of prose would hold up every other game, so they are read a turn at a time and set in a thread."""
    await files.check_none_waits(ctx.unit.db, ctx.user.id, FileKind.EXPORT)
    ui, chronicle, db = ctx.ui(game), chronicle_for(ctx, game), ctx.unit.db
    today = today_for(ui.rules, game, chronicle.viewer)
    chapters, proofs, texts = list[PackedChapter](), list[TurnProof](), PackedTexts()
    texts.add(await stored.load(db, game.id, today.texts))
    async for records in chronicle.backwards():
        chapter = Chapter.of(records)
        texts.add(its_texts := await stored.load(db, game.id, chapter.texts))
        chapters.append(PackedChapter.of(records, chapter, its_texts))
        if seal := chapter.fingerprint:
            proofs.append(TurnProof(turn=chapter.turn, fingerprint=seal, seed=chapter.seed, rolls=chapter.throws))
    if not chapters:
        await ctx.say(ui.card(ui.t("chronicle-empty")))
        return
    chapters.reverse()
    volumes, index = cut_into_volumes(chapters), await build_index(chapters, today, texts)
    book = Book(game.title, _edition(ui.t, game, chronicle.viewer), volumes, today, index, texts)
    in_volumes = ui.t("export-volumes", count=len(volumes)) if volumes[1:] else None
    page = Page(volumes, press.value, VOLUMES_AT_ONCE)
    await ctx.say(ui.card(None if page.number else ui.t("export-sent"), in_volumes, book.edition))
    makers = [partial(_file, ui.t, book, volume) for volume in page.items]
    if not page.number:
        proof = Export(format=FORMAT, title=game.title, rules=game.rules, turns=proofs[::-1])
        makers.append(partial(_proof_file, proof))
    for make in makers:  # Each is queued once it is made: together they would hold the event loop.
        if_dropped = ctx.t("file-dropped", name=page.items[0].file) if make is makers[-1] else ""
        files.send(ctx.unit, ctx.user.id, FileKind.EXPORT, [await asyncio.to_thread(make)], if_dropped)
    if left := len(volumes[page.first + VOLUMES_AT_ONCE :]):
        more = ui.button("next-volumes", ui.press(Verb.EXPORT, value=page.number + 1))
        await ctx.say(ui.card(ui.t("export-volumes-left", count=left), rows=[[more]]))


def _file(t: Wording, book: Book, volume: Volume) -> Document:
    return Document.of_long_text(volume.file, render(t, book, volume))


def _proof_file(proof: Export) -> Document:
    return Document.of_long_text("game.json", proof.in_pieces())


def _edition(t: Wording, game: Game, viewer: Viewer) -> Markup:
    if viewer.gm or viewer.seat is None:
        return t("chronicle-for-gm")
    return t("chronicle-revealed") if viewer.sees_all else t("chronicle-for-player", name=game.name_of(viewer.seat))
