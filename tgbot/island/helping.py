"""An ally is asked for help, and answers."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from rules.core.model import UserId
from rules.island.action import Offer
from rules.island.game import IslandGame
from rules.island.help import HelpAnswered, HelpAsked, HelpCalledOff, OfferHelp, asked_of
from rules.island.roll import HelpGiven
from rules.island.views import HelpRequest, SheetView, help_request, sheet_view
from states.fsm.island import HelpDraft, HelpStates
from tgbot.buttons import Press
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Option, Step
from tgbot.island.lines import ally_line, goal_line, passion_warning, ruling_line
from tgbot.island.roll import odds_card, stress_step
from tgbot.island.sheet import asset_list, asset_name
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.text.screen import EXCERPT, GAP, Block
from tgbot.visit import Visit

routes = Routes()


def help_card(r: Reader, request: HelpRequest) -> Notice:
    t, promised = r.t, bool(request.offer)
    lines: list[Block] = [t("help-asked", name=request.owner), goal_line(r, request.goal)]
    if request.ruling:
        lines.append(ruling_line(r, request.ruling))
    if request.groundless:
        return Notice(r.card(*lines, GAP, t("help-struck")), _card_name(r, request.action))
    offer = r.button("help-change" if promised else "help", r.press("help", request.action), "primary")
    rows = [[offer, r.button("decline", r.press("decline", request.action))]]
    screen = r.card(*lines, GAP, t("help-promised" if promised else "help-prompt"), rows=rows)
    return Notice(screen, _card_name(r, request.action))


@dataclass(frozen=True)
class Ally:
    request: HelpRequest
    sheet: SheetView


HelpScene = Scene[HelpDraft, Ally]


class HelpDialog(Dialog[HelpDraft, Ally]):
    name = "help"
    wording = "helping"
    who = Who.PLAYER
    states = HelpStates
    draft_type = HelpDraft

    def look(self, game: IslandGame, user: UserId, subject: str) -> Ally:
        seat = game.seat_of(user)
        sheet, request = game.play.sheet(seat), help_request(game, asked_of(game, seat, subject), seat)
        return Ally(request, sheet_view(game, seat, sheet, sheet.known_assets))

    def title(self, scene: HelpScene) -> Markup:
        return scene.r.t(self.wording, name=scene.view.request.owner)

    def steps(self, scene: HelpScene) -> Iterator[Step]:
        t, sheet = scene.r.t, scene.view.sheet
        if assets := [Option(asset_name(asset), asset.id) for asset in sheet.assets]:
            yield Ask(HelpStates.asset, None, assets, 1, optional=True)
        if not scene.view.request.rest:
            yield stress_step(HelpStates.stress, sheet.track)
            yield Ask(HelpStates.cover, None, [Option(t.plain("switch", on=on), on) for on in (True, False)])

    def preview(self, scene: HelpScene) -> list[Block]:
        r, draft, sheet = scene.r, scene.draft, scene.view.sheet
        draft.goal = scene.view.request.goal  # Consent is to the goal that this preview shows.
        if scene.view.request.rest:
            draft.stress, draft.cover = 0, False
        return [
            goal_line(r, draft.goal),
            asset_list(r, "helping-lends", (asset for asset in sheet.assets if asset.id == draft.asset)),
            r.t("helping-pays", stress=draft.stress) if draft.stress else None,
            passion_warning(r, sheet.track, draft.stress),
            r.t("helping-covers") if draft.cover else None,
            GAP,
            r.t("helping-seen", name=scene.view.request.owner),
        ]

    def command(self, scene: HelpScene, keep: Keep) -> OfferHelp:
        draft = scene.draft
        return OfferHelp(scene.subject, Offer(asset=draft.asset, stress=draft.stress, cover=draft.cover), draft.goal)


routes.dialog(HelpDialog())


@routes.verb("decline", Who.PLAYER)
async def decline(visit: Visit, game: IslandGame, press: Press) -> None:
    action = asked_of(game, game.seat_of(visit.user.id), press.subject)
    await visit.play(game, OfferHelp(action.id, Offer(), action.plan.goal))
    r = visit.reader(game)
    screen = r.card(r.t("help-refused", name=game.name_of(action.seat)))
    await visit.post(Notice(screen, _card_name(r, action.id), in_place=True))


@routes.tell_player(HelpAsked)
def asked(r: Reader, event: HelpAsked) -> Iterator[Notice]:
    yield help_card(r, event.request)


@routes.tell_player(HelpAnswered)
def answered(r: Reader, event: HelpAnswered) -> Iterator[Notice]:
    action = event.action
    if action.attempt:
        yield odds_card(r, action)
    else:
        [ally] = (each for each in action.allies if each.seat == event.ally)
        yield Notice(r.card(goal_line(r, action.goal, EXCERPT), ally_line(r, ally)))


@routes.tell_player(HelpCalledOff)
def called_off(r: Reader, event: HelpCalledOff) -> Iterator[Notice]:
    yield Notice(r.card(r.t("help-called-off", name=event.owner)), _card_name(r, event.action))


@routes.tell_player(HelpGiven)
def given(r: Reader, event: HelpGiven) -> Iterator[Notice]:
    paid = r.t("help-given", name=event.owner, paid=event.paid, stress=event.stress)
    yield Notice(r.card(goal_line(r, event.goal, EXCERPT), paid), _card_name(r, event.action))


def _card_name(r: Reader, action: str) -> str:
    return f"help:{r.table.id}:{action}"
