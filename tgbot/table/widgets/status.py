"""Where the turn stands, as far as anyone may know."""

from rules.core.state import Phase
from states.queues.outbox import Mode
from tgbot.text.screen import Block, Screen
from tgbot.ui import Notice, ScreenContext


def status_lines(ui: ScreenContext) -> list[Block]:
    table = ui.table
    lines: list[Block] = [ui.t(f"phase-{table.phase}")]
    if table.paused:
        lines += pause_lines(ui)
    elif table.deadline:
        lines.append(ui.t("status-deadline", time=ui.time(table.deadline)))
    if table.phase is Phase.ACTION:
        lines.append(ui.t("status-ready", ready=table.ready, players=table.players))
    return lines


def pause_lines(ui: ScreenContext) -> list[Block]:
    until = ui.table.paused_until
    return [ui.t("status-paused"), *([ui.t("paused-until", time=ui.time(until))] if until else [])]


def pinned_status(ui: ScreenContext) -> Notice:
    """The pinned bar shows only the start of it, so the deadline comes first and the heading last."""
    heading, phase, *timing = ui.card(*status_lines(ui)).blocks
    rows = [] if ui.table.phase is Phase.ENDED else [[ui.link("open-bot")]]
    return Notice(Screen([*timing, phase, heading], rows), f"status:{ui.table.id}", Mode.EDIT, pin=True)
