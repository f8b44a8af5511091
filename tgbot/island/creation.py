"""Making a character, by prompts or from a pasted blank."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rules.core.game import Application
from rules.core.joining import AmendSheet, SubmitSheet
from rules.core.model import SeatId, UserId
from rules.core.refusal import Refusal
from rules.island.approval import estate_of
from rules.island.game import IslandGame
from rules.island.sheet import Asset, Character, Passion
from states.fsm.island import SheetDraft, SheetStates
from states.prose import Part, Prose
from tgbot.dialog.dialog import Dialog, Keep, Scene, Shelf
from tgbot.dialog.steps import Ask, Option, Step, Tick, Write
from tgbot.island.sheet import asset_list, asset_name, holdings
from tgbot.kit import SHEET
from tgbot.routes import Routes, Who
from tgbot.table.joining import applicant
from tgbot.text.screen import GAP, Block, Quote, listing
from tgbot.typed.fields import long_field, short_field
from tgbot.typed.island import read_assets, read_sheet
from tgbot.visit import Visit

routes = Routes()


@dataclass(frozen=True)
class Newcomer:
    seat: SeatId
    legacy: int
    application: Application[Character] | None
    estate: list[Asset]


SheetScene = Scene[SheetDraft, Newcomer]


class SheetDialog(Dialog[SheetDraft, Newcomer]):
    name = SHEET
    wording = "character"
    who = Who.PLAYER
    states = SheetStates
    draft_type = SheetDraft

    def look(self, game: IslandGame, user: UserId, subject: str) -> Newcomer:
        seat = game.seat_of(user)
        if seat in game.play.sheets:
            raise Refusal("already-playing")
        return Newcomer(seat, game.legacy_of(seat), game.play.applications.get(seat), estate_of(game, seat))

    async def recall(self, view: Newcomer, shelf: Shelf) -> SheetDraft | None:
        if not view.application:
            return None
        sheet = view.application.sheet
        return SheetDraft(
            name=sheet.name,
            passion=sheet.passions[0].name or "",
            assets=[asset for asset in sheet.assets if not asset.status and not asset.id],
            heirlooms=[asset.id for asset in sheet.assets if asset.id],
            statuses=[asset for asset in sheet.assets if asset.status],
            ambition=await shelf.get(sheet.ambition),
            backstory=await shelf.get(sheet.backstory),
        )

    def steps(self, scene: SheetScene) -> Iterator[Step]:
        now = scene.r.t("answer-now")

        def line(text: str) -> Block:
            return listing(now, [text])

        def assets(items: list[Asset]) -> Block:
            return asset_list(scene.r, "answer-now", items)

        yield Ask(SheetStates.name, short_field, shown=line)
        yield Ask(SheetStates.passion, short_field, shown=line)
        yield Ask(SheetStates.assets, read_assets, shown=assets, optional=True, arguments={"legacy": scene.view.legacy})
        yield Ask(SheetStates.statuses, partial(read_assets, status=True), shown=assets, optional=True)
        if scene.view.estate:
            yield Tick(SheetStates.heirlooms, [Option(asset_name(asset), asset.id) for asset in scene.view.estate])
        yield Ask(SheetStates.ambition, long_field, shown=lambda prose: Quote(prose, now))
        yield Write(SheetStates.backstory, optional=True)

    def paste(self, scene: SheetScene, pasted: Prose, notes: list[Block]) -> list[str] | None:
        if (fields := read_sheet(pasted)) is None:
            return None
        t, answered = scene.r.t, []
        for step in self.steps(scene):
            part = fields.get(step.key)
            if not part or not part.body.text:
                if step.optional:
                    step.clear(scene.draft)
                    answered.append(step.key)
                continue
            try:
                step.set(scene.draft, step.read(part) if isinstance(step, Ask) and step.read else Prose.of(part.body))
                answered.append(step.key)
            except Refusal as refusal:
                notes.append(t("paste-field", field=t(f"{self.wording}-{step.name}.label"), cause=t.refusal(refusal)))
        for photo in pasted.photos:
            scene.draft.backstory = scene.draft.backstory.with_part(Part(photo=photo))
        if "stress" in fields and fields["stress"].body.text not in ("", "0"):
            notes.append(t("paste-stress"))
        return answered

    def preview(self, scene: SheetScene) -> list[Block]:
        t, draft = scene.r.t, scene.draft
        return [
            t("sheet-name", name=draft.name),
            listing(t("sheet-passions"), [draft.passion]),
            *holdings(scene.r, draft.assets + draft.statuses),
            asset_list(scene.r, "sheet-heirlooms", _heirlooms(scene)),
            Quote(draft.ambition, t("sheet-ambition")),
            Quote(draft.backstory, t("sheet-backstory"), folded=True),
            GAP,
            t("seen-by-gm") if self.who is Who.PLAYER else None,
        ]

    def command(self, scene: SheetScene, keep: Keep) -> SubmitSheet | AmendSheet:
        return SubmitSheet(_character(scene, keep))


class AmendDialog(SheetDialog):
    """The GM's corrections to a sheet that is waiting for approval."""

    name = "amend"
    who = Who.GM
    send_button = "save"

    def look(self, game: IslandGame, user: UserId, subject: str) -> Newcomer:
        seat, _ = applicant(game, subject)
        return Newcomer(seat, game.legacy_of(seat), game.play.applications[seat], estate_of(game, seat))

    def command(self, scene: SheetScene, keep: Keep) -> AmendSheet:
        assert scene.view.application
        return AmendSheet(scene.view.seat, scene.view.application.version, _character(scene, keep))

    async def after(self, visit: Visit, game: IslandGame, scene: SheetScene) -> None:
        await visit.close_panel()
        await visit.go(game, "application", str(scene.view.seat))


routes.dialog(SheetDialog())
routes.dialog(AmendDialog())


def _heirlooms(scene: SheetScene) -> list[Asset]:
    return [asset for asset in scene.view.estate if asset.id in scene.draft.heirlooms]


def _character(scene: SheetScene, keep: Keep) -> Character:
    draft = scene.draft
    return Character(
        name=draft.name,
        passions=[Passion(name=draft.passion)],
        assets=draft.assets + _heirlooms(scene) + draft.statuses,
        ambition=keep(draft.ambition),
        backstory=keep(draft.backstory) if draft.backstory else None,
    )
