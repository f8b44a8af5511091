"""A dialog that takes a pasted blank: at first, and again whole or in part."""

from abc import abstractmethod
from typing import TypeVar

from rules.core.basics import Model
from states.stored.prose import Prose, Text
from tgbot.dialog.definition import DialogContext, DialogDefinition
from tgbot.dialog.filling import fill
from tgbot.dialog.steps import Step, Tick
from tgbot.parsing.forms.backstory import revise
from tgbot.parsing.forms.form import BACKSTORY, Form
from tgbot.text.screen import Block, Quote

D = TypeVar("D", bound=Model)
V = TypeVar("V")


class BlankDefinition(DialogDefinition[D, V]):
    """Its first step is a name, and one of its steps is the backstory."""

    @abstractmethod
    def read(self, dlg: DialogContext[D, V], pasted: Text) -> Form | None: ...

    @abstractmethod
    def adopt(self, dlg: DialogContext[D, V], form: Form, notes: list[Block]) -> None:
        """Whatever is left to do or to say once the form has answered the steps."""

    def form_in(self, dlg: DialogContext[D, V], pasted: Prose) -> Form | None:
        """A portrait is never a name, and neither is its caption."""
        return self.read(dlg, pasted.body) or (Form(strays=[pasted.body]) if pasted.photos else None)

    def paste(self, dlg: DialogContext[D, V], pasted: Prose, notes: list[Block]) -> list[str] | None:
        """What the paste is silent on stays as it is in the draft, unless it is a whole sheet in place of another."""
        if not (form := self.form_in(dlg, pasted)):
            return None
        t, draft, steps = dlg.ui.t, dlg.draft, list(self.steps(dlg))
        blank, given = self.draft_type(), form.values.keys() | form.doubts.keys()
        whole = bool(steps[0].get(draft)) and _is_whole(steps, given | ({BACKSTORY} if form.backstory.text else set()))
        story = next(step for step in steps if step.key == BACKSTORY)
        backstory, replaced = _backstory(story.get(draft), form, pasted, whole)

        silent = [step for step in steps if step.key not in given and step.key not in form.emptied]
        kept = {step.key: step.get(draft) for step in silent if isinstance(step, Tick) or not whole}
        notes.append(Quote(Prose.of(form.title), t("paste-title")))
        answered = fill(self, dlg, form.values, form.doubts, notes)
        for step in steps:
            if step.key in kept and kept[step.key] != step.get(blank):
                step.set(draft, kept[step.key])
                answered.append(step.key)
        story.set(draft, backstory)
        notes.append(Quote(Prose.of(replaced), t("paste-replaced"), folded=True))
        self.adopt(dlg, form, notes)
        if form.labelled:
            return list(dict.fromkeys(answered))
        notes.append(t("paste-unlabelled" if steps[0].get(draft) else "paste-nameless"))
        return [step.key for step in steps if step.get(draft) != step.get(blank)]


def _is_whole(steps: list[Step], given: set[str]) -> bool:
    """It has all that a sheet needs, and more."""
    needed = {step.key for step in steps if not (step.optional or step.extra or isinstance(step, Tick))}
    return needed <= given and 2 * len(given) > len([step for step in steps if not isinstance(step, Tick)])


def _backstory(old: Prose, form: Form, pasted: Prose, whole: bool) -> tuple[Prose, Text]:
    """The new one, and the text that it has replaced. Photos are only ever added."""
    story, replaced = old, Text()
    if form.backstory.text:
        text, replaced = revise(old.body, form.backstory, form.retold, whole)
        story = Prose.of(text).with_photos_of(old)
    return story.with_photos_of(pasted), replaced
