"""A user's draft, read together with its dialog and its game."""

from typing import Any

from rules.core.basics import Outdated, Refusal, UserId, effort
from rules.core.state import Game
from states.stored.people import Draft
from states.stored.prose import Prose
from tgbot.dialog.definition import DialogContext, DialogDefinition
from tgbot.dialog.steps import Ask, Step, Write
from tgbot.ui import Routes, UpdateContext, Verb


class OpenDraft:
    def __init__(self, ctx: UpdateContext, game: Game, dialog: DialogDefinition[Any, Any], record: Draft) -> None:
        """Refuses if the user may no longer send the draft, or if its subject is gone."""
        _check_writer(dialog, game, ctx.user.id)
        self.ctx, self.game, self.dialog, self.record = ctx, game, dialog, record
        seen_by = ctx.user.id, record.subject
        view = ctx.unit.view(game, (dialog.name, *seen_by), lambda: dialog.view(game, *seen_by))
        self.dlg = dialog.context(ctx.ui(game), view, record)
        spend_on(record, self.dlg)

    @property
    def steps(self) -> list[Step]:
        return list(self.dialog.steps(self.dlg))

    @property
    def step(self) -> Step | None:
        """The step that the user is at, or None at the preview."""
        return next((step for step in self.dialog.steps(self.dlg) if step.key == self.record.step), None)

    def takes_text(self, step: Step | None) -> bool:
        if not step:
            return self.dialog.writes_at_preview
        return isinstance(step, Write) or (isinstance(step, Ask) and step.read is not None)

    @property
    def prose_step(self) -> Write | None:
        """Where more prose belongs, when the present step is not for it."""
        return next((step for step in self.steps if isinstance(step, Write) and not step.extra), None)


def spend_on(record: Draft, dlg: DialogContext[Any, Any]) -> None:
    """Its steps read a draft's prose again whenever they are asked."""
    typed = (record.paste, *(each for each in vars(dlg.draft).values() if isinstance(each, Prose)))
    effort.spend(sum(part.effort for prose in typed for part in prose.parts))


def view_for(dialog: DialogDefinition[Any, Any], game: Game, user: UserId, subject: str) -> Any:
    """What a draft would be taken up with, or a refusal. An opening post moves on to whichever turn is next."""
    _check_writer(dialog, game, user)
    return dialog.view(game, user, str(game.next_turn) if dialog.name == Verb.TURN else subject)


def can_open(routes: Routes, game: Game, user: UserId, dialog: str, subject: str) -> bool:
    try:
        view_for(dialog_in(routes, dialog), game, user, subject)
    except Refusal:
        return False
    return True


def dialogs_of(ctx: UpdateContext, game: Game) -> list[DialogDefinition[Any, Any]]:
    return _dialogs(ctx.routes(game))


def dialog_called(ctx: UpdateContext, game: Game, name: str) -> DialogDefinition[Any, Any]:
    return dialog_in(ctx.routes(game), name)


def dialog_in(routes: Routes, name: str) -> DialogDefinition[Any, Any]:
    if isinstance(route := routes.verbs.get(name), DialogDefinition):
        return route
    for variant in (variant for dialog in _dialogs(routes) for variant in dialog.variants()):
        if variant.name == name:
            return variant
    raise Outdated


def _dialogs(routes: Routes) -> list[DialogDefinition[Any, Any]]:
    return [route for route in routes.verbs.values() if isinstance(route, DialogDefinition)]


def _check_writer(dialog: DialogDefinition[Any, Any], game: Game, user: UserId) -> None:
    dialog.who.check(game, user)
    if game.ended:
        raise Refusal("game-over")
