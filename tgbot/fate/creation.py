"""Founding a colony, by prompts or from a paste, and the GM's card for it."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.model import SeatId
from rules.fate.colony import Colony
from rules.fate.founding import AcceptColony, unusual_spreads
from rules.fate.game import FateGame
from rules.fate.ratings import BEST, WORST, Executor, FateSettings, Goal, Rating
from rules.fate.regions import same_name
from rules.fate.views import colony_view, player_view
from states.fsm.fate import ColonyDraft, ColonyStates
from states.prose import Prose
from tgbot.buttons import Press
from tgbot.dialog.dialog import Keep, Scene, Shelf
from tgbot.dialog.steps import Ask, Option, Step
from tgbot.fate.lines import colony_lines, rating_lines, signed, technology_list
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.applying import Newcomer, SheetDialog
from tgbot.table.joining import applicant, application_subject
from tgbot.text.screen import GAP, Block, Screen, listing
from tgbot.text.wording import Argument
from tgbot.typed.colony import KEPT_BY_GM, read_colony, read_phrases, read_technologies
from tgbot.typed.fields import number_from, short_field
from tgbot.visit import Visit

routes = Routes()

RATING_KEYS: dict[Rating, int] = {
    Executor.MILITIA: 0,
    Executor.ADMINISTRATION: 1,
    Executor.RESEARCHERS: 2,
    Executor.PROLES: 3,
    Goal.CREATE: 4,
    Goal.DESTROY: 5,
    Goal.SEIZE: 6,
    Goal.EXPLORE: 7,
    Goal.CONCEAL: 8,
}
"""What drafts and step keys call each rating."""


@dataclass(frozen=True)
class Landing:
    settings: FateSettings
    vacant: dict[str, str]


ColonyScene = Scene[ColonyDraft, Newcomer[Colony, Landing]]


class ColonyDialog(SheetDialog[ColonyDraft, Colony, Landing]):
    wording = "colony"
    states = ColonyStates
    draft_type = ColonyDraft

    def known(self, game: FateGame, seat: SeatId) -> Landing:
        return Landing(
            game.settings, {each.id: each.name for each in player_view(game, None).regions if not each.holders}
        )

    async def recall(self, view: Newcomer[Colony, Landing], shelf: Shelf) -> ColonyDraft | None:
        if not (sheet := view.sheet):
            return None
        ratings = {key: sheet.ratings[rating] for rating, key in RATING_KEYS.items()}
        return ColonyDraft(ratings=ratings, **sheet.model_dump(include=set(ColonyDraft.model_fields) - {"ratings"}))

    def steps(self, scene: ColonyScene) -> Iterator[Step]:
        r, landing, now = scene.r, scene.view.known, scene.r.t("answer-now")
        yield Ask(ColonyStates.name, short_field, shown=lambda text: listing(now, [text]))
        yield Ask(ColonyStates.captain, short_field, shown=lambda text: listing(now, [text]))
        yield Ask(ColonyStates.aspects, read_phrases, shown=lambda phrases: listing(now, phrases, "; "))
        for rating, key in RATING_KEYS.items():
            spread, name = landing.settings.spread(type(rating)), r.t.plain(f"rating-{rating}")
            arguments: dict[str, Argument] = {
                "name": name,
                "about": r.t(f"rating-{rating}.about"),
                "spread": " / ".join(map(signed, spread)),
            }
            options = [Option(signed(figure), figure) for figure in dict.fromkeys(spread)]
            yield Ask(
                ColonyStates.ratings, number_from(WORST, BEST), options, 5, item=key, label=name, arguments=arguments
            )
        yield Ask(
            ColonyStates.technologies, read_technologies, shown=lambda own: technology_list(r, own), optional=True
        )
        yield Ask(ColonyStates.home, short_field, [Option(name, name, key) for key, name in landing.vacant.items()])

    def paste(self, scene: ColonyScene, pasted: Prose, notes: list[Block]) -> list[str] | None:
        if not (form := read_colony(pasted.body)):
            return None
        answered = self.fill(scene, form, notes)
        home = scene.draft.home
        scene.draft.home = next((name for name in scene.view.known.vacant.values() if same_name(name, home)), home)
        notes.append(scene.r.t("paste-solids") if form.values.keys() & set(KEPT_BY_GM) else None)
        notes.append(scene.r.t("paste-photos") if pasted.photos else None)
        return answered

    def preview(self, scene: ColonyScene) -> list[Block]:
        r, draft = scene.r, scene.draft
        return [
            r.t("colony-title", name=draft.name, captain=draft.captain),
            listing(r.t("colony-aspect-list"), draft.aspects, "; "),
            *rating_lines(r, _ratings(draft)),
            technology_list(r, draft.technologies),
            listing(r.t("colony-regions"), [draft.home]),
            GAP,
            None if self.amending else r.t("colony-seen"),
        ]

    def sheet(self, scene: ColonyScene, keep: Keep) -> Colony:
        return Colony(ratings=_ratings(scene.draft), **scene.draft.model_dump(exclude={"ratings"}))


routes.dialog(ColonyDialog(amending=False))
routes.dialog(ColonyDialog(amending=True))


def _ratings(draft: ColonyDraft) -> dict[Rating, int]:
    return {rating: draft.ratings[key] for rating, key in RATING_KEYS.items() if key in draft.ratings}


def application_card(r: Reader, game: FateGame, seat: SeatId) -> Screen:
    colony, subject, t = game.play.applications[seat].sheet, application_subject(game, seat), r.t
    home = next((each for each in game.play.regions.values() if same_name(each.name, colony.home)), None)
    flags = [
        t("spread-unusual", goals=kind is Goal, spread=" / ".join(map(signed, game.settings.spread(kind))))
        for kind in (Executor, Goal)
        if kind in unusual_spreads(game, colony)
    ]
    return r.card(
        t("application", player=game.seats[seat].name),
        GAP,
        *colony_lines(r, colony_view(game, seat, colony), []),
        GAP,
        *flags,
        t("home-hidden") if home and home.hidden else None,
        listing(t("home-shared"), map(game.name_of, game.play.holders(home.id))) if home else t("home-new"),
        rows=[
            [r.button("accept", r.press("accept", subject), "success")],
            [r.button("amend", r.press("amend", subject)), r.button("return", r.press("return", subject))],
        ],
    )


@routes.verb("accept", Who.GM)
async def accept(visit: Visit, game: FateGame, press: Press) -> None:
    seat, application = applicant(game, press.subject)
    game = await visit.play(game, AcceptColony(seat, application.version))
    visit.notes.append(visit.t("colony-accepted", name=application.sheet.name))
    await visit.go(game, "home")
