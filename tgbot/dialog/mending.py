"""A line or a message that is typed again takes the place of the first, so that nothing in it is said or done twice."""

import re
from difflib import SequenceMatcher, get_close_matches

from rules.core.basics import Refusal
from states.stored.prose import Part, Prose, Text
from tgbot.dialog.open_draft import OpenDraft
from tgbot.dialog.review import doubts_about
from tgbot.dialog.steps import Write
from tgbot.parsing.results.mending import Mend, mended
from tgbot.text.screen import Quote

_LONGEST, _CLOSE, _MOST_OF = 200, 0.75, 0.6
_FEWEST_ALIKE, _FEWEST_IN_A_LINE, _MOST_COMPARED = 5, 4, 200
_SIGNED = re.compile(r"(?<!\w)[-+−] ?[0-9]")


async def with_message(draft: OpenDraft, step: Write, part: Part) -> Prose:
    """The step's prose with this message in it. Its writer is shown whatever that takes the place of."""
    prose: Prose = step.get(draft.dlg.draft)
    ctx, makes_changes = draft.ctx, bool(draft.dialog.typed(draft.dlg))
    if line := _line_mended_by(step, prose, part) or (makes_changes and _line_renumbered(prose, part)):
        ctx.notes.append(Quote(Prose.of(Text(text=line)), ctx.t("line-replaced")))
        return mended(prose, line, Mend(0, len(line), part.body.text))
    if _repeats_all(prose, part):
        ctx.notes.append(ctx.t("line-replaced.all"))
        pictures = (each.model_copy(update={"body": Text()}) for each in prose.parts if each.photo)
        return Prose(parts=(*pictures, part)).checked()
    earlier = _message_retyped(prose, part)
    if earlier and ((makes_changes and _is_a_copy(earlier, part)) or await doubts_about(draft)):
        ctx.notes.append(Quote(Prose(parts=(earlier,)), ctx.t("line-replaced.message"), True))
        return Prose(parts=tuple(part if each is earlier else each for each in prose.parts)).checked()
    return prose.with_part(part)


def _line_mended_by(step: Write, prose: Prose, part: Part) -> str | None:
    """Only if the text is refused as it stands, and this message in the line's place does away with that refusal."""
    typed = part.body.text
    if not step.check or part.photo or "\n" in typed or len(typed) > _LONGEST or prose.has(part.message):
        return None
    alike = [
        each.strip() for each in prose.words.split("\n") if len(each) <= _LONGEST and each.strip()[:2] == typed[:2]
    ]
    if not (close := get_close_matches(typed, alike, 1, _CLOSE)) or not (fault := _fault(step, prose)):
        return None
    return close[0] if _fault(step, mended(prose, close[0], Mend(0, len(close[0]), typed))) != fault else None


def _line_renumbered(prose: Prose, part: Part) -> str | None:
    """A line of changes that this message gives again with other numbers. One bare change may be meant twice."""
    typed = part.body.text.strip()
    if part.photo or prose.has(part.message) or len(typed.split()) < _FEWEST_IN_A_LINE or not _SIGNED.search(typed):
        return None
    lines = map(str.strip, prose.words.split("\n"))
    return next((each for each in lines if each != typed and _without_numbers(each) == _without_numbers(typed)), None)


def _without_numbers(text: str) -> str:
    return re.sub("[0-9]+", "", text.lower())


def _repeats_all(prose: Prose, part: Part) -> bool:
    """Whether a message begins with all that is written so far, as a copy does that has been pasted back."""
    old, new = prose.words.split(), part.body.text.split()
    return len(old) >= _FEWEST_ALIKE and new[: len(old)] == old and not prose.has(part.message)


def _message_retyped(prose: Prose, part: Part) -> Part | None:
    """An earlier message that has most of its words, in their order. It takes more if they begin differently."""
    new = part.body.text.lower().split()[:_MOST_COMPARED]
    for earlier in reversed(prose.parts[-3:]) if not prose.has(part.message) and not part.photo else ():
        old = earlier.body.text.lower().split()[:_MOST_COMPARED]
        same = sum(each.size for each in SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks())
        fewest = _FEWEST_ALIKE * (1 if old[:2] == new[:2] else 2)
        if not earlier.photo and same >= max(fewest, _MOST_OF * min(len(old), len(new))):
            return earlier
    return None


def _is_a_copy(earlier: Part, part: Part) -> bool:
    """Whether a message is the earlier one with other numbers, or repeats its first line and most of the rest."""
    old, new = (_without_numbers(each.body.text).split("\n")[:_MOST_COMPARED] for each in (earlier, part))
    return old[0] == new[0] and SequenceMatcher(None, old, new, autojunk=False).ratio() >= _MOST_OF


def _fault(step: Write, prose: Prose) -> tuple[str, object] | None:
    try:
        if step.check:
            step.check(prose)
    except Refusal as refusal:
        return refusal.code, refusal.details
    return None
