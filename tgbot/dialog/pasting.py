"""A whole form pasted at a dialog's first prompt."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from states.prose import Part, Prose

if TYPE_CHECKING:
    from tgbot.dialog.conversation import Conversation

_SPLIT_FROM = 2000
"""A client that splits a paste leaves no part but the last shorter than this."""
_SPLIT_WITHIN = timedelta(seconds=5)


def take_paste(conversation: Conversation, part: Part, sent: datetime) -> bool:
    """Returns whether the message was a form, or the rest of one."""
    record = conversation.record
    if record.paste_continues_until and sent <= record.paste_continues_until:
        pasted = record.paste.with_part(part)
    elif record.step == conversation.steps[0].key:
        pasted = Prose().with_part(part)
    else:
        return False
    if (answered := conversation.dialog.paste(conversation.scene, pasted, conversation.visit.notes)) is None:
        return False
    record.answered, record.paste, record.touched, record.refused = answered, pasted, True, None
    record.paste_continues_until = sent + _SPLIT_WITHIN if len(part.body.text) >= _SPLIT_FROM else None
    return True


def edit_paste(conversation: Conversation, part: Part) -> bool:
    """Only the fields that the edit changed are taken, so whatever was answered since the paste stays."""
    dialog, scene, record = conversation.dialog, conversation.scene, conversation.record
    before, after = (replace(scene, draft=dialog.draft_type()) for _ in range(2))
    pasted, once = record.paste.with_part(part), dialog.paste(before, record.paste, []) or []
    if (now := dialog.paste(after, pasted, conversation.visit.notes)) is None:
        return False
    for field in dialog.draft_type.model_fields:
        if (value := getattr(after.draft, field)) != getattr(before.draft, field):
            kept = getattr(scene.draft, field)
            setattr(scene.draft, field, kept | value if isinstance(value, dict) else value)
    record.answered = list(dict.fromkeys([*now, *(key for key in record.answered if key not in once)]))
    record.paste = pasted
    return True
