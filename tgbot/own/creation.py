"""Filling in the GM's own blank, by prompts or in one paste, and the GM's card for it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial

from rules.core.basics import LARGEST, Figure, Number, Refusal, SeatId, Seen, name_key, within
from rules.core.basics.names import name_code
from rules.core.basics.number import amount_text
from rules.own.game import OwnGame, OwnSheet
from rules.own.rulebook import Field, code_of
from rules.own.sheets import AcceptSheet, points_left
from rules.own.views import PlayerView, player_view, sheet_view
from states.fsm.own import SheetDraft, SheetStates
from states.stored.prose import Part, Prose, Text
from tgbot.dialog import Ask, DialogContext, Option, ProseStore, SaveProse, Step, Write
from tgbot.own.lines import field_label, sheet_lines
from tgbot.own.parsing.as_typed import name_label, parts_of
from tgbot.own.parsing.changes import choice_named
from tgbot.own.verbs import OwnVerb
from tgbot.parsing.common.fields import items_of, name_field, number_in
from tgbot.parsing.common.labels import Labels
from tgbot.parsing.common.markup import bare
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.forms.form import BACKSTORY, Blank, Form
from tgbot.table.people.joining import applicant, application_subject
from tgbot.table.turn.applying import Newcomer, SheetDialog
from tgbot.table.widgets.own_figures import figure_in_words, figure_line
from tgbot.text.screen import GAP, Block, Quote, Screen, listing
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()

Applying = Newcomer[OwnSheet, PlayerView]
SheetContext = DialogContext[SheetDraft, Applying]

_NO_FIELD = (
    "прочее|other|(?:(?:от|за)крыт|скрыт|тайн|секретн|личн|публичн|приватн)(?:ая|ые) "
    "(?:часть|поля|информация|сведения|данные)|(?:public|private|secret|hidden) (?:part|fields)|"
    "только (?:для )?мастер[ау]?|для всех|gm only"
)
"""A heading over several fields ends the one above it, which may be public."""
_ASIDE = r"(?:\s?\([^()\n]{61,300}\)|\s?\[[^\[\]\n/]{1,300}\])?"
"""A hint or a mark, copied with its label, that `Labels` would not pass over."""


class OwnSheetDialog(SheetDialog[SheetDraft, OwnSheet, PlayerView]):
    wording = "own-sheet"
    states = SheetStates
    draft_type = SheetDraft

    def known(self, game: OwnGame, seat: SeatId) -> PlayerView:
        return player_view(game, None)

    async def load_draft(self, view: Applying, texts: ProseStore) -> SheetDraft | None:
        if not (sheet := view.sheet):
            return None
        return SheetDraft(
            name=sheet.name,
            texts={code_of(key): await texts.get(text) for key, text in sheet.texts.items()},
            lists={code_of(key): items for key, items in sheet.lists.items()},
            choices={code_of(key): choice for key, choice in sheet.choices.items()},
            figures={code_of(key): value for key, value in sheet.figures.items()},
            backstory=await texts.get(sheet.backstory),
        )

    def steps(self, dlg: SheetContext) -> Iterator[Step]:
        t, asked, now = dlg.ui.t, _asked(dlg.view.known), dlg.ui.t("answer-now")
        label = name_label(t, dlg.view.known.rulebook)
        blank = {"label": label, "blank": "\n".join(f"{name}:" for name in (label, *(each.name for each in asked)))}
        variant = "" if asked else "alone"
        yield Ask(
            SheetStates.name,
            name_field,
            shown=lambda name: listing(now, [name]),
            arguments=blank,
            variant=variant,
            label=label,
        )
        for part in asked:
            if isinstance(part, Figure):
                step = Ask(
                    SheetStates.figures, partial(_figure, part), context=[figure_in_words(t, part), *_points(dlg, part)]
                )
            elif part.choices:
                options = [Option(each, each, name_code(each)) for each in part.choices]
                step = Ask(SheetStates.choices, partial(_choice, part), options)
            elif part.is_list:
                step = Ask(SheetStates.lists, partial(_items, part), shown=lambda items: listing(now, items))
            else:
                step = Ask(SheetStates.texts, _text, shown=lambda prose: Quote(prose, now, folded=True))
            words = {"name": part.name, "seen": t(f"seen-by.{part.seen}")}
            hint = [listing(t("own-hint"), [part.hint])] if isinstance(part, Field) else step.context
            optional = isinstance(part, Field) and not part.choices
            yield replace(
                step, item=code_of(part.key), label=part.name, arguments=words, optional=optional, context=hint
            )
        yield Write(SheetStates.backstory, extra=True)

    def read(self, dlg: SheetContext, pasted: Text) -> Form | None:
        known = dlg.view.known
        parts = {f"f{code_of(each.key)}": each for each in parts_of(known.rulebook, known.figures)}
        shapes = tuple((key, each.name, _state_of(each)) for key, each in parts.items())
        options = tuple(choice for each in known.rulebook.fields for choice in each.choices)
        label = name_label(dlg.ui.t, known.rulebook)
        if not (form := _blank(label, shapes, options).read(_line_by_line(pasted, label, _asked(known)))):
            return None
        keys = {key: f"{_state_of(each)}.{code_of(each.key)}" for key, each in parts.items()}
        form.values = {keys.get(key, key): value for key, value in form.values.items()}
        form.doubts = {keys.get(key, key): doubt for key, doubt in form.doubts.items()}
        form.emptied = {keys.get(key, key) for key in form.emptied}
        return form

    def adopt(self, dlg: SheetContext, form: Form, notes: list[Block]) -> None:
        given = (each for each in dlg.view.known.figures if f"figures.{code_of(each.key)}" in form.values)
        fixed = [
            each.name for each in given if each.start not in ("", form.values[f"figures.{code_of(each.key)}"].text)
        ]
        notes.append(listing(dlg.ui.t("own-sheet-fixed"), fixed) if fixed else None)

    def preview(self, dlg: SheetContext) -> list[Block]:
        t, draft, known = dlg.ui.t, dlg.draft, dlg.view.known
        lines: list[Block] = [t("figure-value", name=name_label(t, known.rulebook), value=draft.name, hidden=False)]
        for part in _asked(known):
            label, code = field_label(t, part.name, part.seen), code_of(part.key)
            if isinstance(part, Figure):
                lines.append(figure_line(t, part.name, draft.figures[code]) if code in draft.figures else None)
            elif part.choices:
                lines.append(listing(label, [draft.choices.get(code, "")]))
            else:
                lines.append(
                    listing(label, draft.lists.get(code, [])) if part.is_list else Quote(draft.texts.get(code), label)
                )
        lines += _points(dlg)
        parts = parts_of(known.rulebook, known.figures)
        public = [name_label(t, known.rulebook), *(each.name for each in parts if each.seen is Seen.PUBLIC)]
        seen = None if self.amending else t("own-sheet-seen", names=", ".join(public))
        return [*lines, Quote(_backstory(dlg), t("own-backstory"), folded=True), GAP, *self.gm_note(dlg), seen]

    def sheet(self, dlg: SheetContext, save: SaveProse) -> OwnSheet:
        draft, backstory = dlg.draft, _backstory(dlg)
        sheet = OwnSheet(name=draft.name, backstory=save(backstory) if backstory else None)
        for part in _asked(dlg.view.known):
            code = code_of(part.key)
            if isinstance(part, Figure):
                sheet.figures |= {part.key: draft.figures[code]} if code in draft.figures else {}
            elif part.choices:
                sheet.choices |= {part.key: draft.choices[code]} if code in draft.choices else {}
            elif part.is_list:
                sheet.lists[part.key] = draft.lists.get(code, [])
            elif text := draft.texts.get(code):
                sheet.texts[part.key] = save(text)
        return sheet


routes.dialog(OwnSheetDialog(amending=False))
routes.dialog(OwnSheetDialog(amending=True))


def application_card(ui: ScreenContext, game: OwnGame, seat: SeatId) -> Screen:
    sheet, subject = game.play.applications[seat].sheet.model_copy(deep=True), application_subject(game, seat)
    game.settle(game.figures, sheet)
    rows = [
        [ui.button("accept", ui.press(OwnVerb.ACCEPT, subject), "success")],
        [ui.button("amend", ui.press(Verb.AMEND, subject)), ui.button("return", ui.press(Verb.RETURN_SHEET, subject))],
    ]
    lines = sheet_lines(ui.t, game.play.rulebook, sheet_view(game, sheet))
    return ui.card(ui.t("application", player=game.seats[seat].name), GAP, *lines, rows=rows)


@routes.verb(OwnVerb.ACCEPT, Who.GM)
async def accept(ctx: UpdateContext, game: OwnGame, press: Press) -> None:
    seat, application = applicant(game, press.subject)
    game = await ctx.play(game, AcceptSheet(seat, application.version))
    ctx.notes.append(ctx.t("accept.done"))
    await ctx.go(game, Verb.HOME)


def _backstory(dlg: SheetContext) -> Prose:
    """With whatever was written for a field that the rules have dropped since."""
    draft, sent = dlg.draft, dlg.view.sheet or OwnSheet(name="")
    placed = set(map(code_of, (*(each.key for each in _asked(dlg.view.known)), *sent.texts, *sent.lists)))
    written = draft.texts | {code: Prose.of(Text(text=", ".join(items))) for code, items in draft.lists.items()}
    homeless = (part for code, prose in written.items() if code not in placed for part in prose.parts)
    return Prose(parts=(*draft.backstory.parts, *homeless))


def _line_by_line(pasted: Text, label: str, parts: Sequence[Field | Figure]) -> Text:
    """A whole sheet may come on one line, with commas and no colons: «Велес, вера луна, торговля 3»."""
    name, *rest = pasted.text.split(", ") if not re.search("[:\n]", pasted.text) else [""]
    names = [stems_of(each.name) for each in parts]
    if not rest or not all(any(stems_of(each)[: len(stems)] == stems for stems in names) for each in rest):
        return pasted
    name = re.sub(f"(?i)^{re.escape(label)} ", "", name)
    return Text(text="\n".join((f"{label}: {name}", *rest)))


def _asked(known: PlayerView) -> list[Field | Figure]:
    return [each for each in parts_of(known.rulebook, known.figures) if isinstance(each, Field) or not each.start]


def _state_of(part: Field | Figure) -> str:
    return (
        "figures" if isinstance(part, Figure) else "lists" if part.is_list else "choices" if part.choices else "texts"
    )


def _figure(figure: Figure, part: Part) -> Number:
    """Bounds that are formulas are checked when the sheet is sent."""
    low, high, cap = (
        Fraction(each) if re.fullmatch("-?[0-9.]+", each) else None
        for each in (figure.low, figure.high, figure.start_high)
    )
    most = min(each for each in (LARGEST, high, cap) if each is not None)
    return within(number_in(part.body.text, figure.fractional), -LARGEST if low is None else low, most)


def _items(field: Field, part: Part) -> list[str]:
    """ "No relics" is none."""
    items = items_of(part.body.text)
    return [each for each in items if stems_of(re.sub("(?i)^(?:no|нет|без) | нет$", "", each)) != stems_of(field.name)]


def _choice(field: Field, part: Part) -> str:
    return choice_named(field, bare(part.body.text))


def _points(dlg: SheetContext, asked: Figure | None = None) -> list[Block]:
    """How many are left to share out, besides any on the figure that is `asked` for."""
    lines: list[Block] = []
    for each in dlg.view.known.rulebook.points:
        keys = [key for key in map(name_key, each.figures) if not asked or key != asked.key]
        left = points_left(each, {key: dlg.draft.figures.get(code_of(key), 0) for key in keys})
        if len(keys) < len(each.figures) or (not asked and left):
            words = {"total": str(each.total), "names": ", ".join(each.figures), "left": amount_text(max(left, -left))}
            lines.append(dlg.ui.t("own-points.over" if left < 0 else "own-points", **words))
    return lines


def _text(part: Part) -> Prose:
    if not part.body.text.strip() and not part.photo:
        raise Refusal("words-expected")
    return Prose(parts=(part,)).checked()


@lru_cache(50)
def _blank(name: str, parts: tuple[tuple[str, str, str], ...], options: tuple[str, ...]) -> Blank:
    """The GM's labels come first and the longest first, so that none is taken for the start of another."""
    by_length = sorted(parts, key=lambda part: -len(part[1]))
    spellings = {key: _spelt(label) for key, label, _ in by_length}
    spellings |= {"name": f"{_spelt(name)}|имя|название|name", BACKSTORY: _NO_FIELD}
    figures, lists, texts, choices = (
        [key for key, _, kind in parts if kind == each] for each in ("figures", "lists", "texts", "choices")
    )
    labels = Labels(spellings, figures, [*texts, BACKSTORY], options)
    return Blank(labels, lines=("name", *figures, *choices), lists=lists, numeric=figures, long_prose=True)


def _spelt(label: str) -> str:
    return " ".join(re.escape(word).replace("е", "ё") for word in label.lower().split()) + _ASIDE
