"""The figures that a GM adds to a ready-made sheet, as one text. A part that is left out stays as it is."""

from collections.abc import Sequence

from rules.core.basics import Figure, Figures, Refusal, name_key
from rules.core.sheets.extra_figures import SetFigures
from tgbot.parsing.rules.blank_lines import inherit, lines_in, read_blank, sections_of
from tgbot.parsing.rules.turn_lines import read_growth


def read_figures(text: str, present: Sequence[Figure], language: str) -> SetFigures:
    if not (sections := sections_of(lines_in(text))):
        raise Refusal("not-a-figure", place=text[:100])
    figures, renamed = [each.model_copy(update={"growth": "", "from_first": False}) for each in present], {}
    if "sheet" in sections:
        lines = read_blank(sections["sheet"], language)
        for line in lines:
            if renaming := Figures(present).by_key.get(name_key(line.was)):
                inherit(line, renaming, renaming.seen)
        if stray := next((line for line in lines if not line.figure), None):
            raise Refusal("not-a-figure", place=stray.typed[:100])
        figures = [line.figure for line in lines if line.figure]
        renamed = {name_key(line.name): line.was for line in lines if line.was}
    if sections.keys() - {"sheet"}:
        read_growth(sections, figures, language)
    else:
        before = Figures(present).by_key
        for figure in figures:
            if not figure.growth and (old := before.get(name_key(renamed.get(figure.key, figure.name)))):
                figure.growth, figure.from_first = old.growth, old.from_first
    return SetFigures(figures, renamed)
