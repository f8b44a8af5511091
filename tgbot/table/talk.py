"""Words and dice outside any action, and what is published to the group."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.action import Action, Stage
from rules.core.game import Game
from rules.core.model import UserId
from rules.core.move import Command
from rules.core.publishing import Digest, DraftPublicResult, Published
from rules.core.refusal import Outdated
from rules.core.talk import Announce, Announced, AskGm, GmAsked, NoteSent, RolledFreely, RollFreely, SendNote
from states.fsm.shared import DiceDraft, DiceStates, NoteDraft, NoteStates
from tgbot.dialog.dialog import Dialog, Keep, Scene, Shelf
from tgbot.dialog.steps import Ask, Option, Step, Write
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.turn import folded
from tgbot.text.screen import GAP, Block, Quote
from tgbot.typed.dice import read_dice
from tgbot.visit import Visit

routes = Routes()

NoteScene = Scene[NoteDraft, str]


class _NoteDialog(Dialog[NoteDraft, str]):
    """Its view is the name of whoever it is to or about."""

    who = Who.GM
    states = NoteStates
    draft_type = NoteDraft
    seen: str

    def look(self, game: Game, user: UserId, subject: str) -> str:
        return ""

    def title(self, scene: NoteScene) -> Markup:
        return scene.r.t(self.wording, name=scene.view)

    def steps(self, scene: NoteScene) -> Iterator[Step]:
        yield Write(NoteStates.text)

    def preview(self, scene: NoteScene) -> list[Block]:
        return [Quote(scene.draft.text), GAP, scene.r.t(self.seen, name=scene.view)]


class AskDialog(_NoteDialog):
    name, who, seen = "ask", Who.PLAYER, "seen-by-gm"

    def command(self, scene: NoteScene, keep: Keep) -> Command:
        return AskGm(keep(scene.draft.text))


class LetterDialog(_NoteDialog):
    name, seen = "letter", "seen-by-player"

    def look(self, game: Game, user: UserId, subject: str) -> str:
        if int(subject) not in game.seats or game.seats[int(subject)].left:
            raise Outdated
        return game.name_of(int(subject))

    def command(self, scene: NoteScene, keep: Keep) -> Command:
        return SendNote(int(scene.subject), keep(scene.draft.text))


class AnnounceDialog(_NoteDialog):
    name, seen, send_button = "announce", "seen-by-group", "publish"

    def command(self, scene: NoteScene, keep: Keep) -> Command:
        return Announce(keep(scene.draft.text))


PublicScene = Scene[NoteDraft, tuple[str, Action]]


class PublicResultDialog(Dialog[NoteDraft, tuple[str, Action]]):
    name = "public"
    wording = "public-result"
    who = Who.GM
    states = NoteStates
    draft_type = NoteDraft
    send_button = "save"
    returns_to = "extras"

    def look(self, game: Game, user: UserId, subject: str) -> tuple[str, Action]:
        action = game.play.action(subject, Stage.ROLLED)
        return game.name_of(action.seat), action

    async def recall(self, view: tuple[str, Action], shelf: Shelf) -> NoteDraft | None:
        return NoteDraft(text=await shelf.get(view[1].public_result)) if view[1].public_result else None

    def steps(self, scene: PublicScene) -> Iterator[Step]:
        yield Write(NoteStates.text, optional=True)

    def preview(self, scene: PublicScene) -> list[Block]:
        t = scene.r.t
        return [t("published-by", name=scene.view[0]), Quote(scene.draft.text), GAP, t("seen-by-group")]

    def command(self, scene: PublicScene, keep: Keep) -> Command:
        return DraftPublicResult(scene.subject, keep(scene.draft.text) if scene.draft.text else None)


class DiceDialog(Dialog[DiceDraft, None]):
    name = "dice"
    who = Who.GM
    states = DiceStates
    draft_type = DiceDraft

    def look(self, game: Game, user: UserId, subject: str) -> None:
        return None

    def steps(self, scene: Scene[DiceDraft, None]) -> Iterator[Step]:
        usual = [Option(text, read_dice(text), text) for text in ("d100", "d20", "d6", "2d4-5")]
        yield Ask(DiceStates.dice, lambda part: read_dice(part.body.text), usual, 4)

    def command(self, scene: Scene[DiceDraft, None], keep: Keep) -> Command:
        return RollFreely(*scene.draft.dice)

    async def after(self, visit: Visit, game: Game, scene: Scene[DiceDraft, None]) -> None:
        await visit.close_panel()


for _dialog in (AskDialog(), LetterDialog(), AnnounceDialog(), PublicResultDialog(), DiceDialog()):
    routes.dialog(_dialog)


@routes.tell_gm(GmAsked)
def asked(r: Reader, game: Game, event: GmAsked) -> Iterator[Notice]:
    [seat] = event.audience.seats
    answer = r.button("answer", r.press("letter", seat))
    yield Notice(r.card(r.t("asked-by", name=game.name_of(seat)), Quote(event.text), rows=[[answer]]))


@routes.tell_player(NoteSent)
def note_sent(r: Reader, event: NoteSent) -> Iterator[Notice]:
    yield Notice(r.card(r.t("from-the-gm"), GAP, Quote(event.text), rows=[[r.button("answer", r.press("ask"))]]))


@routes.tell_group(Announced)
def announced(r: Reader, event: Announced) -> Iterator[Notice]:
    yield Notice(r.card(GAP, Quote(event.text)))


@routes.tell_group(Published)
@routes.tell_group(Digest)
def published(r: Reader, event: Published | Digest) -> Iterator[Notice]:
    t, digest = r.t, isinstance(event, Digest)
    lines: list[Block] = [t("digest", turn=event.turn) if digest else None]
    for entry in event.entries:
        lines += [GAP, t("published-by", name=entry.name), Quote(entry.goal), Quote(entry.description, folded=digest)]
        lines += [
            t(f"public-{entry.roll.code}", **entry.roll.details) if entry.roll else None,
            Quote(entry.result, folded=digest),
        ]
    yield Notice(r.card(*lines))


@routes.tell_gm(RolledFreely)
def rolled(r: Reader, _: Game, event: RolledFreely) -> Iterator[Notice]:
    proof = folded([r.t("roll-proof", id=throw.id, salt=throw.salt) for throw in event.throws])
    yield Notice(r.card(free_roll_line(r, event), proof if r.table.turn else None))  # No seed covers turn 0.


def free_roll_line(r: Reader, event: RolledFreely) -> Markup:
    faces = [sign * face for sign, throw in zip(event.signs, event.throws, strict=True) for face in throw.faces]
    terms = " ".join(f"{'−' if n < 0 else '+'} {abs(n)}" for n in (*faces, *filter(None, [event.modifier])))
    return r.t("rolled-freely", terms=terms.removeprefix("+ "), total=sum(faces) + event.modifier)
