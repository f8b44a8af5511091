"""A whole form pasted at a dialog's first prompt."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from rules.core.basics import Model
from states.stored.prose import Part, Prose, Text
from tgbot.dialog.blanks import BlankDefinition
from tgbot.dialog.open_draft import OpenDraft
from tgbot.dialog.steps import Write
from tgbot.parsing.common.markup import is_bulleted
from tgbot.parsing.forms.form import BACKSTORY

_SPLIT_PART = range(2000, 8193)
"""The lengths that a part other than the last can have, when a client splits a paste."""
_SPLIT_WITHIN = timedelta(seconds=5)


def take_paste(opened: OpenDraft, part: Part, sent: datetime) -> bool:
    """Returns whether the message was a form, or more of one."""
    record = opened.record
    if not (first := next(opened.dialog.steps(opened.dlg), None)):
        return False
    split = record.paste_continues_until and sent <= record.paste_continues_until
    if isinstance(opened.dialog, BlankDefinition) and not (record.paste and split):
        taken = _take_blank(opened, opened.dialog, part)
    elif record.paste and (split or _adds_to_paste(opened, part)):
        taken = merge_paste(opened, part)
    elif record.step == first.key and not record.plain:
        written = first.get(opened.dlg.draft) if isinstance(first, Write) else Prose()
        taken = begin_paste(opened, written.with_part(part))
    else:
        return False
    if taken:
        record.paste_continues_until = continues_until(part.body, sent)
    return taken


def continues_until(body: Text, sent: datetime) -> datetime | None:
    """If a message may be part of a split paste: by when the next part would come."""
    return sent + _SPLIT_WITHIN if len(body.text) in _SPLIT_PART else None


def separate_texts(prose: Prose) -> list[Prose]:
    """Its messages, with the parts of a split paste together, and a bare photo with the words before it."""
    texts = list[list[Part]]()
    for part in prose.parts:
        if not texts or (
            part.body.text and len(texts[-1][-1].body.text) not in _SPLIT_PART and any(e.body.text for e in texts[-1])
        ):
            texts.append([])
        texts[-1].append(part)
    return [Prose(parts=tuple(each)) for each in texts]


def begin_paste(opened: OpenDraft, pasted: Prose) -> bool:
    record = opened.record
    if (answered := opened.dialog.paste(opened.dlg, pasted, opened.ctx.notes)) is None:
        return False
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
    """Put a paste that was read as a form back into the first step, as plain prose."""
    record, dlg = opened.record, opened.dlg
    dlg.draft = opened.dialog.draft_type()
    opened.steps[0].set(dlg.draft, record.paste)
    record.paste, record.paste_continues_until, record.answered, record.plain = Prose(), None, [], True


def _take_blank(opened: OpenDraft, dialog: BlankDefinition[Any, Any], part: Part) -> bool:
    """A sheet, or some of its fields, at any point but in the midst of prose. A field sent again replaces the old."""
    record, step, alone = opened.record, opened.step, Prose(parts=(part,))
    if isinstance(step, Write) or not (form := dialog.form_in(opened.dlg, alone)):
        return False
    # At a later prompt, a list is that prompt's answer, and until something has been pasted so is one label.
    later = step and step.key != opened.steps[0].key
    if later and part.body.text and len(form.labelled) < (1 if record.paste else 2):
        return False
    earlier = dialog.form_in(opened.dlg, record.paste) if record.paste else None
    filled = {each.key for each in opened.steps if each.get(opened.dlg.draft) != each.get(dialog.draft_type())}
    repeats = filled & {*form.values, *form.doubts, *form.emptied, *([BACKSTORY] if form.backstory.text else [])}
    if earlier and earlier.labelled and not repeats and (form.labelled or not part.body.text):
        return merge_paste(opened, part)
    faulty = {each.key for each in opened.steps if each.key in filled and each.key not in record.answered}
    answered = dialog.paste(opened.dlg, alone, opened.ctx.notes) or []
    skipped = [key for key in record.answered if key not in form.values and key not in form.doubts]
    record.answered = [key for key in dict.fromkeys(answered + skipped) if key not in faulty - form.values.keys()]
    record.touched, record.refused = True, None
    record.sources = {key: message for key, message in record.sources.items() if key not in form.values}
    if not earlier or not earlier.labelled or form.retold or len(part.body.text) in _SPLIT_PART:
        record.paste = alone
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
    if is_bulleted(part.body.text) and ":" not in part.body.text:  # A numbered answer is no list of actions.
        return False
    scratch = replace(opened.dlg, draft=dialog.draft_type())
    return not part.body.text or dialog.paste(scratch, Prose(parts=(part,)), []) is not None
