"""The GM corrects a name, an ambition or a backstory on an accepted sheet."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.game import Game, Sheet
from rules.core.model import UserId
from rules.core.refusal import Outdated
from rules.core.rewriting import RewriteSheet, SheetRewritten
from states.fsm.shared import RewriteDraft, RewriteStates
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Option, Step, Write
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.text.screen import GAP, Block, Quote, listing
from tgbot.typed.fields import long_field, short_field

routes = Routes()

RewriteScene = Scene[RewriteDraft, Sheet]


class RewriteDialog(Dialog[RewriteDraft, Sheet]):
    name = "rewrite"
    who = Who.GM
    states = RewriteStates
    draft_type = RewriteDraft
    send_button = "save"
    returns_to = "sheet"

    def look(self, game: Game, user: UserId, subject: str) -> Sheet:
        if not (sheet := game.play.sheets.get(int(subject))):
            raise Outdated
        return sheet

    def title(self, scene: RewriteScene) -> Markup:
        return scene.r.t(self.name, name=scene.view.name)

    def steps(self, scene: RewriteScene) -> Iterator[Step]:
        t, sheet, field = scene.r.t, scene.view, scene.draft.field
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

    def preview(self, scene: RewriteScene) -> list[Block]:
        t, draft, kind = scene.r.t, scene.draft, scene.view.words[scene.draft.field]
        label = t("rewrite-new", field=t(f"words.{draft.field}"))
        new = listing(label, [draft.line]) if kind == "short" else Quote(draft.prose(kind), label)
        return [new, GAP, t("rewrite-seen")]

    def command(self, scene: RewriteScene, keep: Keep) -> RewriteSheet:
        draft, kind = scene.draft, scene.view.words[scene.draft.field]
        return RewriteSheet(int(scene.subject), draft.field, draft.line if kind == "short" else keep(draft.prose(kind)))


routes.dialog(RewriteDialog())


@routes.tell_player(SheetRewritten)
def rewritten(r: Reader, _: SheetRewritten) -> Iterator[Notice]:
    yield Notice(r.card(r.t("sheet-rewritten"), rows=[[r.button("sheet")]]))
