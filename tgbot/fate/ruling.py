"""The GM's card for an action: its type, and one tap on a difficulty or an opponent."""

from markupsafe import Markup

from rules.core.action import Stage
from rules.fate.action import FateAction, FateRuling
from rules.fate.contest import Kind
from rules.fate.game import FateGame
from rules.fate.ratings import HARDEST
from rules.fate.ruling import DraftRuling, Judge, actor_bonus, distance_of, out_of_reach, penalty
from rules.fate.views import gm_view
from rules.fate.world import Ref, colony_ref, seat_in
from tgbot.buttons import Page, Press, button, in_rows
from tgbot.fate.lines import approach_name, aspect_list, signed, technology_list
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.batch import card_row, card_title
from tgbot.text.screen import GAP, Block, Button, Quote, Row, Screen, listing
from tgbot.visit import Visit

routes = Routes()

_OPPONENTS_PER_PAGE = 16


def ruling_card(r: Reader, game: FateGame, action: FateAction) -> Screen:
    t, play, plan, aspects = r.t, game.play, action.plan, gm_view(game).aspects
    kinds = [
        button("✓ " * (kind is action.kind) + t.plain(f"fate-{kind}.short"), judge(r, action, "kind", kind))
        for kind in Kind
    ]
    ruled = action.ruling.difficulty if action.ruling else None
    difficulties = [button("✓ " * (n == ruled) + str(n), _rule(r, action, str(n))) for n in range(HARDEST + 1)]
    far, opponent = out_of_reach(play, action, opponent_of(action)), opponent_of(action)
    rows: list[Row] = [
        kinds,
        [toggle(r, action, "in_reach", "toggle-reach") if far else None],
        *in_rows(difficulties, 5),
        [toggle(r, action, "silent", "toggle-silent") if seat_in(opponent) else None],
        [
            r.button("against", _rule(r, action, f"v{opponent}"), name=play.name_at(opponent) or "")
            if opponent
            else None
        ],
        [r.button("opponents", r.press("opponents", action.id)), r.button("other", r.press("rarer", action.id))],
        card_row(r, game, action),
    ]
    return r.card(
        card_title(r, game, action),
        t("last-request") if action.last else None,
        Quote(plan.goal, t("label-aim")),
        *circumstances(r, game, action),
        aspect_list(t("order-planned"), (each for each in aspects if each.id in plan.invokes)),
        GAP,
        aspect_list(t("card-colony"), (each for each in aspects if each.on == colony_ref(action.seat))),
        aspect_list(t("card-region"), (each for each in aspects if each.on == plan.region)),
        aspect_list(t("card-opponent"), (each for each in aspects if each.on == opponent)),
        Quote(plan.description, folded=True),
        Quote(plan.note, t("label-note")),
        Quote(action.question, t("label-question")),
        Quote(action.reasons, t("label-reasons")),
        t("card-ruled", ruling=ruling_line(r, game, action)) if action.ruling else t("card-difficulty"),
        rows=rows,
    )


def circumstances(r: Reader, game: FateGame, action: FateAction) -> list[Block]:
    t, play, plan, colony = r.t, game.play, action.plan, game.play.sheet(action.seat)
    far, healed = distance_of(play, action), play.aspects.get(plan.heals or "")
    entity = play.entities.get(opponent_of(action) or "")
    used = [
        each for each in colony.technologies if each.id in plan.technologies and each.id not in action.judgement.struck
    ]
    return [
        t(
            "card-bonus",
            approach=approach_name(r, action.approach, colony.ratings),
            bonus=signed(actor_bonus(play, action)),
        ),
        t(f"distance-{far}", region=play.name_at(plan.region) or t.plain("gone"), penalty=penalty(action.kind, far)),
        t("aimed-at", name=play.name_at(plan.target) or "") if plan.target else None,
        listing(t("entity-stunts"), entity.stunts, "; ") if entity else None,
        technology_list(r, used),
        listing(
            t("card-rules"),
            (f"{each.name}: {each.text}" for each in colony.technologies if not each.bonus and each not in used),
            "; ",
        ),
        t("card-healing", name=healed.name, difficulty=game.settings.healing_difficulty) if healed else None,
    ]


def ruling_line(r: Reader, game: FateGame, action: FateAction) -> Markup:
    assert action.ruling
    ruling, kind = action.ruling, r.t(f"fate-{action.kind}")
    if ruling.opponent:
        name = game.play.name_at(ruling.opponent) or r.t.plain("gone")
        return r.t(
            "ruled-against", kind=kind, name=name, silent=bool(action.judgement.silent and seat_in(ruling.opponent))
        )
    return (
        r.t("verdict-no-roll")
        if ruling.difficulty is None
        else r.t("ruled-difficulty", kind=kind, difficulty=ruling.difficulty)
    )


def opponent_of(action: FateAction) -> Ref | None:
    return (action.ruling and action.ruling.opponent) or action.plan.target


def judge(r: Reader, action: FateAction, field: str, value: str | int, verb: str = "judge") -> Press:
    return r.press(verb, action.id, action.version, f"{field}={value}")


def toggle(r: Reader, action: FateAction, field: str, key: str, verb: str = "judge") -> Button:
    on = getattr(action.judgement, field)
    return button(("✅ " if on else "▫️ ") + r.t.plain(key), judge(r, action, field, int(not on), verb))


@routes.verb("judge", Who.GM)
@routes.verb("judge-pick", Who.GM)
async def change_judgement(visit: Visit, game: FateGame, press: Press) -> None:
    field, _, value = press.value.partition("=")
    judgement = game.play.action(press.subject, Stage.FILED).judgement
    judgement = judgement.model_validate(judgement.model_dump() | {field: value})
    game = await visit.play(game, Judge(press.subject, press.version, judgement))
    await visit.go(game, "card" if press.verb == "judge" else "opponents", press.subject)


@routes.verb("ruled", Who.GM)
async def rule(visit: Visit, game: FateGame, press: Press) -> None:
    """The value is a difficulty, "v" and an opponent, or nothing for no roll."""
    value = press.value
    ruling = (
        FateRuling(opponent=value[1:])
        if value.startswith("v")
        else FateRuling(difficulty=int(value) if value else None)
    )
    await visit.go(await visit.play(game, DraftRuling(press.subject, press.version, ruling)), "rule", press.subject)


@routes.verb("opponents", Who.GM)
async def pick_opponent(visit: Visit, game: FateGame, press: Press) -> None:
    r, action, view = visit.reader(game), game.play.action(press.subject, Stage.FILED), gm_view(game)
    figures = [each for each in (*view.colonies.values(), *view.entities) if each.ref != colony_ref(action.seat)]
    page = Page(figures, press.value, _OPPONENTS_PER_PAGE)
    far = any(out_of_reach(game.play, action, each.ref) for each in figures)
    rows: list[Row] = [
        [toggle(r, action, "silent", "toggle-silent", "judge-pick")],
        [toggle(r, action, "in_reach", "toggle-reach", "judge-pick") if far else None],
        *in_rows([button(each.name, _rule(r, action, f"v{each.ref}")) for each in page.items], 2),
        page.turner(lambda to: r.press("opponents", action.id, value=to)),
        [r.button("to-card", r.press("card", action.id))],
    ]
    await visit.show(
        r.card(card_title(r, game, action), r.t("which-opponent", kind=r.t(f"fate-{action.kind}")), rows=rows)
    )


def _rule(r: Reader, action: FateAction, value: str) -> Press:
    return r.press("ruled", action.id, action.version, value)
