"""The frames of the GM's cards for an action. A rule set supplies the middle of each.

A phone shows the foot of a message, so that is where each says whose action it is, its goal, and what is asked.
"""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.state import Action, Game, Stage
from rules.core.turn.clarifying import ActionHandedBack
from rules.core.turn.publishing import bound_for_digest
from tgbot.table.turn.dropping import drop_button, vacancy_line
from tgbot.table.widgets.crossing import crossing_lines
from tgbot.table.widgets.main_figures import shortened
from tgbot.table.widgets.note_lines import character_notes, character_notes_button
from tgbot.text.screen import GAP, Block, Button, Quote, Row, Screen
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()

GOAL = 56
"""Characters. With its label, that is two lines."""


def ruling_card(ui: ScreenContext, game: Game, action: Action, after: Action | None = None) -> Screen:
    """`after` is the action whose card this one replaces, so that a ruling made by a slip is seen."""
    t, plan, middle = ui.t, action.plan, ui.rule_set.actions.ruling(ui, game, action)
    ruled = action.ruling and t("card-ruled", ruling=ui.rule_set.actions.ruling_line(ui, game, action))
    return ui.card(
        *middle.sheet,
        *character_notes(ui, game, action.seat),
        GAP,
        Quote(plan.goal, ui.goal_label, longer_than=GOAL),
        Quote(plan.description, folded=True),
        Quote(plan.note, t("label-note")),
        Quote(action.question, t("label-question")),
        Quote(action.reasons, t("label-reasons")),
        *middle.terms,
        *crossing_lines(ui, game, action),
        ruled or None,
        _just_ruled(ui, game, after) if after and after.ruling and after.id != action.id else None,
        *foot(ui, game, action, middle.question),
        rows=[*middle.choices, card_row(ui, game, action)],
    )


def _just_ruled(ui: ScreenContext, game: Game, action: Action) -> Markup:
    ruling = ui.rule_set.actions.ruling_line(ui, game, action).split("\n")[0]
    return ui.t("card-just-ruled", name=shortened(game.name_of(action.seat)), ruling=ruling)


def foot(ui: ScreenContext, game: Game, action: Action, question: Block) -> list[Block]:
    seen = ui.t("die-seen") if action.roll_id in game.dice.seen and not action.ruling_sent else None
    goal = Quote(action.plan.goal or action.plan.description, ui.goal_label if action.plan.goal else "", excerpt=GOAL)
    marks = vacancy_line(ui, game, action), seen, digest_line(ui, game, action)
    return [*marks, GAP, card_title(ui, game, action), goal, question]


def card_title(ui: ScreenContext, game: Game, action: Action) -> Markup:
    """It counts what is done, so the count only goes up, in whatever order the cards are taken."""
    actions = [each for each in game.play.actions.values() if each.stage is not Stage.LATE]
    if action.ruling_sent:
        done = sum(bool(each.result) or each.stage is Stage.SETTLED for each in actions)
    else:
        done = sum(bool(each.ruling) for each in actions)
    name = shortened(game.name_of(action.seat))
    return ui.t("card-title", place=action.batch_number, name=name, done=done, count=len(actions))


def card_row(ui: ScreenContext, game: Game, action: Action) -> list[Button | None]:
    """The ways to the rare choices, to the character's past, and to the next card."""
    filed = action.stage is Stage.FILED
    step = ui.press(Verb.NEXT_RULING if filed else Verb.NEXT_RESULT, action.id)
    return [
        ui.button("other", ui.press(Verb.RULING_OPTIONS if filed else Verb.EXTRAS, action.id)),
        ui.button("past", ui.press(Verb.PAST, game.play.sheet(action.seat).id)),
        ui.button("later", step) if len(game.play.at_stage(action.stage)) > 1 else None,
    ]


def digest_line(ui: ScreenContext, game: Game, action: Action) -> Markup | None:
    return ui.t("bound-for-digest") if bound_for_digest(ui.rules, game, action) else None


@routes.verb(Verb.RULING_OPTIONS, Who.GM)
async def show_ruling_options(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui, action = ctx.ui(game), game.play.action(press.subject, Stage.FILED)
    screens, reasons = ui.rule_set.actions, ui.button("reasons", ui.press(Verb.REASONS, action.id))
    rows: list[Row] = [
        [reasons if game.has_rulings else None, ui.button("question", ui.press(Verb.QUESTION, action.id))],
        *screens.ruling_options(ui, game, action),
        [character_notes_button(ui, game, action.seat), drop_button(ui, game, action)],
        [ui.button("to-card", ui.press(Verb.CARD, action.id), "primary"), ui.button("list", ui.press(Verb.RULINGS))],
    ]
    terms = screens.ruling(ui, game, action).terms
    await ctx.show(ui.card(*terms, *foot(ui, game, action, ui.t("rarer")), rows=rows))


@routes.verb(Verb.EXTRAS, Who.GM)
async def show_extras(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui, action = ctx.ui(game), game.play.action(press.subject, Stage.ROLLED)
    screens, detach = ui.rule_set.actions, ui.button("detach", ui.press(Verb.DETACH, action.id))
    public = ui.button("public-result", ui.press(Verb.PUBLIC_RESULT, action.id))
    back = ui.button("to-result", ui.press(Verb.RESULT, action.id), "primary")
    rows: list[Row] = [
        [ui.button("change", ui.press(Verb.CHANGE, f"a{action.id}")), detach if action.attached else None],
        *screens.extras(ui, game, action),
        [public if screens.may_publish(action) else None, character_notes_button(ui, game, action.seat)],
        [back, ui.button("list", ui.press(Verb.RESULTS))],
    ]
    lines = screens.result_lines(ui, game, action)
    await ctx.show(ui.card(*lines, *foot(ui, game, action, ui.t("extras")), rows=rows))


@routes.tell_gm(ActionHandedBack)
def handed_back(ui: ScreenContext, game: Game, event: ActionHandedBack) -> Iterator[Notice]:
    if action := game.play.actions.get(event.action):
        key = "handed-back-absent" if event.by_default and game.seats[action.seat].away else "handed-back"
        note = ui.t(key, name=game.name_of(action.seat), silent=event.by_default)
        yield Notice(ruling_card(ui, game, action).led_by(note))
