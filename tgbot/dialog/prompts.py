"""The screens of a dialog: its prompts, the acknowledgement of prose, and the preview."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from states.stored.people import Draft
from tgbot.dialog.definition import DialogContext, DialogDefinition
from tgbot.dialog.steps import Ask, Op, Step, Tick, Write
from tgbot.text.markup import folded
from tgbot.text.screen import GAP, Block, Button, Quote, Row, Screen
from tgbot.ui import button, in_rows
from tgbot.ui.buttons import StepPress, Style, final

PREVIEW = "preview"


@dataclass
class Prompts:
    dialog: DialogDefinition[Any, Any]
    dlg: DialogContext[Any, Any]
    record: Draft

    def prompt(self, step: Step) -> Screen:
        t, value = self.dlg.ui.t, step.get(self.dlg.draft)
        blocks: list[Block] = [*step.context, GAP if step.context else None]
        rows: list[Row] = []
        if isinstance(step, Write) and value:
            blocks.append(Quote(value, t("written-so-far"), folded=True))
            asked = t("write-more")
            rows.append([self._button(Op.DONE, "success"), self._button(Op.CLEAR)])
        else:
            key = f"{self.dialog.wording}-{step.name}"
            asked = t(f"{key}.{step.variant}" if step.variant else key, **step.arguments)
            if t.has(f"{key}.ask"):
                blocks.append(folded([asked]))
                asked = t(f"{key}.ask")
            rows.append([self._button(Op.UNERASE) if step.key in self.record.erased else None])
        blocks += self.dialog.foot(self.dlg, asked)
        if isinstance(step, Ask | Tick):
            rows += self._options(step)
            blocks.append(None if step.options or (isinstance(step, Ask) and step.read) else t("nothing-to-pick"))
        ticking = isinstance(step, Tick)
        if isinstance(step, Tick):
            rows.append([self._button(Op.ALL) if len(step.options) > 3 else None, self._button(Op.DONE, "success")])
        if isinstance(step, Ask) and step.key in self.record.answered:
            blocks.append(step.shown(value) if step.shown and value else None)
            rows.append([self._button(Op.KEEP)])
        skip = self._button(Op.SKIP) if step.optional and not (isinstance(step, Write) and value) else None
        remove = self._button(Op.REMOVE) if step.extra and value != step.default(self.dlg.draft) else None
        switches = [button(switch.label, self._press(Op.SWITCH, switch.key)) for switch in step.switches]
        rows += [*in_rows([*switches, *filter(None, step.buttons)], 3), [self._not_a_form()]]
        return replace(self._card(*blocks, rows=[*rows, [self._button(Op.BACK), skip, remove]]), foot=1 + ticking)

    def acknowledgement(self, step: Write) -> Screen:
        t, prose = self.dlg.ui.t, step.get(self.dlg.draft)
        rows = [[self._button(Op.DONE, "success")], [self._button(Op.BACK), self._button(Op.CLEAR)]]
        written = t("written", length=prose.length, **prose.attached)
        return self._card(written, *self.dialog.foot(self.dlg, t("write-more")), rows=rows)

    def preview(self, steps: Sequence[Step]) -> Screen:
        send = self.dlg.ui.t.plain(f"btn-{self.dialog.send_button}")
        rows: list[Row] = [*self._ways_to([step for step in steps if step.extra]), *self.dialog.preview_rows(self.dlg)]
        t, blocks = self.dlg.ui.t, self.dialog.preview(self.dlg)
        if self.record.exposed:
            blocks = [*(block for block in blocks if block != t("seen-by-gm")), t("typed-in-group")]
        fields = self._button(Op.FIELDS) if any(not step.extra for step in steps) else None
        last = [self._button(Op.BACK), fields, final(button(send, self._press(Op.SEND), "success"))]
        last = last if self.dialog.may_be_sent(self.dlg) else last[:-1]
        return self._card(*blocks, rows=[*rows, [self._not_a_form()], last])

    def fields(self, steps: Sequence[Step]) -> Screen:
        t = self.dlg.ui.t
        back = button(t.plain("btn-back"), self._press(Op.GOTO, PREVIEW))
        return self._card(t("what-to-change"), rows=[*self._ways_to([s for s in steps if not s.extra]), [back]])

    def _options(self, step: Ask | Tick) -> list[list[Button]]:
        chosen, buttons = step.get(self.dlg.draft), []
        for option in step.options:
            if isinstance(step, Tick):
                mark, op = ("✅", Op.OFF) if option.value in chosen else ("▫️", Op.ON)
                buttons.append(button(f"{mark} {option.label}", self._press(op, option.key)))
            else:
                buttons.append(button(option.label, self._press(Op.PICK, option.key)))
        return in_rows(buttons, step.width if isinstance(step, Ask) else 2)

    def _not_a_form(self) -> Button | None:
        return self._button(Op.PLAIN) if self.record.paste and self.dialog.may_be_prose else None

    def _ways_to(self, steps: Sequence[Step]) -> list[list[Button]]:
        labels = [step.label_in(self.dlg.ui.t, self.dialog.wording) for step in steps]
        return in_rows(
            [button(label, self._press(Op.GOTO, s.key)) for label, s in zip(labels, steps, strict=True)],
            3 if steps[6:] else 2,
        )

    def _card(self, *blocks: Block, rows: Sequence[Row]) -> Screen:
        return self.dlg.ui.card(self.dialog.title(self.dlg), GAP, *blocks, rows=rows)

    def _button(self, op: Op, style: Style = None) -> Button:
        return button(self.dlg.ui.t.plain(f"btn-{op}"), self._press(op), style)

    def _press(self, op: Op, value: str = "") -> StepPress:
        return StepPress(game=self.record.game, serial=self.record.serial, step=self.record.step, op=op, value=value)
