"""The GM corrects a name, an ambition or a backstory on an accepted sheet."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import Outdated, UserId
from rules.core.sheets.rewriting import RewriteSheet, SheetRewritten
from rules.core.state import Game, Sheet
from states.fsm.shared import RewriteDraft, RewriteStates
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step, Write
from tgbot.parsing.common.fields import long_field, short_field
from tgbot.text.screen import GAP, Block, Quote, listing
from tgbot.ui import Notice, Routes, ScreenContext, Verb, Who

routes = Routes()

RewriteContext = DialogContext[RewriteDraft, Sheet]


class RewriteDialog(Dialog[RewriteDraft, Sheet]):
    name = Verb.REWRITE
    who = Who.GM
    states = RewriteStates
    draft_type = RewriteDraft
    send_button = "save"
    returns_to = Verb.SHEET

    def view(self, game: Game, user: UserId, subject: str) -> Sheet:
        if not (sheet := game.play.sheets.get(int(subject))):
            raise Outdated
        return sheet

    def title(self, dlg: RewriteContext) -> Markup:
        return dlg.ui.t(self.name, name=dlg.view.name)

    def steps(self, dlg: RewriteContext) -> Iterator[Step]:
        t, sheet, field = dlg.ui.t, dlg.view, dlg.draft.field
        yield Ask(RewriteStates.field, None, [Option(t.plain(f"words.{each}"), each) for each in sheet.words])
        if not (kind := sheet.words.get(field)):
            return
        now = getattr(sheet, field)
        if kind == "short":
            yield Ask(RewriteStates.line, short_field, context=[listing(t("answer-now"), [now])], branch=field)
        elif kind == "long":
            yield Ask(RewriteStates.wish, long_field, context=[Quote(now, t("answer-now"))], branch=field)
        else:
            yield Write(RewriteStates.text, context=[Quote(now, t("answer-now"), folded=True)], branch=field)

    def preview(self, dlg: RewriteContext) -> list[Block]:
        t, draft, kind = dlg.ui.t, dlg.draft, dlg.view.words[dlg.draft.field]
        label = t("rewrite-new", field=t(f"words.{draft.field}"))
        new = listing(label, [draft.line]) if kind == "short" else Quote(draft.prose(kind), label)
        return [new, GAP, t("rewrite-seen")]

    def command(self, dlg: RewriteContext, save: SaveProse) -> RewriteSheet:
        draft, kind = dlg.draft, dlg.view.words[dlg.draft.field]
        return RewriteSheet(int(dlg.subject), draft.field, draft.line if kind == "short" else save(draft.prose(kind)))


routes.dialog(RewriteDialog())


@routes.tell_player(SheetRewritten)
def rewritten(ui: ScreenContext, _: SheetRewritten) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("sheet-rewritten"), rows=[[ui.button(Verb.SHEET)]]))
