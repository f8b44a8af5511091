"""Changing sent messages in place. A screen that quotes a correctable text is kept without its prose, as a frame."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence

from markupsafe import Markup, escape

from rules.core.basics import ProseId, Token
from rules.core.state import Game, Kind, Record
from rules.core.state.correction import correctable
from rules.core.state.events import Corrected
from states.queues.outbox import Address, Amendment, FrameRef, Mode, Outgoing
from states.stored import delivered
from states.stored.delivered import Frame, Slot
from states.unit import Unit
from tgbot.table.widgets.record_lines import worded
from tgbot.text.layout import lay_out
from tgbot.text.screen import GAP, Block, Quote, Screen
from tgbot.ui import Notice, ScreenContext, post
from tgbot.ui.paging import in_view


class Framer:
    """Posts what one command tells. Its records and its notices come in the same order, which pairs them."""

    def __init__(self, unit: Unit, game: Game, records: Sequence[Record]) -> None:
        self._unit = unit
        self._subjects: dict[tuple[int, ProseId | None], list[Token]] = defaultdict(list)
        for record, line in correctable(each for each in records if not each.edited):
            for chat in _chats(game, record):
                self._subjects[chat, line.text].append(record.subject)
        # The reply to harm is recorded without a text, and its notice repeats one.
        replies = (record for record in records if record.kind is Kind.HARM and not record.texts)
        self._repeating = {chat for record in replies for chat in _chats(game, record)}

    async def post(self, address: Address, notice: Notice, turn: int) -> None:
        screen, unit, chat = notice.screen, self._unit, address.chat
        quoted = screen.prose_ids if screen and notice.mode is Mode.POST and not notice.in_place else ()
        if not screen or not any(chat in self._repeating or (chat, text) in self._subjects for text in quoted):
            await post(unit, address, notice)
            return
        kept = FrameRef(game=screen.game, turn=turn, id=unit.dice.token())
        frame = Frame(
            chat=chat,
            blocks=list(self._blocks(chat, screen)),
            keyboard=in_view(unit, chat, screen),
            name=notice.name,
            pages=_checksums(await post(unit, address, notice, kept)),
        )
        delivered.save_frame(unit.commit, screen.game, turn, kept.id, frame)

    def _blocks(self, chat: int, screen: Screen) -> Iterator[str | Slot]:
        for block in screen.blocks:
            if isinstance(block, Quote) and block.source:
                waiting = self._subjects.get((chat, block.source)) if isinstance(block.source, str) else None
                yield Slot(
                    source=block.source,
                    subject=waiting.pop(0) if waiting and not block.excerpt else "",
                    label=str(escape(block.label)),
                    folded=block.folded,
                    excerpt=block.excerpt,
                )
            elif isinstance(block, Markup):
                yield str(block)


async def amend(unit: Unit, address: Address, ui: ScreenContext, event: Corrected) -> None:
    """Edit every message of this chat that holds the texts. If one of them cannot be, a correction is sent."""
    game, amendments, reached, stuck = ui.table.id, list[Amendment](), set[tuple[Token, ProseId]](), False
    for frame_id, frame in (await delivered.frames_of(unit.db, game, event.told_in, address.chat)).items():
        old = _screen(frame, game)
        if not (changed := _reword(frame, event)):
            continue
        new = _screen(frame, game)
        texts = await unit.prose(game, old.prose_ids | new.prose_ids)
        pages, photos = lay_out(new, texts)
        if len(pages) != len(frame.pages) or photos != lay_out(old, texts)[1]:
            stuck = True
            continue
        reached |= changed
        amendments += _amendments(frame, FrameRef(game=game, turn=event.told_in, id=frame_id), pages)
        frame.pages = _checksums(pages)
        delivered.save_frame(unit.commit, game, event.told_in, frame_id, frame)

    correction = _correction(ui, event)
    apart = stuck or any((each.subject, each.old) not in reached for each in event.texts)
    if amendments:
        otherwise = [] if apart else lay_out(correction, await unit.prose(game, correction.prose_ids))[0]
        unit.send(address, Outgoing(mode=Mode.AMEND, amendments=amendments, otherwise=otherwise))
    if apart:
        await post(unit, address, Notice(correction))


async def restate(unit: Unit, group: Address, ui: ScreenContext, deadline: Markup) -> None:
    """The turn's opening post gets the present deadline, which is its last line but one."""
    game, turn = ui.table.id, ui.table.turn
    for frame_id, frame in (await delivered.frames_of(unit.db, game, turn, group.chat)).items():
        if frame.keyboard and any(isinstance(each, Slot) and each.source == ui.table.post for each in frame.blocks):
            frame.blocks[-2] = str(deadline)
            screen = _screen(frame, game)
            pages = lay_out(screen, await unit.prose(game, screen.prose_ids))[0]
            if len(pages) == len(frame.pages):
                amendments = list(_amendments(frame, FrameRef(game=game, turn=turn, id=frame_id), pages))
                unit.send(group, Outgoing(mode=Mode.AMEND, amendments=amendments))
                frame.pages = _checksums(pages)
                delivered.save_frame(unit.commit, game, turn, frame_id, frame)


def _chats(game: Game, record: Record) -> list[int]:
    readers = record.readers
    return [game.place.chat] if readers.group else [*readers.users, *(game.seats[seat].user for seat in readers.seats)]


def _reword(frame: Frame, event: Corrected) -> set[tuple[Token, ProseId]]:
    changed = set()
    for slot in (block for block in frame.blocks if isinstance(block, Slot)):
        for each in event.texts:
            if each.old == slot.source and slot.subject in ("", each.subject):
                slot.source = each.line.text or each.old
                changed.add((slot.subject, each.old))
                break
    return changed


def _amendments(frame: Frame, kept: FrameRef, pages: list[str]) -> Iterator[Amendment]:
    for number, (html, now, was) in enumerate(zip(pages, _checksums(pages), frame.pages, strict=True)):
        if now != was:
            last = number == len(pages) - 1
            keyboard, name = (frame.keyboard, frame.name) if last else ([], None)
            yield Amendment(of=kept.on_page(number), html=html, keyboard=keyboard, name=name)


def _correction(ui: ScreenContext, event: Corrected) -> Screen:
    t = ui.t
    blocks: list[Block] = [t("heading", title=ui.table.title, turn=event.told_in), t("correction-sent")]
    title = None
    for each in event.texts:
        last, title = title, t.plain(f"passage-{each.kind}", name=each.name, named=bool(each.name))
        blocks += [GAP, t("history-entry", title=title) if title != last else None]
        blocks.append(Quote(each.line.text, worded(t, each.line)))
    return Screen(blocks, game=ui.table.id)


def _screen(frame: Frame, game: Token) -> Screen:
    blocks = [
        Quote(each.source, Markup(each.label), each.folded, each.excerpt) if isinstance(each, Slot) else Markup(each)
        for each in frame.blocks
    ]
    return Screen(blocks, game=game)


def _checksums(pages: Sequence[str]) -> list[int]:
    return [zlib.crc32(html.encode(errors="replace")) for html in pages]
