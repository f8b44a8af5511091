"""The letters that wait for the GM: each one's card, their place on the desk, and their list."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import Outdated
from rules.core.features.letters import JudgeLetter, LetterHeld, LetterJudged, in_play
from rules.core.state import Game
from rules.core.state.letter import Letter
from tgbot.text.screen import EXCERPT, GAP, Block, Button, Quote, Row
from tgbot.ui import Notice, Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, retire
from tgbot.ui.buttons import final
from tgbot.ui.screens import DeskPart

routes = Routes()

_PASS, _TURN_DOWN = "pass", "no"


@routes.desk_part(10)
def on_desk(ui: ScreenContext, game: Game) -> DeskPart:
    """However many wait, the desk shows only the oldest."""
    if not (letter := next(iter(game.held_letters.values()), None)):
        return DeskPart()
    every = ui.button(Verb.HELD_LETTERS, count=len(game.held_letters))
    excerpt = Quote(letter.text, _heading(ui, letter), excerpt=EXCERPT)
    return DeskPart([excerpt], [_choices(ui, game, letter, Verb.HOME), [every]])


@routes.verb(Verb.HELD_LETTERS, Who.GM)
async def show_held(ctx: UpdateContext, game: Game, press: Press) -> None:
    """One letter to a page, whose number is the value."""
    if not game.held_letters:
        await ctx.go(game, Verb.HOME)
        return
    ui, page = ctx.ui(game), Page(list(game.held_letters.values()), press.value, 1)
    [letter] = page.items
    turner = page.turner(lambda to: ui.press(Verb.HELD_LETTERS, value=to))
    rows: list[Row] = [_choices(ui, game, letter, Verb.HELD_LETTERS), turner, [ui.button(Verb.HOME)]]
    await ctx.show(ui.card(*_in_full(ui, game, letter), rows=rows))


@routes.verb(Verb.JUDGE_LETTER, Who.GM)
async def judge(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The version is the verb of the screen to go back to. A letter's own card has none."""
    if not (letter := game.held_letters.get(press.subject)):
        raise Outdated
    passed = press.value == _PASS
    game = await ctx.play(game, JudgeLetter(letter.id, passed))
    done = ctx.t("mail-judged", passed=passed, sender=letter.sender.name, recipient=letter.names)
    if press.version in (Verb.HOME, Verb.HELD_LETTERS):
        ctx.notes.append(done)
        await ctx.go(game, Verb(press.version))
    else:
        await ctx.say(ctx.ui(game).card(done))


@routes.tell_gm(LetterHeld)
def held(ui: ScreenContext, game: Game, event: LetterHeld) -> Iterator[Notice]:
    letter = event.letter
    yield Notice(ui.card(*_in_full(ui, game, letter), rows=[_choices(ui, game, letter)]), _card_name(letter))


@routes.tell_gm(LetterJudged)
def judged(ui: ScreenContext, game: Game, event: LetterJudged) -> Iterator[Notice]:
    yield retire(_card_name(event.letter))


def _in_full(ui: ScreenContext, game: Game, letter: Letter) -> list[Block]:
    gone = None if in_play(game, letter.recipients) else ui.t("refusal-mail-undeliverable", name=letter.names)
    return [_heading(ui, letter), GAP, Quote(letter.text), gone]


def _heading(ui: ScreenContext, letter: Letter) -> Markup:
    return ui.t("mail-waits", sender=letter.sender.name, recipient=letter.names)


def _choices(ui: ScreenContext, game: Game, letter: Letter, back_to: str = "") -> list[Button | None]:
    hand_on = ui.button("pass-mail", ui.press(Verb.JUDGE_LETTER, letter.id, back_to, _PASS), "success")
    turn_down = final(ui.button("turn-down-mail", ui.press(Verb.JUDGE_LETTER, letter.id, back_to, _TURN_DOWN)))
    return [hand_on if in_play(game, letter.recipients) else None, turn_down]


def _card_name(letter: Letter) -> str:
    return f"mail:{letter.id}"
