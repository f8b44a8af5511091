"""The GM words harm to others: the target of a hostile act, or the victims of the common event."""

from collections.abc import Iterator

from rules.core.model import UserId
from rules.island.change import Attached, When
from rules.island.event import PlanEvent
from rules.island.game import IslandGame
from rules.island.harm import Blow, Resistance
from rules.island.result import DraftBlow
from rules.island.tables import Risk
from states.fsm.island import BlowDraft, BlowStates
from states.prose import Prose
from tgbot.buttons import Press
from tgbot.dialog.dialog import Dialog, Keep, Scene, Shelf
from tgbot.dialog.steps import Ask, Option, Step, Tick, Write
from tgbot.island.lines import attached_lines
from tgbot.routes import Routes, Who
from tgbot.table.occasion import Occasion
from tgbot.text.screen import GAP, Block, Quote, Row, listing
from tgbot.typed.changes import read_result, take_attached
from tgbot.visit import Visit

routes = Routes()

BlowScene = Scene[BlowDraft, Occasion[IslandGame]]


class BlowDialog(Dialog[BlowDraft, Occasion[IslandGame]]):
    name = "blow"
    who = Who.GM
    states = BlowStates
    draft_type = BlowDraft
    send_button = "save"

    def look(self, game: IslandGame, user: UserId, subject: str) -> Occasion[IslandGame]:
        return Occasion(game, subject)

    async def recall(self, view: Occasion[IslandGame], shelf: Shelf) -> BlowDraft | None:
        if not (blow := _drafted(view)):
            return None
        return BlowDraft(
            seats=blow.seats, text=await shelf.get(blow.source), risk=blow.risk, resistance=blow.resistance
        )

    def prefill(self, scene: BlowScene) -> None:
        if action := scene.view.game.play.actions.get(scene.view.action or ""):
            hit = action.draw.seat if action.draw else action.plan.target
            scene.draft.seats = [hit] if hit else []

    def steps(self, scene: BlowScene) -> Iterator[Step]:
        t = scene.r.t
        yield Tick(BlowStates.seats, [Option(name, seat) for seat, name in scene.view.names.items()])
        yield Write(BlowStates.text, check=lambda _: _read(scene))
        risks = [Option(t.plain(f"risk-{risk}.column"), risk) for risk in Risk]
        yield Ask(BlowStates.risk, None, [*risks, Option(t.plain("blow-no-risk"), None)], 3)
        if scene.draft.risk:
            limits = [Option(t.plain(f"resistance-{each}"), each) for each in Resistance]
            yield Ask(BlowStates.resistance, None, limits, 1, extra=True)

    def preview(self, scene: BlowScene) -> list[Block]:
        r, draft, game = scene.r, scene.draft, scene.view.game
        pieces, changes = _read(scene)
        resistible = draft.risk and draft.resistance is not Resistance.NONE
        return [
            Quote(pieces["consequence"]),
            *attached_lines(r, game, When.CONSEQUENCE, changes),
            Quote(pieces["weakened"], r.t("label-weakened")),
            *attached_lines(r, game, When.WEAKENED, changes),
            GAP,
            r.t("blow-risk-is", risk=r.t(f"risk-{draft.risk}")) if resistible else r.t("resistance-none.note"),
            r.t("resistance-weaken.note") if resistible and draft.resistance is Resistance.WEAKEN else None,
            listing(r.t("blow-seen-by"), map(game.name_of, draft.seats)),
        ]

    def preview_rows(self, scene: BlowScene) -> list[Row]:
        remove = scene.r.button("remove", scene.r.press("no-blow", scene.subject), "danger")
        return [[remove]] if _drafted(scene.view) else []

    def command(self, scene: BlowScene, keep: Keep) -> DraftBlow | PlanEvent:
        draft, (pieces, changes) = scene.draft, _read(scene)
        text, weakened = (keep(prose) if prose else None for prose in (pieces["consequence"], pieces["weakened"]))
        blow = Blow(
            seats=draft.seats,
            risk=draft.risk,
            resistance=draft.resistance,
            text=text,
            weakened=weakened,
            changes=changes,
            source=keep(draft.text),
        )
        return _setting(scene.view, blow)

    async def leave(self, visit: Visit, game: IslandGame, scene: BlowScene) -> None:
        await scene.view.go_back(visit, game)


routes.dialog(BlowDialog())


@routes.verb("no-blow", Who.GM)
async def remove_blow(visit: Visit, game: IslandGame, press: Press) -> None:
    occasion = Occasion(game, press.subject)
    await occasion.go_back(visit, await visit.play(game, _setting(occasion, None)))


def _read(scene: BlowScene) -> tuple[dict[str, Prose], list[Attached]]:
    return take_attached(scene.view.game, read_result(Prose(), scene.draft.text), [], scene.draft.seats)


def _drafted(occasion: Occasion[IslandGame]) -> Blow | None:
    return occasion.game.play.action(occasion.action).blow if occasion.action else occasion.game.play.event.blow


def _setting(occasion: Occasion[IslandGame], blow: Blow | None) -> DraftBlow | PlanEvent:
    if occasion.action:
        return DraftBlow(occasion.action, blow)
    return PlanEvent(occasion.game.play.event.changes, blow)
