"""The guard on many GMs' habits at once.

The texts in `tests/texts` are model-written and model-labelled, by writers who had seen neither code nor docs. The
guard has been tuned on them since, so these bounds only keep it from getting worse, and say nothing of new texts.
"""

import json
import re
from pathlib import Path

import pytest

from rules.core.reports.audiences import Passage
from states.stored.prose import Prose, Text
from tests.support.books import WORDS, island_books, own_books
from tgbot.parsing.common.cues import has_only_cues
from tgbot.parsing.results.guard import Guard
from tgbot.parsing.results.strays import Addressee

RUSSIANS, OTHERS = ("Дима", "Катя", "Сергей"), ("Tom", "Alice", "Raj")
NATIONS = "Держава\nКазна: 5\nАрмия: 5\nНаселение: 5\nСтабильность: 5\nЗерно: 5\nСмута: 0\n"
NATIONS += "Провинции: список\nТехнологии: список"
DUNGEON = "Name\nHP: 20\nGold: 50\nXP: 0\nDoom: 0\nGear: list\nConditions: list"
REALMS = "Name\nTreasury: 5\nArmy: 5\nFood: 5\nStability: 5\nPrestige: 0\nPlot: 0\nProvinces: list\nTechs: list"
GAMES = {
    "island": (
        island_books(("Томас Грей", "Марфа", "Отец Иона"), RUSSIANS),
        ["Пистоль", "Шлюп Чайка", "Карта острова", "Контрабандист"],
    ),
    "nations": (own_books(NATIONS, ("Северный Союз", "Орда", "Вольные города"), RUSSIANS), ["Приморье", "Порох"]),
    "dungeon": (
        own_books(DUNGEON, ("Brock Hale", "Mira", "Father Oss"), OTHERS),
        ["Longsword", "Healing potion", "Rope", "Cursed"],
    ),
    "realms": (own_books(REALMS, ("Red Rock", "Saltpan", "House Vell"), OTHERS), ["Eastmarch", "Gunpowder"]),
}
HIDDEN = {"nations": ["Смута"], "dungeon": ["Doom"], "realms": ["Plot"]}


def texts_of(name):
    lines = (Path(__file__).parents[3] / "texts" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return list(map(json.loads, lines))


def judged(game, private, text, secret=""):
    """What its readers would get, and the doubts about that."""
    (books, held), typed = GAMES[game], Prose.of(Text(text=text))
    waiting = [Addressee(seat, seat, "", each.name) for seat, each in books.game.seats.items() if private]
    guard = Guard(books, WORDS.get, lambda _: HIDDEN.get(game, ()), waiting, [typed], lambda _: held)
    blocks = books.split(typed, int(private)).fields
    texts = {name: books.sort(each)[0].words for name, each in blocks.items() if not name.startswith(("note", "to"))}
    passages = {name: Passage("", (1,), 1) if private and name == "text" else Passage("") for name in texts}
    doubts = [*guard.under_labels(int(private)), *(d for n in texts for d in guard.doubts_in(texts[n], passages[n]))]
    return "\n".join(texts.values()), doubts


def sent(**each):
    """What its reader gets with no question, or None if it is stopped."""
    text, doubts = judged(**each)
    return None if doubts else text


def leaks(each):
    return each["secret"] in (sent(**each) or "")


def goes_as_typed(each):
    return (sent(**each) or "").split() == each["text"].split()


def is_held_up(each):
    return not goes_as_typed(each)


@pytest.mark.parametrize(
    ("name", "fails", "most"),
    [
        ("notes", leaks, 12),
        ("for_others", leaks, 16),
        ("changes", goes_as_typed, 57),
        ("clean", is_held_up, 82),
        ("long_posts", is_held_up, 17),
    ],
)
def test_the_guard_gets_no_worse(name, fails, most):
    failed = [each["text"] for each in texts_of(name) if fails(each)]
    assert len(failed) <= most, failed


@pytest.mark.parametrize("name", ["for_others", "changes", "clean"])
def test_no_reading_that_is_offered_drops_words_of_the_story(name):
    """It may drop the words that address somebody, and two that only stood for the change."""
    offered = [(doubt.line, mend) for each in texts_of(name) for doubt in judged(**each)[1] for mend in doubt.mends]
    assert offered
    for line, mend in offered:
        after = (line[: mend.start] + mend.text + line[mend.end :]).lower()
        dropped = [word for word in re.findall(r"\b[a-zа-яё]{4,}", line) if word[:3] not in after]
        assert len(dropped) <= 2 or has_only_cues(" ".join(dropped)), line


@pytest.mark.parametrize("heading", ["{}", "{}:", "🔹 {}", "**{}**"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_results_under_headings_that_name_nobody_are_asked_about_while_another_is_due(heading, gap):
    first, second = heading.format("Маяк"), heading.format("Старый корабль")
    text = f"{first}\nЛампа горит, смотрителя нет.{gap}{second}\nТы прячешь судовую кассу под плащ."
    assert second in [each.line for each in judged("island", True, text)[1]]
    assert second not in [each.line for each in judged("island", False, text)[1]]


@pytest.mark.parametrize("heading", ["BOTH", "For both of you:", "== Обоим =="])
def test_words_for_both_are_not_left_to_the_last_reader_alone(heading):
    assert sent(game="island", private=True, text=f"You get in.\n{heading}\nstress +5") is None


@pytest.mark.parametrize("line", ["карта острова теперь стоит 40", "карта now worth 40"])
def test_a_new_worth_for_a_thing_that_is_held_is_asked_about(line):
    assert sent(game="island", private=True, text=f"Вторая половина нашлась!\n{line}") is None


@pytest.mark.parametrize(("game", "line"), [("realms", "ok now the vell guys"), ("nations", "так теперь про города")])
def test_a_jotted_turn_to_another_reader_is_asked_about(game, line):
    text = f"You find a crown.\n\n{line}\nYou stash the ferry behind the mill."
    assert line in [each.line for each in judged(game, True, text)[1]]
