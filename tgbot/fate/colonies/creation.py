"""Founding a colony, by prompts or from a paste, and the GM's card for it."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.basics import SeatId
from rules.core.features.mapping import same_name
from rules.fate.actions.founding import AcceptColony, unusual_spreads
from rules.fate.reports.views import colony_view, player_view
from rules.fate.state import Colony, Executor, FateGame, Goal
from rules.fate.state.ratings import BEST, WORST, FateSettings, Rating
from states.fsm.fate import ColonyDraft, ColonyStates
from states.stored.prose import Text
from tgbot.dialog import Ask, DialogContext, Option, ProseStore, SaveProse, Step, Write
from tgbot.fate.colonies.lines import colony_lines, idle_lines, rating_lines, signed, technology_list
from tgbot.fate.parsing.colony import KEPT_BY_GM, read_colony, read_phrases
from tgbot.fate.parsing.technologies import read_technologies
from tgbot.fate.verbs import FateVerb
from tgbot.parsing.common.fields import name_field, number_from
from tgbot.parsing.forms.form import Form
from tgbot.table.people.joining import applicant, application_subject
from tgbot.table.turn.applying import Newcomer, SheetDialog
from tgbot.text.screen import GAP, Block, Quote, Screen, listing
from tgbot.text.wording import Argument
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who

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


ColonyContext = DialogContext[ColonyDraft, Newcomer[Colony, Landing]]


class ColonyDialog(SheetDialog[ColonyDraft, Colony, Landing]):
    wording = "colony"
    states = ColonyStates
    draft_type = ColonyDraft

    def known(self, game: FateGame, seat: SeatId) -> Landing:
        return Landing(
            game.settings, {each.id: each.name for each in player_view(game, None).regions if not each.holders}
        )

    async def load_draft(self, view: Newcomer[Colony, Landing], texts: ProseStore) -> ColonyDraft | None:
        if not (sheet := view.sheet):
            return None
        ratings = {key: sheet.ratings[rating] for rating, key in RATING_KEYS.items()}
        same = sheet.model_dump(include=set(ColonyDraft.model_fields) - {"ratings", "backstory"})
        return ColonyDraft(ratings=ratings, backstory=await texts.get(sheet.backstory), **same)

    def steps(self, dlg: ColonyContext) -> Iterator[Step]:
        ui, landing, now = dlg.ui, dlg.view.known, dlg.ui.t("answer-now")
        yield Ask(ColonyStates.name, name_field, shown=lambda text: listing(now, [text]))
        yield Ask(ColonyStates.captain, name_field, shown=lambda text: listing(now, [text]))
        yield Ask(ColonyStates.aspects, read_phrases, shown=lambda phrases: listing(now, phrases, "; "))
        for rating, key in RATING_KEYS.items():
            spread, name = landing.settings.spread(type(rating)), ui.t.plain(f"rating-{rating}")
            arguments: dict[str, Argument] = {
                "name": name,
                "about": ui.t(f"rating-{rating}.about"),
                "spread": " / ".join(map(signed, spread)),
            }
            options = [Option(signed(figure), figure) for figure in dict.fromkeys(spread)]
            yield Ask(
                ColonyStates.ratings, number_from(WORST, BEST), options, 5, item=key, label=name, arguments=arguments
            )
        yield Ask(
            ColonyStates.technologies, read_technologies, shown=lambda own: technology_list(ui, own), optional=True
        )
        yield Ask(ColonyStates.home, name_field, [Option(name, name, key) for key, name in landing.vacant.items()])
        yield Write(ColonyStates.backstory, extra=True)

    def read(self, dlg: ColonyContext, pasted: Text) -> Form | None:
        return read_colony(pasted)

    def adopt(self, dlg: ColonyContext, form: Form, notes: list[Block]) -> None:
        home = dlg.draft.home
        dlg.draft.home = next((name for name in dlg.view.known.vacant.values() if same_name(name, home)), home)
        notes.append(dlg.ui.t("paste-solids") if form.values.keys() & set(KEPT_BY_GM) else None)

    def preview(self, dlg: ColonyContext) -> list[Block]:
        ui, draft = dlg.ui, dlg.draft
        return [
            ui.t("colony-title", name=draft.name, captain=draft.captain),
            listing(ui.t("colony-aspect-list"), draft.aspects, "; "),
            *rating_lines(ui, _ratings(draft)),
            technology_list(ui, draft.technologies),
            listing(ui.t("colony-regions"), [draft.home]),
            Quote(draft.backstory, ui.t("sheet-backstory"), folded=True),
            GAP,
            *idle_lines(ui, draft.technologies),
            *self.gm_note(dlg),
            None if self.amending else ui.t("colony-seen"),
        ]

    def sheet(self, dlg: ColonyContext, save: SaveProse) -> Colony:
        draft, same = dlg.draft, dlg.draft.model_dump(exclude={"ratings", "backstory"})
        return Colony(ratings=_ratings(draft), backstory=save(draft.backstory) if draft.backstory else None, **same)


routes.dialog(ColonyDialog(amending=False))
routes.dialog(ColonyDialog(amending=True))


def _ratings(draft: ColonyDraft) -> dict[Rating, int]:
    return {rating: draft.ratings[key] for rating, key in RATING_KEYS.items() if key in draft.ratings}


def application_card(ui: ScreenContext, game: FateGame, seat: SeatId) -> Screen:
    colony, subject, t = game.play.applications[seat].sheet, application_subject(game, seat), ui.t
    home = next((each for each in game.play.regions.values() if same_name(each.name, colony.home)), None)
    flags = [
        t("spread-unusual", goals=kind is Goal, spread=" / ".join(map(signed, game.settings.spread(kind))))
        for kind in (Executor, Goal)
        if kind in unusual_spreads(game, colony)
    ]
    return ui.card(
        t("application", player=game.seats[seat].name),
        GAP,
        *colony_lines(ui, colony_view(game, seat, colony, secrets=True), []),
        GAP,
        *flags,
        *idle_lines(ui, colony.technologies),
        t("home-hidden") if home and home.hidden else None,
        listing(t("home-shared"), map(game.name_of, game.play.holders(home.id))) if home else t("home-new"),
        rows=[
            [ui.button("accept", ui.press(FateVerb.ACCEPT, subject), "success")],
            [
                ui.button("amend", ui.press(Verb.AMEND, subject)),
                ui.button("return", ui.press(Verb.RETURN_SHEET, subject)),
            ],
        ],
    )


@routes.verb(FateVerb.ACCEPT, Who.GM)
async def accept(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    seat, application = applicant(game, press.subject)
    game = await ctx.play(game, AcceptColony(seat, application.version))
    ctx.notes.append(ctx.t("colony-accepted", name=application.sheet.name))
    await ctx.go(game, Verb.HOME)
