"""`/letter`: writing to another character, and what the two players are told."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial, reduce

from markupsafe import Markup

from rules.core.basics import Refusal, Token, UserId, name_key
from rules.core.features.letters import (
    LetterDelivered,
    LetterJudged,
    SendLetter,
    addressee,
    addressees,
    check_may_write,
)
from rules.core.state import Game
from rules.core.state.letter import Letters
from states.fsm.letters import LetterDraft, LetterStates
from states.stored.prose import Part, Prose
from tgbot.dialog import Ask, Conversation, Dialog, DialogContext, Option, SaveProse, Step, Write
from tgbot.text.screen import EXCERPT, GAP, Block, Quote
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()
routes.command("letter", Verb.LETTER, takes_text=True, menu=12)
routes.menu(11, Verb.LETTER, Who.PLAYER, when=lambda game: game.settings.letters != Letters.OFF)


@dataclass(frozen=True)
class LetterView:
    sender: str
    names: dict[Token, str]
    held: bool

    def called(self, part: Part) -> Token | None:
        typed = None if part.photo else name_key(part.body.text)
        return next((character for character, name in self.names.items() if name_key(name) == typed), None)


LetterContext = DialogContext[LetterDraft, LetterView]


class LetterDialog(Dialog[LetterDraft, LetterView]):
    """For an answer, its subject is the character who wrote. A draft outlives its addressee, and can go to another."""

    name = Verb.LETTER
    who = Who.PLAYER
    states = LetterStates
    draft_type = LetterDraft

    def view(self, game: Game, user: UserId, subject: str) -> LetterView:
        seat = game.seat_of(user)
        names = {each.id: each.name for each in addressees(game, seat).values()}
        return LetterView(game.name_of(seat), names, game.settings.letters == Letters.HELD)

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        check_may_write(game, seat := game.seat_of(ctx.user.id))
        if press.subject:
            addressee(game, seat, press.subject)
        elif not addressees(game, seat):
            raise Refusal("no-addressees")
        conversation = await Conversation.begin(ctx, game, self, press.subject)
        if not press.subject and ctx.argument and not conversation.dlg.view.called(ctx.argument.part):
            _take_as_text(conversation, ctx.argument.take())
        await conversation.start()

    def prefill(self, dlg: LetterContext) -> None:
        dlg.draft.to = dlg.subject

    def title(self, dlg: LetterContext) -> Markup:
        name = dlg.view.names.get(dlg.draft.to)
        return dlg.ui.t("mail.to", name=name) if name else dlg.ui.t("mail")

    def steps(self, dlg: LetterContext) -> Iterator[Step]:
        options = [Option(name, character) for character, name in dlg.view.names.items()]
        to = Ask(LetterStates.to, partial(_read_name, dlg.view), options, extra=bool(dlg.subject))
        if not dlg.subject:
            yield to
        yield Write(LetterStates.text)
        if dlg.subject and not (dlg.subject == dlg.draft.to and dlg.subject in dlg.view.names):
            yield to

    def preview(self, dlg: LetterContext) -> list[Block]:
        t, view = dlg.ui.t, dlg.view
        name = view.names.get(dlg.draft.to)
        seen = t("mail-seen.held" if view.held else "mail-seen", name=name) if name else t("mail-seen.nobody")
        return [t("mail-signed", name=view.sender), Quote(dlg.draft.text), GAP, seen]

    def command(self, dlg: LetterContext, save: SaveProse) -> SendLetter:
        return SendLetter(dlg.draft.to, save(dlg.draft.text))

    async def after(self, ctx: UpdateContext, game: Game, dlg: LetterContext) -> None:
        ctx.notes.append(ctx.t("mail.held" if dlg.view.held else "mail.done"))
        await ctx.go(game, Verb.HOME)


def _read_name(view: LetterView, part: Part) -> Token:
    """Anything but a name is likely the letter itself, and this refusal keeps it."""
    if not (character := view.called(part)):
        raise Refusal("button-expected")
    return character


def _take_as_text(conversation: Conversation, prose: Prose) -> None:
    """The addressee is asked for even if an earlier draft has one, since these words may be for somebody else."""
    ctx, record, draft = conversation.ctx, conversation.record, conversation.dlg.draft
    draft.to, draft.text = "", reduce(Prose.with_part, prose.parts, draft.text)
    record.step, record.answered, record.touched = "", [], True
    record.exposed |= ctx.argument.exposed


routes.dialog(LetterDialog())


@routes.tell_player(LetterDelivered)
def delivered(ui: ScreenContext, event: LetterDelivered) -> Iterator[Notice]:
    letter = event.letter
    answer = ui.button("answer", ui.press(Verb.LETTER, letter.sender.id))
    yield Notice(ui.card(ui.t("mail-from", name=letter.sender.name), GAP, Quote(letter.text), rows=[[answer]]))


@routes.tell_player(LetterJudged)
def judged(ui: ScreenContext, event: LetterJudged) -> Iterator[Notice]:
    name, text = event.letter.recipient.name, event.letter.text
    if event.passed:
        yield Notice(ui.card(ui.t("mail-passed", name=name), Quote(text, excerpt=EXCERPT)))
    else:
        yield Notice(ui.card(ui.t("mail-turned-down", name=name), Quote(text, folded=True)))
