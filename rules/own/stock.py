"""What a character can hand over in a deal: the items of the lists that their player sees."""

from rules.core.deal import Stock, Ware
from rules.core.figure import Seen
from rules.core.model import SeatId, remark
from rules.core.names import name_key
from rules.own.game import OwnGame, SetItem


def stock(game: OwnGame, seat: SeatId) -> Stock:
    play, sheet = game.play, game.play.sheet(seat)
    lists = (field for field in play.rulebook.fields if field.is_list and field.seen is not Seen.GM)
    wares = [_ware(seat, field.name, item) for field in lists for item in sheet.lists.get(field.key, ())]
    to_spend = sum(action.plan.spend for action in play.request(seat) if not action.ruling_sent)
    return Stock(wares, {name_key(play.rulebook.action.spend): to_spend})


def _ware(seat: SeatId, field: str, item: str) -> Ware:
    lost = SetItem(seat=seat, field=field, item=item, gained=False)
    return Ware(
        item, remark("item", field=field), lambda to: [lost, SetItem(seat=to, field=field, item=item, gained=True)]
    )
