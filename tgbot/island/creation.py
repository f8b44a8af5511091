"""Making a character, by prompts or from a pasted blank."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rules.core.model import SeatId
from rules.island.approval import estate_of
from rules.island.game import IslandGame
from rules.island.sheet import Asset, Character, Passion
from states.fsm.island import SheetDraft, SheetStates
from states.prose import Prose
from tgbot.dialog.dialog import Keep, Scene, Shelf
from tgbot.dialog.steps import Ask, Option, Step, Tick, Write
from tgbot.island.sheet import asset_list, asset_name, holdings
from tgbot.routes import Routes
from tgbot.table.applying import Newcomer, SheetDialog
from tgbot.text.screen import GAP, Block, Quote, listing
from tgbot.typed.fields import long_field, short_field
from tgbot.typed.island import KEPT_BY_GM, read_assets, read_sheet

routes = Routes()


@dataclass(frozen=True)
class Means:
    legacy: int
    estate: list[Asset]


SheetScene = Scene[SheetDraft, Newcomer[Character, Means]]


class CharacterDialog(SheetDialog[SheetDraft, Character, Means]):
    wording = "character"
    states = SheetStates
    draft_type = SheetDraft

    def known(self, game: IslandGame, seat: SeatId) -> Means:
        return Means(game.legacy_of(seat), estate_of(game, seat))

    async def recall(self, view: Newcomer[Character, Means], shelf: Shelf) -> SheetDraft | None:
        if not (sheet := view.sheet):
            return None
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
        now, means = scene.r.t("answer-now"), scene.view.known

        def line(text: str) -> Block:
            return listing(now, [text])

        def assets(items: list[Asset]) -> Block:
            return asset_list(scene.r, "answer-now", items)

        yield Ask(SheetStates.name, short_field, shown=line)
        yield Ask(SheetStates.passion, short_field, shown=line)
        yield Ask(SheetStates.assets, read_assets, shown=assets, optional=True, arguments={"legacy": means.legacy})
        yield Ask(SheetStates.statuses, partial(read_assets, status=True), shown=assets, optional=True)
        if means.estate:
            yield Tick(SheetStates.heirlooms, [Option(asset_name(asset), asset.id) for asset in means.estate])
        yield Ask(SheetStates.ambition, long_field, shown=lambda prose: Quote(prose, now))
        yield Write(SheetStates.backstory, optional=True)

    def paste(self, scene: SheetScene, pasted: Prose, notes: list[Block]) -> list[str] | None:
        if not (form := read_sheet(pasted.body)):
            return None
        answered = self.fill(scene, form, notes)
        scene.draft.backstory = scene.draft.backstory.with_photos_of(pasted)
        if any(form.values[field].text != "0" for field in KEPT_BY_GM if field in form.values):
            notes.append(scene.r.t("paste-figures"))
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
            None if self.amending else t("character-seen"),
        ]

    def sheet(self, scene: SheetScene, keep: Keep) -> Character:
        draft = scene.draft
        return Character(
            name=draft.name,
            passions=[Passion(name=draft.passion)],
            assets=draft.assets + _heirlooms(scene) + draft.statuses,
            ambition=keep(draft.ambition),
            backstory=keep(draft.backstory) if draft.backstory else None,
        )


routes.dialog(CharacterDialog(amending=False))
routes.dialog(CharacterDialog(amending=True))


def _heirlooms(scene: SheetScene) -> list[Asset]:
    return [asset for asset in scene.view.known.estate if asset.id in scene.draft.heirlooms]
