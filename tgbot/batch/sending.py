"""`/batch`: the turn as a document, and a note of all that the bot wrote in it."""

import re

from rules.core.basics import Refusal
from rules.core.basics.effort import leave_the_loop
from rules.core.state import Game, Stage
from rules.core.turn.batch import by_number
from states.files import FileKind, check_none_waits
from states.queues.outbox import Document
from states.stored import batch as stored
from states.stored.batch import ANY, POST, Batch, Slot
from states.stored.prose import Prose, Text
from tgbot.batch.document import ActionPage, Line, Role, as_plain_text, as_text, in_files
from tgbot.batch.drafts import TextDraft, cast_of
from tgbot.batch.entries import action_entry, post_entry
from tgbot.parsing.results.addressees import Cast, HeadingReader
from tgbot.parsing.results.marks import POST_LABEL, RESULT_LABEL, Stamp, line_code, stamp_in, version_of
from tgbot.parsing.results.outline import could_be_heading
from tgbot.parsing.results.sections import split_results
from tgbot.ui import ScreenContext, UpdateContext, Verb
from tgbot.ui.files import send_files

PLAIN = "txt"
_LONGEST_TITLE = 40


async def send_document(ctx: UpdateContext, game: Game, plain: bool) -> None:
    if not game.play.actions:
        raise Refusal("batch-empty")
    leave_the_loop()
    await check_none_waits(ctx.unit.db, ctx.user.id, FileKind.BATCH)
    ui, batch = ctx.ui(game), await ctx.batch(game)
    stamp = Stamp(game.id, game.play.turn.number, ctx.unit.dice.token())
    entries = await _entries(ctx, game, stamp)
    texts = await ctx.unit.prose(game.id, {each for entry in entries for each in entry.prose_ids})

    cast, batch.files[stamp.file] = cast_of(game), {}
    contents = [
        _file(ui, batch, stamp, pages, _marked([*_opening(ui, stamp), *lines], cast, plain), cast, plain)
        for pages, lines in in_files(entries, texts)
    ]
    stored.save(ctx.unit.commit, game, batch)
    title = "-".join(re.findall(r"[^\W_]+", game.title))[:_LONGEST_TITLE]
    name = f"batch-{stamp.turn}-{title}".rstrip("-")
    names = (f"{name}-{part}" if contents[1:] else name for part, _ in enumerate(contents, 1))
    files = [
        Document.of_bytes(each + (".txt" if plain else ".docx"), data)
        for each, data in zip(names, contents, strict=True)
    ]
    other = ui.button("batch-word" if plain else "batch-plain", ui.press(Verb.BATCH, value="" if plain else PLAIN))
    unrolled = sum(action.stage is not Stage.ROLLED and not action.result_sent for action in by_number(game))
    await send_files(ctx, FileKind.BATCH, *files)
    several = ui.t("batch-several", count=len(files)) if files[1:] else None
    waiting = ui.t("batch-unrolled", count=unrolled) if unrolled else None
    await ctx.say(ui.card(ui.t("batch-sent"), several, waiting, rows=[[other]]))


async def _entries(ctx: UpdateContext, game: Game, stamp: Stamp) -> list[ActionPage]:
    ui, entries = ctx.ui(game), []
    for action in by_number(game):
        rolled = action.stage is Stage.ROLLED
        written = (await TextDraft.of(ctx, game, action.batch_number)).text if rolled else Prose()
        entries.append(action_entry(ui, game, action, stamp, written))
    return [*entries, post_entry(ui, game, stamp, (await TextDraft.of(ctx, game, POST)).text)]


def _opening(ui: ScreenContext, stamp: Stamp) -> list[Line]:
    title = " ".join(ui.t.plain("heading", title=ui.table.title, turn=stamp.turn).split())
    hints = (Line(Role.ASIDE, Text(text=line)) for line in ui.t.plain("batch-hints").split("\n"))
    printable = "".join(filter(str.isprintable, title))
    return [Line(Role.TITLE, Text(text=printable)), Line(Role.STAMP, Text(text=str(stamp))), *hints]


def _marked(lines: list[Line], cast: list[Cast], plain: bool) -> list[Line]:
    """A player's line that reads like a heading, a label or a stamp must not be taken for one."""
    reader = HeadingReader(cast)

    def needs_margin(line: Line) -> bool:
        text = line.body.text
        structural = RESULT_LABEL.match(text) or POST_LABEL.match(text) or stamp_in(text)
        return plain or line.by_gm or bool(structural or could_be_heading(text, reader))

    quoting = (Role.TITLE, Role.FACT, Role.PROSE, Role.ASIDE)
    return [line.in_margin() if line.role in quoting and needs_margin(line) else line for line in lines]


def _file(
    ui: ScreenContext,
    batch: Batch,
    stamp: Stamp,
    entries: list[ActionPage],
    lines: list[Line],
    cast: list[Cast],
    plain: bool,
) -> bytes:
    from tgbot.batch.word_file import word_file  # python-docx takes 7 MB of memory, and is seldom needed.

    _remember_lines(batch, lines, entries)
    body = Text(text=as_plain_text(lines)) if plain else as_text(lines)
    as_sent = {
        each.stamp.number: each.result for each in split_results(body, cast, batch) if each.stamp and each.heading
    }
    batch.files[stamp.file] |= {
        number: Slot(
            text=version_of(as_sent.get(number, Text())), draft=version_of(entry.written), verdict=entry.verdict
        )
        for entry in entries
        if (number := entry.stamp.number) is not None
    }
    # Notepad needs the byte order mark to know UTF-8.
    return body.text.encode("utf-8-sig") if plain else word_file(lines, lines[0].body.text, ui.t.language)


def _remember_lines(batch: Batch, lines: list[Line], entries: list[ActionPage]) -> None:
    ours, own = dict.fromkeys(batch.lines), {number: dict.fromkeys(each) for number, each in batch.own_lines.items()}
    for line in lines:
        code = line_code(line.body.text)
        if line.role not in (Role.SLOT, Role.HEADING):
            ours[code] = None
        if line.by_gm or (line.number is not None and (line.own or line.role is Role.SLOT)):
            own.setdefault(ANY if line.by_gm or line.number is None else line.number, {})[code] = None
    batch.lines, batch.own_lines = list(ours), {number: list(each) for number, each in own.items()}
    batch.labels = list(dict.fromkeys([*batch.labels, *(label for entry in entries for label in entry.blank_labels)]))
