"""The GM picks a preset, reads the rules back, and saves them as a file."""

from collections.abc import Iterator

from rules.core.basics import Outdated
from rules.core.state import Phase
from rules.own.game import OwnGame
from rules.own.rulebook import Rulebook
from rules.own.setup import RulesChanged, SetRules
from states import files
from states.files import FileKind
from states.queues.outbox import Document
from states.stored.prose import Prose, Text
from tgbot.own.parsing.as_typed import rules_as_typed
from tgbot.own.parsing.rules import read_rules
from tgbot.own.rules_preview import in_full
from tgbot.own.rules_text import news_in_words
from tgbot.own.verbs import OwnVerb
from tgbot.text.screen import GAP, Row
from tgbot.text.wording import wording
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows
from tgbot.ui.screens import DeskPart

routes = Routes()

PRESETS = ("diceless", "2d6", "d20", "d100", "realm", "empire")


@routes.desk_part(-10)
def on_desk(ui: ScreenContext, game: OwnGame) -> DeskPart:
    """The presets until there are rules, and the way to the rules until the first turn."""
    if not game.play.rulebook.name_label:
        rows = [*_preset_rows(ui), [ui.button("write-rules", ui.press(OwnVerb.EDIT_RULES))]]
        return DeskPart([ui.t("own-no-rules-yet")], rows, comes_first=True)
    return DeskPart(rows=[[ui.button(OwnVerb.RULEBOOK)]] if game.play.turn.phase is Phase.GATHERING else [])


@routes.verb(OwnVerb.RULEBOOK, Who.GM)
async def show_rulebook(ctx: UpdateContext, game: OwnGame, press: Press) -> None:
    ui, play = ctx.ui(game), game.play
    if press.value:
        back = ui.button("back", ui.press(OwnVerb.RULEBOOK))
        await ctx.show(ui.card(ui.t("own-presets"), rows=[*_preset_rows(ui), [back]]))
        return
    rows: list[Row] = [
        [ui.button(OwnVerb.EDIT_RULES, None, "primary")],
        [ui.button("presets", ui.press(OwnVerb.RULEBOOK, value="presets")), ui.button(OwnVerb.RULES_FILE)],
        [ui.button(Verb.HOME)],
    ]
    await ctx.show(ui.card(GAP, *in_full(ui.t, game, SetRules(play.rulebook, play.figures)), rows=rows))


@routes.verb(OwnVerb.PRESET, Who.GM)
async def choose_preset(ctx: UpdateContext, game: OwnGame, press: Press) -> None:
    """The first rules apply at once. Any later ones are shown first, like those that are typed."""
    if press.subject not in PRESETS:
        raise Outdated
    text = wording(game.language).plain(f"preset-{press.subject}.rules")
    if game.play.rulebook.name_label or game.play.sheets:
        ctx.argument.give(Prose.of(Text(text=text)))
        await ctx.go(game, OwnVerb.EDIT_RULES)
        return
    game = await ctx.play(game, rules := read_rules(text, Rulebook(), [], game.language))
    await ctx.say(ctx.ui(game).card(GAP, *in_full(ctx.t, game, rules)))
    ctx.notes.append(ctx.t("own-preset-set"))
    await ctx.go(game, Verb.HOME)


@routes.verb(OwnVerb.RULES_FILE, Who.GM)
async def send_file(ctx: UpdateContext, game: OwnGame, _: Press) -> None:
    await files.check_none_waits(ctx.unit.db, ctx.user.id, FileKind.RULES)
    text = rules_as_typed(ctx.t, game.play.rulebook, game.play.figures) + "\n"
    document = Document.of_bytes("rules.txt", text.encode("utf-8-sig"))
    await files.send(ctx.unit, ctx.user.id, FileKind.RULES, [document], ctx.t("own-file.dropped"))
    await ctx.say(ctx.ui(game).card(ctx.t("own-file")))


@routes.tell_player(RulesChanged)
def rules_changed(ui: ScreenContext, event: RulesChanged) -> Iterator[Notice]:
    news, rows = news_in_words(ui.t, event), [[ui.button("own-rules", ui.press(Verb.RULES))]]
    yield Notice(ui.card(ui.t("own-rules-changed"), *[GAP, *news] * bool(news), rows=rows))


def _preset_rows(ui: ScreenContext) -> list[Row]:
    return [*in_rows([button(ui.t.plain(f"preset-{each}"), ui.press(OwnVerb.PRESET, each)) for each in PRESETS], 3)]
