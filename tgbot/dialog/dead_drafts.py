"""Letting go of drafts that were cancelled, or whose subject is gone."""

from datetime import timedelta

from rules.core.basics import Refusal
from states.stored.people import Draft
from tgbot.dialog.open_draft import can_open
from tgbot.ui import UpdateContext

DEAD_DRAFTS_KEPT = timedelta(days=30)


async def drop_dead_drafts(ctx: UpdateContext) -> None:
    """A draft that can still be sent is kept for good. Any other goes early if its room is needed."""
    full = not ctx.person.has_room_for_a_draft
    for record in sorted(ctx.person.drafts(), key=lambda each: each.saved or ctx.unit.now):
        if not record.saved:
            ctx.person.save_draft(record.model_copy(update={"saved": ctx.unit.now}))
            continue
        is_due = ctx.unit.now - record.saved > DEAD_DRAFTS_KEPT or (full and not ctx.person.has_room_for_a_draft)
        if is_due and (record.cancelled or not await _still_opens(ctx, record)):
            ctx.person.drop_draft(record)


async def _still_opens(ctx: UpdateContext, record: Draft) -> bool:
    try:
        game = await ctx.unit.game(record.game)
        return can_open(ctx.routes(game), game, ctx.user.id, record.dialog, record.subject)
    except Refusal:
        return False
