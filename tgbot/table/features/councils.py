"""Councils as threads, and the GM's answers in an NPC's name."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from rules.core.basics import Outdated, Refusal, UserId
from rules.core.features.letters import AnswerAsNpc, LetterDelivered, in_play, is_npc, members_besides
from rules.core.reports.reading import Viewer
from rules.core.state import Game, Kind, Record
from rules.core.state.letter import Council
from rules.core.state.record import CharacterRef
from states.fsm.letters import LetterDraft, LetterStates
from states.stored.chronicle import Chronicle
from tgbot.dialog import Dialog, DialogContext, SaveProse, Step, Write
from tgbot.table.features.letters import letter_lines
from tgbot.table.widgets.record_lines import worded
from tgbot.text.screen import GAP, Block, Button, Quote, Row
from tgbot.ui import Notice, Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, in_rows

routes = Routes()
routes.menu(19, Verb.THREAD, Who.GM, "threads", when=lambda game: game.councils)

_COUNCILS_ON_A_PAGE, _LETTERS_ON_A_PAGE, _MOST_NPCS = 4, 5, 4


@routes.verb(Verb.THREAD, Who.MEMBER)
async def show_thread(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The value counts pages back from the latest letters. With no subject, the GM's list of councils."""
    ui, viewer = ctx.ui(game), Viewer.of(game, ctx.user.id)
    if not press.subject:
        game.require_gm(ctx.user.id)
        page = Page(list(reversed(game.councils.values())), press.value, _COUNCILS_ON_A_PAGE)
        rows: list[Row] = [[ui.button("council-of", ui.press(Verb.THREAD, e.id), names=_names(e))] for e in page.items]
        rows += [page.turner(lambda to: ui.press(Verb.THREAD, value=to)), [ui.button(Verb.HOME)]]
        await ctx.show(ui.card(ui.t("councils"), rows=rows))
        return
    if not viewer.gm:
        members_besides(game, press.subject, game.play.sheet(game.seat_of(ctx.user.id)).id)
    if not (council := game.councils.get(press.subject)):
        raise Refusal("council-closed")
    back = max(press.number, 0) if press.value else 0
    start, end = back * _LETTERS_ON_A_PAGE, (back + 1) * _LETTERS_ON_A_PAGE
    letters = await _latest(Chronicle(ctx.unit.db, game.id, game.play.turn.number, viewer), council, end + 1)
    lines = [line for each in reversed(letters[start:end]) for line in _letter(ui, each)]
    pages = [
        ui.button("council-earlier", ui.press(Verb.THREAD, council.id, value=back + 1)) if letters[end:] else None,
        ui.button("council-later", ui.press(Verb.THREAD, council.id, value=back - 1)) if back else None,
    ]
    answer = [ui.button(Verb.COUNCIL, ui.press(Verb.COUNCIL, council.id))]
    answers = in_rows(_answers(ui, game, council), 1) if viewer.gm else [answer]
    rows = [pages, *([] if game.ended else answers), [ui.button(Verb.HOME)]]
    await ctx.show(ui.card(ui.t("council", names=_names(council)), *lines, rows=rows))


async def _latest(chronicle: Chronicle, council: Council, count: int) -> list[Record]:
    """Newest first."""
    found: list[Record] = []
    for turn in reversed(council.turns):
        if len(found) < count:
            records = reversed(await chronicle.turn(turn))
            found += (each for each in records if each.kind is Kind.COUNCIL and each.subject == council.id)
    return found


def _letter(ui: ScreenContext, record: Record) -> Iterator[Block]:
    yield from (GAP, ui.t("council-letter", turn=record.turn, name=record.lines[0].details["name"]))
    for line in record.lines[1:]:
        yield Quote(line.text, folded=True) if line.text else worded(ui.t, line) if line.code != "mail" else None


def _names(council: Council) -> str:
    return ", ".join(each.name for each in council.members)


def _answers(ui: ScreenContext, game: Game, council: Council) -> list[Button]:
    npcs = [each for each in in_play(game, council.members) if is_npc(game, each)]
    return [ui.button(Verb.AS_NPC, ui.press(Verb.AS_NPC, f"{council.id}.{e.id}"), name=e.name) for e in npcs]


@routes.tell_gm(LetterDelivered)
def written_to_npc(ui: ScreenContext, game: Game, event: LetterDelivered) -> Iterator[Notice]:
    letter = event.letter
    if not is_npc(game, letter.sender) and any(is_npc(game, each) for each in letter.recipients):
        council = game.councils.get(letter.council)
        rows = in_rows(_answers(ui, game, council)[:_MOST_NPCS], 1) if council else []
        rows += [[ui.button(Verb.THREAD, ui.press(Verb.THREAD, letter.council))]] if council else []
        heading = ui.t("mail-to-npc", sender=letter.sender.name, recipient=letter.names)
        yield Notice(ui.card(heading, *letter_lines(ui, event)[1:], rows=rows))


@dataclass(frozen=True)
class _Voice:
    npc: CharacterRef
    others: list[CharacterRef]


_Context = DialogContext[LetterDraft, _Voice]


class NpcAnswerDialog(Dialog[LetterDraft, _Voice]):
    """Its subject is a council and one of its NPCs."""

    name = Verb.AS_NPC
    who = Who.GM
    states = LetterStates
    draft_type = LetterDraft

    def view(self, game: Game, user: UserId, subject: str) -> _Voice:
        council, _, character = subject.partition(".")
        others = members_besides(game, council, character)
        [npc] = (each for each in in_play(game, game.councils[council].members) if each.id == character)
        if not is_npc(game, npc):
            raise Outdated
        return _Voice(npc, others)

    def title(self, dlg: _Context) -> Markup:
        return dlg.ui.t(self.wording, name=dlg.view.npc.name)

    def steps(self, dlg: _Context) -> Iterator[Step]:
        yield Write(LetterStates.text)

    def preview(self, dlg: _Context) -> list[Block]:
        t, to = dlg.ui.t, dlg.view.others
        dlg.draft.shown = to
        return [Quote(dlg.draft.text), GAP, t("as-npc.seen", name=", ".join(each.name for each in to))]

    def command(self, dlg: _Context, save: SaveProse) -> AnswerAsNpc:
        to, council = dlg.draft.shown or dlg.view.others, dlg.subject.partition(".")[0]
        return AnswerAsNpc(council, dlg.view.npc, to, save(dlg.draft.text), [each.seat for each in to if each.seat])


routes.dialog(NpcAnswerDialog())
