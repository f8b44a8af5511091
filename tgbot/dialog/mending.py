"""A line that is typed again, as the bot asked, takes the place of the one that it refused."""

from difflib import get_close_matches

from rules.core.basics import Refusal
from states.stored.prose import Part, Prose
from tgbot.dialog.steps import Write
from tgbot.parsing.results.mending import Mend, mended

_LONGEST, _CLOSE = 200, 0.75


def line_mended_by(step: Write, prose: Prose, part: Part) -> str | None:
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


def _fault(step: Write, prose: Prose) -> tuple[str, object] | None:
    try:
        if step.check:
            step.check(prose)
    except Refusal as refusal:
        return refusal.code, refusal.details
    return None
