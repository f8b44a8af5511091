"""What a GM sees of rules before saving them: in plain words, played ahead, and what they do to the game."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from markupsafe import Markup, escape

from rules.core.basics import Figure, Refusal, Seen, name_key
from rules.core.basics.names import distinct
from rules.core.basics.number import amount_text
from rules.core.basics.pool import Pool
from rules.core.kernel.rolling import work_out
from rules.own.checks import Attempt, against_itself
from rules.own.effects import is_unseen_rule
from rules.own.game import OwnGame
from rules.own.rulebook import Field, Rulebook, TurnRule
from rules.own.sample import TURNS_AHEAD, play_ahead
from rules.own.setup import SetRules
from rules.own.views import public_rulebook
from tgbot.own.lines import roll_lines
from tgbot.own.parsing.as_typed import parts_of, rule_as_typed
from tgbot.own.parsing.kind_words import AT_ONCE
from tgbot.own.parsing.turn_text import without_numbers
from tgbot.own.rules_text import rules_in_words
from tgbot.table.widgets.own_figures import difference, rounding_in_words
from tgbot.text.screen import GAP, Block, listing
from tgbot.text.wording import Wording

_MOST_MOVED = 20


def in_full(t: Wording, game: OwnGame, rules: SetRules, changed: Sequence[Block] = ()) -> list[Block]:
    """All of the rules in plain words, a sample sheet under them, and what in them is secret."""
    words, sample = rules_in_words(t, rules.rulebook, rules.figures), _sample(t, game, rules)
    secrets = listing(t("own-effect.secrets"), _secrets(t, rules) or [t.plain("own-effect.no-secrets")], "; ")
    return [*words, *[GAP, t("own-part.sample"), *sample] * bool(sample), *changed, GAP, secrets]


def as_a_change(t: Wording, game: OwnGame, rules: SetRules) -> list[Block]:
    """Against the game's present rules. Of a small change, only what comes and goes, and what it does to the sample."""
    play, new = game.play, rules_in_words(t, rules.rulebook, rules.figures)
    old = rules_in_words(t, play.rulebook, play.figures) if play.rulebook.name_label else []
    old = _under_new_names(old, game, rules)
    changed = difference(t, old, new)
    if sum(each in new for each in old) * 2 <= len(old):
        return in_full(t, game, rules, changed)
    known = _under_new_names(_sample(t, game, present := SetRules(play.rulebook, play.figures)), game, rules)
    moved = [each for each in _sample(t, game, rules) if each not in known]
    ahead = [t("own-part.sample"), t("own-ahead.heading", turns=TURNS_AHEAD)] if moved else []
    stay = [each for each in rules.rulebook.turn_rules if each in play.rulebook.turn_rules]
    veiled = [each for each in _unseen(t, rules, stay) if each not in _unseen(t, present, stay)]
    same = [GAP, t("edit-rules.same")] * (not rules.renames(play.rulebook, play.figures))
    return [*ahead, *moved, *(changed or same), listing(t("own-effect.secrets"), veiled, "; ")]


def _under_new_names(lines: Sequence[Block], game: OwnGame, rules: SetRules) -> list[Block]:
    """A line in which only a name changes is no change of the rules."""
    names = {each.key: each.name for each in _all_parts(rules.rulebook, rules.figures)}
    for key, was in rules.renames(game.play.rulebook, game.play.figures).items():
        old, new = rf"(?i)(?<![\w<&/]){re.escape(escape(was))}(?!\w)", escape(names[key]).replace("\\", "\\\\")
        lines = [Markup(re.sub(old, new, each)) if isinstance(each, Markup) else each for each in lines]
    return list(lines)


def _secrets(t: Wording, rules: SetRules) -> list[str]:
    names = [each.name for each in _all_parts(rules.rulebook, rules.figures) if each.seen is Seen.GM]
    return [*names, *_unseen(t, rules, rules.rulebook.turn_rules)]


def _unseen(t: Wording, rules: SetRules, among: Sequence[TurnRule]) -> list[str]:
    figures = rules.rulebook.of_sheets(rules.figures)
    unseen = (each for each in among if is_unseen_rule(rules.rulebook, figures, each))
    return [rounding_in_words(t, rule_as_typed(t, each.model_copy(update={"secret": False}))[0]) for each in unseen]


def _sample(t: Wording, game: OwnGame, rules: SetRules) -> list[Block]:
    """A new sheet some turns ahead, and each roll on it."""
    rulebook, figures, chance = rules.rulebook, rules.rulebook.of_sheets(rules.figures), Random(1)
    sample, lines = play_ahead(game, rules), list[Block]()

    def draw(pool: Pool, _: int) -> int:
        return chance.randint(1, pool.sides)

    for each in (*rules.rulebook.world, *rules.figures):
        if len(set(path := [values[each.key] for values in sample.values])) > 1:
            lines.append(t("own-ahead", name=each.name, path=" → ".join(map(amount_text, path))))
            if path[0] >= 0 > min(path) and not (each.is_worked_out or each.low):
                lines.append(t("own-ahead.below", name=each.name))
    lines += (
        t("own-ahead.failure", name=each.name, why=t.refusal(Refusal(each.cause.code, **each.cause.details)))
        for each in sample.failures
    )
    late = [t("own-ahead.conditions")] * any(each.when for each in rulebook.turn_rules)
    lines = [t("own-ahead.heading", turns=TURNS_AHEAD), *lines, *late] if lines else []
    values = against_itself(rulebook, figures, sample.values[0])
    for action, check in ((each, check) for each in rulebook.actions for check in each.checks):
        with suppress(Refusal):  # It was tried on another sample when the rules were checked.
            attempt = Attempt(check, rulebook.of_action(figures, action).names, values, action.stat_called(""))
            difficulty = list(attempt.usual_difficulties())[:3][-1] if check.takes_difficulty else None
            own, *other = (
                work_out(each, attempt.values, draw)[0] for each in (attempt.formula, attempt.other_side) if each
            )
            lines += roll_lines(t, attempt.judged(own, difficulty, *other))
    return lines


def _all_parts(rulebook: Rulebook, figures: Sequence[Figure]) -> list[Field | Figure]:
    return [*parts_of(rulebook, figures), *(each for each in figures if each.entry), *rulebook.world, *rulebook.places]


def _moved(game: OwnGame, rules: SetRules, sources: dict[str, str]) -> Iterator[str]:
    """The values that the new bounds would move."""
    figures, world = rules.rulebook.of_sheets(rules.figures), rules.rulebook.of_world().sample()
    for sheet in game.play.sheets.values():
        old = sheet.figures | {key: sheet.figures[was] for key, was in sources.items() if was in sheet.figures}
        figures.settle(new := dict.fromkeys(map(name_key, figures.outer), 0) | world | game.values_of(sheet) | old)
        for each in (figure for figure in rules.figures if old.get(figure.key, new[figure.key]) != new[figure.key]):
            yield f"{each.name} {amount_text(old[each.key])} → {amount_text(new[each.key])} ({sheet.name})"


def _has_new_start(old: Field | Figure, new: Field | Figure | None) -> bool:
    return isinstance(old, Figure) and isinstance(new, Figure) and old.start != new.start and not new.is_worked_out


def side_by_side(t: Wording, old: Rulebook, new: Rulebook) -> Iterator[Block]:
    """A new condition or period that is like one which stays may have been meant to replace it."""

    def subject(rule: TurnRule) -> object:
        return (
            without_numbers(rule.when),
            bool(re.search("[<≤]", rule.when)),
            rule.every > 1,
            [each.name for each in rule.effects],
        )

    added = [subject(e) for e in new.turn_rules if e.effects and (e.when or e.every > 1) and e not in old.turn_rules]
    for each in (rule for rule in new.turn_rules if rule in old.turn_rules and subject(rule) in added):
        yield t("own-effect.beside", rule=rule_as_typed(t, each)[0], every=each.every)


def never_at_once(t: Wording, typed: str) -> Block:
    return (
        t("own-effect.not-at-once") if re.search(rf"(?i){AT_ONCE}|(?:takes|строится) 0 (?:turn|ход)", typed) else None
    )


def tables_altered(t: Wording, game: OwnGame, rules: SetRules) -> Iterator[Block]:
    """One secret in a table hides all of it, and one change to the world shares it, which its GM may not expect."""

    def is_shared(rulebook: Rulebook, rule: TurnRule) -> bool:
        return any(rulebook.is_of_world(each.name) for each in rule.all_effects)

    apart = {e.table.name for e in game.play.rulebook.turn_rules if e.table and not is_shared(game.play.rulebook, e)}
    figures, seen = rules.rulebook.of_sheets(rules.figures), public_rulebook(game).turn_rules
    known = {each.table.name for each in seen if each.table}
    for each in rules.rulebook.turn_rules:
        if each.table and each.table.name in known and is_unseen_rule(rules.rulebook, figures, each):
            yield t("own-effect.table-hidden", name=each.table.name or each.table.formula)
        if each.table and each.table.name in apart and is_shared(rules.rulebook, each):
            yield t("own-effect.table-shared", name=each.table.name or each.table.formula)


def effects_of(t: Wording, game: OwnGame, rules: SetRules) -> list[Block]:
    """What the new rules do to the sheets and the turn as they stand."""
    play, new = game.play, {each.key: each for each in _all_parts(rules.rulebook, rules.figures)}
    old, ranks = _all_parts(play.rulebook, play.figures), list(Seen)
    heirs = {each.key: new.get(each.key) for each in old}
    sources = {key: name_key(was) for key, was in rules.renames(play.rulebook, play.figures).items()}
    heirs |= {source: new[key] for key, source in sources.items() if source in heirs}
    held = {key for sheet in play.sheets.values() for key in (*sheet.figures, *sheet.texts, *sheet.lists)}
    back = [each.name for key, each in new.items() if sources.get(key, key) in held - heirs.keys()]
    unchosen = [each.name for each in rules.figures if not each.start and sources.get(each.key, each.key) not in held]
    gone = [each.name for each in old if type(heirs[each.key]) is not type(each)]
    opened = [
        heir.name for each in old if (heir := heirs[each.key]) and ranks.index(heir.seen) < ranks.index(each.seen)
    ]
    renamed = (f"{each.name} → {heir.name}" for each in old if (heir := heirs[each.key]) and heir.key != each.key)
    if not play.sheets and not play.applications:
        return [listing(t("own-effect.renamed"), renamed)]
    restarted = [each.name for each in old if _has_new_start(each, heirs[each.key])]
    return [
        listing(t("own-effect.restarted"), restarted),
        listing(t("own-effect.renamed"), renamed),
        listing(t("own-effect.gone"), gone),
        t("own-effect.kept") if gone else None,
        listing(t("own-effect.opened"), opened),
        listing(t("own-effect.back"), back),
        listing(t("own-effect.unchosen"), unchosen if play.sheets else []),
        listing(t("own-effect.moved"), list(_moved(game, rules, sources))[:_MOST_MOVED]),
        listing(
            t("own-effect.stopped"),
            distinct(e.name for s in play.sheets.values() for e in s.building if not heirs.get(name_key(e.name))),
        ),
        t("own-effect.rulings")
        if any(each.ruling and not each.ruling_sent for each in play.actions.values())
        else None,
        t("own-effect.told"),
    ]
