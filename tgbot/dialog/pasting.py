"""A whole form pasted at a dialog's first prompt."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from rules.core.model import Model
from states.prose import Part, Prose
from tgbot.dialog.steps import Write
from tgbot.text.screen import Block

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
        taken = (not split and _correct(conversation, part)) or merge_paste(conversation, part)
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
    _take_changes(conversation, before.draft, after.draft)
    record.answered = list(dict.fromkeys([*now, *(key for key in record.answered if key not in once)]))
    record.paste, record.refused = pasted, None
    return True


def take_as_prose(conversation: Conversation) -> None:
    """What looked like a form was only prose."""
    record, scene = conversation.record, conversation.scene
    scene.draft = conversation.dialog.draft_type()
    conversation.steps[0].set(scene.draft, record.paste)
    record.paste, record.paste_continues_until, record.answered, record.plain = Prose(), None, [], True


def _correct(conversation: Conversation, part: Part) -> bool:
    """A field sent again replaces a sheet's. Read as more of the paste, it would be part of the backstory."""
    dialog, scene, record = conversation.dialog, conversation.scene, conversation.record
    blank, alone, notes = dialog.draft_type(), replace(scene, draft=dialog.draft_type()), list[Block]()
    if not dialog.is_sheet or (answered := dialog.paste(alone, Prose(parts=(part,)), notes)) is None:
        return False
    given = (step for step in conversation.steps if step.get(alone.draft) != step.get(blank))
    if all(step.get(scene.draft) == step.get(blank) for step in given):
        return False
    _take_changes(conversation, blank, alone.draft)
    conversation.visit.notes += notes
    record.answered, record.refused = list(dict.fromkeys([*record.answered, *answered])), None
    return True


def _take_changes(conversation: Conversation, before: Model, after: Model) -> None:
    draft, written = conversation.scene.draft, {step.name for step in conversation.steps if isinstance(step, Write)}
    for field in type(draft).model_fields:
        kept, was, value = (getattr(each, field) for each in (draft, before, after))
        if value != was and field in written and kept != was:
            setattr(draft, field, _both(kept, was, value))
        elif value != was:
            setattr(draft, field, kept | value if isinstance(value, dict) else value)


def _both(kept: Prose, was: Prose, pasted: Prose) -> Prose:
    """Prose that the paste and its writer have each changed since it `was`. Neither's words are dropped."""
    if pasted.body.text.startswith(was.body.text):
        more = Prose.of(pasted.body.cut(len(was.body.text)).stripped())
        photos = (Part(photo=photo) for photo in pasted.photos if photo not in was.photos)
        return Prose(parts=(*kept.parts, *more.parts, *photos))
    shared = len(was.parts) if kept.parts[: len(was.parts)] == was.parts else 0
    return Prose(parts=pasted.parts + kept.parts[shared:])


def _adds_to_paste(conversation: Conversation, part: Part) -> bool:
    """The rest of an album, labelled fields sent after the others, or more of the story at the preview."""
    step, dialog = conversation.step, conversation.dialog
    if isinstance(step, Write) or (step and step.key == conversation.steps[0].key):
        return False
    if not step and dialog.may_be_prose and conversation.record.touched:
        return True
    scratch = replace(conversation.scene, draft=dialog.draft_type())
    return not part.body.text or dialog.paste(scratch, Prose(parts=(part,)), []) is not None
