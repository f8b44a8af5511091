"""The GM's card for an action: its type, and one tap on a difficulty or an opponent."""

from markupsafe import Markup

from rules.core.sheets.extra_figures import figures_on
from rules.core.state import Stage
from rules.fate.actions.ruling import DraftRuling, Judge, actor_bonus, distance_of, out_of_reach, penalty
from rules.fate.reports.views import gm_view
from rules.fate.state import FateAction, FateGame, Ref, colony_ref
from rules.fate.state.action import FateRuling
from rules.fate.state.contest import Kind
from rules.fate.state.game import standing_opponent
from rules.fate.state.ratings import HARDEST
from rules.fate.state.world import seat_in
from tgbot.fate.colonies.lines import approach_name, aspect_list, idle_lines, rule_list, signed, technology_list
from tgbot.fate.verbs import FateVerb
from tgbot.table.setup.extra_figures import figure_list
from tgbot.table.turn.batch import card_row, card_title
from tgbot.table.widgets.crossing import crossing_lines
from tgbot.table.widgets.note_lines import character_notes, character_notes_button
from tgbot.text.screen import GAP, Block, Button, Quote, Row, Screen, listing
from tgbot.ui import Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows

routes = Routes()

_OPPONENTS_PER_PAGE = 16


def ruling_card(ui: ScreenContext, game: FateGame, action: FateAction) -> Screen:
    t, play, plan, aspects = ui.t, game.play, action.plan, gm_view(game).aspects
    kinds = [
        button("✓ " * (kind is action.kind) + t.plain(f"fate-{kind}.short"), judge(ui, action, "kind", kind))
        for kind in Kind
    ]
    ruled = action.ruling.difficulty if action.ruling else None
    difficulties = [button("✓ " * (n == ruled) + str(n), _rule(ui, action, str(n))) for n in range(HARDEST + 1)]
    far, opponent = out_of_reach(play, action, opponent_of(action)), opponent_of(action)
    rows: list[Row] = [
        kinds,
        [toggle(ui, action, "in_reach", "toggle-reach") if far else None],
        *in_rows(difficulties, 5),
        [toggle(ui, action, "silent", "toggle-silent") if seat_in(opponent) else None],
        [
            ui.button("against", _rule(ui, action, f"v{opponent}"), name=play.name_at(opponent) or "")
            if opponent
            else None
        ],
        [
            ui.button("opponents", ui.press(FateVerb.OPPONENTS, action.id)),
            ui.button("other", ui.press(FateVerb.RULING_OPTIONS, action.id)),
        ],
        [character_notes_button(ui, game, action.seat)],
        card_row(ui, game, action),
    ]
    return ui.card(
        card_title(ui, game, action),
        t("last-request") if action.last else None,
        Quote(plan.goal, t("label-aim")),
        *circumstances(ui, game, action),
        aspect_list(t("order-planned"), (each for each in aspects if each.id in plan.invokes)),
        *crossing_lines(ui, game, action),
        GAP,
        aspect_list(t("card-colony"), (each for each in aspects if each.on == colony_ref(action.seat))),
        aspect_list(t("card-region"), (each for each in aspects if each.on == plan.region)),
        aspect_list(t("card-opponent"), (each for each in aspects if each.on == opponent)),
        figure_list(t("extra-figures.label"), figures_on(game, play.sheet(action.seat), secrets=True)),
        *character_notes(ui, game, action.seat),
        Quote(plan.description, folded=True),
        Quote(plan.note, t("label-note")),
        Quote(action.question, t("label-question")),
        Quote(action.reasons, t("label-reasons")),
        t("card-ruled", ruling=ruling_line(ui, game, action)) if action.ruling else t("card-difficulty"),
        rows=rows,
    )


def circumstances(ui: ScreenContext, game: FateGame, action: FateAction) -> list[Block]:
    t, play, plan, colony = ui.t, game.play, action.plan, game.play.sheet(action.seat)
    far, healed = distance_of(play, action), play.aspects.get(plan.heals or "")
    entity = play.entities.get(opponent_of(action) or "")
    used = [
        each for each in colony.technologies if each.id in plan.technologies and each.id not in action.judgement.struck
    ]
    return [
        t(
            "card-bonus",
            approach=approach_name(ui, action.approach, colony.ratings),
            bonus=signed(actor_bonus(play, action)),
        ),
        t(f"distance-{far}", region=play.name_at(plan.region) or t.plain("gone"), penalty=penalty(action.kind, far)),
        t("aimed-at", name=play.name_at(plan.target) or "") if plan.target else None,
        listing(t("entity-stunts"), entity.stunts, "; ") if entity else None,
        technology_list(ui, used),
        *idle_lines(ui, used, action.approach),
        rule_list(ui, (each for each in colony.technologies if not each.bonus and each not in used)),
        t("card-healing", name=healed.name, difficulty=game.settings.healing_difficulty) if healed else None,
    ]


def ruling_line(ui: ScreenContext, game: FateGame, action: FateAction) -> Markup:
    assert action.ruling
    ruling, kind = action.ruling, ui.t(f"fate-{action.kind}")
    if ruling.opponent:
        name = _opponent_name(ui, game, action)
        return ui.t(
            "ruled-against", kind=kind, name=name, silent=bool(action.judgement.silent and seat_in(ruling.opponent))
        )
    return (
        ui.t("verdict-no-roll")
        if ruling.difficulty is None
        else ui.t("ruled-difficulty", kind=kind, difficulty=ruling.difficulty)
    )


def _opponent_name(ui: ScreenContext, game: FateGame, action: FateAction) -> str:
    if opponent := standing_opponent(game.play, action):
        return game.play.name_at(opponent) or ""
    contest = action.contest
    name = contest and contest.defender and (contest.opponent_name or contest.defender.name)
    return ui.t.plain("former-opponent", name=name) if name else ui.t.plain("gone")


def opponent_of(action: FateAction) -> Ref | None:
    return (action.ruling and action.ruling.opponent) or action.plan.target


def judge(
    ui: ScreenContext, action: FateAction, field: str, value: str | int, verb: FateVerb = FateVerb.JUDGE
) -> Press:
    return ui.press(verb, action.id, action.version, f"{field}={value}")


def toggle(ui: ScreenContext, action: FateAction, field: str, key: str, verb: FateVerb = FateVerb.JUDGE) -> Button:
    on = getattr(action.judgement, field)
    return button(("✅ " if on else "▫️ ") + ui.t.plain(key), judge(ui, action, field, int(not on), verb))


@routes.verb(FateVerb.JUDGE, Who.GM)
@routes.verb(FateVerb.JUDGE_PICK, Who.GM)
async def change_judgement(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    field, _, value = press.value.partition("=")
    judgement = game.play.action(press.subject, Stage.FILED).judgement
    judgement = judgement.model_validate(judgement.model_dump() | {field: value})
    game = await ctx.play(game, Judge(press.subject, press.version, judgement))
    await ctx.go(game, Verb.CARD if press.verb == FateVerb.JUDGE else FateVerb.OPPONENTS, press.subject)


@routes.verb(FateVerb.RULED, Who.GM)
async def rule(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    """The value is a difficulty, "v" and an opponent, or nothing for no roll."""
    value = press.value
    ruling = (
        FateRuling(opponent=value[1:])
        if value.startswith("v")
        else FateRuling(difficulty=int(value) if value else None)
    )
    await ctx.go(
        await ctx.play(game, DraftRuling(press.subject, press.version, ruling)), Verb.NEXT_RULING, press.subject
    )


@routes.verb(FateVerb.OPPONENTS, Who.GM)
async def pick_opponent(ctx: UpdateContext, game: FateGame, press: Press) -> None:
    ui, action, view = ctx.ui(game), game.play.action(press.subject, Stage.FILED), gm_view(game)
    figures = [each for each in (*view.colonies.values(), *view.entities) if each.ref != colony_ref(action.seat)]
    page = Page(figures, press.value, _OPPONENTS_PER_PAGE)
    far = any(out_of_reach(game.play, action, each.ref) for each in figures)
    rows: list[Row] = [
        [toggle(ui, action, "silent", "toggle-silent", FateVerb.JUDGE_PICK)],
        [toggle(ui, action, "in_reach", "toggle-reach", FateVerb.JUDGE_PICK) if far else None],
        *in_rows([button(each.name, _rule(ui, action, f"v{each.ref}")) for each in page.items], 2),
        page.turner(lambda to: ui.press(FateVerb.OPPONENTS, action.id, value=to)),
        [ui.button("to-card", ui.press(Verb.CARD, action.id))],
    ]
    await ctx.show(
        ui.card(card_title(ui, game, action), ui.t("which-opponent", kind=ui.t(f"fate-{action.kind}")), rows=rows)
    )


def _rule(ui: ScreenContext, action: FateAction, value: str) -> Press:
    return ui.press(FateVerb.RULED, action.id, action.version, value)
