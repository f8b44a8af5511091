"""Every reader of typed text, as a function of a string."""

from rules.core.reports.audiences import Passage
from rules.own.rulebook import Rulebook
from states.stored.prose import Part, Prose, Text
from tests.support.fakes import START
from tests.support.own_bench import OwnBench
from tests.support.rules import ANNA, IslandBench
from tgbot.fate.parsing import colony, technologies
from tgbot.fate.parsing import forms as fate
from tgbot.fate.parsing.changes import FateBooks
from tgbot.island.parsing import forms as island
from tgbot.island.parsing.changes import IslandBooks
from tgbot.own.parsing.changes import OwnBooks
from tgbot.own.parsing.rules import read_rules
from tgbot.parsing.common import fields
from tgbot.parsing.forms import backstory, map_doubts, map_lines
from tgbot.parsing.results.blocks import split
from tgbot.parsing.results.guard import Guard
from tgbot.parsing.results.strays import Addressee
from tgbot.parsing.rules import dice
from tgbot.parsing.time import deadline, hours, zones

_GAME = IslandBench().game
_OWN = OwnBench("Имя\nАктивы: список\nстресс: 0, от 0").game


def _part(text):
    return Part(body=Text(text=text))


def _doubts(text):
    guard = Guard(
        IslandBooks(_GAME), str, lambda _: ["яд"], [Addressee(2, 2, "Найти клад")], [Prose.of(Text(text=text))]
    )
    return [*guard.doubts_in(text, Passage("", (ANNA,), 1)), *guard.under_labels(1)]


READERS = {
    "sheet": lambda text: island.read_sheet(Text(text=text)),
    "colony": lambda text: colony.read_colony(Text(text=text)),
    "Island request": lambda text: island.REQUEST.first_action(Text(text=text)),
    "Fate request": lambda text: fate.REQUEST.first_action(Text(text=text)),
    "Island result": lambda text: IslandBooks(_GAME).split(Prose.of(Text(text=text))),
    "Fate result": lambda text: split(IslandBooks(_GAME).vocabulary, FateBooks.parts, Prose.of(Text(text=text))),
    "change lines": lambda text: IslandBooks(_GAME).take(Prose.of(Text(text=text)), [ANNA]),
    "assets": lambda text: island.read_assets(_part(text)),
    "aspects": lambda text: colony.read_phrases(_part(text)),
    "technologies": lambda text: technologies.read_technologies(_part(text)),
    "approaches": lambda text: fate.read_approaches(_part(text)),
    "map": map_lines.read_map,
    "map doubts": lambda text: map_doubts.is_doubtful(text, map_lines.read_map(text), ["Горы"]),
    "own blank": lambda text: read_rules(text, Rulebook(), []),
    "own turn": lambda text: read_rules(f"Каждый ход\nстресс {text}", _OWN.play.rulebook, _OWN.play.figures),
    "own roll": lambda text: read_rules(f"Действие\nБросок: {text}", _OWN.play.rulebook, _OWN.play.figures),
    "own result": lambda text: OwnBooks(_OWN).split(Prose.of(Text(text=text))),
    "own change lines": lambda text: OwnBooks(_OWN).take(Prose.of(Text(text=text)), [ANNA]),
    "guard": _doubts,
    "backstory": lambda text: backstory.revise(Text(text=text), Text(text=text[1:]), retold=True, whole=False),
    "deadline": lambda text: deadline.read_deadline(text, START, "Europe/Berlin"),
    "zone": zones.read_zone,
    "quiet hours": hours.read_quiet_hours,
    "dice": lambda text: dice.read_roll(Text(text=text)),
    "number": fields.whole_number,
}
