"""A user's draft, read together with its dialog and its game."""

from collections.abc import Callable
from typing import Any

from rules.core.game import Game
from rules.core.refusal import Outdated, Refusal
from states.people import Draft
from states.prose import Part
from tgbot.dialog.definition import DialogDefinition
from tgbot.dialog.steps import Ask, Step, Write
from tgbot.dialog.weight import T, parts_in, weighed
from tgbot.ui.update_context import UpdateContext


class OpenDraft:
    def __init__(self, ctx: UpdateContext, game: Game, dialog: DialogDefinition[Any, Any], record: Draft) -> None:
        """Refuses if the user may no longer send the draft, or if its subject is gone."""
        dialog.who.check(game, ctx.user.id)
        if game.ended:
            raise Refusal("game-over")
        self.ctx, self.game, self.dialog, self.record = ctx, game, dialog, record
        seen_by = ctx.user.id, record.subject
        view = ctx.unit.view(game, (dialog.name, *seen_by), lambda: dialog.view(game, *seen_by))
        self.dlg = dialog.context(ctx.ui(game), view, record)

    @property
    def steps(self) -> list[Step]:
        return list(self.dialog.steps(self.dlg))

    @property
    def step(self) -> Step | None:
        """The step that the user is at, or None at the preview."""
        return next((step for step in self.dialog.steps(self.dlg) if step.key == self.record.step), None)

    async def read(self, work: Callable[[], T], *new: Part) -> T:
        """Do work that reads the draft's prose and any `new` message: in a thread, if there is much of it."""
        return await weighed(work, (*new, *self.record.paste.parts, *parts_in(self.dlg.draft)))

    def takes_text(self, step: Step | None) -> bool:
        if not step:
            return self.dialog.writes_at_preview
        return isinstance(step, Write) or (isinstance(step, Ask) and step.read is not None)

    @property
    def prose_step(self) -> Write | None:
        """Where more prose belongs, when the present step is not for it."""
        return next((step for step in self.steps if isinstance(step, Write) and not step.extra), None)


def dialogs_of(ctx: UpdateContext, game: Game) -> list[DialogDefinition[Any, Any]]:
    return [route for route in ctx.routes(game).verbs.values() if isinstance(route, DialogDefinition)]


def dialog_called(ctx: UpdateContext, game: Game, name: str) -> DialogDefinition[Any, Any]:
    if isinstance(route := ctx.routes(game).verbs.get(name), DialogDefinition):
        return route
    for variant in (variant for dialog in dialogs_of(ctx, game) for variant in dialog.variants()):
        if variant.name == name:
            return variant
    raise Outdated
