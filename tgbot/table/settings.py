"""A game's settings. The screen is drawn from the fields of its `Settings`, so a new one needs only its wording."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.game import Game, Settings
from rules.core.model import UserId
from rules.core.settings import ChangeSetting, bounds, is_switch
from states.fsm.shared import FigureDraft, FigureStates
from tgbot.buttons import Page, Press, button
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Option, Step
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.hours import hours_rows
from tgbot.typed.fields import number_from
from tgbot.visit import Visit

routes = Routes()

_PER_PAGE = 9

SettingScene = Scene[FigureDraft, Settings]


@routes.verb("settings", Who.GM)
async def show_settings(visit: Visit, game: Game, press: Press) -> None:
    """With a subject, opens on the page of that setting."""
    r, settings, names = visit.reader(game), game.settings, list(type(game.settings).model_fields)
    page = Page(names, names.index(press.subject) // _PER_PAGE if press.subject in names else press.value, _PER_PAGE)
    rows = [[button(_label(r, settings, name), r.press("set", name))] for name in page.items]
    turner = page.turner(lambda to: r.press("settings", value=to))
    await visit.show(
        r.card(r.t("settings"), rows=[*([] if page.number else hours_rows(r, game)), *rows, turner, [r.button("home")]])
    )


class SettingDialog(Dialog[FigureDraft, Settings]):
    name = "set"
    who = Who.GM
    states = FigureStates
    draft_type = FigureDraft
    returns_to = "settings"

    def look(self, game: Game, user: UserId, subject: str) -> Settings:
        bounds(game.settings, subject)
        return game.settings

    def title(self, scene: SettingScene) -> Markup:
        return scene.r.t(self.name, setting=_label(scene.r, scene.view, scene.subject))

    def steps(self, scene: SettingScene) -> Iterator[Step]:
        t, name = scene.r.t, scene.subject
        low, high = bounds(scene.view, name)
        about = [t(f"setting-{name}.about")]
        if is_switch(scene.view, name):
            options = [Option(t.plain("switch", on=on), on) for on in (1, 0)]
            yield Ask(FigureStates.figure, None, options, context=about, variant="switch")
        else:
            usual = type(scene.view).model_fields[name].default
            options = [Option(t.plain("usual-value", value=usual), usual)]
            yield Ask(
                FigureStates.figure,
                number_from(low, high),
                options,
                context=about,
                arguments={"low": low, "high": high},
            )

    def command(self, scene: SettingScene, keep: Keep) -> ChangeSetting:
        return ChangeSetting(scene.subject, scene.draft.figure)


routes.dialog(SettingDialog())


def _label(r: Reader, settings: Settings, name: str) -> str:
    value = getattr(settings, name)
    return f"{r.t.plain(f'setting-{name}')}: {r.t.plain('switch', on=value) if is_switch(settings, name) else value}"
