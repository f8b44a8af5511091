"""Whatever refers to a figure or a field follows it through a rename, and back through its undo."""

from collections.abc import Container, Mapping

from rules.core.basics import Model, name_key
from rules.core.sheets.figure_books import is_seen
from rules.core.sheets.lasting import drop_unreadable
from rules.core.state import Game
from rules.core.state.change import Renames
from rules.core.state.holder import Holder


def rename(game: Game, renamed: Mapping[str, str], names: Mapping[str, str]) -> None:
    """`renamed` has the earlier name for a key, and `names` every present name by its key."""
    if moved := {was: names[key] for key, was in renamed.items() if _is_gone(was, names, renamed)}:
        follow(game.play, by_key(moved))
        _follow_outside(game, by_key(moved))
        game.play.renames.append(moved)
    drop_unreadable(game)


def take_back(game: Game, later: Game) -> None:
    """The play is back at a checkpoint. What is carried over from the `later` one gets the earlier names."""
    for moved in reversed(later.play.renames[len(game.play.renames) :]):
        back = by_key({new: old for old, new in moved.items()})
        follow(later.play, back)
        _follow_outside(game, back)
        for sheet in (*(each.sheet for each in later.play.applications.values()), *later.play.shelved_sheets.values()):
            sheet.take_values(back)


def by_key(moved: Mapping[str, str]) -> Renames:
    return {name_key(old): new for old, new in moved.items()}


def follow(value: object, names: Renames) -> None:
    if isinstance(value, Holder):
        value.follow(names)
    elif isinstance(value, Model):
        if own := getattr(value, "follow", None):
            own(names)
        follow(list(vars(value).values()), names)
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            follow(each, names)


def _follow_outside(game: Game, names: Renames) -> None:
    """Players read a deal, so it never takes a name that is hidden from them."""
    follow(game.votes, names)
    follow(game.deals, {old: new for old, new in names.items() if is_seen(game, new)})


def _is_gone(name: str, present: Container[str], renamed: Container[str]) -> bool:
    """If the earlier name still stands for itself, the new one is only a copy."""
    return name_key(name) not in present or name_key(name) in renamed
