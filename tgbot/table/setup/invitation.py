"""The invitation: pinned in the group, and as a link that the GM can pass on."""

from collections.abc import Iterator

from rules.core.basics import ProseId
from rules.core.features.premise import PremiseChanged
from rules.core.running.founding import GameCreated, LanguageChanged
from rules.core.state import Game
from states.queues.outbox import Mode
from tgbot.table.widgets.status import pinned_status
from tgbot.text.screen import GAP, Block, Quote, Screen
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who, retire

routes = Routes()

PREMISE_IN_INVITATION = 2000
"""Characters. The invitation has to stay one message, to be changed in place."""


@routes.verb(Verb.SHARE, Who.GM)
async def share(ctx: UpdateContext, game: Game, _: Press) -> None:
    """The link has a message of its own, in the game's language, to be forwarded as it is."""
    public = ctx.config.ui(game, game.language, ctx.unit.now)
    rules = public.t(f"rules-{game.rules}")
    await ctx.say(Screen([public.t("share-link", title=game.title, rules=rules, url=public.link("join")["url"])]))
    ctx.notes.append(ctx.t("share-hint"))
    await ctx.go(game, Verb.HOME)


@routes.tell_group(GameCreated)
def invite(ui: ScreenContext, _: GameCreated) -> Iterator[Notice]:
    yield _invitation(ui, None)


@routes.tell_group(PremiseChanged)
def premise_changed(ui: ScreenContext, event: PremiseChanged) -> Iterator[Notice]:
    yield _invitation(ui, event.text)


@routes.tell_group(LanguageChanged)
def language_changed(ui: ScreenContext, event: LanguageChanged) -> Iterator[Notice]:
    yield from pinned_messages(ui, event.premise)


def pinned_messages(ui: ScreenContext, premise: ProseId | None) -> Iterator[Notice]:
    """Each is edited in place, posted if it is gone, and pinned if it is not yet."""
    yield _invitation(ui, premise)
    if ui.table.turn:
        yield pinned_status(ui)


def close_invitation(ui: ScreenContext) -> Notice:
    return retire(f"invitation:{ui.table.id}")


def _invitation(ui: ScreenContext, premise: ProseId | None) -> Notice:
    """It is good for the whole game, so it names no turn."""
    blocks: list[Block] = [
        ui.t("heading", title=ui.table.title, turn=0),
        ui.t("game-created", rules=ui.t(f"rules-{ui.table.rules}")),
        GAP,
        Quote(premise, ui.t("label-premise"), opening=PREMISE_IN_INVITATION),
    ]
    screen = Screen(blocks, [[ui.link("join")], [ui.link("gm-desk")]], ui.table.id)
    return Notice(screen, f"invitation:{ui.table.id}", Mode.EDIT, pin=True)
