"""`/find`: the passages that hold all of some words, newest first."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import Message

from rules.core.basics import ProseId
from rules.core.state import Game, Line, Record
from states.stored import chronicle as stored
from states.stored import texts, words
from states.stored.chronicle import Chronicle
from states.stored.prose import Prose, Span, Text
from tgbot.chronicle.reading.lookup import chronicle_for, of_turn, show_lookup
from tgbot.chronicle.reading.passages import Passage, passages
from tgbot.table.widgets.record_lines import worded
from tgbot.text.markup import visible
from tgbot.text.screen import GAP, Block, Quote, Screen
from tgbot.text.wording import Wording
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_private, in_rows

routes = Routes()
routes.command("find", Verb.FIND, takes_text=True, after_the_end=True, menu=8)
routes.menu(21, Verb.FIND, Who.MEMBER)
router = Router(name="find")

_PER_PAGE = 6
_MOST_WORDS = 6
"""Their codes have to fit in a button. Of more words, the longest are used."""
_LONGEST_QUERY = 100
_BEFORE, _AFTER = 50, 110


@dataclass(frozen=True)
class Hit:
    passage: Passage
    excerpt: Text


def search_press(ui: ScreenContext, query: str) -> Press:
    """A button that searches. It carries the codes of the words, and so needs nothing stored."""
    longest = sorted(words.sought_in(query[: 10 * _LONGEST_QUERY]), key=len, reverse=True)
    return ui.press(Verb.FIND, "".join(list(dict.fromkeys(map(words.code_of, longest)))[:_MOST_WORDS]))


@routes.verb(Verb.FIND, Who.MEMBER)
async def find(ctx: UpdateContext, game: Game, press: Press) -> None:
    if press.subject:
        await _show_hits(ctx, game, press)
    else:
        await search(ctx, game, ctx.argument.text)


async def _answers_the_prompt(message: Message, ctx: UpdateContext) -> bool:
    """Only a few words, and only in the very next message. Anything else is meant for the draft in hand."""
    text = message.text or ""
    short = len(text) <= _LONGEST_QUERY and len(text.split()) <= _MOST_WORDS and "\n" not in text
    return bool(ctx.follows.search and text and short and not text.startswith("/"))


@router.message(in_private, _answers_the_prompt)
async def on_words(message: Message, ctx: UpdateContext) -> None:
    Who.MEMBER.check(game := await ctx.unit.game(ctx.follows.search or ""), ctx.user.id)
    ctx.person.profile.searching = game.id  # Until something is found, or a second try would go into the draft.
    await search(ctx, game, message.text or "")


async def _is_asked(_: Message, ctx: UpdateContext) -> bool:
    return bool(ctx.follows.search)


@router.message(in_private, _is_asked, Command("cancel", ignore_case=True))
async def on_cancel(_: Message, ctx: UpdateContext) -> None:
    await show_lookup(ctx, Screen([ctx.t("find-cancelled")]))


async def search(ctx: UpdateContext, game: Game, query: str, *lead: Block) -> None:
    ui = ctx.ui(game)
    if (press := search_press(ui, query)).subject:
        await _show_hits(ctx, game, press, *lead, ui.t("find-query", query=query[:_LONGEST_QUERY]))
    else:
        ctx.person.profile.searching = game.id
        await show_lookup(ctx, of_turn(ui, 0, [ui.t("find-prompt")]))


async def _show_hits(ctx: UpdateContext, game: Game, press: Press, *lead: Block) -> None:
    ui, number = ctx.ui(game), press.number
    codes = [press.subject[start : start + words.CODE] for start in range(0, len(press.subject), words.CODE)]
    first, found = number * _PER_PAGE, list[Hit]()
    async for hit in hits(ui.t, chronicle_for(ctx, game), codes):
        found.append(hit)
        if len(found) > first + _PER_PAGE:
            break
    blocks: list[Block] = [*lead, None if found else ui.t("find-nothing")]
    if found:
        ctx.person.profile.searching = None
    elif ctx.person.profile.searching:
        blocks.append(ui.t("find-again"))
    opens = []
    for place, hit in enumerate(found[first : first + _PER_PAGE], first + 1):
        passage = hit.passage
        blocks += [GAP, ui.t("find-hit", place=place, turn=passage.turn, title=passage.title(ui.t))]
        blocks.append(Quote(Prose.of(hit.excerpt)))
        opens.append(button(f"📄 {place}", ui.press(Verb.PASSAGE, passage.turn, passage.subject)))
    steps = [
        ui.button("find-newer", ui.press(Verb.FIND, press.subject, value=number - 1)) if number else None,
        ui.button("find-older", ui.press(Verb.FIND, press.subject, value=number + 1))
        if found[first + _PER_PAGE :]
        else None,
    ]
    await show_lookup(ctx, of_turn(ui, 0, blocks, [*in_rows(opens, _PER_PAGE), steps]))


async def hits(t: Wording, chronicle: Chronicle, codes: list[str]) -> AsyncIterator[Hit]:
    """A passage is a hit if one of its records has all the words, in its texts or in its names."""
    async for records, candidates in chronicle.backwards(stored.with_words(codes)):
        for passage in reversed(passages(records)):
            for record in (each for each in passage.records if each.id in candidates):
                prose = await texts.load(chronicle.db, chronicle.game, record.texts)
                if excerpt := _match(t, record, prose, set(codes)):
                    yield Hit(passage, excerpt)
                    break


def _match(t: Wording, record: Record, prose: Mapping[ProseId, Prose], codes: set[str]) -> Text | None:
    """The excerpt of the line that has most of the words, provided that the record has them all."""

    def body(line: Line) -> Text:
        return prose[line.text].body if line.text else Text(text=visible(worded(t, line)))

    found = [(codes & words.findable_codes(each.text), each) for each in map(body, record.lines)]
    in_names = words.findable_codes(" ".join(stored.names_in(record)))
    if codes - in_names.union(*(has for has, _ in found)):
        return None
    return _excerpt(max(found, key=lambda each: len(each[0]))[1], codes)


def _excerpt(body: Text, codes: set[str]) -> Text:
    """The words around the first match, with every match in bold. A spoiler stays one."""
    first = next((found.start() for found in words.findable_in(body.text) if words.code_of(found[0]) in codes), 0)
    start = body.text.rfind(" ", max(first - 2 * _BEFORE, 0), max(first - _BEFORE, 0)) + 1 or max(first - _BEFORE, 0)
    end = max(body.text.rfind(" ", first + _AFTER // 2, first + _AFTER), 0) or first + _AFTER
    piece = body.cut(start, len(body.text) if len(body.text) <= first + _AFTER else end)
    marked = (found for found in words.findable_in(piece.text) if words.code_of(found[0]) in codes)
    spans = (
        *(s for s in piece.spans if s.kind == "spoiler"),
        *(Span(kind="bold", start=m.start(), end=m.end()) for m in marked),
    )
    line = Text(text=piece.text.replace("\n", " "), spans=spans)
    return Text.joined(
        [Text(text="…" * bool(start)), line, Text(text="…" * (start + len(piece.text) < len(body.text)))], ""
    )
