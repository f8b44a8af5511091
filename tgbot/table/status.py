"""Where the turn stands, as far as anyone may know."""

from rules.core.game import Phase
from states.outbox import Mode
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.text.screen import Block, Screen


def status_lines(r: Reader) -> list[Block]:
    table = r.table
    lines: list[Block] = [r.t(f"phase-{table.phase}")]
    if table.paused:
        lines.append(r.t("status-paused"))
    elif table.deadline:
        lines.append(r.t("status-deadline", time=r.time(table.deadline)))
    if table.phase is Phase.ACTION:
        lines.append(r.t("status-ready", ready=table.ready, players=table.players))
    return lines


def pinned_status(r: Reader) -> Notice:
    """The pinned bar shows only the start of it, so the deadline comes first and the heading last."""
    heading, phase, *timing = r.card(*status_lines(r)).blocks
    rows = [] if r.table.phase is Phase.ENDED else [[r.link("open-bot")]]
    return Notice(Screen([*timing, phase, heading], rows), f"status:{r.table.id}", Mode.EDIT, pin=True)
