"""Making a character, by prompts or from a pasted blank."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rules.core.basics import SeatId
from rules.island.sheets.approval import estate_of
from rules.island.state import Asset, Character, IslandGame
from rules.island.state.sheet import Passion
from states.fsm.island import SheetDraft, SheetStates
from states.stored.prose import Text
from tgbot.dialog import Ask, DialogContext, Option, ProseStore, SaveProse, Step, Write
from tgbot.dialog.steps import Tick
from tgbot.island.parsing.forms import KEPT_BY_GM, read_assets, read_sheet
from tgbot.island.sheets.sheet import asset_list, asset_name, holdings
from tgbot.parsing.common.fields import long_field, name_field, short_field
from tgbot.parsing.forms.form import Form
from tgbot.table.turn.applying import Newcomer, SheetDialog
from tgbot.text.screen import GAP, Block, Quote, listing
from tgbot.ui import Routes

routes = Routes()


@dataclass(frozen=True)
class Means:
    legacy: int
    estate: list[Asset]


SheetContext = DialogContext[SheetDraft, Newcomer[Character, Means]]


class CharacterDialog(SheetDialog[SheetDraft, Character, Means]):
    wording = "character"
    states = SheetStates
    draft_type = SheetDraft

    def known(self, game: IslandGame, seat: SeatId) -> Means:
        return Means(game.legacy_of(seat), estate_of(game, seat))

    async def load_draft(self, view: Newcomer[Character, Means], texts: ProseStore) -> SheetDraft | None:
        if not (sheet := view.sheet):
            return None
        return SheetDraft(
            name=sheet.name,
            passion=sheet.passions[0].name or "",
            assets=[asset for asset in sheet.assets if not asset.status and not asset.id],
            heirlooms=[asset.id for asset in sheet.assets if asset.id],
            statuses=[asset for asset in sheet.assets if asset.status],
            ambition=await texts.get(sheet.ambition),
            backstory=await texts.get(sheet.backstory),
        )

    def steps(self, dlg: SheetContext) -> Iterator[Step]:
        now, means = dlg.ui.t("answer-now"), dlg.view.known

        def line(text: str) -> Block:
            return listing(now, [text])

        def assets(items: list[Asset]) -> Block:
            return asset_list(dlg.ui, "answer-now", items)

        yield Ask(SheetStates.name, name_field, shown=line)
        yield Ask(SheetStates.passion, short_field, shown=line)
        yield Ask(SheetStates.assets, read_assets, shown=assets, optional=True, arguments={"legacy": means.legacy})
        yield Ask(SheetStates.statuses, partial(read_assets, status=True), shown=assets, optional=True)
        if means.estate:
            yield Tick(SheetStates.heirlooms, [Option(asset_name(asset), asset.id) for asset in means.estate])
        yield Ask(SheetStates.ambition, long_field, shown=lambda prose: Quote(prose, now))
        yield Write(SheetStates.backstory, optional=True)

    def read(self, dlg: SheetContext, pasted: Text) -> Form | None:
        return read_sheet(pasted)

    def adopt(self, dlg: SheetContext, form: Form, notes: list[Block]) -> None:
        if any(form.values[field].text != "0" for field in KEPT_BY_GM if field in form.values):
            notes.append(dlg.ui.t("paste-figures"))

    def preview(self, dlg: SheetContext) -> list[Block]:
        t, draft = dlg.ui.t, dlg.draft
        return [
            t("sheet-name", name=draft.name),
            listing(t("sheet-passions"), [draft.passion]),
            *holdings(dlg.ui, draft.assets + draft.statuses),
            asset_list(dlg.ui, "sheet-heirlooms", _heirlooms(dlg)),
            Quote(draft.ambition, t("sheet-ambition")),
            Quote(draft.backstory, t("sheet-backstory"), folded=True),
            GAP,
            *self.gm_note(dlg),
            None if self.amending else t("character-seen"),
        ]

    def sheet(self, dlg: SheetContext, save: SaveProse) -> Character:
        draft = dlg.draft
        return Character(
            name=draft.name,
            passions=[Passion(name=draft.passion)],
            assets=draft.assets + _heirlooms(dlg) + draft.statuses,
            ambition=save(draft.ambition),
            backstory=save(draft.backstory) if draft.backstory else None,
        )


routes.dialog(CharacterDialog(amending=False))
routes.dialog(CharacterDialog(amending=True))


def _heirlooms(dlg: SheetContext) -> list[Asset]:
    return [asset for asset in dlg.view.known.estate if asset.id in dlg.draft.heirlooms]
