"""Where a Fate play holds the GM's words, which a correction has to reach."""

from collections.abc import Iterator

from rules.core.correction import Written
from rules.core.publishing import public_written
from rules.fate.game import FatePlay

_RESULT = ("source", None)


def written(play: FatePlay) -> Iterator[Written]:
    for action in (*play.actions.values(), *play.bargains.values(), *play.held):
        defender = action.contest.defender if action.contest else None
        for result in filter(None, (action.result, action.shelved_result)):
            yield from (Written(result, part, action.subject, (), _RESULT, part) for part in ("text", "cost"))
            yield public_written(action, result, _RESULT)
            if defender and defender.seat:
                yield Written(result, "to_opponent", "", (defender.seat,), _RESULT, "to_opponent")
