"""The GM picks a preset or writes the rules, reads them back, and saves them as a file."""

from collections.abc import Iterator
from random import Random

from rules.core.basics import Figures, Outdated, Seen, UserId, name_key
from rules.core.basics.formula import Pool
from rules.core.kernel.rolling import work_out
from rules.core.state import Phase
from rules.own.checks import Attempt
from rules.own.game import OwnGame
from rules.own.rulebook import Rulebook
from rules.own.setup import RulesChanged, SetRules
from states import files
from states.files import FileKind
from states.fsm.shared import NoteDraft, NoteStates
from states.queues.outbox import Document
from states.stored.prose import Part, Prose, Span, Text
from tgbot.dialog import Ask, Dialog, DialogContext, SaveProse, Step
from tgbot.own.lines import roll_lines
from tgbot.own.parsing.rules import read_rules
from tgbot.own.rules_text import parts_of, rules_as_typed, rules_in_words
from tgbot.own.verbs import OwnVerb
from tgbot.table.setup.misread import misread_lines
from tgbot.table.widgets.own_figures import difference
from tgbot.text.screen import GAP, Block, Quote, Row, listing
from tgbot.text.wording import Wording, wording
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows
from tgbot.ui.screens import DeskPart

routes = Routes()

PRESETS = ("diceless", "2d6", "d20", "d100", "realm")
_MOST_MOVED = 20

RulesContext = DialogContext[NoteDraft, OwnGame]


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
    await ctx.show(ui.card(GAP, *_said_back(ui.t, SetRules(play.rulebook, play.figures)), rows=rows))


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
    await ctx.say(ctx.ui(game).card(GAP, *_said_back(ctx.t, rules)))
    ctx.notes.append(ctx.t("own-preset-set"))
    await ctx.go(game, Verb.HOME)


@routes.verb(OwnVerb.RULES_FILE, Who.GM)
async def send_file(ctx: UpdateContext, game: OwnGame, _: Press) -> None:
    await files.check_none_waits(ctx.unit.db, ctx.user.id, FileKind.RULES)
    text = rules_as_typed(ctx.t, game.play.rulebook, game.play.figures) + "\n"
    document = Document.of_bytes("rules.txt", text.encode("utf-8-sig"))
    await files.send(ctx.unit, ctx.user.id, FileKind.RULES, [document], ctx.t("own-file.dropped"))
    await ctx.say(ctx.ui(game).card(ctx.t("own-file")))


class RulesDialog(Dialog[NoteDraft, OwnGame]):
    name = OwnVerb.EDIT_RULES
    who = Who.GM
    states = NoteStates
    draft_type = NoteDraft
    send_button = "save"

    def view(self, game: OwnGame, user: UserId, subject: str) -> OwnGame:
        return game

    def steps(self, dlg: RulesContext) -> Iterator[Step]:
        def read(part: Part) -> Prose:
            _read(dlg.view, part.body.text)
            return Prose(parts=(part,))

        t, play = dlg.ui.t, dlg.view.play
        typed = rules_as_typed(t, play.rulebook, play.figures) if play.rulebook.name_label else t.plain("own-example")
        copyable = Text(text=typed, spans=(Span(kind="pre", start=0, end=len(typed)),))
        yield Ask(NoteStates.text, read, context=[*misread_lines(dlg.ui, dlg.view), Quote(Prose.of(copyable))])

    def preview(self, dlg: RulesContext) -> list[Block]:
        t, rules = dlg.ui.t, _read(dlg.view, dlg.draft.text.body.text)
        play, new = dlg.view.play, rules_in_words(t, rules.rulebook, rules.figures)
        old = rules_in_words(t, play.rulebook, play.figures) if play.rulebook.name_label else []
        return [*_said_back(t, rules), *difference(t, old, new), GAP, *_effects(t, dlg.view, rules)]

    def command(self, dlg: RulesContext, save: SaveProse) -> SetRules:
        return _read(dlg.view, dlg.draft.text.body.text)


routes.dialog(RulesDialog())


@routes.tell_player(RulesChanged)
def rules_changed(ui: ScreenContext, _: RulesChanged) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("own-rules-changed"), rows=[[ui.button("own-rules", ui.press(Verb.RULES))]]))


def _preset_rows(ui: ScreenContext) -> list[Row]:
    return [*in_rows([button(ui.t.plain(f"preset-{each}"), ui.press(OwnVerb.PRESET, each)) for each in PRESETS], 3)]


def _read(game: OwnGame, text: str) -> SetRules:
    return read_rules(text, game.play.rulebook, game.play.figures, game.language)


def _said_back(t: Wording, rules: SetRules) -> list[Block]:
    """In plain words, with a sample of each roll on a new sheet."""
    figures, action, chance = Figures(rules.figures), rules.rulebook.action, Random(1)
    samples: list[Block] = []

    def draw(pool: Pool, _: int) -> int:
        return chance.randint(1, pool.sides)

    values = figures.sample()
    for each in (figure for figure in figures.all if figure.growth):
        grown = work_out(figures.formula(each.growth), values, draw)[0]
        samples.append(t("record-growth-roll", name=each.name, working=grown.working, total=f"{grown.total:+}"))
    for check in action.checks:
        attempt = Attempt(check, figures.names, values, action.stat_called(""))
        difficulty = list(attempt.usual_difficulties())[:3][-1] if check.takes_difficulty else None
        samples += roll_lines(t, attempt.judged(work_out(attempt.formula, attempt.values, draw)[0], difficulty))
    return [
        *rules_in_words(t, rules.rulebook, rules.figures),
        *([GAP, t("own-part.sample"), *samples] * bool(samples)),
    ]


def _moved(game: OwnGame, rules: SetRules, sources: dict[str, str]) -> Iterator[str]:
    """The values that the new bounds would move."""
    for sheet in game.play.sheets.values():
        old = sheet.figures | {key: sheet.figures[was] for key, was in sources.items() if was in sheet.figures}
        Figures(rules.figures).settle(new := dict(old))
        for each in (figure for figure in rules.figures if old.get(figure.key, new[figure.key]) != new[figure.key]):
            yield f"{each.name} {old[each.key]} → {new[each.key]} ({sheet.name})"


def _effects(t: Wording, game: OwnGame, rules: SetRules) -> list[Block]:
    """What the new rules do to the sheets and the turn as they stand."""
    play, new = game.play, {each.key: each for each in parts_of(rules.rulebook, rules.figures)}
    if not play.sheets and not play.applications:
        return []
    old, ranks = parts_of(play.rulebook, play.figures), list(Seen)
    heirs = {each.key: new.get(each.key) for each in old}
    sources = {key: name_key(was) for key, was in rules.renames(play.rulebook).items()}
    heirs |= {source: new[key] for key, source in sources.items() if source in heirs}
    held = {key for sheet in play.sheets.values() for key in (*sheet.figures, *sheet.texts, *sheet.lists)}
    back = [each.name for key, each in new.items() if sources.get(key, key) in held - heirs.keys()]
    unchosen = [each.name for each in rules.figures if not each.start and sources.get(each.key, each.key) not in held]
    gone = [each.name for each in old if type(heirs[each.key]) is not type(each)]
    opened = [
        heir.name for each in old if (heir := heirs[each.key]) and ranks.index(heir.seen) < ranks.index(each.seen)
    ]
    renamed = (f"{each.name} → {heir.name}" for each in old if (heir := heirs[each.key]) and heir.key != each.key)
    return [
        listing(t("own-effect.renamed"), renamed),
        listing(t("own-effect.gone"), gone),
        t("own-effect.kept") if gone else None,
        listing(t("own-effect.opened"), opened),
        listing(t("own-effect.back"), back),
        listing(t("own-effect.unchosen"), unchosen if play.sheets else []),
        listing(t("own-effect.moved"), list(_moved(game, rules, sources))[:_MOST_MOVED]),
        t("own-effect.rulings")
        if any(each.ruling and not each.ruling_sent for each in play.actions.values())
        else None,
        t("own-effect.told"),
    ]
