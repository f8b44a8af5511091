"""`/roll`: in the group it rolls in the open, and in private for the roller and the GM."""

from collections.abc import Iterator

from rules.core.basics import Refusal, UserId
from rules.core.features.free_rolls import DiceRolled, RollFreely, known_figures
from rules.core.kernel import Command
from rules.core.state import Game, Place
from states.fsm.shared import DiceDraft, DiceStates, TypedRoll
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.dialog.aside import ASIDE
from tgbot.parsing.common.secrecy import asks_for_secrecy
from tgbot.parsing.rules.dice import read_roll
from tgbot.table.widgets.group_chat import reply
from tgbot.text.markup import folded
from tgbot.text.screen import Block, Quote
from tgbot.ui import Notice, Routes, ScreenContext, UpdateContext, Verb, Who, retire

routes = Routes()
routes.command("roll", Verb.ROLL, takes_text=True, menu=24, group_menu=4)
routes.menu(14, Verb.ROLL, Who.MEMBER)
routes.command("r", Verb.ROLL, takes_text=True)

DiceContext = DialogContext[DiceDraft, list[str]]


class DiceDialog(Dialog[DiceDraft, list[str]]):
    """Its view is the names of the figures that the roller may use."""

    name = Verb.ROLL
    who = Who.MEMBER
    states = DiceStates
    draft_type = DiceDraft
    is_aside = True

    def view(self, game: Game, user: UserId, subject: str) -> list[str]:
        return list(known_figures(game, user))

    def steps(self, dlg: DiceContext) -> Iterator[Step]:
        usual = [Option(text, TypedRoll(formula=text), text) for text in ("d100", "d20", "d6", "2d4-5")]
        yield Ask(DiceStates.dice, lambda part: read_roll(part.body, dlg.view, dlg.ui.t.language), usual, 4)

    def command(self, dlg: DiceContext, save: SaveProse) -> Command:
        typed = dlg.draft.dice
        return RollFreely(typed.formula, typed.times, save(typed.comment) if typed.comment else None)

    async def after(self, ctx: UpdateContext, game: Game, dlg: DiceContext) -> None:
        await ctx.post(retire(ASIDE))


routes.dialog(DiceDialog())


async def roll_in_group(ctx: UpdateContext, game: Game, place: Place) -> None:
    """A roll is an event, so it goes out as the game's post, which the flood rule never drops."""
    ui, words = ctx.config.ui(game, game.language, ctx.unit.now), ctx.argument.take()
    if ctx.user.is_bot:  # Telegram puts a bot in the place of an anonymous admin or a channel.
        await reply(ctx, place, Notice(ui.card(ui.t("roll-anonymous"))))
    elif not Who.MEMBER.includes(game, ctx.user.id):
        await reply(ctx, place, Notice(ui.card(ui.t("roll-bystander"), rows=[[ui.link("join")]])))
    elif not words:
        await reply(ctx, place, Notice(ui.card(ui.t("roll-how"))))
    else:
        try:
            typed = read_roll(words.body, known_figures(game, ctx.user.id), game.language)
            if typed.comment and asks_for_secrecy(typed.comment.words):
                raise Refusal("roll-meant-hidden")
            comment = ctx.unit.save_prose(game.id, typed.comment) if typed.comment else None
            await ctx.play(game, RollFreely(typed.formula, typed.times, comment, True, ctx.user.full_name))
        except Refusal as refusal:
            await reply(ctx, place, Notice(ui.card(ui.t.refusal(refusal))))
        else:
            if place != game.place:
                await reply(ctx, place, Notice(ui.card(ui.t("roll-elsewhere"))))


@routes.tell_group(DiceRolled)
def rolled_in_the_open(ui: ScreenContext, event: DiceRolled) -> Iterator[Notice]:
    yield _card(ui, event, ui.t("rolls-by" if event.seat else "rolls-by.gm", name=event.name, formula=event.formula))


@routes.tell_player(DiceRolled)
def rolled_for_player(ui: ScreenContext, event: DiceRolled) -> Iterator[Notice]:
    if not event.audience.group:
        yield _card(ui, event, ui.t("rolls-by.you", formula=event.formula))


@routes.tell_gm(DiceRolled)
def rolled_for_gm(ui: ScreenContext, _: Game, event: DiceRolled) -> Iterator[Notice]:
    if not event.audience.group:
        key = "rolls-by.privately" if event.seat else "rolls-by.gm-alone"
        yield _card(ui, event, ui.t(key, name=event.name, formula=event.formula))


def _card(ui: ScreenContext, event: DiceRolled, who: Block) -> Notice:
    totals: list[Block] = []
    for each in event.rolls:
        terms = f"{each.formula}: {each.working}" if each.formula else each.working
        totals.append(ui.t("rolled-freely", terms=terms, total=str(each.total)))
        totals.append(ui.t("record-dice-target", target=each.target, met=each.met) if each.target else None)
    proof = [ui.t("roll-proof", id=throw.id, salt=throw.salt) for throw in event.throws]
    proof += [ui.t("chronicle-seed", seed=event.seed)] if event.seed else []
    return Notice(ui.card(who, Quote(event.comment), *totals, folded(proof)))
