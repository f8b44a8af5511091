"""Words outside any action, and what is published to the group."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from rules.core.basics import Outdated, ProseId, SeatId, UserId
from rules.core.features.talk import Announce, Announced, AskGm, GmAsked, NoteSent, SendNote, check_asker
from rules.core.kernel import Command
from rules.core.reports.reading import Viewer
from rules.core.state import Action, Game, Kind, Stage
from rules.core.state.action import Aside
from rules.core.turn.publishing import Digest, DraftPublicResult, Published
from states.fsm.shared import NoteDraft, NoteStates, PublicResultDraft, PublicResultStates
from states.stored.chronicle import Chronicle
from states.stored.prose import Prose
from tgbot.dialog import Ask, Dialog, DialogContext, Option, ProseStore, SaveProse, Step, Write
from tgbot.parsing.results.blocks import TEXT
from tgbot.parsing.results.results import Written, read_announcement
from tgbot.text.screen import EXCERPT, GAP, Block, Quote
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()
routes.command("ask", Verb.ASK, takes_text=True, menu=11)
routes.menu(10, Verb.ASK, Who.PLAYER, "ask-short")
routes.command("announce", Verb.ANNOUNCE, takes_text=True)
routes.menu(13, Verb.ANNOUNCE, Who.GM, "announce-short")

_ID_IN_BUTTON = 6

NoteContext = DialogContext[NoteDraft, str]


class _NoteDialog(Dialog[NoteDraft, str]):
    """A dialog for one piece of prose. Its view is the name of the character that it is to or about."""

    who = Who.GM
    states = NoteStates
    draft_type = NoteDraft
    seen: str

    def view(self, game: Game, user: UserId, subject: str) -> str:
        return ""

    def title(self, dlg: NoteContext) -> Markup:
        return dlg.ui.t(self.wording, name=dlg.view)

    def steps(self, dlg: NoteContext) -> Iterator[Step]:
        yield Write(NoteStates.text)

    def preview(self, dlg: NoteContext) -> list[Block]:
        return [Quote(dlg.draft.text), GAP, dlg.ui.t(self.seen, name=dlg.view)]


class AskDialog(_NoteDialog):
    name, who, seen = Verb.ASK, Who.PLAYER, "seen-by-gm"

    def command(self, dlg: NoteContext, save: SaveProse) -> Command:
        return AskGm(save(dlg.draft.text))


class NoteToPlayerDialog(_NoteDialog):
    """Its subject is a seat. For an answer, dots add who asked and, from a card, the question's turn and id."""

    name, seen = Verb.NOTE_TO_PLAYER, "seen-by-player"

    def view(self, game: Game, user: UserId, subject: str) -> str:
        seat, _ = _addressee(subject)
        if seat not in game.seats or game.seats[seat].left:
            raise Outdated
        return game.name_of(seat)

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        check_asker(game, *_addressee(press.subject))
        await super().open(ctx, game, press)

    async def before_sending(self, ctx: UpdateContext, game: Game, dlg: NoteContext) -> None:
        if asker := _addressee(dlg.subject)[1]:
            turn, start = dlg.subject.split(".")[2:] or ("", "")
            dlg.draft.question = await question_of(ctx, game, asker, int(turn) if turn else None, start)

    def command(self, dlg: NoteContext, save: SaveProse) -> Command:
        seat, asker = _addressee(dlg.subject)
        return SendNote(seat, save(dlg.draft.text), asker, dlg.draft.question)


def _addressee(subject: str) -> tuple[SeatId, UserId | None]:
    seat, *rest = subject.split(".")
    return int(seat), int(rest[0]) if rest else None


AnnounceContext = DialogContext[NoteDraft, Game]


class AnnounceDialog(Dialog[NoteDraft, Game]):
    name = Verb.ANNOUNCE
    who = Who.GM
    states = NoteStates
    draft_type = NoteDraft
    send_button = "publish"
    makes_changes = False

    def view(self, game: Game, user: UserId, subject: str) -> Game:
        return game

    def steps(self, dlg: AnnounceContext) -> Iterator[Step]:
        yield Write(NoteStates.text)

    def preview(self, dlg: AnnounceContext) -> list[Block]:
        t, post = dlg.ui.t, self._read(dlg)
        asides = (Quote(words, t("aside-for", name=dlg.view.name_of(seat))) for seat, words in post.asides.items())
        return [Quote(post[TEXT]), GAP, t("seen-by-group") if post[TEXT] else None, GAP, *asides]

    def command(self, dlg: AnnounceContext, save: SaveProse) -> Command:
        post = self._read(dlg)
        asides = [Aside(seat=seat, text=save(words)) for seat, words in post.asides.items()]
        return Announce(save(post[TEXT]) if post[TEXT] else None, asides)

    def typed(self, dlg: AnnounceContext) -> list[Prose]:
        return [dlg.draft.text]

    def _read(self, dlg: AnnounceContext) -> Written:
        return read_announcement(dlg.ui.rule_set.books(dlg.view), dlg.draft.text)


PublicContext = DialogContext[PublicResultDraft, tuple[str, Action]]


class PublicResultDialog(Dialog[PublicResultDraft, tuple[str, Action]]):
    name = Verb.PUBLIC_RESULT
    wording = "public-result"
    who = Who.GM
    states = PublicResultStates
    draft_type = PublicResultDraft
    send_button = "save"
    returns_to = Verb.EXTRAS

    def view(self, game: Game, user: UserId, subject: str) -> tuple[str, Action]:
        action = game.play.action(subject, Stage.ROLLED)
        return game.name_of(action.seat), action

    async def load_draft(self, view: tuple[str, Action], texts: ProseStore) -> PublicResultDraft | None:
        text, unsigned = view[1].public_result, bool(view[1].unsigned_as)
        return PublicResultDraft(text=await texts.get(text), unsigned=unsigned) if text else None

    def sent_subjects(self, game: Game, user: UserId) -> Iterable[str]:
        return [action.id for action in game.play.at_stage(Stage.ROLLED) if action.public_result]

    def steps(self, dlg: PublicContext) -> Iterator[Step]:
        yield Write(PublicResultStates.text, optional=True)
        choices = [Option(dlg.ui.t.plain(f"public-result-unsigned.{key}"), key == "yes") for key in ("yes", "no")]
        yield Ask(PublicResultStates.unsigned, None, choices, extra=True)

    def preview(self, dlg: PublicContext) -> list[Block]:
        t = dlg.ui.t
        if dlg.draft.unsigned:
            return [Quote(dlg.draft.text), GAP, t("seen-by-group"), t("public-result-unsigned.note")]
        return [t("published-by", name=dlg.view[0]), Quote(dlg.draft.text), GAP, t("seen-by-group")]

    def command(self, dlg: PublicContext, save: SaveProse) -> Command:
        return DraftPublicResult(dlg.subject, save(dlg.draft.text) if dlg.draft.text else None, dlg.draft.unsigned)


for _dialog in (AskDialog(), NoteToPlayerDialog(), AnnounceDialog(), PublicResultDialog()):
    routes.dialog(_dialog)


@routes.tell_gm(GmAsked)
def asked(ui: ScreenContext, game: Game, event: GmAsked) -> Iterator[Notice]:
    [seat] = event.audience.seats
    subject = f"{seat}.{game.seats[seat].user}.{event.turn}.{event.text[:_ID_IN_BUTTON]}"
    answer = ui.button("answer", ui.press(Verb.NOTE_TO_PLAYER, subject))
    yield Notice(ui.card(ui.t("asked-by", name=game.name_of(seat)), Quote(event.text), rows=[[answer]]))


@routes.tell_player(NoteSent)
def note_sent(ui: ScreenContext, event: NoteSent) -> Iterator[Notice]:
    question, reply = Quote(event.question, ui.t("label-question"), excerpt=EXCERPT), ui.press(Verb.ASK)
    yield Notice(ui.card(ui.t("from-the-gm"), question, GAP, Quote(event.text), rows=[[ui.button("answer", reply)]]))


@routes.tell_group(Announced)
def announced(ui: ScreenContext, event: Announced) -> Iterator[Notice]:
    yield Notice(ui.card(GAP, Quote(event.text)))


@routes.tell_group(Published)
@routes.tell_group(Digest)
def published(ui: ScreenContext, event: Published | Digest) -> Iterator[Notice]:
    t, digest = ui.t, isinstance(event, Digest)
    lines: list[Block] = [t("digest", turn=event.turn) if digest else None]
    for entry in event.entries:
        lines += [GAP, t("published-by", name=entry.name) if entry.name else None]
        lines += [Quote(entry.goal), Quote(entry.description, folded=digest)]
        lines += [
            t(f"public-{entry.roll.code}", **entry.roll.details) if entry.roll else None,
            Quote(entry.result, folded=digest),
        ]
    yield Notice(ui.card(*lines))


async def seats_asking(ctx: UpdateContext, game: Game) -> set[SeatId]:
    """Who has asked lately, unanswered. A question is its asker's, so it does not pass with the seat."""
    turn, asking = game.play.turn.number, set[UserId]()
    chronicle = Chronicle(ctx.unit.db, game.id, turn, Viewer.of(game, ctx.user.id))
    for number in range(max(turn - 1, 0), turn + 1):
        for record in await chronicle.turn(number):
            if record.kind is Kind.QUESTION:
                asking.update(record.readers.users)
            elif record.kind is Kind.LETTER:
                asking.difference_update(record.readers.users)
    return {seat.id for seat in game.seats.values() if seat.user in asking}


async def question_of(ctx: UpdateContext, game: Game, asker: UserId, turn: int | None, start: str) -> ProseId | None:
    """The asker's last question of that turn whose id has this start. With no turn, of this turn and the last."""
    now = game.play.turn.number
    chronicle = Chronicle(ctx.unit.db, game.id, now, Viewer.of(game, ctx.user.id))
    asked = [
        text
        for number in (range(max(now - 1, 0), now + 1) if turn is None else [turn])
        for record in await chronicle.turn(number)
        if record.kind is Kind.QUESTION and asker in record.readers.users
        for text in record.texts
    ]
    return next((text for text in reversed(asked) if text.startswith(start)), None)
