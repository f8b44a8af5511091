"""Where an Island play holds the GM's words, which a correction has to reach."""

from collections.abc import Iterator

from rules.core.correction import Written
from rules.core.model import Token
from rules.core.publishing import public_written
from rules.island.game import IslandPlay
from rules.island.harm import Blow

_RESULT, _BLOW = ("source", "addendum"), (None, "source")
"""A blow is read as an addendum is: whatever has no label is the consequence."""


def written(play: IslandPlay) -> Iterator[Written]:
    for action in play.actions.values():
        subject, victims = ("", (action.cover,)) if action.cover else (action.id, ())
        for result in filter(None, (action.result, action.shelved_result)):
            yield Written(result, "text", action.id, (), _RESULT, "text")
            yield from (Written(result, part, subject, victims, _RESULT, part) for part in ("consequence", "weakened"))
            yield public_written(action, result, _RESULT)
        yield from _blow(action.blow)
    yield from _blow(play.event.blow)
    for harm in play.harms.values():
        yield from _blow(harm.blow, harm.subject)


def _blow(blow: Blow | None, subject: Token = "") -> Iterator[Written]:
    if blow:
        victims = () if subject else tuple(blow.seats)
        yield Written(blow, "text", subject, victims, _BLOW, "consequence")
        yield Written(blow, "weakened", subject, victims, _BLOW, "weakened")
