"""Words for one character, which a GM has written inside a post or inside the result of another."""

from collections.abc import Sequence

from rules.core.action import Aside
from rules.core.events import only
from rules.core.move import Move
from rules.core.talk import NoteSent


def send_asides(move: Move, asides: Sequence[Aside]) -> None:
    """Each goes as a note from the GM, which does not say whose action it came of."""
    for each in asides:
        if not move.game.seats[each.seat].left:
            move.tell(NoteSent(audience=only(each.seat), text=each.text, id=move.dice.token()))
