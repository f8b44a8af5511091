"""`/map`: it shows the map, and with lines after it draws on it. A doubtful reading is confirmed first."""

from collections.abc import Iterator

from rules.core.basics import UserId
from rules.fate.colonies.regions import DrawMap
from rules.fate.reports.views import gm_view, player_view
from rules.fate.state import FateGame
from states.fsm.fate import MapDraft, MapStates
from states.stored.people import draft_key
from tgbot.dialog import Ask, Conversation, Dialog, DialogContext, SaveProse, Step
from tgbot.fate.colonies.world import world_map
from tgbot.fate.parsing.forms import read_map
from tgbot.fate.parsing.map_doubts import MapLines, is_doubtful, new_regions
from tgbot.fate.verbs import FateVerb
from tgbot.text.screen import GAP, Block, listing
from tgbot.ui import Press, Routes, UpdateContext, Who

routes = Routes()
routes.command("map", FateVerb.MAP, takes_text=True, menu=4)
routes.text_uses[FateVerb.MAP] = FateVerb.MAP

MapContext = DialogContext[MapDraft, list[str]]


class MapDialog(Dialog[MapDraft, list[str]]):
    """Its view is the names of the regions that exist."""

    name = FateVerb.MAP
    wording = "mapping"
    who = Who.MEMBER
    states = MapStates
    draft_type = MapDraft
    send_button = "save"

    def view(self, game: FateGame, user: UserId, subject: str) -> list[str]:
        Who.GM.check(game, user)
        return [region.name for region in game.play.regions.values()]

    def steps(self, dlg: MapContext) -> Iterator[Step]:
        yield Ask(MapStates.lines, lambda part: read_map(part.body.text))

    def preview(self, dlg: MapContext) -> list[Block]:
        t, lines = dlg.ui.t, dlg.draft.lines
        return [
            listing(t("mapping-new"), (f"«{name}»" for name in new_regions(lines, dlg.view))),
            GAP,
            *(listing(t("mapping-borders", name=name), neighbours or ["—"]) for name, neighbours in lines),
            GAP,
            t("mapping-confirm"),
        ]

    def command(self, dlg: MapContext, save: SaveProse) -> DrawMap:
        return DrawMap(dlg.draft.lines)

    async def open(self, ctx: UpdateContext, game: FateGame, press: Press) -> None:
        if ctx.argument:
            known, typed = self.view(game, ctx.user.id, ""), ctx.argument.text
            lines = read_map(typed)
            if is_doubtful(typed, lines, known):
                await (await Conversation.afresh(ctx, game, self, "")).start()
                return
            game = await ctx.play(game, DrawMap(lines))
            await self._drop_corrected(ctx, game, lines)
        await _show_map(ctx, game)

    async def after(self, ctx: UpdateContext, game: FateGame, dlg: MapContext) -> None:
        await ctx.close_panel()
        await _show_map(ctx, game)

    async def _drop_corrected(self, ctx: UpdateContext, game: FateGame, lines: MapLines) -> None:
        """Lines that wait to be confirmed are done with once their first region has been typed again."""
        record = ctx.person.draft(draft_key(game.id, self.name, ""))
        waiting = MapDraft.model_validate(record.fields).lines if record else []
        if record and waiting and waiting[0][0] in dict(lines):
            if (current := await ctx.draft()) and current.key == record.key:
                await ctx.leave_dialog()
                await ctx.close_panel()
            ctx.person.drop_draft(record)


routes.dialog(MapDialog())


async def _show_map(ctx: UpdateContext, game: FateGame) -> None:
    ui, gm = ctx.ui(game), ctx.user.id in game.gms
    view = gm_view(game) if gm else player_view(game, game.seat_of(ctx.user.id))
    await ctx.say(world_map(ui, view, ui.t("map-hint") if gm else None))
