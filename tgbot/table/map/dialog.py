"""`/map`: it shows the map, and with lines after it draws on it. A doubtful reading is confirmed first."""

from collections.abc import Callable, Iterator
from typing import Any

from rules.core.basics import SeatId, UserId
from rules.core.features.mapping import DrawMap, regions_of
from rules.core.state import Game
from states.fsm.mapping import MapDraft, MapStates
from states.stored.people import draft_key
from tgbot.dialog import Ask, Conversation, Dialog, DialogContext, SaveProse, Step
from tgbot.parsing.forms.map_doubts import MapLines, is_doubtful, new_regions
from tgbot.parsing.forms.map_lines import read_map
from tgbot.table.map.card import ShownMap, map_card
from tgbot.text.screen import GAP, Block, listing
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who
from tgbot.ui.verbs import AnyVerb

MapOf = Callable[[ScreenContext, Any, SeatId | None], ShownMap]
"""For a seat or, with None, for the GM."""
MapContext = DialogContext[MapDraft, list[str]]


class MapDialog(Dialog[MapDraft, list[str]]):
    """Its view is the names of the regions that exist."""

    wording = "mapping"
    who = Who.MEMBER
    states = MapStates
    draft_type = MapDraft
    send_button = "save"

    def __init__(self, name: AnyVerb, map_of: MapOf) -> None:
        self.name, self._map_of = name, map_of

    def view(self, game: Game, user: UserId, subject: str) -> list[str]:
        Who.GM.check(game, user)
        return [region.name for region in regions_of(game).values()]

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

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        if ctx.argument.prose.photos:
            await ctx.go(game, Verb.MAP_PICTURE)
            return
        if ctx.argument:
            known, typed = self.view(game, ctx.user.id, ""), ctx.argument.text
            lines = read_map(typed)
            if is_doubtful(typed, lines, known):
                await (await Conversation.afresh(ctx, game, self, "")).start()
                return
            game = await ctx.play(game, DrawMap(lines))
            await self._drop_corrected(ctx, game, lines)
        await self._show(ctx, game)

    async def after(self, ctx: UpdateContext, game: Game, dlg: MapContext) -> None:
        await ctx.close_panel()
        await self._show(ctx, game)

    async def _drop_corrected(self, ctx: UpdateContext, game: Game, lines: MapLines) -> None:
        """Lines that wait to be confirmed are done with once their first region has been typed again."""
        record = ctx.person.draft(draft_key(game.id, self.name, ""))
        waiting = MapDraft.model_validate(record.fields).lines if record else []
        if record and waiting and waiting[0][0] in dict(lines):
            if (current := await ctx.draft()) and current.key == record.key:
                await ctx.leave_dialog()
                await ctx.close_panel()
            ctx.person.drop_draft(record)

    async def _show(self, ctx: UpdateContext, game: Game) -> None:
        ui = ctx.ui(game)
        if ctx.user.id in game.gms:
            await ctx.say(map_card(ui, self._map_of(ui, game, None), ui.t("map-hint"), [[ui.button(Verb.MAP_PICTURE)]]))
        else:
            await ctx.say(map_card(ui, self._map_of(ui, game, game.seat_of(ctx.user.id))))


def add_map(routes: Routes, verb: AnyVerb, map_of: MapOf) -> None:
    """Gives a rule set `/map`."""
    routes.command("map", verb, takes_text=True, menu=4)
    routes.text_uses[verb] = verb
    routes.dialog(MapDialog(verb, map_of))
