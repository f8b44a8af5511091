"""Any figure that its reader may know, as a chart over the turns."""

from itertools import islice

from rules.core.basics import Outdated, Refusal, SeatId, Seen, Token
from rules.core.basics.effort import leave_the_loop
from rules.core.basics.names import name_code
from rules.core.basics.number import amount_text
from rules.core.state.holder import Holder
from rules.own.game import OwnGame
from states.queues.outbox import Picture
from tgbot.chronicle.reading.lookup import chronicle_for, show_lookup
from tgbot.chronicle.reading.series import series_of
from tgbot.own.chart_painting import CHART, ChartData, Curve
from tgbot.own.verbs import OwnVerb
from tgbot.text.screen import listing
from tgbot.ui import Press, Routes, UpdateContext, Who, button, in_rows

routes = Routes()
_MOST_CURVES = 8


@routes.verb(OwnVerb.CHART, Who.MEMBER)
async def show_chart(ctx: UpdateContext, game: OwnGame, press: Press) -> None:
    """The subject is the code of a figure. With none, it offers them."""
    ui, chronicle, play = ctx.ui(game), chronicle_for(ctx, game), game.play
    viewer = chronicle.viewer
    known = {
        name_code(each.name): each
        for each in (*play.figures, *play.rulebook.world)
        if viewer.sees_all or each.seen is not Seen.GM
    }
    if not press.subject:
        buttons = [button(each.name, ui.press(OwnVerb.CHART, code)) for code, each in known.items()]
        await show_lookup(ctx, ui.card(ui.t("chart.which"), rows=in_rows(buttons, 3)))
        return
    if not (figure := known.get(press.subject)):
        raise Outdated
    leave_the_loop()
    if figure in play.rulebook.world:
        holders: dict[Token, tuple[SeatId, str, Holder]] = {"": (1, ui.t.plain("world-sheet"), play.world)}
    else:
        seen = (seat for seat in play.sheets if viewer.sees_all or figure.seen is Seen.PUBLIC or seat == viewer.seat)
        ranked = sorted(seen, key=lambda seat: (seat != viewer.seat, -play.sheets[seat].figures[figure.key]))
        holders = {play.sheets[seat].id: (seat, play.sheets[seat].name, play.sheets[seat]) for seat in ranked}
    shown = dict(islice(holders.items(), _MOST_CURVES))
    today = {key: holder.figures[figure.key] for key, (_, _, holder) in shown.items()}
    series = await series_of(chronicle, figure.name, today, bool(figure.entry))
    curves = [
        Curve(name=name, colour=seat - 1, points=[(turn, float(value)) for turn, value in sorted(series[key].items())])
        for key, (seat, name, _) in shown.items()
        if series[key]
    ]
    if not curves:
        raise Refusal("chart-empty")
    data = ChartData(title=figure.name, turn_label=ui.t.plain("chart.turn"), language=ui.t.language, curves=curves)
    now = (f"{name} {ui.t.numbers(amount_text(today[key]))}" for key, (_, name, _) in shown.items())
    more = ui.t("chart.leaders", count=len(shown), all=len(holders)) if len(shown) < len(holders) else None
    picture = Picture(painter=CHART, data=data.model_dump_json())
    await ctx.say(ui.card(listing(ui.t("chart", name=figure.name), now, " · "), more, picture=picture))
