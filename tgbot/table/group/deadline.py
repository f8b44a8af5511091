"""The group is told when the time of a turn changes. Only the latest such message has a time in it."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.kernel.views import TableView
from rules.core.state import Phase
from states.queues.outbox import Mode
from tgbot.table.widgets.status import pause_lines
from tgbot.ui import Notice, ScreenContext


def is_retimed(was: TableView, now: TableView) -> bool:
    """Within one turn."""
    pause_moved = (now.paused, now.paused_until) != (was.paused, was.paused_until)
    deadline_moved = now.deadline != was.deadline
    return now.turn == was.turn and now.phase is not Phase.ENDED and (pause_moved or deadline_moved)


def deadline_line(ui: ScreenContext) -> Markup:
    if ui.table.paused and ui.table.deadline:
        return ui.t("status-paused")
    return ui.t("status-deadline", time=ui.time(ui.table.deadline)) if ui.table.deadline else ui.t("due-closed")


def deadline_news(ui: ScreenContext, was: TableView) -> Iterator[Notice]:
    now, name = ui.table, f"due:{ui.table.id}"
    shows = f"{name}:{now.turn}"
    yield Notice(ui.card(ui.t("due-superseded")), name, Mode.REFRESH, shows=shows)
    if not now.deadline and (now.paused, now.paused_until) == (was.paused, was.paused_until):
        return  # The phase has closed, which has an announcement of its own.
    if now.paused:
        lines = pause_lines(ui)
    elif was.paused:
        lines = [ui.t("resumed"), deadline_line(ui) if now.deadline else None]
    else:
        later = now.deadline and was.deadline and now.deadline > was.deadline
        lines = [ui.t("due-later" if later else "due-earlier" if was.deadline else "due-reopened"), deadline_line(ui)]
    yield Notice(ui.card(*lines), name, shows=shows)
