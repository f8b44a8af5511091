"""The GM adds figures to a rule set's ready-made sheet, and its screens show them."""

from collections.abc import Iterable, Iterator
from random import Random

from rules.core.basics import Figures, Seen, UserId, name_key
from rules.core.basics.number import amount_text
from rules.core.kernel.rolling import work_out
from rules.core.sheets.extra_figures import FiguresChanged, FigureView, PublicFigures, SetFigures, accepted
from rules.core.sheets.figure_books import public_figures
from rules.core.state import Game
from states.fsm.shared import NoteDraft, NoteStates
from states.stored.prose import Part, Prose, Span, Text
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.parsing.rules.extra_figures import read_figures
from tgbot.table.widgets.own_figures import (
    difference,
    figure_as_typed,
    figure_line,
    figures_in_words,
    growth_as_typed,
)
from tgbot.text.screen import GAP, Block, Quote, listing
from tgbot.text.wording import Wording
from tgbot.ui import Notice, Routes, ScreenContext, Verb, Who

routes = Routes()

FiguresContext = DialogContext[NoteDraft, Game]


def figure_lines(t: Wording, figures: Iterable[FigureView]) -> list[Block]:
    return [figure_line(t, each.name, each.value, each.seen, each.lasting) for each in figures]


def figure_list(t: Wording, label: str, figures: Iterable[FigureView]) -> Block:
    return listing(
        label, (f"{'🙈 ' * (each.seen is Seen.GM)}{each.name} {t.numbers(amount_text(each.value))}" for each in figures)
    )


def public_figure_lines(t: Wording, everyone: Iterable[PublicFigures]) -> list[Block]:
    return [figure_list(t, t("extra-figures.of", name=each.holder), each.figures) for each in everyone]


def figure_rules(t: Wording, game: Game) -> list[Block]:
    """For `/rules`, which the group may read."""
    figures = public_figures(game)
    return [GAP, t("extra-figures.rules"), *figures_in_words(t, figures)] if figures else []


def change_hint(t: Wording, game: Game) -> Block:
    return t("extra-figures.hint", name=game.play.figures[0].name.lower()) if game.play.figures else None


class FiguresDialog(Dialog[NoteDraft, Game]):
    """An empty text removes them all."""

    name = Verb.EXTRA_FIGURES
    who = Who.GM
    states = NoteStates
    draft_type = NoteDraft
    send_button = "save"
    returns_to = Verb.SETTINGS

    def view(self, game: Game, user: UserId, subject: str) -> Game:
        return game

    def steps(self, dlg: FiguresContext) -> Iterator[Step]:
        def read(part: Part) -> Prose:
            accepted(dlg.ui.rules, read_figures(part.body.text, figures, dlg.view.language).figures)
            return Prose(parts=(part,))

        t, figures = dlg.ui.t, dlg.view.play.figures
        lines = [*(figure_as_typed(t, each) for each in figures), *growth_as_typed(t, figures)]
        typed = "\n".join(lines) or t.plain("extra-figures.example")
        copyable = Prose.of(Text(text=typed, spans=(Span(kind="pre", start=0, end=len(typed)),)))
        removal = [Option(t.plain("extra-figures.remove"), Prose(), "none")] if figures else []
        yield Ask(NoteStates.text, read, removal, context=[Quote(copyable)])

    def preview(self, dlg: FiguresContext) -> list[Block]:
        t, command = dlg.ui.t, _command(dlg)
        figures = accepted(dlg.ui.rules, command.figures)
        said = [*figures_in_words(t, figures), GAP, *_sample(t, Figures(figures))] if figures else []
        lines = difference(t, figures_in_words(t, dlg.view.play.figures), figures_in_words(t, figures))
        return [*said, GAP, *_effects(t, dlg.view, command), *lines]

    def command(self, dlg: FiguresContext, save: SaveProse) -> SetFigures:
        return _command(dlg)


routes.dialog(FiguresDialog())


@routes.tell_player(FiguresChanged)
def figures_changed(ui: ScreenContext, _: FiguresChanged) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("record-figures-changed"), rows=[[ui.button("recap-rules", ui.press(Verb.RULES))]]))


def _command(dlg: FiguresContext) -> SetFigures:
    game, text = dlg.view, dlg.draft.text
    return read_figures(text.words, game.play.figures, game.language) if text else SetFigures([])


def _sample(t: Wording, figures: Figures) -> list[Block]:
    """A new sheet, and what one turn adds to it."""
    values, chance = figures.sample(), Random(1)
    start = (FigureView(name=each.name, value=values[each.key], seen=each.seen) for each in figures.all)
    lines = [figure_list(t, t("extra-figures.sample"), start)]
    for each in (figure for figure in figures.all if figure.growth):
        grown = work_out(figures.formula(each.growth), values, lambda pool, _: chance.randint(1, pool.sides))[0]
        lines.append(
            t("record-growth-roll", name=each.name, working=grown.working, total=amount_text(grown.total, signed=True))
        )
    return lines


def _effects(t: Wording, game: Game, command: SetFigures) -> list[Block]:
    """Which figures leave the sheets, and which get new readers."""
    new, ranks = {each.key: each for each in command.figures}, list(Seen)
    heirs = new | {name_key(was): new[key] for key, was in command.renamed.items()}
    gone = [each.name for each in game.play.figures if each.key not in heirs]
    kept = (each for each in game.play.figures if each.key in heirs)
    opened = [each.name for each in kept if ranks.index(heirs[each.key].seen) < ranks.index(each.seen)]
    return [
        listing(t("extra-figures.gone"), gone),
        t("extra-figures.kept") if gone else None,
        listing(t("extra-figures.opened"), opened),
    ]
