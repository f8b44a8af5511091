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
from tgbot.parsing.common.fields import number_from
from tgbot.table.setup.extra_figures import figure_list
from tgbot.table.turn.cards import foot
from tgbot.text.screen import Block, Button, Row, listing
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows
from tgbot.ui.buttons import in_tight_rows
from tgbot.ui.screens import RulingParts

routes = Routes()


def ruling_parts(ui: ScreenContext, game: FateGame, action: FateAction) -> RulingParts:
    t, play, plan, aspects = ui.t, game.play, action.plan, gm_view(game).aspects
    others = (kind for kind in Kind if kind is not action.kind)
    kinds = [button(f"⇄ {t.plain(f'fate-{kind}.short')}", judge(ui, action, "kind", kind)) for kind in others]
    ruled, opponent = action.ruling.difficulty if action.ruling else None, opponent_of(action)
    difficulties = [button("✓ " * (n == ruled) + str(n), _rule(ui, action, str(n))) for n in range(HARDEST + 1)]
    against = ui.button("against", _rule(ui, action, f"v{opponent}"), name=play.name_at(opponent or "") or "")
    opponents = [against if opponent else None, ui.button("opponents", ui.press(FateVerb.OPPONENTS, action.id))]
    switches = [
        toggle(ui, action, "in_reach", "toggle-reach") if out_of_reach(play, action, opponent) else None,
        toggle(ui, action, "silent", "toggle-silent") if seat_in(opponent) else None,
    ]
    return RulingParts(
        sheet=[
            aspect_list(t("card-colony"), (each for each in aspects if each.on == colony_ref(action.seat))),
            aspect_list(t("card-region"), (each for each in aspects if each.on == plan.region)),
            aspect_list(t("card-opponent"), (each for each in aspects if each.on == opponent)),
            figure_list(ui.t, t("extra-figures.label"), figures_on(game, play.sheet(action.seat), secrets=True)),
        ],
        terms=[
            t("last-request") if action.last else None,
            *circumstances(ui, game, action),
            aspect_list(t("order-planned"), (each for each in aspects if each.id in plan.invokes)),
        ],
        question=t("card-difficulty", kind=t(f"fate-{action.kind}.short")),
        choices=[
            kinds,
            *in_tight_rows([*filter(None, switches)], 2),
            *in_rows(difficulties, 5),
            *in_tight_rows([*filter(None, opponents)], 2),
        ],
    )


def number_asked(ui: ScreenContext, game: FateGame, action: FateAction) -> Press:
    return _rule(ui, action, "")


def circumstances(ui: ScreenContext, game: FateGame, action: FateAction) -> list[Block]:
    t, play, plan, colony = ui.t, game.play, action.plan, game.play.sheet(action.seat)
    far, healed = distance_of(play, action), play.aspects.get(plan.heals or "")
    entity = play.entities.get(opponent_of(action) or "")
    approach = entity.approach_for(action.judgement.entity_approach) if entity else ""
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
        t("entity-approach", name=f"{approach} {signed(entity.approaches[approach])}") if entity else None,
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
    value = str(number_from(0, HARDEST)(ctx.argument.part)) if ctx.argument else press.value
    ctx.argument.take()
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
    far = any(out_of_reach(game.play, action, each.ref) for each in figures)
    rows: list[Row] = [
        [toggle(ui, action, "silent", "toggle-silent", FateVerb.JUDGE_PICK)],
        [toggle(ui, action, "in_reach", "toggle-reach", FateVerb.JUDGE_PICK) if far else None],
        *in_rows([button(each.name, _rule(ui, action, f"v{each.ref}")) for each in figures], 2),
        [ui.button("to-card", ui.press(Verb.CARD, action.id))],
    ]
    asked = ui.t("which-opponent", kind=ui.t(f"fate-{action.kind}"))
    await ctx.show(ui.card(*foot(ui, game, action, asked), rows=rows))


def _rule(ui: ScreenContext, action: FateAction, value: str) -> Press:
    return ui.press(FateVerb.RULED, action.id, action.version, value)
