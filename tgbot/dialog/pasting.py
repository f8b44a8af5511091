"""A whole form pasted at a dialog's first prompt."""

from dataclasses import replace
from datetime import datetime, timedelta

from rules.core.model import Model
from states.prose import Part, Prose
from tgbot.dialog.open_draft import OpenDraft
from tgbot.dialog.steps import Write
from tgbot.text.screen import Block

_SPLIT_PART = range(2000, 8193)
"""The lengths that a part other than the last can have, when a client splits a paste."""
_SPLIT_WITHIN = timedelta(seconds=5)


def take_paste(opened: OpenDraft, part: Part, sent: datetime) -> bool:
    """Returns whether the message was a form, or more of one."""
    record, first = opened.record, next(opened.dialog.steps(opened.dlg))
    split = record.paste_continues_until and sent <= record.paste_continues_until
    if record.paste and (split or _adds_to_paste(opened, part)):
        taken = (not split and _correct(opened, part)) or merge_paste(opened, part)
    elif record.step == first.key and not record.plain:
        written = first.get(opened.dlg.draft) if isinstance(first, Write) else Prose()
        taken = begin_paste(opened, written.with_part(part))
    else:
        return False
    if taken:
        record.paste_continues_until = sent + _SPLIT_WITHIN if len(part.body.text) in _SPLIT_PART else None
    return taken


def begin_paste(opened: OpenDraft, pasted: Prose) -> bool:
    record = opened.record
    if (answered := opened.dialog.paste(opened.dlg, pasted, opened.ctx.notes)) is None:
        return False
    if opened.dialog.may_be_prose:  # Then it adds to what was answered, where a sheet would replace it.
        answered += [key for key in record.answered if key != opened.steps[0].key]
    record.answered, record.paste, record.touched, record.refused = answered, pasted, True, None
    return True


def merge_paste(opened: OpenDraft, part: Part) -> bool:
    """Takes a new message or an edited one. Only the fields that it changes are taken, so later answers stay."""
    dialog, dlg, record = opened.dialog, opened.dlg, opened.record
    before, after = (replace(dlg, draft=dialog.draft_type()) for _ in range(2))
    pasted, once = record.paste.with_part(part), dialog.paste(before, record.paste, []) or []
    if (now := dialog.paste(after, pasted, opened.ctx.notes)) is None:
        return False
    _take_changes(opened, before.draft, after.draft)
    record.answered = list(dict.fromkeys([*now, *(key for key in record.answered if key not in once)]))
    record.paste, record.refused = pasted, None
    return True


def take_as_prose(opened: OpenDraft) -> None:
    """What looked like a form was only prose."""
    record, dlg = opened.record, opened.dlg
    dlg.draft = opened.dialog.draft_type()
    opened.steps[0].set(dlg.draft, record.paste)
    record.paste, record.paste_continues_until, record.answered, record.plain = Prose(), None, [], True


def _correct(opened: OpenDraft, part: Part) -> bool:
    """A field sent again replaces a sheet's. Read as more of the paste, it would be part of the backstory."""
    dialog, dlg, record = opened.dialog, opened.dlg, opened.record
    blank, alone, notes = dialog.draft_type(), replace(dlg, draft=dialog.draft_type()), list[Block]()
    if not dialog.is_sheet or (answered := dialog.paste(alone, Prose(parts=(part,)), notes)) is None:
        return False
    given = (step for step in opened.steps if step.get(alone.draft) != step.get(blank))
    if all(step.get(dlg.draft) == step.get(blank) for step in given):
        return False
    _take_changes(opened, blank, alone.draft)
    opened.ctx.notes += notes
    record.answered, record.refused = list(dict.fromkeys([*record.answered, *answered])), None
    return True


def _take_changes(opened: OpenDraft, before: Model, after: Model) -> None:
    draft, written = opened.dlg.draft, {step.name for step in opened.steps if isinstance(step, Write)}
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


def _adds_to_paste(opened: OpenDraft, part: Part) -> bool:
    """The rest of an album, labelled fields sent after the others, or more of the story at the preview."""
    step, dialog = opened.step, opened.dialog
    if isinstance(step, Write) or (step and step.key == opened.steps[0].key):
        return False
    if not step and dialog.may_be_prose and opened.record.touched:
        return True
    scratch = replace(opened.dlg, draft=dialog.draft_type())
    return not part.body.text or dialog.paste(scratch, Prose(parts=(part,)), []) is not None
