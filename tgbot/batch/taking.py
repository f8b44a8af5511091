"""Putting results that came several at a time into their drafts. Whatever cannot go there is kept as a piece."""

from collections import Counter
from dataclasses import dataclass, field

from rules.core.basics import Refusal
from rules.core.state import Action, Game, Stage
from rules.core.turn.batch import DraftResult, DraftResults
from states.stored.batch import PASTED, POST, Batch, Piece, Slot, Trouble
from states.stored.prose import Prose, Text
from tgbot.batch.drafts import TextDraft, verdict_code
from tgbot.dialog.review import addressees
from tgbot.parsing.results.guard import Doubt
from tgbot.parsing.results.marks import Stamp, checksum, signs_of, version_of
from tgbot.parsing.results.sections import Section
from tgbot.parsing.results.strays import Addressee
from tgbot.ui import UpdateContext

_LONGEST_HEADING = 60


@dataclass
class Report:
    """By the actions' numbers."""

    taken: list[int] = field(default_factory=list)
    unchanged: list[int] = field(default_factory=list)
    replaced: list[int] = field(default_factory=list)
    """Those that had another text from an earlier paste."""
    newer_in_chat: list[int] = field(default_factory=list)
    sent: list[int] = field(default_factory=list)
    new_verdict: list[int] = field(default_factory=list)
    blank: dict[str, list[int]] = field(default_factory=dict)
    """Whose results lack each part that was due."""
    unfinished: dict[int, Refusal | list[Doubt]] = field(default_factory=dict)
    pieces: list[Piece] = field(default_factory=list)
    foreign: list[Stamp] = field(default_factory=list)
    """The stamps of the parts that are from another turn or game."""


@dataclass
class Taking:
    ctx: UpdateContext
    game: Game
    batch: Batch
    report: Report = field(default_factory=Report)
    _ready: dict[int, tuple[TextDraft, DraftResult]] = field(default_factory=dict)
    _filled: dict[int, Slot] = field(default_factory=dict)
    _waiting: list[Addressee] = field(default_factory=list)

    async def take(self, sections: list[Section]) -> None:
        stamp, seen = None, set[int]()
        unnumbered = Counter(n for each in sections if each.heading and each.heading.number is None for n in each.fits)
        seen |= {number for number, count in unnumbered.items() if count > 1}  # One of the two may be a signature.
        for section in sections:
            stamp = section.stamp or stamp or next((each.stamp for each in sections if each.stamp), None)
            if stamp and (stamp.game, stamp.turn) != (self.game.id, self.game.play.turn.number):
                self.report.foreign.append(stamp)
                continue
            fits = [number for number in dict.fromkeys(section.fits) if number == POST or self.action(number)]
            if section.result.text and (trouble := trouble_with(section, fits, seen)):
                self.keep(trouble, section, section.result, fits)
            elif section.result.text:
                seen.add(fits[0])
                await self._take_one(section, fits[0], stamp.file if stamp else PASTED)
            if signs_of(section.outside.text):
                self.keep(Trouble.OUTSIDE, section, section.outside, fits)
        await self.finish()

    async def finish(self) -> None:
        """Make the drafts that have been put the actions' results."""
        await self._play(list(self._ready))
        for number, slot in self._filled.items():
            slot.draft = (await TextDraft.of(self.ctx, self.game, number)).version
        self._ready, self._filled = {}, {}

    async def put(self, number: int, draft: TextDraft, text: Prose, intact: bool = True) -> None:
        draft.replace(text)
        await self._check(number, draft, intact)

    def action(self, number: int) -> Action | None:
        return next((each for each in self.game.play.actions.values() if each.batch_number == number), None)

    def keep(self, trouble: Trouble, section: Section, body: Text, fits: list[int]) -> None:
        heading = section.heading.typed[:_LONGEST_HEADING] if section.heading else ""
        piece_id = checksum(f"{trouble}{heading}{version_of(body)}")
        if piece_id not in self.batch.placed or trouble is Trouble.CHANGED:
            prose, by = Prose.of(body), self.ctx.user.id
            piece = Piece(id=piece_id, trouble=trouble, heading=heading, prose=prose, fits=fits, by=by)
            self.batch.pieces = [*(each for each in self.batch.pieces if each.id != piece_id), piece]
            self.report.pieces.append(piece)

    async def _take_one(self, section: Section, number: int, file: str) -> None:
        slots, action, version = self.batch.files.setdefault(file, {}), self.action(number), version_of(section.result)
        slot = slots.setdefault(number, Slot())
        if action and action.result_sent:
            if version == slot.text or version == await self._sent_version(action):
                self.report.sent.append(number)
            else:
                self.keep(Trouble.SENT, section, section.result, [number])
            return
        if action and action.stage is not Stage.ROLLED:
            self.keep(Trouble.NOT_ROLLED, section, section.result, [number])
            return
        draft = await TextDraft.of(self.ctx, self.game, number)
        if draft.version == version or (slot.text, slot.draft) == (version, draft.version):
            if draft.unfinished:
                await self._check(number, draft, section.intact)
            else:
                self.report.unchanged.append(number)
        elif draft.version in ("", slot.draft):
            self.report.replaced += [number] if draft.version and file == PASTED else []
            try:
                await self.put(number, draft, Prose.of(section.result), section.intact)
            except Refusal as refusal:  # It is too long to be anybody's draft.
                self.report.unfinished[number] = refusal.with_traceback(None)
                return
            if action and slot.verdict not in ("", self._verdict(action)):
                self.report.new_verdict.append(number)
        elif slot.text == version:
            self.report.newer_in_chat.append(number)
            return
        else:
            self.keep(Trouble.CHANGED, section, section.result, [number])
            return
        slot.text, self._filled[number] = version, slot

    async def _check(self, number: int, draft: TextDraft, intact: bool) -> None:
        self._waiting = self._waiting or await addressees(self.ctx.unit, self.game)
        if not intact:
            self.report.unfinished[number] = Refusal("result-runs-on")
        elif number == POST:
            self.report.taken.append(number)
        elif isinstance(found := await draft.checked(self._waiting), DraftResult):
            self._ready[number] = draft, found
        else:
            self.report.unfinished[number] = found

    async def _play(self, numbers: list[int]) -> None:
        """All at once. If the game refuses that, as when its notebook is full, it takes as many as it can."""
        if not numbers:
            return
        try:
            self.game = await self.ctx.play(self.game, DraftResults(tuple(self._ready[n][1] for n in numbers)))
        except Refusal as refusal:
            if numbers[1:]:
                await self._play(numbers[: len(numbers) // 2])
                await self._play(numbers[len(numbers) // 2 :])
            else:
                self.report.unfinished[numbers[0]] = refusal.with_traceback(None)
            return
        self.report.taken += numbers
        for number in numbers:
            (draft := self._ready[number][0]).drop()
            for part in draft.left_blank:
                self.report.blank.setdefault(part, []).append(number)

    async def _sent_version(self, action: Action) -> str:
        source = action.result and action.result.source
        return version_of((await self.ctx.unit.prose(self.game.id, [source]))[source].body) if source else ""

    def _verdict(self, action: Action) -> str:
        ui = self.ctx.ui(self.game)
        return verdict_code(ui.rule_set.actions.batch_entry(ui, self.game, action))


def trouble_with(section: Section, fits: list[int], seen: set[int]) -> Trouble | None:
    if not section.heading and not fits:
        return Trouble.NO_HEADING
    if not fits or not section.sure:
        return Trouble.NO_ACTION
    if len(set(section.fits)) > 1:
        return Trouble.SEVERAL
    return Trouble.TWICE if fits[0] in seen else None
