"""The GM's change lines: `+статус: ранен`, `-актив: лодка`, `стресс +10`, `Борис: легаси +5`, `счётчик Маяк +2`."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from rules.core import limits
from rules.core.model import SeatId
from rules.core.publishing import SIGNED, UNSIGNED
from rules.core.refusal import Refusal
from rules.island.change import AddLegacy, AddStatus, AddStress, Attached, Change, DropStatus, Fill, Gain, Lose, When
from rules.island.game import IslandGame
from rules.island.world import Bearer, WorldStatus
from states.prose import Prose
from tgbot.island.parsing.forms import read_asset
from tgbot.parsing.fields import items_of, pick_by_name, whole_number
from tgbot.parsing.figure_changes import (
    addressed,
    figure_addressee,
    looks_like_figure_change,
    read_figure_change,
    refuse_dash,
    take_lines,
)
from tgbot.parsing.labels import Labels
from tgbot.parsing.markup import DASHES, NUMBERING, bare, comparable, unquoted
from tgbot.parsing.public import with_public
from tgbot.parsing.remembering import remembered
from tgbot.parsing.secrecy import hints_at_secrecy, take_publicity, take_secrecy

_NOUNS = {
    "asset": "активы?|assets?",
    "status": "статусы?|status(?:es)?",
    "colony": "колония|colony",
    "event": "событие|event",
    "npc": "нпс|нип|npc",
}
_HIDDEN = r"скрыт\w{0,2}|тайн\w{1,2}|hidden|secret"
_EVERYONE = ("все", "всем", "all", "everyone")
_WHO = r"(?:(?P<who>[^:]{1,200}): ?)??"
_AMOUNT = rf"(?P<amount>[+{DASHES}] ?[0-9]{{1,4}})\.?"
_NOUN = "|".join(f"(?P<{name}>{spellings})" for name, spellings in _NOUNS.items())

_HOLDING = re.compile(rf"{_WHO}(?P<sign>[+{DASHES}]) ?(?P<hidden>(?:{_HIDDEN}) )?(?:{_NOUN}) ?: ?(?P<name>.+)", re.I)
_FIGURE = re.compile(rf"{_WHO}(?:(?P<stress>стресс|stress)|легаси|legacy):? ?{_AMOUNT}", re.I)
_FIGURE_FIRST = re.compile(rf"{_WHO}{_AMOUNT} (?:к )?(?:(?P<stress>стресс[ау]?|stress)|легаси|legacy)\.?", re.I)
_CLOCK = re.compile(rf"(?:сч[её]тчик|clock):? (?P<name>.+?):? {_AMOUNT}", re.I)
_ANY_NOUN = "|".join(_NOUNS.values())
_MEANT_AS_ONE = re.compile(
    rf"^\+(?:[^\W\d]| [^\W\d]+:)|\+ ?(?:{_HIDDEN}|{_ANY_NOUN})\b|"
    rf"^[{DASHES} ]*(?:{_HIDDEN}) (?:{_ANY_NOUN})[^:]{{0,20}}:",
    re.I,
)
"""A plus with a space after it may be only a list's bullet: «+ порох»."""
_LISTED = re.compile(rf"[{DASHES}] \w")
_FIGURE_WITH_MORE = re.compile(
    rf"(?:[^:.!?]{{1,60}}: )?(?:(?:стресс|stress|легаси|legacy):? ?[+{DASHES}] ?[0-9]|"
    rf"[+{DASHES}][0-9]{{1,4}} (?:к )?(?:стресс|stress|легаси|legacy))",
    re.I,
)
_NEXT_CHANGE = re.compile(
    rf"[,;.]? (?=[+{DASHES}] ?(?:(?:{_HIDDEN}) )?(?:{_ANY_NOUN}) ?:)|"
    rf"[,;.] (?=(?:стресс|stress|легаси|legacy):? ?[+{DASHES}]|[+{DASHES}][0-9]|сч[её]тчик |clock )",
    re.I,
)
_LAST_CLAUSE = re.compile(r"(.+)[,;] ?([^,;]+)")
_HELD = rf"(?:(?:{_HIDDEN}) )?(?:{_NOUNS['asset']}|{_NOUNS['status']})"
_COUNTED = "стресс|stress|легаси|legacy|сч[её]тчик|clock"
_RESPELLINGS = [
    (re.compile(pattern, re.I), replacement)
    for pattern, replacement in (
        (
            rf"^(?:[•·▪*>]|{NUMBERING}|[{DASHES}](?= [+{DASHES}]| (?:{_COUNTED})\b)) ?",
            "",
        ),
        (rf"^((?:[^:]{{1,200}}: )?)({_HELD}): ?([+]|[{DASHES}](?! )) ?(?=\w)", r"\1\3\2: "),
        (rf"(^|: )(\+ ?(?:(?:{_HIDDEN}) )?(?:{_ANY_NOUN})|[{DASHES}]{_HELD})(?: [{DASHES}=])? (?!.*:)", r"\1\2: "),
        (rf"(^|: )([{DASHES}] {_HELD}) [{DASHES}=] (?=.*\w$)", r"\1\2: "),
    )
]
"""Each brings another way of writing a change to the usual one. None touches a line of speech: «— Статус? Какой?»"""

_PARTS = {
    "consequence": "последстви[ея]|consequences?",
    "weakened": "если ослаб(?:ит|ишь|ите|ить|ят)|при ослаблении|ослабление|ослабленное(?: последствие)?|"
    "(?:if )?weakened|if you weaken it",
}
_RESULT, _WARY_RESULT = Labels(_PARTS, prose=_PARTS), Labels(_PARTS, prose=_PARTS, everyday=["consequence"])
_LONGEST_LINE = 3 * limits.SHORT_FIELD


def looks_like_change(line: str) -> bool:
    """By its shape alone, whatever figures a game has."""
    return _in_the_rules_words(line) or looks_like_figure_change(line)


def _in_the_rules_words(line: str) -> bool:
    if not re.search(rf"[+:{DASHES}]", line):
        return False
    line, forms = _respelt(line), (_HOLDING, _CLOCK, _FIGURE, _FIGURE_FIRST)
    if _MEANT_AS_ONE.search(line) or _FIGURE_WITH_MORE.match(line) or (line.startswith("+") and hints_at_secrecy(line)):
        return True
    return len(line) <= _LONGEST_LINE and any(form.fullmatch(line) for form in forms)


@remembered
def read_result(typed: Prose, addendum: Prose) -> dict[str, Prose]:
    """Take the `consequence`, its `weakened` form and any public text out of a result. The rest is the `text`.

    An addendum is the answer to "And the consequence?", so there the rest is the consequence. With nothing typed
    before it, it is a blow, which has no public text.
    """
    found = _parts(typed, _RESULT, "text")
    if not found["weakened"]:  # With one, «Последствие — течь.» is surely a label.
        found = _parts(typed, _WARY_RESULT, "text")
    more = _parts(addendum, _RESULT, "consequence") if typed else _RESULT.paragraphs(addendum, "consequence")
    return {field: Prose(parts=prose.parts + more.get(field, Prose()).parts) for field, prose in found.items()}


def take_changes(
    game: IslandGame, prose: Prose, seats: Sequence[SeatId], private: bool = False
) -> tuple[Prose, list[Change]]:
    """The prose without its change lines, and what they say. A line that names nobody is about `seats`.

    In a `private` text, whatever is added to the world is hidden unless its line says that it is public.
    """
    for part in prose.parts:
        _refuse_doubtful_lists(game, part.body.text, seats)
    return take_lines(prose, lambda line: read_change(game, line, seats, private))


def take_attached(
    game: IslandGame, pieces: dict[str, Prose], owner: Sequence[SeatId], bearers: Sequence[SeatId]
) -> tuple[dict[str, Prose], list[Attached]]:
    """The same for each piece of a result. A change belongs to the piece that it stands in.

    One that stands in the public text belongs to the result itself.
    """
    rest: dict[str, Prose] = {}
    attached: list[Attached] = []
    for field, when in ({when.value: when for when in When} | dict.fromkeys((SIGNED, UNSIGNED), When.RESULT)).items():
        seats = owner if when is When.RESULT else bearers
        rest[field], changes = take_changes(game, pieces[field], seats, private=True)
        attached += (Attached(when=when, change=change) for change in changes)
    return rest, attached


def read_change(game: IslandGame, line: str, seats: Sequence[SeatId], private: bool = False) -> list[Change] | None:
    """The changes that a line makes, or None if it is prose."""
    if not _is_change(game, line):
        return None
    line = _respelt(line)
    limits.check_length(line, _LONGEST_LINE)
    first, *more = (each for piece in _NEXT_CHANGE.split(line) for each in _figures_apart(game, piece))
    if first.endswith(":") and more:  # That was only who it is for.
        first = f"{first} {more.pop(0)}"
    forms = (_HOLDING, _FIGURE, _FIGURE_FIRST)
    who = next((found["who"] for form in forms if (found := form.fullmatch(first))), figure_addressee(game, first))
    lines = [first, *(f"{who}: {each}" if who and not _CLOCK.fullmatch(each) else each for each in more)]
    return [change for each in lines for change in _one_change(game, each, seats, private)]


def _is_change(game: IslandGame, line: str) -> bool:
    if _in_the_rules_words(line):
        return True
    if not game.play.figures or len(line) > _LONGEST_LINE:
        return False
    return figure_addressee(game, _NEXT_CHANGE.split(_respelt(line), 1)[0]) is not None


def _figures_apart(game: IslandGame, piece: str) -> list[str]:
    """`стресс +5, золото -30` is two changes."""
    tail: list[str] = []
    while (found := _LAST_CLAUSE.fullmatch(piece)) and figure_addressee(game, found[2]) == "":
        piece, tail = found[1], [found[2], *tail]
    return [piece, *tail]


def _parts(typed: Prose, labels: Labels, unlabelled: str) -> dict[str, Prose]:
    read = partial(labels.paragraphs, unlabelled=unlabelled)
    return with_public(typed, _RESULT, read, looks_like_change)


def _refuse_doubtful_lists(game: IslandGame, text: str, seats: Sequence[SeatId]) -> None:
    """Next to «- карта», «- актив: лодка» may be an item and no loss. Under «Борис:», a change may be his."""
    names = {comparable(word) for seat in game.play.sheets.keys() - set(seats) for word in game.name_of(seat).split()}
    for pair in pairwise(line.strip() for line in text.split("\n") if line.strip()):
        if all(map(_LISTED.match, pair)) and len(losses := list(filter(_is_loss, pair))) == 1:
            raise Refusal("bullet-or-minus", line=losses[0][:100])
        heading = comparable(bare(pair[0]))
        named = heading.endswith(":") and set(heading[:-1].split() or [""]) <= names | set(_EVERYONE)
        if named and _is_change(game, pair[1]):
            raise Refusal("change-for-whom", line=pair[1][:100])


def _is_loss(line: str) -> bool:
    return len(line) <= _LONGEST_LINE and bool(_LISTED.match(line := _respelt(line)) and _HOLDING.fullmatch(line))


def _one_change(game: IslandGame, line: str, seats: Sequence[SeatId], private: bool) -> list[Change]:
    if found := _HOLDING.fullmatch(line):
        return _holding(game, found, seats, private)
    if found := _CLOCK.fullmatch(line):
        clocks = game.play.clocks
        if not (clock := pick_by_name(found["name"], {each.id: each.name for each in clocks.values()})):
            raise Refusal("not-in-world", name=found["name"])
        return [Fill(clock=clock, name=clocks[clock].name, amount=whole_number(found["amount"]))]
    if found := _FIGURE.fullmatch(line) or _FIGURE_FIRST.fullmatch(line):
        refuse_dash(line)
        kind = AddStress if found["stress"] else AddLegacy
        return [kind(seat=seat, amount=whole_number(found["amount"])) for seat in _whom(game, found, seats)]
    if figures := read_figure_change(game, line, seats):
        return list(figures)
    raise Refusal("change-unread", line=line)  # Sent as prose, a mistyped hidden status would give itself away.


def _respelt(line: str) -> str:
    line = bare(line).rstrip(";,")
    for pattern, replacement in _RESPELLINGS:
        line = pattern.sub(replacement, line, count=1)
    return line


def _holding(game: IslandGame, found: re.Match[str], seats: Sequence[SeatId], private: bool) -> list[Change]:
    noun, adding = next(noun for noun in _NOUNS if found[noun]), found["sign"] == "+"
    name, public = take_publicity(found["name"]) if noun in tuple(Bearer) else (found["name"], False)
    name, hidden = take_secrecy(name.strip(" ."), bool(found["hidden"]) or not adding)
    if not (name := name.strip(" .")):
        raise Refusal("change-unread", line=found[0])
    if noun in ("asset", "status"):
        names = items_of(name) if found[noun].lower().endswith(("ы", "ts", "es")) else [name]
        assets = [read_asset(each, status=noun == "status").model_copy(update={"hidden": hidden}) for each in names]
        pairs = ((seat, asset) for seat in _whom(game, found, seats) for asset in assets)
        return [Gain(seat=seat, asset=asset) if adding else _lose(game, seat, asset.name) for seat, asset in pairs]

    limits.check_length(name := unquoted(name))
    if not adding:
        titles = {each.id: each.title for each in game.play.statuses.values() if each.bearer == noun}
        if not (status := pick_by_name(name, titles)):
            raise Refusal("not-in-world", name=name)
        return [DropStatus(status=status, name=titles[status])]
    npc, _, state = name.partition(":") if noun == "npc" else ("", "", name)
    if not state.strip():
        raise Refusal("change-unread", line=found[0])
    hidden = hidden or (private and not public)
    return [AddStatus(status=WorldStatus(bearer=Bearer(noun), npc=npc.strip(), name=state.strip(), hidden=hidden))]


def _lose(game: IslandGame, seat: SeatId, name: str) -> Lose:
    names = {asset.id: asset.name for asset in game.character(seat).assets}
    twins = {each: asset for asset, each in names.items()}  # Of two with the very same name, either will do.
    if not (asset := pick_by_name(name, {asset: each for each, asset in twins.items()})):
        raise Refusal("not-on-sheet", name=name, holder=game.name_of(seat))
    return Lose(seat=seat, asset=asset, name=names[asset])


def _whom(game: IslandGame, found: re.Match[str], seats: Sequence[SeatId]) -> Sequence[SeatId]:
    if not found["who"] and not seats:
        raise Refusal("change-for-whom", line=found[0])
    return addressed(game, found["who"] or "", seats)
