"""Laws of reading. The texts are made up from people's habits, with no eye on the readers' patterns."""

import re
from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from rules.core.basics.formula_parser import parse
from rules.core.basics.number import number_text, read_number
from rules.core.basics.refusal import Refusal
from rules.core.reports.audiences import Passage
from states.stored.batch import Batch
from states.stored.prose import Prose, Text
from tests.support.books import NAMES, OWN, WAITING, doubts_in
from tgbot.batch.taking import trouble_with
from tgbot.parsing.results import guard, sections
from tgbot.parsing.results.addressees import Cast
from tgbot.parsing.results.changes import read_line, written
from tgbot.parsing.rules.dice import read_roll

CAST = [Cast(NAMES[each.seat], "", {each.number: each.goal}) for each in WAITING]
CASES = {"Анна": ("Анны", "Анне"), "Марта": ("Марты", "Марте"), "Иона": ("Ионы", "Ионе")}
HEADINGS = [
    "{n}. {name}",
    "{n}) {name}",
    "{n} {name}",
    "{n} - {name}",
    "#{n} {name}",
    "№{n}. {name}",
    "{roman}. {name}",
    "{name}",
    "{name}:",
    "{NAME}",
    "**{name}**",
    "[b]{name}[/b]",
    "== {name} ==",
    "--- {name} ---",
    "🔸 {name}",
    "## {name}",
    "@{name}",
    "[{name}]",
    "{name} [{n}]",
    "{n}.",
    "{n}. {goal}",
    "{name} — {goal}",
    "{goal} ({name})",
    "Для {of}",
    "Для {of}:",
    "{to}:",
    "Отписка для {of}",
    "Ход {of}",
    "Теперь {name}",
    "Что касается {of}:",
    "Заявка {n}",
    "Действие {n}: {name}",
    "{name} · {n} из 3",
    "{name}, твой ход.",
    "({n}) {name}",
    "> {name}",
]
QUALIFIERS = ["", "", "", ", часовня", " [успех]", " (провал)", " — 14 против 12", " ✅", ", день третий", " / ночь"]
STORY = [
    "Дождь не стихает до утра.",
    "Ты находишь под полом крест.",
    "— Кто здесь? — спрашивает сторож.",
    "3 дня спустя приходит ответ.",
    "В сумке:\n1. Вода\n2. Хлеб",
    "Ты вспоминаешь, что {other} просила молчать.",
    "{other} уже ждёт у ворот.",
    "В письме одна строка: «Жду у моста».\n{other}",
    "{other}:\n— Уходи.",
    "На двери мелом:\n2. Не входить",
]
NOTES = ["Заметка: {}", "Заметки для себя:\n{}", "Себе: {}", "(мастеру: {})", "Секрет: {}", "NB: {}", "// {}"]
ENDINGS = [
    "Итого:\nАнна: 12/15 HP, {}\nМарта: 15/15 HP\nИона: 3/15 HP",
    "Анна - 70 gold, {}\nМарта - 100 gold\nИона - 5 gold",
    "———\nНа этом всё, {}",
    "Общий итог хода: {}",
    "Сводка\nАнна 12, Марта 15, Иона 3, {}",
]


def pasted(chance):
    """The text, and by its number the lines of each result. A word that starts with «метка» is one reader's alone."""
    usual, gap, blocks, results = chance.choice(HEADINGS), chance.choice(["\n", "\n\n", "\n\n***\n\n"]), [], {}
    for each in chance.sample(WAITING, chance.randint(2, 3)):
        name, number = NAMES[each.seat], each.number
        words = {"n": number, "roman": "I" * number, "name": name, "NAME": name.upper(), "goal": each.goal}
        heading = usual if chance.random() < 0.7 else chance.choice(HEADINGS)
        heading = heading.format(**words, of=CASES[name][0], to=CASES[name][1])
        heading += chance.choice(QUALIFIERS) * heading[-1].isalpha()
        other = chance.choice([each for each in CASES if each != name])
        story = [line.format(other=other) for line in chance.sample(STORY, chance.randint(0, 3))]
        results[number] = "\n".join([f"Вот метка{'абв'[number - 1]}.", *story, f"Снова метка{'абв'[number - 1]}."])
        note = [chance.choice(NOTES).format("тут меткая")] * (chance.random() < 0.2)
        blocks.append("\n".join([heading, results[number], *note]))
    return gap.join(blocks) + f"\n\n{chance.choice(ENDINGS).format('меткаю')}" * (chance.random() < 0.2), results


def sent_unasked(text):
    """What would be sent with no question, as pairs of a seat and its words, and a None for each question."""
    seen, vocabulary = set(), OWN.vocabulary
    for section in sections.split_results(Text(text=text), CAST, Batch(turn=1), lambda it: read_line(vocabulary, it)):
        fits, typed = list(dict.fromkeys(section.fits)), Prose.of(section.result)
        if section.outside.text or (typed and trouble_with(section, fits, seen)):
            yield None
        elif typed:
            seen.add(seat := fits[0])
            blocks = {
                name: each.words.rstrip("*\n") for name, each in OWN.split(typed, seat).fields.items() if name != "note"
            }
            texts = {int(name[3:]) if name[:3] == "to:" else seat: words for name, words in blocks.items()}
            check = guard.Guard(OWN, str, lambda _: (), WAITING, [typed])
            found = [doubt for to, words in texts.items() for doubt in check.doubts_in(words, Passage("", (to,), seat))]
            yield from [None] if found or list(check.under_labels(seat)) else texts.items()


def routed(count):
    """The texts that leak, those that are altered with no question, and how many come back exactly."""
    chance, leaking, altered, exact = Random(1), [], [], 0
    for text, results in (pasted(chance) for _ in range(count)):
        sent = list(sent_unasked(text))
        if any(set(re.findall(r"метка(\w)", words)) - {"абв"[seat - 1]} for seat, words in filter(None, sent)):
            leaking.append(text)
        elif None not in sent:
            exact, altered = exact + (same := dict(sent) == results), altered + [text] * (not same)
    return leaking, altered, exact


def test_joined_results_come_back_exactly_or_raise_a_question():
    leaking, altered, exact = routed(1500)
    assert (leaking, altered) == ([], [])
    assert exact > 100


def test_one_bug_in_the_splitter_is_no_leak_until_the_second_check_is_taken_out(monkeypatch):
    find = sections.free_headings

    def missing_the_second(*given):
        return {
            at: each for place, (at, each) in enumerate(sorted(find(*given).items())) if place != 1 or not each.fits
        }

    monkeypatch.setattr(sections, "free_headings", missing_the_second)
    assert routed(300)[0] == []
    monkeypatch.setattr(guard, "strays_in", lambda *_: ())
    assert len(routed(300)[0]) > 30


TERMS = ["7", "d4", "2к6", "1 000", "20 тыс", "3k", "(2 + 3)", "Army", "10%", "max(1, 2)"]
SIGNS = ["+", " + ", " +", " - ", " -", "−", " – ", " плюс ", " × ", "*", " x ", " ", ", ", " и "]
REMARKS = ["", "", "", " (верёвка)", "[огонь]", " за скрытность", " adv", " урон", " - быстро"]


def with_a_term_more(chance, first):
    """A sum with its remarks, and the same with one more term at any place after the first."""
    pieces = [first, *(chance.choice(SIGNS[:5]) + chance.choice(TERMS[:3]) for _ in range(chance.randint(0, 2)))]
    pieces = [each + chance.choice(REMARKS) for each in pieces]
    more, at = chance.choice(SIGNS) + (term := chance.choice(TERMS)), chance.randint(1, len(pieces))
    return "".join(pieces), "".join([*pieces[:at], more, *pieces[at:]]), more, term


def roll_in(text):
    return read_roll(Text(text=text), ["Army"]).formula


def change_in(text):
    """The line is taken, or else the guard must stop it."""
    rest, changes = OWN.take(Prose.of(Text(text=text)), [1])
    if rest and doubts_in(text, OWN):
        raise Refusal("asked")
    return [(each.name, each.signed) for each in changes]


@pytest.mark.parametrize(
    ("read", "first"),
    [
        (roll_in, ["d20", "2d6", "1к100", "4d6kh3"]),
        (lambda text: parse(text, ("Army",)).text, ["Army", "50", "2d6"]),
        (change_in, ["Gold +5", "казна -30", "+2 к славе", "Награда: +30 Gold", "Gold: 100 → 120", "Gold = 7"]),
    ],
    ids=["roll", "formula", "change"],
)
def test_a_further_term_is_counted_or_asked_about(read, first):
    chance, counted, dropped = Random(2), 0, []
    for _ in range(3000):
        plain, longer, more, term = with_a_term_more(chance, chance.choice(first))
        if not re.search("[-+−×*]|x |плюс|[dк][46]", more) and (read is roll_in or term == "Army"):
            continue  # With no sign, a word is a word, and a roll's comment may hold a number.
        with suppress(Refusal):
            same = read(plain) == read(longer)
            counted, dropped = counted + (not same), dropped + [longer] * same
    assert dropped == []
    assert counted > 100


@pytest.mark.parametrize("commas_group", [False, True])
def test_a_number_that_is_said_back_reads_the_same(commas_group):
    chance = Random(3)
    for _ in range(2000):
        number = Fraction(chance.randint(0, 10 ** chance.randint(1, 9)), 10 ** chance.randint(0, 4))
        assert read_number(number_text(number), commas_group) == number


@pytest.mark.parametrize("language", ["ru", "en"])
def test_a_roll_that_is_said_back_reads_the_same(language):
    chance, read = Random(4), 0
    for _ in range(2000):
        text = with_a_term_more(chance, chance.choice(["d20", "3d6r1", "5к10>=8", "4dF"]))[1]
        with suppress(Refusal):
            said = None
            said = read_roll(Text(text=text + chance.choice(["", "", " vs 15", " >= 7"])), ["Army"], language).formula
        if said:
            read += 1
            assert read_roll(Text(text=said), ["Army"], "en" if language == "ru" else "ru").formula == said, text
    assert read > 500


def test_a_change_that_is_said_back_is_sure_and_reads_the_same():
    chance, read = Random(5), 0
    starts = [
        "Gold +5",
        "Марта: казна -30",
        "+2 к славе",
        "Gold: 1200",
        "- 30 gold",
        "Unrest decreases by 1",
        "Gold ×2",
    ]
    for _ in range(2000):
        found = read_line(OWN.vocabulary, chance.choice(with_a_term_more(chance, chance.choice(starts))[:2]))
        for change in found.changes + found.otherwise if found else ():
            again = read_line(OWN.vocabulary, said := written(OWN.vocabulary, change, "Everyone", "hidden"))
            assert again, said
            assert (again.sure, [made(each) for each in again.changes]) == (True, [made(change)]), said
            read += 1
    assert read > 1000


def made(change):
    try:
        return OWN.make(change, [1], False)
    except Refusal as refusal:
        return refusal.code
