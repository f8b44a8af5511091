"""The GM writes, changes and removes the premise and the house rules."""

from abc import abstractmethod
from collections.abc import Iterator

from rules.core.basics import Outdated, ProseId, Refusal, UserId
from rules.core.features.premise import SetHouseRules, SetPremise
from rules.core.kernel import Command
from rules.core.state import Game, Phase
from states.fsm.shared import NoteDraft, NoteStates
from tgbot.dialog import Conversation, Dialog, DialogContext, ProseStore, SaveProse, Step, Write
from tgbot.dialog.handlers import set_aside
from tgbot.table.setup.invitation import PREMISE_IN_INVITATION
from tgbot.text.screen import GAP, Block, Quote, Row
from tgbot.ui import Press, Routes, UpdateContext, Verb, Who

routes = Routes()

TextContext = DialogContext[NoteDraft, ProseId | None]


class _GameTextDialog(Dialog[NoteDraft, ProseId | None]):
    """Its view is the text as it now stands. A button whose version is that text removes it."""

    who = Who.GM
    states = NoteStates
    draft_type = NoteDraft
    send_button = "publish"
    returns_to = Verb.SETTINGS

    @abstractmethod
    def setting(self, text: ProseId | None) -> Command: ...

    async def load_draft(self, view: ProseId | None, texts: ProseStore) -> NoteDraft | None:
        return NoteDraft(text=await texts.get(view)) if view else None

    def steps(self, dlg: TextContext) -> Iterator[Step]:
        yield Write(NoteStates.text)

    def preview(self, dlg: TextContext) -> list[Block]:
        return [Quote(dlg.draft.text), GAP, dlg.ui.t(f"{self.name}.seen")]

    def preview_rows(self, dlg: TextContext) -> list[Row]:
        return [[dlg.ui.button("remove", dlg.ui.press(self.name, version=dlg.view))]] if dlg.view else []

    def command(self, dlg: TextContext, save: SaveProse) -> Command:
        return self.setting(save(dlg.draft.text))

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        if game.ended:
            raise Refusal("game-over")
        await (self._remove(ctx, game, press.version) if press.version else super().open(ctx, game, press))

    async def _remove(self, ctx: UpdateContext, game: Game, shown: ProseId) -> None:
        """What was written goes back to being a draft."""
        if shown != self.view(game, ctx.user.id, ""):
            raise Outdated
        conversation = await Conversation.begin(ctx, game, self)
        game = await ctx.play(game, self.setting(None))
        await ctx.leave_dialog()
        conversation.save()
        await set_aside(ctx, game, conversation.record, f"{self.name}.removed")
        await self.leave(ctx, game, conversation.dlg)


class PremiseDialog(_GameTextDialog):
    name = Verb.PREMISE

    def view(self, game: Game, user: UserId, subject: str) -> ProseId | None:
        return game.premise

    def setting(self, text: ProseId | None) -> Command:
        return SetPremise(text)

    def preview(self, dlg: TextContext) -> list[Block]:
        cut = dlg.draft.text.photos or len(dlg.draft.text.body.text) > PREMISE_IN_INVITATION
        return [*super().preview(dlg), dlg.ui.t("premise.cut", limit=PREMISE_IN_INVITATION) if cut else None]

    async def leave(self, ctx: UpdateContext, game: Game, dlg: TextContext) -> None:
        await ctx.go(game, Verb.HOME if game.play.turn.phase is Phase.GATHERING else self.returns_to)


class HouseRulesDialog(_GameTextDialog):
    name = Verb.HOUSE_RULES

    def view(self, game: Game, user: UserId, subject: str) -> ProseId | None:
        return game.house_rules

    def setting(self, text: ProseId | None) -> Command:
        return SetHouseRules(text)


routes.dialog(PremiseDialog())
routes.dialog(HouseRulesDialog())
