"""What every rule set's result dialog has in common, and the changes attached to a result."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from markupsafe import Markup

from rules.core.basics import Model, Refusal, UserId
from rules.core.basics.model import TextKind
from rules.core.sheets.changes import Attach, ChangeSkipped
from rules.core.state import Action, Game, Stage
from rules.core.state.texts import texts_in
from rules.core.turn.batch import drafted_results
from states.stored.prose import Prose
from tgbot.dialog import Dialog, DialogContext, ProseStore
from tgbot.table.turn.cards import card_row, foot
from tgbot.text.screen import Block, Button, Quote
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()

D = TypeVar("D", bound=Model)
G = TypeVar("G", bound=Game)
A = TypeVar("A", bound=Action)


class ResultDialog(Dialog[D, tuple[G, A]]):
    """Its subject is the action. When it is sent, the next result opens."""

    name = Verb.RESULT
    who = Who.GM

    @abstractmethod
    async def draft_of(self, result: Any, texts: ProseStore) -> D:
        """A result that was written before, as a draft to change."""

    def view(self, game: Any, user: UserId, subject: str) -> tuple[G, A]:
        return game, game.play.action(subject, Stage.ROLLED)

    async def load_draft(self, view: tuple[G, A], texts: ProseStore) -> D | None:
        result = view[1].result or view[1].shelved_result
        return await self.draft_of(result, texts) if result else None

    def typed(self, dlg: DialogContext[D, tuple[G, A]]) -> list[Prose]:
        return [value for _, value in dlg.draft if isinstance(value, Prose)]

    def sent_subjects(self, game: Game, user: UserId) -> Iterable[str]:
        return [action.id for action in drafted_results(game)]

    def title(self, dlg: DialogContext[D, tuple[G, A]]) -> Markup:
        game, action = dlg.view
        return dlg.ui.t("result", card=f"{action.batch_number}. {game.name_of(action.seat)}")

    def foot(self, dlg: DialogContext[D, tuple[G, A]], asked: Markup) -> list[Block]:
        return foot(dlg.ui, *dlg.view, asked)

    def ways_out(self, dlg: DialogContext[D, tuple[G, A]], *own: Button | None) -> list[Button | None]:
        return [*card_row(dlg.ui, *dlg.view), *own]

    async def after(self, ctx: UpdateContext, game: Game, dlg: DialogContext[D, tuple[G, A]]) -> None:
        await ctx.go(game, Verb.NEXT_RESULT, dlg.subject)


@routes.verb(Verb.DETACH, Who.GM)
async def detach(ctx: UpdateContext, game: Game, press: Press) -> None:
    await ctx.go(await ctx.play(game, Attach(press.subject, [])), Verb.EXTRAS, press.subject)


@routes.tell_gm(ChangeSkipped)
def change_skipped(ui: ScreenContext, game: Game, event: ChangeSkipped) -> Iterator[Notice]:
    cause = ui.t.refusal(Refusal(event.cause.code, **event.cause.details))
    texts = (Quote(each.text, folded=True) for each in texts_in(event.change) if each.kind is TextKind.PROSE)
    yield Notice(ui.card(ui.t("change-skipped"), ui.rule_set.changes.line(ui, game, event.change), cause, *texts))
