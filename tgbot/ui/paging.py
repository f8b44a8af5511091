"""What of a keyboard is in view. A long one is kept whole and shown a page at a time, whatever screen it is on."""

from aiogram.filters.callback_data import CallbackData

from states.stored import keyboards
from states.stored.keyboards import LongKeyboard
from states.unit import Unit
from tgbot.text.keyboard import MOST_ROWS, Button, Keyboard, fitted
from tgbot.text.screen import Screen
from tgbot.ui.buttons import FINAL, Inert, button


class TurnPage(CallbackData, prefix="k"):
    game: str
    keyboard: str
    page: int


def in_view(unit: Unit, chat: int, screen: Screen) -> Keyboard:
    """A keyboard that answers a tap on one of its own later pages stays on that page."""
    rows, tap = fitted(screen.keyboard), unit.tap if chat == unit.speaker else None
    crowded = len(rows) == MOST_ROWS and all(any(each.get(FINAL) for each in row) for row in rows)
    if len(rows) > MOST_ROWS or crowded:  # The row that turns the pages is a safe place for the thumb.
        foot = len(fitted(screen.keyboard[-screen.foot :]))
        long = LongKeyboard(game=screen.game, rows=rows, foot=min(foot, MOST_ROWS - 3))
        keyboards.save(unit.commit, chat, long)
        rows = page_of(long, 0)
        if tap and (again := _page_with(tap.keyboard)):
            same = page_of(long, again)
            rows = same if _kind(tap.data) in {_kind(each.get("callback_data", "")) for each in same[0]} else rows
    return plain(_out_of_the_way(rows, tap.keyboard, tap.data) if tap else rows)


def page_of(long: LongKeyboard, number: int) -> Keyboard:
    body, foot, size = long.rows[: -long.foot], long.rows[-long.foot :], MOST_ROWS - 1 - long.foot
    count = -(-len(body) // size)
    number = min(number, count - 1)
    back, on = (TurnPage(game=long.game, keyboard=long.id, page=(number + step) % count) for step in (-1, 1))
    up, down = "▲▼" if any(row[0]["text"] == "◀" for row in long.rows) else "◀▶"  # Its text has pages of its own.
    turner = [button(up, back), button(f"{number + 1} / {count}", Inert(kind="page")), button(down, on)]
    return [*body[number * size : (number + 1) * size], turner, *foot]


def plain(rows: Keyboard) -> Keyboard:
    return [[{key: value for key, value in each.items() if key != FINAL} for each in row] for row in rows]


def _page_with(shown: Keyboard) -> int:
    turners = (row for row in shown if row[0].get("callback_data", "").startswith(f"{TurnPage.__prefix__}:"))
    return next((int(row[1]["text"].partition(" ")[0]) - 1 for row in turners), 0)


def _kind(data: str) -> str:
    """A card's verb with its subject, or a draft with its step."""
    return ":".join(data.split(":")[:4])


def _out_of_the_way(rows: Keyboard, tapped: Keyboard, data: str) -> Keyboard:
    """A button that cannot be undone does not come up under the thumb. A chat keeps its foot still."""
    places = (
        (up, at, row) for up, row in enumerate(reversed(tapped)) for at, each in enumerate(row) if data in each.values()
    )
    if not (found := next(places, None)) or found[0] >= len(rows):
        return rows
    up, at, row = found

    def is_safe(other: list[Button]) -> bool:
        under = (
            each
            for n, each in enumerate(other)
            if n * len(row) < (at + 1) * len(other) and at * len(other) < (n + 1) * len(row)
        )
        return not any(each.get(FINAL) for each in under)

    place, rows = len(rows) - 1 - up, list(rows)
    if not is_safe(rows[place]):
        nearest = sorted(range(len(rows)), key=lambda each: (abs(each - place), each < place))
        if (safe := next((each for each in nearest if is_safe(rows[each])), None)) is None:
            rows.insert(place + 1, [button("·", Inert(kind="gap"))])
        else:
            rows[place], rows[safe] = rows[safe], rows[place]
    return rows
