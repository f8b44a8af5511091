"""A game's settings. The screen is drawn from the fields of its `Settings`, so a new one needs only its wording."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import Outdated, UserId
from rules.core.state import Game
from rules.core.state.game import Settings
from rules.core.turn.settings import ChangeSetting, SettingChanged, bounds, is_switch
from states.fsm.shared import FigureDraft, FigureStates
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.parsing.common.fields import number_from
from tgbot.table.setup.hours import hours_rows, hours_warning
from tgbot.text.screen import Button, Row
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows

routes = Routes()
routes.command("settings", Verb.SETTINGS, menu=25)
routes.menu(26, Verb.SHARE, Who.GM, when=lambda game: not game.play.turn.number)
routes.menu(27, Verb.LANGUAGE, Who.GM, when=lambda game: not game.play.turn.number)

_TIME, _TABLE, _NUMBERS = "time", "table", "numbers"
_OF_TIME = ("close_when_ready", "window_minutes", "zone", "regular", "quiet")

SettingContext = DialogContext[FigureDraft, Settings]


@routes.verb(Verb.SETTINGS, Who.GM)
async def show_settings(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The value is a group. With a subject, opens on the group of that setting."""
    ui, settings = ctx.ui(game), game.settings
    groups = {name: _group_of(ui, name) for name in (*type(settings).model_fields, *_OF_TIME)}
    if not (group := groups.get(press.subject, press.value)):
        numbers = _way_to(ui, _NUMBERS) if _NUMBERS in groups.values() else None
        rows: list[Row] = [[_way_to(ui, _TIME), _way_to(ui, _TABLE)], [ui.rule_set.setup.rules_button(ui), numbers]]
        rows += [[ui.button(Verb.PREMISE), ui.button(Verb.HOUSE_RULES)], [ui.button(Verb.HOME)]]
        await ctx.show(ui.card(ui.t("settings"), rows=rows))
        return
    own = (name for name in type(settings).model_fields if groups[name] == group)
    rows = [[button(_label(ui, settings, name), ui.press(Verb.SET_SETTING, name))] for name in own]
    if not rows:
        raise Outdated
    if group == _NUMBERS:
        families = [each for each in dict.fromkeys(groups.values()) if each not in (_TIME, _TABLE, _NUMBERS)]
        rows = [*in_rows([_way_to(ui, each) for each in families], 3), *rows]
    shared: dict[str, list[Row]] = {
        _TIME: hours_rows(ui, game),
        _TABLE: [[ui.button(Verb.SHARE), ui.button(Verb.LANGUAGE)]],
    }
    back = ui.button("back", ui.press(Verb.SETTINGS, value="" if group in (_TIME, _TABLE, _NUMBERS) else _NUMBERS))
    warning = hours_warning(ui, game) if group == _TIME else None
    await ctx.show(ui.card(ui.t(f"settings-{group}.about"), warning, rows=[*shared.get(group, ()), *rows, [back]]))


def _group_of(ui: ScreenContext, name: str) -> str:
    """A rule set's numbers that begin with one word are a group of their own, if that word has wording."""
    if name in _OF_TIME or name in Settings.model_fields:
        return _TIME if name in _OF_TIME else _TABLE
    return family if ui.t.has(f"settings-{(family := name.partition('_')[0])}") else _NUMBERS


def _way_to(ui: ScreenContext, group: str) -> Button:
    return button(ui.t.plain(f"settings-{group}"), ui.press(Verb.SETTINGS, value=group))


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
