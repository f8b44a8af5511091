"""A whole form pasted at a dialog's first prompt."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from states.prose import Part, Prose
from tgbot.dialog.steps import Write

if TYPE_CHECKING:
    from tgbot.dialog.conversation import Conversation

_SPLIT_PART = range(2000, 8193)
"""The lengths that a part other than the last can have, when a client splits a paste."""
_SPLIT_WITHIN = timedelta(seconds=5)


def take_paste(conversation: Conversation, part: Part, sent: datetime) -> bool:
    """Returns whether the message was a form, or more of one."""
    record, first = conversation.record, next(conversation.dialog.steps(conversation.scene))
    split = record.paste_continues_until and sent <= record.paste_continues_until
    if record.paste and (split or _adds_to_paste(conversation, part)):
        taken = merge_paste(conversation, part)
    elif record.step == first.key and not record.plain:
        written = first.get(conversation.scene.draft) if isinstance(first, Write) else Prose()
        taken = begin_paste(conversation, written.with_part(part))
    else:
        return False
    if taken:
        record.paste_continues_until = sent + _SPLIT_WITHIN if len(part.body.text) in _SPLIT_PART else None
    return taken


def begin_paste(conversation: Conversation, pasted: Prose) -> bool:
    record = conversation.record
    if (answered := conversation.dialog.paste(conversation.scene, pasted, conversation.visit.notes)) is None:
        return False
    if conversation.dialog.may_be_prose:  # Then it adds to what was answered, where a sheet would replace it.
        answered += [key for key in record.answered if key != conversation.steps[0].key]
    record.answered, record.paste, record.touched, record.refused = answered, pasted, True, None
    return True


def merge_paste(conversation: Conversation, part: Part) -> bool:
    """Takes a new message or an edited one. Only the fields that it changes are taken, so later answers stay."""
    dialog, scene, record = conversation.dialog, conversation.scene, conversation.record
    before, after = (replace(scene, draft=dialog.draft_type()) for _ in range(2))
    pasted, once = record.paste.with_part(part), dialog.paste(before, record.paste, []) or []
    if (now := dialog.paste(after, pasted, conversation.visit.notes)) is None:
        return False
    for field in dialog.draft_type.model_fields:
        if (value := getattr(after.draft, field)) != (was := getattr(before.draft, field)):
            setattr(scene.draft, field, _merged(getattr(scene.draft, field), was, value))
    record.answered = list(dict.fromkeys([*now, *(key for key in record.answered if key not in once)]))
    record.paste, record.refused = pasted, None
    return True


def take_as_prose(conversation: Conversation) -> None:
    """What looked like a form was only prose."""
    record, scene = conversation.record, conversation.scene
    scene.draft = conversation.dialog.draft_type()
    conversation.steps[0].set(scene.draft, record.paste)
    record.paste, record.paste_continues_until, record.answered, record.plain = Prose(), None, [], True


def _merged(kept: Any, was: Any, value: Any) -> Any:
    """A field's new value, with whatever has been added to it since the paste gave it as it `was`."""
    if isinstance(value, Prose) and was and kept.parts[: len(was.parts)] == was.parts:
        return Prose(parts=value.parts + kept.parts[len(was.parts) :])
    return kept | value if isinstance(value, dict) else value


def _adds_to_paste(conversation: Conversation, part: Part) -> bool:
    """The rest of an album, labelled fields sent after the others, or more of the story at the preview."""
    step, dialog = conversation.step, conversation.dialog
    if isinstance(step, Write) or (step and step.key == conversation.steps[0].key):
        return False
    if not step and dialog.may_be_prose and conversation.record.touched:
        return True
    scratch = replace(conversation.scene, draft=dialog.draft_type())
    return not part.body.text or dialog.paste(scratch, Prose(parts=(part,)), []) is not None
