"""Keeping what somebody typed when nothing could take it."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from functools import reduce

from rules.core.basics import Refusal
from rules.core.state import Game
from states.stored import games
from states.stored.people import Draft, Kept, Use
from states.stored.prose import Part, Prose
from tgbot.text.screen import Quote, Screen
from tgbot.ui import UpdateContext, Verb

MOST_KEPT = 5
"""Texts for each user. One more, and the oldest is handed back."""
_MOST_MESSAGES = 200
_CONTINUES_WITHIN = timedelta(hours=6)
_FEW_WORDS = 60
"""Characters. So little is easier to type again than to put away."""


async def keep(
    ctx: UpdateContext, prose: Prose, draft: Draft | None = None, uses: Sequence[Use] = (), game: Game | None = None
) -> None:
    """Store a text, and offer what it could be. With no game to use it in, it is handed back."""
    if game := game or await game_in_hand(ctx):
        kept = await store(ctx, game, prose, draft, uses)
        await ctx.go(game, Verb.KEPT, kept.serial)
    else:
        await hand_back(ctx, prose, "kept-no-game")


async def keep_or_quote(ctx: UpdateContext, prose: Prose, draft: Draft | None = None) -> None:
    """For a text that was turned down. A few words are only quoted in the reply."""
    if prose.length > _FEW_WORDS or prose.photos:
        await keep(ctx, prose, draft)
    else:
        ctx.notes.append(Quote(prose, ctx.t("you-wrote")))


async def store(
    ctx: UpdateContext, game: Game, prose: Prose, draft: Draft | None = None, uses: Sequence[Use] = ()
) -> Kept:
    kept = _continued(ctx, prose)
    if not kept:
        for oldest in ctx.person.kept()[MOST_KEPT - 1 :]:
            ctx.person.drop_kept(oldest)
            await hand_back(ctx, oldest.prose, "kept-too-many")
        kept = Kept(game=game.id, serial=ctx.unit.dice.token(), prose=prose, saved=ctx.unit.now, uses=list(uses))
    kept.saved, kept.exposed = ctx.unit.now, kept.exposed or ctx.argument.exposed
    kept.draft = draft.serial if draft else kept.draft
    ctx.person.save_kept(kept)
    ctx.person.profile.keeping = kept.serial
    return kept


async def hand_back(ctx: UpdateContext, prose: Prose, why: str) -> None:
    await ctx.say(Screen([ctx.t(why, limit=MOST_KEPT), Quote(prose, folded=True)]))


def edit_kept(ctx: UpdateContext, part: Part) -> bool:
    """Returns whether the message is in a kept text."""
    holding = [kept for kept in ctx.person.kept() if kept.prose.has(part.message)]
    for kept in holding:
        kept.prose = kept.prose.with_part(part)
        ctx.person.save_kept(kept)
    return bool(holding)


def _continued(ctx: UpdateContext, prose: Prose) -> Kept | None:
    """The text that was kept just before, with this one added, if there is room."""
    kept = ctx.person.kept_by_serial(ctx.follows.kept)
    if kept and ctx.unit.now - kept.saved <= _CONTINUES_WITHIN and len(kept.prose.parts) < _MOST_MESSAGES:
        with suppress(Refusal):
            kept.prose = reduce(Prose.with_part, prose.parts, kept.prose)
            return kept
    return None


async def game_in_hand(ctx: UpdateContext) -> Game | None:
    roles = await games.roles_of(ctx.unit.db, ctx.user.id)
    live, current = [each for each, role in roles.items() if role is not games.Role.PAST], ctx.person.profile.game
    return await ctx.unit.game(current if current and current in live else live[0]) if live else None
