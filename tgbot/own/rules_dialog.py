"""The GM sends rules as they wrote them. The bot names every mistake, and keeps whatever it cannot play."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from zlib import crc32

from rules.core.basics import Number, Seen, UserId
from rules.core.basics.effort import spend
from rules.core.basics.names import name_code
from rules.core.basics.number import amount_text, rounded_down
from rules.own.game import OwnGame
from rules.own.setup import SetRules
from states.fsm.own import RulesDraft, RulesStates
from states.stored.prose import Part, Prose, Span, Text
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.own.fractions import stunted, with_fractions
from tgbot.own.likely.offer import Offer, offer_of
from tgbot.own.parsing.as_typed import rules_as_typed
from tgbot.own.parsing.corrections import is_said_anew
from tgbot.own.parsing.layouts import laid_out
from tgbot.own.parsing.readings import LEFT_OUT, ONLY_TEXT
from tgbot.own.parsing.remarks import Meant, RuleRemark
from tgbot.own.parsing.rules import RulesRead, read_messages
from tgbot.own.rules_mistakes import mistake_steps
from tgbot.own.rules_preview import as_a_change, effects_of, never_at_once, side_by_side, tables_altered
from tgbot.own.rules_prose import as_prose, destined, note_of, quoted, sorted_prose, unplayed_lines
from tgbot.own.scales import Mismatch, mismatches, rescaled
from tgbot.own.verbs import OwnVerb
from tgbot.table.setup.misread import misread_lines
from tgbot.text.screen import GAP, Block, Quote
from tgbot.text.wording import Wording, wording
from tgbot.ui import Routes, UpdateContext, Who

routes = Routes()
_ALTERING = (Meant.SECRET, Meant.LEAVE_OUT)
_LONGEST_LINE, _MOST_SHOWN, _EFFORT_OF_CHARACTER = 150, 5, 100


@dataclass
class RulesWriter:
    game: OwnGame
    _known: dict[object, RulesRead] = field(default_factory=dict, compare=False)
    """A dialog asks what its text holds several times in one update."""
    _offers: dict[object, Offer] = field(default_factory=dict, compare=False)

    def read(self, draft: RulesDraft) -> RulesRead:
        """With each remark as it was meant."""
        first = self._read(draft.text, {}, agreed := self._agreed(draft))
        said = ((each, draft.remarks.get(_code(each), "")) for each in first.remarks)
        answers = {line: Meant(answer) for each, answer in said for line in each.lines if answer in _ALTERING}
        read = self._read(draft.text, {line.raw: answer for line, answer in answers.items()}, agreed)
        return read._replace(remarks=first.remarks)

    def mismatches(self, read: RulesRead) -> list[Mismatch]:
        play = self.game.play
        return mismatches(read.rules, SetRules(play.rulebook, play.figures)) if read.rules else []

    def stunted(self, read: RulesRead) -> dict[str, Number]:
        play = self.game.play
        return stunted(read.rules, SetRules(play.rulebook, play.figures)) if read.rules else {}

    def rules(self, draft: RulesDraft) -> SetRules:
        """With the GM's answers about hidden fields, millions and fractions."""
        if not (rules := (read := self.read(draft)).rules):
            raise read.mistakes[-1].refusal
        for place, each in enumerate(self.mismatches(read)):
            rules = rescaled(rules, each, draft.scales.get(place, 1))
        rules = with_fractions(rules, [name for at, name in enumerate(self.stunted(read)) if draft.fractions.get(at)])
        secret = {name for place, name in enumerate(read.unsure) if draft.hidden.get(place)}
        fields = [
            each.model_copy(update={"seen": Seen.GM, "hint": ""}) if each.name in secret else each
            for each in rules.rulebook.fields
        ]
        return replace(rules, rulebook=rules.rulebook.model_copy(update={"fields": fields}))

    def offer(self, draft: RulesDraft) -> Offer:
        def read(more: Mapping[str, str]) -> RulesRead:
            return self._read(draft.text, {}, {**self._agreed(draft), **more})

        if (key := (draft.text.words, *draft.readings.items())) not in self._offers:
            typed = [line for each in draft.text.parts for line in laid_out(each.body.text)]
            first_alone = draft.model_copy(update={"text": Prose(parts=draft.text.parts[:1])})
            earlier = self.offer(first_alone) if draft.text.parts[1:] else None
            self._offers[key] = offer_of(read, typed, wording(self.game.language), earlier)
        return self._offers[key]

    def _agreed(self, draft: RulesDraft) -> dict[str, str]:
        """Without the readings that a later message has spoilt. Their lines are read anew."""
        failed = {each.typed for each in self._read(draft.text, {}, draft.readings).mistakes}
        return {raw: each for raw, each in draft.readings.items() if raw not in failed or each in (ONLY_TEXT, LEFT_OUT)}

    def _read(self, text: Prose, answers: dict[str, Meant], readings: Mapping[str, str]) -> RulesRead:
        texts, play = tuple(each.body.text for each in text.parts), self.game.play
        if (key := (texts, tuple(answers.items()), tuple(readings.items()))) not in self._known:
            spend(_EFFORT_OF_CHARACTER * (sum(map(len, texts)) + 100 * len(play.figures)))
            self._known[key] = read_messages(texts, play.rulebook, play.figures, self.game.language, answers, readings)
        return self._known[key]


RulesContext = DialogContext[RulesDraft, RulesWriter]


class RulesDialog(Dialog[RulesDraft, RulesWriter]):
    name = OwnVerb.EDIT_RULES
    who = Who.GM
    states = RulesStates
    draft_type = RulesDraft
    send_button = "save"
    writes_at_preview = True

    def view(self, game: OwnGame, user: UserId, subject: str) -> RulesWriter:
        return RulesWriter(game)

    def steps(self, dlg: RulesContext) -> Iterator[Step]:
        t, game, draft = dlg.ui.t, dlg.view.game, dlg.draft

        def first(part: Part) -> Prose:
            return draft.text.with_part(part) if draft.text.has(part.message) else Prose(parts=(part,))

        play = game.play
        typed = rules_as_typed(t, play.rulebook, play.figures) if play.rulebook.name_label else t.plain("own-example")
        copyable = Text(text=typed, spans=(Span(kind="pre", start=0, end=len(typed)),))
        context = [*misread_lines(dlg.ui, game), Quote(Prose.of(copyable))]
        yield Ask(RulesStates.text, first, context=context)
        if not draft.text:
            return
        read = dlg.view.read(draft)
        yield from mistake_steps(t, draft, read, dlg.view.offer(draft))
        yield from _remark_steps(t, draft, read.remarks)
        for place, name in enumerate(read.unsure):
            options = [Option(t.plain(f"edit-rules-hidden.{key}"), key == "gm") for key in ("gm", "player")]
            yield Ask(
                RulesStates.hidden, None, options, 1, item=place, branch=name_code(name), arguments={"name": name}
            )
        yield from (_scale_step(t, *each) for each in enumerate(dlg.view.mismatches(read)))
        yield from (_fraction_step(t, place, *each) for place, each in enumerate(dlg.view.stunted(read).items()))
        if sorted_prose(read)[0]:
            options = [Option(t.plain(f"edit-rules-publish.{key}"), key == "yes") for key in ("yes", "no")]
            public, private = sorted_prose(read)
            private = [each for each in private if each not in {e.raw for e in read.prose if e.is_left_out}]
            context = [quoted(private, t("edit-rules-publish.withheld")), GAP, quoted(public)]
            yield Ask(RulesStates.publish, None, options, 1, context=context, extra=True)

    def preview(self, dlg: RulesContext) -> list[Block]:
        t, game, read = dlg.ui.t, dlg.view.game, dlg.view.read(dlg.draft)
        play, rules, (published, noted) = game.play, dlg.view.rules(dlg.draft), destined(read, dlg.draft.publish)
        offer = bool(sorted_prose(read)[0]) and not published
        return [
            *as_a_change(t, game, rules),
            *side_by_side(t, play.rulebook, rules.rulebook),
            GAP,
            *effects_of(t, game, rules),
            quoted(published, t("edit-rules.published")),
            quoted(noted, t("edit-rules.noted")),
            t("edit-rules.offer") if offer else None,
            t("edit-rules.kept") if not noted and note_of(t, dlg.draft, read, rules) else None,
            *unplayed_lines(t, read, rules),
            *tables_altered(t, game, rules),
            never_at_once(t, dlg.draft.text.words),
            quoted(read.replaced, t("edit-rules.replaced")),
            quoted([each.typed for each in read.passed_over], t("edit-rules.passed-over")),
        ]

    async def before_sending(self, ctx: UpdateContext, game: OwnGame, dlg: RulesContext) -> None:
        dlg.draft.house_rules = await self.texts(ctx, game).get(game.house_rules)

    def command(self, dlg: RulesContext, save: SaveProse) -> SetRules:
        read, earlier = dlg.view.read(dlg.draft), dlg.draft.house_rules
        published, rules = destined(read, dlg.draft.publish)[0], dlg.view.rules(dlg.draft)
        new = [each for each in published if each not in earlier.body.text.split("\n")]
        house_rules = save(Prose(parts=(*earlier.parts, *as_prose(new).parts)).checked()) if new else None
        note = note_of(dlg.ui.t, dlg.draft, read, rules)
        return replace(rules, house_rules=house_rules, note=save(note) if note else None)


routes.dialog(RulesDialog())


def _code(remark: RuleRemark) -> int:
    return crc32(remark.key.encode()) % 10**7


def _remark_steps(t: Wording, draft: RulesDraft, remarks: Sequence[RuleRemark]) -> Iterator[Step]:
    """Several can be settled at once. A message about the same thing replaces the line, and any other leaves it."""

    def take_message(remark: RuleRemark, part: Part) -> str:
        draft.text = draft.text.with_part(part)
        return (
            Meant.LEAVE_OUT if is_said_anew(remark.key, part.body.text, numbers=False) else str(len(draft.text.parts))
        )

    def shown(remark: RuleRemark) -> list[Block]:
        return [t("edit-rules-remarks.line", line=each.raw[:_LONGEST_LINE]) for each in remark.lines[:_MOST_SHOWN]]

    comments = [each for each in remarks if not each.is_earlier]
    if comments[1:]:
        options = [Option(t.plain(f"edit-rules-comments.{key}"), key == "all") for key in ("all", "each")]
        context = [line for each in comments for line in shown(each)[:1]]
        words, branch = ", ".join(f"«{each.words[:40]}»" for each in comments), str(sum(map(_code, comments)))
        yield Ask(RulesStates.comments, None, options, 1, context=context, branch=branch, arguments={"words": words})
    for each in (one for one in remarks if one.is_earlier or not (comments[1:] and draft.comments)):
        keys = {Meant.COMMENT: "comment", Meant.SECRET: "secret", Meant.LEAVE_OUT: "leave-out"}
        keys = {Meant.SECRET: "secret", Meant.COMMENT: "open"} if each.is_earlier else keys
        yield Ask(
            RulesStates.remarks,
            partial(take_message, each),
            [Option(t.plain(f"edit-rules-remarks.{key}"), str(meant)) for meant, key in keys.items()],
            1,
            context=shown(each),
            item=_code(each),
            branch="".join(filter(str.isdigit, draft.remarks.get(_code(each), ""))),
            arguments={"words": each.words[:_LONGEST_LINE]},
            variant="again" * each.is_earlier,
        )


def _scale_step(t: Wording, place: int, found: Mismatch) -> Step:
    small, large = ("; ".join(t.numbers(amount_text(e)) for e in some[:_MOST_SHOWN]) for some in found[1:])
    options = [Option(t.plain("edit-rules-scales.option", factor=each), each) for each in (*found.factors, 1)]
    words = {"name": found.name, "small": small, "large": large}
    return Ask(RulesStates.scales, None, options, 1, item=place, branch=name_code(found.name + small), arguments=words)


def _fraction_step(t: Wording, place: int, name: str, gain: Number) -> Step:
    options = [Option(t.plain(f"edit-rules-fractions.{key}"), key == "keep") for key in ("keep", "drop")]
    words = {"name": name, "gain": amount_text(rounded_down(gain, fractional=True))}
    return Ask(RulesStates.fractions, None, options, 1, item=place, branch=name_code(name), arguments=words)
