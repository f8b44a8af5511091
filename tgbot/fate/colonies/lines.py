"""Lines that several of Fate's screens share."""

import re
from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from rules.core.basics import Remark, SeatId, Token
from rules.fate.actions.peril import third_for, third_from
from rules.fate.reports.views import AspectView, ColonyView, PlayerView
from rules.fate.state import Approach, Change, Executor, FateGame, Goal, colony_ref
from rules.fate.state.change import FIELDS, FigureChange
from rules.fate.state.colony import Technology
from rules.fate.state.contest import ALL_DICE, Outcome
from rules.fate.state.ratings import Rating
from tgbot.dialog import Option
from tgbot.table.setup.extra_figures import figure_lines
from tgbot.table.widgets.own_figures import figure_change_line
from tgbot.text.screen import Block, Quote, listing
from tgbot.ui import ScreenContext

_FIGURE = re.compile(r"\+ ?[0-9]|(?<!\w)[-−–][0-9]")


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def percent(sixteenths: int) -> str:
    """Exact: a sixteenth is 6.25%."""
    return f"{100 * sixteenths / len(ALL_DICE):g}%"


def rated(ui: ScreenContext, rating: Rating, ratings: Mapping[Rating, int]) -> str:
    return f"{ui.t.plain(f'rating-{rating}')} {signed(ratings[rating])}"


def _unbroken(ratings: str) -> str:
    """A narrow screen keeps each figure on the line of its name."""
    return re.sub(r"(?<!,) ", "\N{NO-BREAK SPACE}", ratings)


def rating_options(ui: ScreenContext, kind: Iterable[Rating], ratings: Mapping[Rating, int]) -> list[Option]:
    return [Option(rated(ui, each, ratings), each) for each in kind]


def rating_lines(ui: ScreenContext, ratings: Mapping[Rating, int]) -> list[Block]:
    return [
        listing(ui.t("colony-executors"), (_unbroken(rated(ui, each, ratings)) for each in Executor)),
        listing(ui.t("colony-goals"), (_unbroken(rated(ui, each, ratings)) for each in Goal)),
    ]


def approach_name(ui: ScreenContext, approach: Approach, ratings: Mapping[Rating, int]) -> str:
    return f"{rated(ui, approach.goal, ratings)}, {rated(ui, approach.executor, ratings)}"


def technology_name(ui: ScreenContext, technology: Technology) -> str:
    tag = f" ({ui.t.plain(f'rating-{technology.rating}')})" if technology.rating else ""
    return technology.name + tag + (f", {technology.text}" if technology.text else "")


def technology_list(ui: ScreenContext, technologies: Iterable[Technology]) -> Block:
    return _one_to_a_line(ui.t("colony-technology-list"), [technology_name(ui, each) for each in technologies])


def rule_list(ui: ScreenContext, technologies: Iterable[Technology]) -> Block:
    return _one_to_a_line(ui.t("card-rules"), [technology_name(ui, each) for each in technologies])


def _one_to_a_line(label: Markup, items: Sequence[str]) -> Block:
    return listing(label + "\n•", items, "\n• ") if len(items) > 1 else listing(label, items)


def idle_lines(ui: ScreenContext, technologies: Sequence[Technology], pair: Approach | None = None) -> list[Block]:
    """The technologies whose figure adds nothing: to any roll, or to a roll of this pair."""
    worded = (each.name for each in technologies if not each.bonus and _FIGURE.search(f"{each.name} {each.text}"))
    unfit = (each for each in technologies if each.bonus and pair and not pair.uses(each))
    return [
        listing(ui.t("technology-worded"), worded, "; "),
        listing(ui.t("technology-unfit"), (f"{t.name} ({ui.t.plain(f'rating-{t.rating}')})" for t in unfit), "; "),
    ]


def aspect_name(aspect: AspectView) -> str:
    marks = ("💥" if aspect.consequence else "🙈" * aspect.hidden) + ("⚡" if aspect.boost else "⏳" * aspect.temporary)
    return " ".join(filter(None, (marks, aspect.name, f"🎟{aspect.invokes}" if aspect.invokes else "")))


def aspect_options(view: PlayerView, aspects: Iterable[AspectView]) -> list[Option]:
    """Aspects to pick from, each with its host's name unless that is the reader's own colony."""
    hosts = {each.id: each.name for each in view.regions}
    hosts |= {each.ref: each.name for each in (*view.colonies.values(), *view.entities)}
    hosts.pop(view.colony.ref if view.colony else "", None)
    return [Option(" · ".join(filter(None, (aspect_name(each), hosts.get(each.on)))), each.id) for each in aspects]


def aspect_list(label: str, aspects: Iterable[AspectView]) -> Block:
    return listing(label, map(aspect_name, aspects), "; ")


def colony_lines(ui: ScreenContext, colony: ColonyView, aspects: Sequence[AspectView]) -> list[Block]:
    t, own = ui.t, [aspect for aspect in aspects if aspect.on == colony.ref]
    return [
        t("colony-title", name=colony.name, captain=colony.captain),
        listing(t("colony-aspect-list"), colony.phrases, "; "),
        aspect_list(t("colony-aspect-list"), (aspect for aspect in own if not aspect.consequence)),
        *rating_lines(ui, colony.ratings),
        technology_list(ui, colony.technologies),
        listing(t("colony-regions"), colony.regions),
        t("colony-solids", solids=colony.solids, refresh=colony.refresh),
        *figure_lines(t, colony.figures),
        aspect_list(t("colony-consequences"), (aspect for aspect in own if aspect.consequence)),
        aspect_list(t("colony-invokes"), (aspect for aspect in aspects if aspect.invokes and aspect not in own)),
        t("colony-defence", approach=_unbroken(approach_name(ui, colony.defence, colony.ratings))),
        t("reminder-dire") if colony.dire else None,
        Quote(colony.backstory, t("sheet-backstory"), folded=True),
    ]


def outcome_line(ui: ScreenContext, outcome: Outcome) -> Markup:
    return ui.t(f"outcome-{outcome}")


def third_lines(ui: ScreenContext, game: FateGame, seats: Iterable[SeatId]) -> list[Block]:
    return [ui.t("will-be-third", name=game.name_of(seat)) for seat in seats]


def change_warnings(ui: ScreenContext, game: FateGame, change: Change, action: Token | None) -> list[Block]:
    """What a change's own line does not say. It is made at once, or attached to the result of `action`."""
    if host := game.play.actions.get(action or ""):
        seats = third_from(game, host.model_copy(update={"attached": [*host.attached, change]}))
    else:
        seats = third_for(game.play, [change])
    invention = getattr(change, "invention", None)
    return [*third_lines(ui, game, seats), *idle_lines(ui, [invention] if invention else [])]


def remark_lines(ui: ScreenContext, remarks: Iterable[Remark]) -> list[Block]:
    lines: list[Block] = []
    for remark in remarks:
        details = dict(remark.details)
        if "rating" in details:
            details["rating"] = ui.t(f"rating-{details['rating']}")
        lines.append(ui.t("change-line", what=ui.t(f"news-{remark.code}", **details)))
    return lines


def change_line(ui: ScreenContext, game: FateGame, change: Change) -> Markup:
    """The kind of change, and then each thing that it names."""
    if isinstance(change, FigureChange):
        line = figure_change_line(ui.t, game, change)
        return ui.t("figure-at-cost", change=line) if change.bargain else line
    what = Markup(" · ").join(filter(None, (_field(ui, game, change, field) for field in FIELDS[change.kind])))
    return ui.t("edit-line", kind=ui.t(f"edit-{change.kind}"), what=what, bargain=change.bargain)


def _field(ui: ScreenContext, game: FateGame, change: Change, field: str) -> str:
    t, play, value = ui.t, game.play, getattr(change, field)
    match field:
        case "region" if not value:
            return ""
        case "seat" | "on" | "region" | "neighbour" | "entity":
            name = play.name_at(colony_ref(value) if field == "seat" else value)
            return t.plain("gone") if name is None else name or t.plain("the-world")
        case "aspect":
            return play.aspects[value].name if value in play.aspects else t.plain("gone")
        case "technology":
            held = (each for colony in play.sheets.values() for each in colony.technologies)
            return next((each.name for each in held if each.id == value), t.plain("gone"))
        case "invention":
            return technology_name(ui, value)[:200]
        case "rating" | "straits":
            return t.plain(f"{field}-{value}")
        case "amount":
            return getattr(change, "formula", "") or signed(value)
        case "approaches":
            return ", ".join(f"{name} {signed(figure)}" for name, figure in value.items())[:200]
        case "stunts":
            return "; ".join(value)[:200]
        case "temporary" | "hidden" | "flag":
            return flag_name(ui, field, value)
    return str(value)


def flag_name(ui: ScreenContext, field: str, on: bool) -> str:
    if field == "hidden":
        return ui.t.plain("secrecy", hidden=on)
    return ui.t.plain("lifetime" if field == "temporary" else "switch", on=on)
