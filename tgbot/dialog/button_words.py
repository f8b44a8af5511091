"""A button's label, typed as a whole message."""

import re
from functools import cache

from rules.core.basics import Refusal
from states.stored.prose import Part
from tgbot.dialog.conversation import Conversation
from tgbot.dialog.steps import Op, Write
from tgbot.text.screen import Button, Screen
from tgbot.text.wording import LANGUAGES, wording
from tgbot.ui.buttons import StepPress, is_inert

CANCEL = "cancel"
_LONGEST = 60
_EVERYWHERE = {Op.DONE: "done", Op.BACK: "back", Op.SKIP: "skip", Op.SEND: "send save publish"}
"""The wordings of buttons that people type in any dialog."""


def plain_words(label: str) -> str:
    return " ".join(re.findall(r"\w+", label.lower().replace("ё", "е")))


def label_in(part: Part) -> str:
    """The message as a label to look for, or nothing if it cannot be one."""
    text = part.body.text
    return "" if len(text) > _LONGEST or part.photo or "\n" in text or "?" in text else plain_words(text)


def common_op(label: str) -> str | None:
    return _common_labels().get(label)


def op_typed(conversation: Conversation, label: str) -> str | None:
    is_asked = conversation.dialog.takes_yes_or_no and not conversation.step
    return common_op(label) or (_replies().get(label) if is_asked else None)


def button_labelled(screen: Screen, label: str) -> Button | None:
    """A count or a figure after a label need not be typed."""
    buttons = [each for row in screen.keyboard for each in row if "callback_data" in each and not is_inert(each)]
    exact = [each for each in buttons if plain_words(each["text"]) == label]
    found = exact or [each for each in buttons if re.sub(r"( \d+)+$", "", plain_words(each["text"])) == label]
    return found[0] if len(found) == 1 else None


def typed_button(conversation: Conversation, label: str) -> Button | None:
    """The button of the present step that a label names. Where a text is awaited, only a few labels count."""
    step, op, prompts = conversation.step, op_typed(conversation, label), conversation.prompts
    if not op and conversation.takes_text(step):
        switches = step.switches if isinstance(step, Write) else ()
        if all(plain_words(each.label) != label for each in switches):
            return None
    try:
        screen = prompts.prompt(step) if step else prompts.preview(conversation.steps)
    except Refusal:  # Something that the draft names has gone from the game.
        return None
    same_op = (each for row in screen.keyboard for each in row if (press := step_press(each)) and press.op == op)
    return button_labelled(screen, label) or next(same_op, None)


def step_press(button: Button) -> StepPress | None:
    data = button.get("callback_data") or ""
    return StepPress.unpack(data) if data.startswith(f"{StepPress.__prefix__}:") else None


@cache
def _common_labels() -> dict[str, str]:
    labels: dict[str, str] = {}
    for t in map(wording, LANGUAGES):
        labels |= {plain_words(t.plain(f"btn-{key}")): op for op, keys in _EVERYWHERE.items() for key in keys.split()}
        labels |= dict.fromkeys(t.plain("cancel-words").split(), CANCEL)
    return labels


@cache
def _replies() -> dict[str, str]:
    words = {Op.SEND: "agreeing-words", CANCEL: "declining-words"}
    return {each: op for t in map(wording, LANGUAGES) for op, key in words.items() for each in t.plain(key).split(", ")}
