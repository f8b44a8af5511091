"""A kept text becomes the reasons for a ruling, and the GM is back on their card."""

from collections.abc import Iterator
from functools import reduce

from markupsafe import Markup

from rules.core.basics import Refusal, UserId, limits
from rules.core.state import Game, Stage
from rules.core.turn.batch import GiveReasons
from states.fsm.shared import NoteDraft, ReasonStates
from states.stored.prose import Prose
from tgbot.dialog import Ask, Conversation, Dialog, ProseStore, SaveProse, Step, keep
from tgbot.dialog.aside import card_in_hand
from tgbot.dialog.under_card import reasons_use
from tgbot.parsing.common.fields import long_field
from tgbot.table.home.clarifying import Filed, FiledContext
from tgbot.ui import Press, Routes, UpdateContext, Verb, Who

routes = Routes()


class ExplainDialog(Dialog[NoteDraft, Filed]):
    """Its subject is an action, a dot, and the version that the text was written about."""

    name = Verb.EXPLAIN
    wording = "reasons"
    who = Who.GM
    states = ReasonStates
    draft_type = NoteDraft

    def view(self, game: Game, user: UserId, subject: str) -> Filed:
        action = game.play.actions.get(subject.partition(".")[0])
        if not action or action.stage is not Stage.FILED:
            raise Refusal("past-explaining")
        return game.name_of(action.seat), action

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        conversation = await Conversation.begin(ctx, game, self, press.subject)
        if not (text := ctx.argument.take()).parts:
            await conversation.start()
            return
        (name, action), draft = conversation.dlg.view, conversation.dlg.draft
        if (use := reasons_use(action)).subject != press.subject:
            await ctx.go(game, Verb.CARD, action.id)
            ctx.notes.append(ctx.t("explained-changed", name=name))
            await keep(ctx, text, uses=[use], game=game)
            return
        if not text.length:
            raise Refusal("words-expected")
        draft.text = reduce(Prose.with_part, text.parts, draft.text)
        limits.check_length(draft.text.body.text, limits.LONG_FIELD)
        await conversation.send()

    async def load_draft(self, view: Filed, texts: ProseStore) -> NoteDraft | None:
        """Reasons that are there already stay. A co-GM may have typed them, so no message can edit them."""
        earlier = await texts.get(view[1].reasons)
        return NoteDraft(text=Prose.of(earlier.body).with_photos_of(earlier)) if earlier else None

    def title(self, dlg: FiledContext) -> Markup:
        return dlg.ui.t(self.wording, name=dlg.view[0])

    def steps(self, dlg: FiledContext) -> Iterator[Step]:
        yield Ask(ReasonStates.text, long_field, optional=True)

    def command(self, dlg: FiledContext, save: SaveProse) -> GiveReasons:
        return GiveReasons(dlg.view[1].id, save(dlg.draft.text) if dlg.draft.text else None)

    async def after(self, ctx: UpdateContext, game: Game, dlg: FiledContext) -> None:
        name, action = dlg.view
        ctx.notes.append(ctx.t("explained", place=action.batch_number, name=name))
        await self.leave(ctx, game, dlg)

    async def leave(self, ctx: UpdateContext, game: Game, dlg: FiledContext) -> None:
        card = card_in_hand(ctx, game)
        await (ctx.go(game, Verb.CARD, card) if card else ctx.go(game, Verb.NEXT_RULING))


routes.dialog(ExplainDialog())
