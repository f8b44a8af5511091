"""`/export`: the chronicle to read, and `game.json` to check."""

import zlib

from markupsafe import Markup

from rules.core.basics.effort import leave_the_loop
from rules.core.reports.reading import Viewer
from rules.core.reports.standing import today_for
from rules.core.state import Game, Record
from states import files
from states.files import FileKind
from states.queues.outbox import Document
from states.stored import texts as stored
from tgbot.chronicle.exports.book import Book, render
from tgbot.chronicle.exports.index import Index
from tgbot.chronicle.exports.packed import Chapter, PackedChapter, PackedTexts
from tgbot.chronicle.exports.proof import FORMAT, Export, TurnProof
from tgbot.chronicle.exports.volumes import cut_into_volumes
from tgbot.chronicle.reading.lookup import chronicle_for
from tgbot.text.wording import Wording
from tgbot.ui import Page, Press, Routes, UpdateContext, Verb, Who

routes = Routes()
routes.command("export", Verb.EXPORT, after_the_end=True, menu=10)
routes.menu(23, Verb.EXPORT, Who.MEMBER, "export-short")

_FEW = 200
"""A turn with more rolls than this is written on one line of `game.json`."""
VOLUMES_AT_ONCE = 2
"""They go into one commit and are read back together, which holds the event loop for longer with each."""


@routes.verb(Verb.EXPORT, Who.MEMBER)
async def send_export(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The campaign is gone through a turn at a time, and only the volumes that are asked for are held whole."""
    leave_the_loop()
    await files.check_none_waits(ctx.unit.db, ctx.user.id, FileKind.EXPORT)
    ui, chronicle, db = ctx.ui(game), chronicle_for(ctx, game), ctx.unit.db
    today = today_for(ui.rules, game, chronicle.viewer)
    chapters, proofs, texts, index = list[PackedChapter](), list[bytes](), PackedTexts(), Index()

    async def measure(records: list[Record]) -> None:
        index.meet(chapter := Chapter.of(records))
        chapters.append(PackedChapter.measuring(chapter, await stored.load(db, game.id, chapter.texts)))
        if (seal := chapter.fingerprint) and not press.number:
            proof = TurnProof(turn=chapter.turn, fingerprint=seal, seed=chapter.seed, rolls=chapter.throws)
            proofs.append(zlib.compress(proof.model_dump_json(indent=None if proof.rolls[_FEW:] else 1).encode(), 1))

    async def fill(packed: PackedChapter) -> None:
        packed.fill(records := await chronicle.turn(packed.turn))
        texts.add(await stored.load(db, game.id, Chapter.of(records).texts))

    await chronicle.forwards(measure)
    if not chapters:
        await ctx.say(ui.card(ui.t("chronicle-empty")))
        return
    page = Page(volumes := cut_into_volumes(chapters), press.value, VOLUMES_AT_ONCE)
    texts.add(await stored.load(db, game.id, today.texts))
    for packed in (wanted := [each for volume in page.items for each in volume.chapters]):
        await fill(packed)
    book = Book(
        game.title, _edition(ui.t, game, chronicle.viewer), volumes, today, index.finish(wanted, today, texts), texts
    )
    in_volumes = ui.t("export-volumes", count=len(volumes)) if volumes[1:] else None
    await ctx.say(ui.card(None if page.number else ui.t("export-sent"), in_volumes, book.edition))
    documents = [Document.of_long_text(volume.file, render(ui.t, book, volume)) for volume in page.items]
    if not page.number:
        export = Export(format=FORMAT, title=game.title, rules=game.rules, turns=[])
        documents.append(
            Document.of_long_text("game.json", export.in_pieces(zlib.decompress(each).decode() for each in proofs))
        )
    await files.send(ctx.unit, ctx.user.id, FileKind.EXPORT, documents, ctx.t("file-dropped", name=page.items[0].file))
    if left := len(volumes[page.first + VOLUMES_AT_ONCE :]):
        more = ui.button("next-volumes", ui.press(Verb.EXPORT, value=page.number + 1))
        await ctx.say(ui.card(ui.t("export-volumes-left", count=left), rows=[[more]]))


def _edition(t: Wording, game: Game, viewer: Viewer) -> Markup:
    if viewer.gm or viewer.seat is None:
        return t("chronicle-for-gm")
    return t("chronicle-revealed") if viewer.sees_all else t("chronicle-for-player", name=game.name_of(viewer.seat))
