"""`/letter`: writing to other characters, and what the players are told."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial, reduce

from markupsafe import Markup

from rules.core.basics import Refusal, Token, UserId, name_key
from rules.core.features.letters import (
    LetterDelivered,
    LetterJudged,
    SendLetter,
    addressees,
    check_may_write,
    is_npc,
    members_besides,
)
from rules.core.state import Game
from rules.core.state.letter import Letters, npc_called
from rules.core.state.record import CharacterRef
from rules.registry import RULE_SETS
from states.fsm.letters import LetterDraft, LetterStates
from states.stored.prose import Part, Prose
from tgbot.dialog import Ask, Conversation, Dialog, DialogContext, Option, SaveProse, Step, Write
from tgbot.dialog.steps import Switch
from tgbot.parsing.common.fields import items_of, pick_by_name, short_field
from tgbot.text.screen import EXCERPT, GAP, Block, Quote
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()
routes.command("letter", Verb.LETTER, takes_text=True, menu=12)
routes.menu(11, Verb.LETTER, Who.PLAYER, when=lambda game: game.settings.letters != Letters.OFF)


_LONGEST_NAME, _LONGEST_LIST = 60, 1000
_AND = r"\s(?:и|and)\s"


@dataclass(frozen=True)
class LetterView:
    sender: str
    known: dict[Token, CharacterRef]
    players: set[Token]
    held: bool
    members: list[CharacterRef]
    """The rest of the council that is being answered."""

    def called(self, part: Part) -> str:
        """The ids of the characters that it lists, with commas between them, if it has nothing else."""
        ids, typed = {name_key(each.name): each.id for each in self.known.values()}, part.body.text[:_LONGEST_LIST]
        names = [typed] if name_key(typed) in ids else items_of(re.sub(_AND, ",", typed))
        found = [ids.get(name_key(each), "") for each in names]
        return ",".join(found) if all(found) and not part.photo and typed == part.body.text else ""


LetterContext = DialogContext[LetterDraft, LetterView]


class LetterDialog(Dialog[LetterDraft, LetterView]):
    """For an answer, its subject is the character who wrote. A draft outlives its addressee, and can go to another."""

    name = Verb.LETTER
    wording = "mail"
    who = Who.PLAYER
    states = LetterStates
    draft_type = LetterDraft

    def view(self, game: Game, user: UserId, subject: str) -> LetterView:
        seat, held = game.seat_of(user), game.settings.letters == Letters.HELD
        own, known = game.play.sheets.get(seat), addressees(game, seat)
        met = (c.members for c in game.councils.values() if own and any(each.id == own.id for each in c.members))
        npcs = [*map(npc_called, RULE_SETS[game.rules].sheets.npcs(game)), *(each for c in met for each in c)]
        known |= {each.id: each for each in npcs if not each.seat}
        members = members_besides(game, subject, own.id if own else "") if self.name == Verb.COUNCIL else []
        players = {each.id for each in known.values() if not is_npc(game, each)}
        return LetterView(game.name_of(seat), known, players, held, members)

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        check_may_write(game, game.seat_of(ctx.user.id))
        view = self.view(game, ctx.user.id, press.subject)
        if press.subject and not view.members and press.subject not in view.known:
            raise Refusal("addressee-gone")
        conversation = await Conversation.begin(ctx, game, self, press.subject)
        if not press.subject and ctx.argument and not view.called(ctx.argument.part):
            _take_as_text(conversation, ctx.argument.take())
        await conversation.start()

    def prefill(self, dlg: LetterContext) -> None:
        dlg.draft.to = dlg.subject

    def title(self, dlg: LetterContext) -> Markup:
        to = _readers(dlg)
        return dlg.ui.t("mail.to", name=_names(to)) if to else dlg.ui.t("mail")

    def steps(self, dlg: LetterContext) -> Iterator[Step]:
        t, view, draft = dlg.ui.t, dlg.view, dlg.draft
        options = [Option(each.name, each.id) for each in view.known.values()]
        other = Switch(t.plain("btn-mail-known" if draft.to_npc else "btn-mail-npc"), "to_npc", not draft.to_npc)
        to = Ask(LetterStates.to, partial(_read_name, view), options, extra=bool(dlg.subject))
        if not dlg.subject:
            first = Ask(LetterStates.npc, _read_npc) if draft.to_npc else to
            first.switches = [other]
            yield first
        yield Write(LetterStates.text)
        if dlg.subject and not (dlg.subject == draft.to and dlg.subject in view.known):
            yield to
        yield from _more(dlg)

    def preview(self, dlg: LetterContext) -> list[Block]:
        t, view = dlg.ui.t, dlg.view
        to = dlg.draft.shown = _readers(dlg)
        players = [each for each in to if each.id in view.players]
        npcs = [each for each in to if not each.seat]
        seen = t("mail-seen.held" if view.held and players else "mail-seen", name=_names(to), count=len(to))
        added = to[len(view.members) :] if view.members else []
        return [
            *(t("mail-signed", name=view.sender), Quote(dlg.draft.text), GAP),
            seen if to else t("mail-seen.nobody"),
            t("mail-seen.npc", name=_names(npcs)) if npcs else None,
            t("record-council-added", names=_names(added)) if added else None,
        ]

    def command(self, dlg: LetterContext, save: SaveProse) -> SendLetter:
        return SendLetter(dlg.draft.shown, save(dlg.draft.text), dlg.subject if dlg.view.members else "")

    async def after(self, ctx: UpdateContext, game: Game, dlg: LetterContext) -> None:
        held = dlg.view.held and any(each.id in dlg.view.players for each in dlg.draft.shown)
        ctx.notes.append(ctx.t("mail.held" if held else "mail.done"))
        await ctx.go(game, Verb.HOME)


class CouncilDialog(LetterDialog):
    """An answer to all. Its subject is the council."""

    name = Verb.COUNCIL

    def steps(self, dlg: LetterContext) -> Iterator[Step]:
        yield Write(LetterStates.text, buttons=[dlg.ui.button(Verb.THREAD, dlg.ui.press(Verb.THREAD, dlg.subject))])
        yield from _more(dlg)


def _first_readers(dlg: LetterContext) -> list[CharacterRef]:
    """A typed name that is a character's means that character."""
    view, draft = dlg.view, dlg.draft
    if draft.to_npc and draft.npc:
        namesakes = (each for each in view.known.values() if name_key(each.name) == name_key(draft.npc))
        return [next(namesakes, npc_called(draft.npc))]
    return view.members or [view.known[each] for each in draft.to.split(",") if each in view.known]


def _readers(dlg: LetterContext) -> list[CharacterRef]:
    more = (dlg.view.known[each.id] for each in dlg.draft.more if each.id in dlg.view.known)
    return list({each.id: each for each in (*_first_readers(dlg), *more)}.values())


def _more(dlg: LetterContext) -> Iterator[Step]:
    """Each option is the whole list as that tap leaves it, so one who was added can be taken off again."""
    more, first = dlg.draft.more, {each.id for each in _first_readers(dlg)}
    others = {each: each.name for each in dlg.view.known.values() if each.id not in first}
    chosen = {each.id for each in more}

    def option(who: CharacterRef) -> Option:
        if who.id in chosen:
            return Option(f"✖️ {who.name}", [each for each in more if each.id != who.id], who.id)
        return Option(who.name, [*more, who], who.id)

    def read(part: Part) -> list[CharacterRef]:
        typed = short_field(part)
        whole = next((who for who, name in others.items() if name_key(name) == name_key(typed)), None)
        names = items_of(re.sub(_AND, ",", typed))
        named = [whole] if whole else [pick_by_name(name, others) for name in names]
        if any(named) and (unknown := [name for name, who in zip(names, named, strict=False) if not who]):
            raise Refusal("mail-unknown", name=unknown[0][:_LONGEST_NAME])
        if not any(named):
            raise Refusal("button-expected")
        return [*more, *filter(None, named)]

    if others:
        yield Ask(LetterStates.more, read, list(map(option, others)), extra=True)


def _names(characters: list[CharacterRef]) -> str:
    return ", ".join(each.name for each in characters)


def _read_name(view: LetterView, part: Part) -> Token:
    """Anything but a name is likely the letter itself, and this refusal keeps it."""
    if not (character := view.called(part)):
        raise Refusal("button-expected")
    return character


def _read_npc(part: Part) -> str:
    if part.photo or not 0 < len(name := part.body.text.strip()) <= _LONGEST_NAME or "\n" in name:
        raise Refusal("mail-npc-name", limit=_LONGEST_NAME)
    return name


def _take_as_text(conversation: Conversation, prose: Prose) -> None:
    """The addressee is asked for even if an earlier draft has one, since these words may be for somebody else."""
    ctx, record, draft = conversation.ctx, conversation.record, conversation.dlg.draft
    draft.to, draft.to_npc, draft.more = "", False, []
    draft.text = reduce(Prose.with_part, prose.parts, draft.text)
    record.step, record.answered, record.touched = "", [], True
    record.exposed |= ctx.argument.exposed


routes.dialog(LetterDialog())
routes.dialog(CouncilDialog())


@routes.tell_player(LetterDelivered)
def delivered(ui: ScreenContext, event: LetterDelivered) -> Iterator[Notice]:
    letter = event.letter
    to_all = ui.button(Verb.COUNCIL if letter.others else "answer", ui.press(Verb.COUNCIL, letter.council))
    to_one = ui.button("answer-one" if letter.others else "answer", ui.press(Verb.LETTER, letter.sender.id))
    row = [to_all, to_one if letter.others else None] if letter.council else [to_one]
    yield Notice(ui.card(ui.t("mail-from", name=letter.sender.name), *letter_lines(ui, event), rows=[row]))


def letter_lines(ui: ScreenContext, event: LetterDelivered) -> list[Block]:
    to = ui.t("record-mail", name=event.letter.names) if event.letter.others else None
    added = ui.t("record-council-added", names=event.added) if event.added else None
    return [to, added, GAP, Quote(event.letter.text)]


@routes.tell_player(LetterJudged)
def judged(ui: ScreenContext, event: LetterJudged) -> Iterator[Notice]:
    name, text = event.letter.names, event.letter.text
    if event.passed:
        yield Notice(ui.card(ui.t("mail-passed", name=name), Quote(text, excerpt=EXCERPT)))
    else:
        yield Notice(ui.card(ui.t("mail-turned-down", name=name), Quote(text, folded=True)))
