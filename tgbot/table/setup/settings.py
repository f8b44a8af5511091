"""A game's settings. The screen is drawn from the fields of its `Settings`, so a new one needs only its wording."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import UserId
from rules.core.state import Game
from rules.core.state.game import Settings
from rules.core.turn.settings import ChangeSetting, SettingChanged, bounds, is_switch
from states.fsm.shared import FigureDraft, FigureStates
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.parsing.common.fields import number_from
from tgbot.table.setup.hours import hours_rows, hours_warning
from tgbot.text.screen import Row
from tgbot.ui import Notice, Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button

routes = Routes()
routes.command("settings", Verb.SETTINGS, menu=25)

_PER_PAGE = 9

SettingContext = DialogContext[FigureDraft, Settings]


@routes.verb(Verb.SETTINGS, Who.GM)
async def show_settings(ctx: UpdateContext, game: Game, press: Press) -> None:
    """With a subject, opens on the page of that setting."""
    ui, settings, names = ctx.ui(game), game.settings, list(type(game.settings).model_fields)
    page = Page(names, names.index(press.subject) // _PER_PAGE if press.subject in names else press.value, _PER_PAGE)
    rows = [[button(_label(ui, settings, name), ui.press(Verb.SET_SETTING, name))] for name in page.items]
    turner = page.turner(lambda to: ui.press(Verb.SETTINGS, value=to))
    rules: list[Row] = [[ui.rule_set.setup.rules_button(ui)], [ui.button(Verb.PREMISE), ui.button(Verb.HOUSE_RULES)]]
    first = [] if page.number else [*rules, *hours_rows(ui, game)]
    warning = None if page.number else hours_warning(ui, game)
    await ctx.show(ui.card(ui.t("settings"), warning, rows=[*first, *rows, turner, [ui.button(Verb.HOME)]]))


class SettingDialog(Dialog[FigureDraft, Settings]):
    name = Verb.SET_SETTING
    who = Who.GM
    states = FigureStates
    draft_type = FigureDraft
    returns_to = Verb.SETTINGS

    def view(self, game: Game, user: UserId, subject: str) -> Settings:
        bounds(game.settings, subject)
        return game.settings

    def title(self, dlg: SettingContext) -> Markup:
        return dlg.ui.t(self.name, setting=_label(dlg.ui, dlg.view, dlg.subject))

    def steps(self, dlg: SettingContext) -> Iterator[Step]:
        t, name = dlg.ui.t, dlg.subject
        low, high = bounds(dlg.view, name)
        about = [t(f"setting-{name}.about")]
        if is_switch(dlg.view, name):
            options = [Option(t.plain("switch", on=on), on) for on in (1, 0)]
            yield Ask(FigureStates.figure, None, options, context=about, variant="switch")
        elif t.has(f"setting-{name}.choice"):
            options = [Option(_value(dlg.ui, name, value), value) for value in range(low, high + 1)]
            yield Ask(FigureStates.figure, None, options, 1, context=about, variant="choice")
        else:
            usual = type(dlg.view).model_fields[name].default
            options = [Option(t.plain("usual-value", value=_value(dlg.ui, name, usual)), usual)]
            yield Ask(
                FigureStates.figure,
                number_from(low, high),
                options,
                context=about,
                arguments={"low": low, "high": high},
            )

    def command(self, dlg: SettingContext, save: SaveProse) -> ChangeSetting:
        return ChangeSetting(dlg.subject, dlg.draft.figure)


routes.dialog(SettingDialog())


@routes.tell_player(SettingChanged)
def setting_changed(ui: ScreenContext, event: SettingChanged) -> Iterator[Notice]:
    """One with `.told` wording is always told. The others are not while the GM is still setting the game up."""
    key, settings = f"setting-{event.name}", ui.rules.game_type.model_fields["settings"].default
    if ui.t.has(f"{key}.told"):
        yield Notice(ui.card(ui.t(f"{key}.told", value=event.value)))
    elif ui.table.turn and event.name != "first_turn":
        value = bool(event.value) if is_switch(settings, event.name) else event.value
        yield Notice(ui.card(ui.t("setting-changed", setting=ui.t(key), value=_value(ui, event.name, value))))


def _label(ui: ScreenContext, settings: Settings, name: str) -> str:
    return f"{ui.t.plain(f'setting-{name}')}: {_value(ui, name, getattr(settings, name))}"


def _value(ui: ScreenContext, name: str, value: int) -> str:
    """A 0 that stands for something else has `.zero` wording, and a setting whose values all do has `.choice`."""
    if isinstance(value, bool):
        return ui.t.plain("switch", on=value)
    if ui.t.has(choice := f"setting-{name}.choice"):
        return ui.t.plain(choice, value=value)
    return ui.t.plain(zero) if not value and ui.t.has(zero := f"setting-{name}.zero") else str(value)
