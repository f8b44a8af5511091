"""The books of one small game under each rule set, for the readers' tests. Its three characters have an action each."""

from rules.core.reports.audiences import Passage, Secrets
from rules.island.state.world import Clock
from rules.own.ruleset import OWN as OWN_RULES
from states.stored.prose import Prose, Text
from tests.support.own_bench import OwnBench
from tests.support.rules import IslandBench
from tgbot.fate.parsing.changes import FateBooks
from tgbot.island.parsing.changes import IslandBooks
from tgbot.own.parsing.changes import OwnBooks
from tgbot.parsing.results.guard import Guard
from tgbot.parsing.results.strays import Addressee

NAMES = {1: "Анна", 2: "Марта", 3: "Иона"}
PLAYERS = {1: "Оля", 2: "Bob", 3: "Вика"}
HELD = ("Пистоль", "Шлюп «Чайка»", "Контрабандистка", "Old reactor", "Hydroponics")
WAITING = [Addressee(1, 1, "Найти брата"), Addressee(2, 2, "Привезти камень"), Addressee(3, 3, "Помолиться в часовне")]
RULES = """Name
Gold: 100, at least 0
Army: 3
Fame: 0
Слава: 0
Армия: 3
Казна: 200
Unrest: 5
MaxHP: 10
HP: 10, from 0 to MaxHP
Doom: 0, GM only
Mood
Buildings: list"""
WORDS = {"everyone": "Everyone", "hidden": "hidden", "privately": "Privately", "changes": "Changes"}


def _named(game, names, players):
    for seat, (name, player) in enumerate(zip(names, players, strict=True), 1):
        game.play.sheets[seat] = game.play.sheets[1].model_copy(update={"name": name}, deep=True)
        game.seats[seat] = game.seats[1].model_copy(update={"id": seat, "name": player})
    return game


def island_books(names, players):
    game = _named(IslandBench().game, names, players)
    game.play.clocks["beacon"] = Clock(id="beacon", name="Маяк", size=8)
    return IslandBooks(game)


def own_books(rules, names, players):
    return OwnBooks(_named(OwnBench(rules).game, names, players))


ISLAND = island_books(NAMES.values(), PLAYERS.values())
OWN = own_books(RULES, NAMES.values(), PLAYERS.values())
FATE = FateBooks(ISLAND.game)  # Only its words are used.


def doubts_in(text, books, as_read=False, private=True):
    """In Anna's result, or else a post. If `as_read`, its changes and other blocks are first taken out."""
    typed = Prose.of(Text(text=text))
    hidden = Secrets(OWN_RULES, books.game).hidden_from([1]) if books is OWN else set()
    guard = Guard(books, WORDS.get, lambda _: hidden, WAITING, [typed], lambda seats: HELD * len(seats))
    passage = Passage("", (1,), 1) if private else Passage("")
    return list(guard.doubts_in(books.sort(books.split(typed)["text"])[0].words if as_read else text, passage))


def stopped(text, books=ISLAND):
    return [(each.line, each.looks) for each in doubts_in(text, books)]
