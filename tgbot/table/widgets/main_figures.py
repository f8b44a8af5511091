"""A sheet's main figures, on one line."""

from collections.abc import Iterable

from markupsafe import Markup

from rules.core.state import Fact
from rules.core.state.facts import NO_PLAYER
from tgbot.text.wording import Wording

_LONGEST_NAME = 32


def figures_line(t: Wording, figures: Iterable[Fact], most: int = 3) -> Markup | None:
    """The first `most` figures of each kind are named and the rest counted. What no player knows of is marked."""
    by_kind: dict[str, list[Fact]] = {}
    for fact in figures:
        by_kind.setdefault(fact.what, []).append(fact)
    parts = []
    for what, facts in by_kind.items():
        more = [t.plain("figures-more", count=len(facts) - most)] if facts[most:] else []
        parts.append(t(f"figures-{what}", list=" ".join([", ".join(_item(t, each) for each in facts[:most]), *more])))
    return Markup(" · ").join(parts) or None


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1].rstrip() + "…"


def _item(t: Wording, fact: Fact) -> str:
    return f"{'🙈 ' * (fact.known_to == NO_PLAYER)}{shortened(fact.name)} {t.numbers(str(fact.value))}".strip()
