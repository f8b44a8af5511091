"""Answering a dialog's steps from the fields of a paste."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from rules.core.basics import Refusal
from states.stored.prose import Part, Prose, Text
from tgbot.dialog.definition import DialogContext, DialogDefinition
from tgbot.dialog.steps import Ask, Step, Tick
from tgbot.parsing.common.fields import items_of, pick_by_name
from tgbot.parsing.common.markup import bare
from tgbot.text.screen import Block


def fill(
    dialog: DialogDefinition[Any, Any],
    dlg: DialogContext[Any, Any],
    values: Mapping[str, Text],
    doubts: Mapping[str, Refusal],
    notes: list[Block],
) -> list[str]:
    """Answer each step from the field of its name. One that cannot be read is named, and left to be asked for."""
    t, answered = dlg.ui.t, []
    for step in dialog.steps(dlg):
        value = values.get(step.key, Text())
        try:
            if step.key in doubts:
                raise doubts[step.key]
            if value.text:
                _answer(step, dlg.draft, value)
            elif step.optional:
                step.clear(dlg.draft)
            else:
                continue
            answered.append(step.key)
        except Refusal as refusal:
            notes.append(t("paste-field", field=step.label_in(t, dialog.wording), cause=t.refusal(refusal)))
    return answered


def fits(dialog: DialogDefinition[Any, Any], dlg: DialogContext[Any, Any], name: str, value: Text) -> bool:
    """Whether the step of this name would make anything of the value."""
    if not (step := next((step for step in dialog.steps(dlg) if step.key == name), None)):
        return False
    scratch = dialog.draft_type()
    try:
        _answer(step, scratch, value)
    except Refusal:
        return isinstance(step, Tick) and bool(step.get(scratch))
    return True


def _answer(step: Step, draft: Any, value: Text) -> None:
    if isinstance(step, Tick):
        _tick(step, draft, value.text)
    elif not isinstance(step, Ask):
        step.set(draft, Prose.of(value))
    elif step.read:
        step.set(draft, step.read(Part(body=value)))
    elif (place := _place(step, bare(value.text))) is not None:
        step.set(draft, step.options[place].value)
    else:
        raise Refusal(step.unknown, name=bare(value.text)[:100])


def _tick(step: Tick, draft: Any, typed: str) -> None:
    """Whatever is recognised is ticked, even if something else is not."""
    ticked, faults = set(), []
    for phrase in items_of(typed, commas=False):
        whole = "," in phrase and any(phrase.casefold() in option.label.casefold() for option in step.options)
        for name in [phrase] if whole else items_of(phrase):
            try:
                if (place := _place(step, name)) is None:
                    raise Refusal(step.unknown, name=name[:100])
                ticked.add(place)
            except Refusal as fault:
                faults.append(fault)
        if len(faults) > len(step.options):
            break
    step.set(draft, [step.options[place].value for place in sorted(ticked)])
    if unknown := [str(fault.details["name"]) for fault in faults if fault.code == step.unknown]:
        raise Refusal(step.unknown, name=", ".join(unknown)[:300])
    if faults:
        raise faults[0]


def _place(step: Ask | Tick, name: str) -> int | None:
    """A reader gives a term of the rules as its own value, whatever language it was typed in."""
    for place, option in enumerate(step.options):
        if isinstance(option.value, StrEnum) and option.value == name:
            return place
    return pick_by_name(name, {place: option.label for place, option in enumerate(step.options)})
