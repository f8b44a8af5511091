"""An ally is asked for help, and answers."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from rules.core.basics import UserId
from rules.island.actions.help import HelpAnswered, HelpAsked, HelpCalledOff, OfferHelp, asked_of
from rules.island.actions.roll import HelpGiven
from rules.island.sheets.views import HelpRequest, SheetView, help_request, sheet_view
from rules.island.state import IslandGame
from rules.island.state.action import Offer
from states.fsm.island import HelpDraft, HelpStates
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.island.actions.roll import odds_card, stress_step
from tgbot.island.sheets.lines import ally_line, goal_line, passion_warning, ruling_line
from tgbot.island.sheets.sheet import asset_list, asset_name
from tgbot.island.verbs import IslandVerb
from tgbot.text.screen import EXCERPT, GAP, Block
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Who
from tgbot.ui.buttons import final

routes = Routes()


def help_card(ui: ScreenContext, request: HelpRequest) -> Notice:
    t, promised = ui.t, bool(request.offer)
    lines: list[Block] = [t("help-asked", name=request.owner), goal_line(ui, request.goal)]
    if request.ruling:
        lines.append(ruling_line(ui, request.ruling))
    if request.groundless:
        return Notice(ui.card(*lines, GAP, t("help-struck")), _card_name(ui, request.action))
    offer = ui.button("help-change" if promised else "help", ui.press(IslandVerb.HELP, request.action), "primary")
    rows = [[offer, final(ui.button("decline", ui.press(IslandVerb.DECLINE, request.action)))]]
    warning = passion_warning(ui, request.track, request.offer.stress) if request.track and request.offer else None
    screen = ui.card(*lines, GAP, t("help-promised" if promised else "help-prompt"), warning, rows=rows)
    return Notice(screen, _card_name(ui, request.action), replaceable=True)


@dataclass(frozen=True)
class Ally:
    request: HelpRequest
    sheet: SheetView


HelpContext = DialogContext[HelpDraft, Ally]


class HelpDialog(Dialog[HelpDraft, Ally]):
    name = IslandVerb.HELP
    wording = "helping"
    who = Who.PLAYER
    states = HelpStates
    draft_type = HelpDraft

    def view(self, game: IslandGame, user: UserId, subject: str) -> Ally:
        seat = game.seat_of(user)
        sheet, request = game.play.sheet(seat), help_request(game, asked_of(game, seat, subject), seat)
        return Ally(request, sheet_view(game, seat, sheet, sheet.known_assets))

    def title(self, dlg: HelpContext) -> Markup:
        return dlg.ui.t(self.wording, name=dlg.view.request.owner)

    def steps(self, dlg: HelpContext) -> Iterator[Step]:
        t, sheet = dlg.ui.t, dlg.view.sheet
        if assets := [Option(asset_name(asset), asset.id) for asset in sheet.assets]:
            yield Ask(HelpStates.asset, None, assets, 1, optional=True)
        if not dlg.view.request.rest:
            yield stress_step(HelpStates.stress, sheet.track)
            yield Ask(HelpStates.cover, None, [Option(t.plain("switch", on=on), on) for on in (True, False)])

    def preview(self, dlg: HelpContext) -> list[Block]:
        ui, draft, sheet = dlg.ui, dlg.draft, dlg.view.sheet
        draft.goal = dlg.view.request.goal  # Consent is to the goal that this preview shows.
        if dlg.view.request.rest:
            draft.stress, draft.cover = 0, False
        return [
            goal_line(ui, draft.goal),
            asset_list(ui, "helping-lends", (asset for asset in sheet.assets if asset.id == draft.asset)),
            ui.t("helping-pays", stress=draft.stress) if draft.stress else None,
            passion_warning(ui, dlg.view.request.track or sheet.track, draft.stress),
            ui.t("helping-covers") if draft.cover else None,
            GAP,
            ui.t("helping-seen", name=dlg.view.request.owner),
        ]

    def command(self, dlg: HelpContext, save: SaveProse) -> OfferHelp:
        draft = dlg.draft
        return OfferHelp(dlg.subject, Offer(asset=draft.asset, stress=draft.stress, cover=draft.cover), draft.goal)


routes.dialog(HelpDialog())


@routes.verb(IslandVerb.DECLINE, Who.PLAYER)
async def decline(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    action = asked_of(game, game.seat_of(ctx.user.id), press.subject)
    await ctx.play(game, OfferHelp(action.id, Offer(), action.plan.goal))
    ui = ctx.ui(game)
    screen = ui.card(ui.t("help-refused", name=game.name_of(action.seat)))
    await ctx.post(Notice(screen, _card_name(ui, action.id), in_place=True))


@routes.tell_player(HelpAsked)
def asked(ui: ScreenContext, event: HelpAsked) -> Iterator[Notice]:
    yield help_card(ui, event.request)


@routes.tell_player(HelpAnswered)
def answered(ui: ScreenContext, event: HelpAnswered) -> Iterator[Notice]:
    action = event.action
    if action.attempt:
        yield odds_card(ui, action)
    else:
        [ally] = (each for each in action.allies if each.seat == event.ally)
        yield Notice(ui.card(goal_line(ui, action.goal, EXCERPT), ally_line(ui, ally)))


@routes.tell_player(HelpCalledOff)
def called_off(ui: ScreenContext, event: HelpCalledOff) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("help-called-off", name=event.owner)), _card_name(ui, event.action))


@routes.tell_player(HelpGiven)
def given(ui: ScreenContext, event: HelpGiven) -> Iterator[Notice]:
    paid = ui.t("help-given", name=event.owner, paid=event.paid, stress=event.stress)
    yield Notice(ui.card(goal_line(ui, event.goal, EXCERPT), paid), _card_name(ui, event.action))


def _card_name(ui: ScreenContext, action: str) -> str:
    return f"help:{ui.table.id}:{action}"
