"""What a kept text could be, as buttons."""

from collections.abc import Container
from contextlib import suppress

from rules.core.basics import Refusal, SeatId
from rules.core.kernel import seat_view
from rules.core.kernel.views import Standing
from rules.core.state import Game, Stage
from rules.core.turn.batch import by_number
from rules.core.turn.clarifying import CLARIFY
from rules.core.turn.filing import check_room
from rules.core.turn.filing_for import seats_with_room
from states.stored.people import Draft, Kept, Use
from tgbot.dialog.open_draft import OpenDraft, dialog_called
from tgbot.text.markup import visible
from tgbot.text.screen import Button, Row
from tgbot.ui import Page, Press, UpdateContext, Verb, button, in_rows

AS_COMMAND = "/"
"""In place of a verb: run the command that the text holds."""
_PER_PAGE = 8
_MOST_CHANGES = 30
_MOST_CLARIFICATIONS = 3


def use_press(game: Game, kept: Kept, verb: str, subject: str | int = "") -> Press:
    return Press(verb=Verb.USE_KEPT, game=game.id, subject=str(subject), version=kept.serial, value=verb)


def blank_draft(ctx: UpdateContext, game: Game, use: Use) -> OpenDraft | None:
    """A new draft for this use, if it is a dialog that the user can open."""
    return _opened(ctx, game, Draft(game=game.id, dialog=use.verb, subject=use.subject, serial=""))


def suggested_rows(ctx: UpdateContext, game: Game, kept: Kept) -> list[Row]:
    """The subject of the card that was replied to, then the draft that was open or was last written in."""
    rows: list[Row] = []
    for use in kept.uses if kept.game == game.id else ():
        if opened := blank_draft(ctx, game, use):
            label = _suggestion(opened)
            with suppress(ValueError):  # A long subject leaves the button no room for the text's serial.
                rows.append([button(label, use_press(game, kept, use.verb, use.subject))])
    drafts = [each for each in ctx.person.drafts() if each.game == game.id and not each.cancelled]
    latest = sorted((each for each in drafts if each.touched), key=lambda each: each.saved or ctx.unit.now)[-1:]
    for record in [each for each in drafts if each.serial == kept.draft] or latest:
        if (opened := _opened(ctx, game, record)) and (opened.takes_text(opened.step) or opened.prose_step):
            label = ctx.t.plain("btn-into-draft", title=_title(opened))
            rows.append([button(label, use_press(game, kept, Verb.DRAFT, record.serial))])
    return rows


def usual_rows(ctx: UpdateContext, game: Game, kept: Kept) -> list[Row]:
    ui = ctx.ui(game)

    def offer(verb: str) -> Button:
        return ui.button(f"as-{verb}", use_press(game, kept, verb))

    def choose(verb: Verb) -> Button | None:
        press = ui.press(Verb.KEPT, kept.serial, value=verb)
        return ui.button(f"as-{verb}", press) if _subjects(ctx, game, verb) else None

    def for_a_player() -> Button | None:
        if len(seats := _subjects(ctx, game, Verb.ACT_FOR)) != 1:
            return choose(Verb.ACT_FOR)
        [(name, seat)] = seats
        return ui.button("as-act-of", use_press(game, kept, Verb.ACT_FOR, seat), name=name)

    if ctx.user.id in game.gms:
        uses = [
            choose(Verb.RESULT),
            choose(Verb.NOTE_TO_PLAYER),
            offer(Verb.NOTE),
            offer(Verb.TURN),
            offer(Verb.ANNOUNCE),
        ]
        uses.append(for_a_player())
        uses += map(offer, ctx.routes(game).text_uses.values())
        meant = ui.rule_set.setup.verb_for(game, kept.prose)
        likely = [offer(Verb.CHANGE) if _is_changes(ctx, game, kept) else None, offer(meant) if meant else None]
        return [list(filter(None, likely)), *in_rows(list(filter(None, uses)), 2)]
    player = seat_view(ui.rules, game, seat := game.seat_of(ctx.user.id))
    if player.standing is not Standing.PLAYING:
        return [[offer(Verb.NEW_SHEET)], [offer(Verb.ASK)]]
    numbers = {action.id: action.number for action in player.actions}
    asked = [wait for wait in player.waits if wait.kind == CLARIFY and wait.subject in numbers]
    rows: list[Row] = [
        [ui.button("as-clarification", use_press(game, kept, Verb.ACT, wait.subject), number=numbers[wait.subject])]
        for wait in asked[:_MOST_CLARIFICATIONS]
    ]
    if meant := ui.rule_set.player.verb_for(ui.rules.sheets.view(game, seat), kept.prose):
        rows.append([offer(meant)])
    with suppress(Refusal):
        check_room(ui.rules, game, seat)
        rows.append([offer(Verb.ACT)])
    return [*rows, [offer(Verb.ASK), offer(Verb.LETTER) if player.letters_on else None]]


def _is_changes(ctx: UpdateContext, game: Game, kept: Kept) -> bool:
    """Whether it is only change lines, and the rule set's dialog for them begins with a text."""
    if not game.play.sheets or kept.prose.body.lines > _MOST_CHANGES:
        return False
    books = ctx.ui(game).rule_set.books(game)
    rest, changes = books.sort(kept.prose, sure=False)
    is_likely = not rest and (any(found.changes[0].who for _, found in changes) or books.sort(kept.prose)[1])
    opened = blank_draft(ctx, game, Use(verb=Verb.CHANGE)) if is_likely else None
    return bool(opened and opened.takes_text(opened.steps[0]))


def subject_rows(
    ctx: UpdateContext, game: Game, kept: Kept, verb: str, number: str, asking: Container[SeatId] = ()
) -> list[Row]:
    """For a GM: whose result or action it is, or to whom it is an answer. Those `asking` have a question open."""
    ui, page = ctx.ui(game), Page(_subjects(ctx, game, verb, asking), number, _PER_PAGE)
    buttons = [button(label, use_press(game, kept, verb, subject)) for label, subject in page.items]
    return [*in_rows(buttons, 2), page.turner(lambda to: ui.press(Verb.KEPT, kept.serial, to, verb))]


def _subjects(ctx: UpdateContext, game: Game, verb: str, asking: Container[SeatId] = ()) -> list[tuple[str, str]]:
    if verb == Verb.NOTE_TO_PLAYER:
        seated = [(game.name_of(seat.id), seat) for seat in game.seats.values() if not seat.left]
        answers = [(f"💬 {name}", f"{seat.id}.{seat.user}") for name, seat in seated if seat.id in asking]
        return answers + [(name, str(seat.id)) for name, seat in seated if seat.id not in asking]
    if verb == Verb.ACT_FOR:
        return [(game.name_of(seat), str(seat)) for seat in seats_with_room(ctx.ui(game).rules, game)]
    return [
        (ctx.t.plain("btn-result-of", place=action.batch_number, name=game.name_of(action.seat)), action.id)
        for action in by_number(game)
        if action.stage is Stage.ROLLED
    ]


def _opened(ctx: UpdateContext, game: Game, record: Draft) -> OpenDraft | None:
    with suppress(Refusal):
        return OpenDraft(ctx, game, dialog_called(ctx, game, record.dialog), record)
    return None


def _suggestion(opened: OpenDraft) -> str:
    t = opened.ctx.t
    if opened.dialog.name != Verb.EXPLAIN:
        return t.plain("btn-as-suggested", title=_title(opened))
    name, action = opened.dlg.view
    return t.plain("btn-as-reasons", place=action.batch_number, name=name, more=bool(action.reasons))


def _title(opened: OpenDraft) -> str:
    return visible(opened.dialog.title(opened.dlg)).partition("\n")[0]
