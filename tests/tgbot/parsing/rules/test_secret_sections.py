"""Nothing under a title that speaks of secrets is played or published in the open, wherever that title stands."""

from itertools import product

import pytest

from rules.core.basics import Seen
from rules.own.effects import is_unseen_rule
from rules.own.rulebook import Rulebook
from tgbot.own.parsing.rules import read_messages
from tgbot.own.rules_prose import sorted_prose

TITLES = (
    "Только для мастера",
    "Только для мастера (игрокам не читать!)",
    "Секреты:",
    "[b]ТАЙНОЕ[/b]",
    "== Для ГМа ==",
    "5. Скрытые механики",
    "SECRETS - GM eyes only",
    "GM notes",
    "Hidden from players",
    "Игрокам не показывать",
)
ABOVE = (
    "",
    "Каталог\nФорт: цена 250 Дублоны",
    "Что можно построить\nФорт — 250 дублонов, строится 3 хода",
    "Каждый ход\nДублоны + 5",
    "Мир\nГод: 1700",
    "Действие\nБросок: d20",
    "Каждый ход\nБросок «Ветер»: d6\nИсходы: 1 штиль, Дублоны − 1; 2-6 ничего",
)
SECRETS = ("Гнев Короны — 0", "На 4 ходу: Дублоны − 100", "Губернатор служит Мадриду.", "Кракен: цена 9 Дублоны")


@pytest.mark.parametrize("title", TITLES)
def test_what_stands_under_it_is_hidden_or_asked_about(title):
    for above, gap, shift in product(ABOVE, ("\n", "\n\n"), range(len(SECRETS))):
        lines = "\n".join((*SECRETS[shift:], *SECRETS[:shift]))
        text = "\n".join(filter(None, ("Корабль\nДублоны: 500", above))) + f"{gap}{title}\n{lines}"
        read = read_messages([text], Rulebook(), [], "ru")
        rulebook, figures = read.rules.rulebook, read.rules.figures
        parts = (*figures, *rulebook.world, *rulebook.fields)
        public = [each.name for each in parts if each.seen is not Seen.GM] + sorted_prose(read)[0]
        of_sheets = rulebook.of_sheets(figures)
        public += (each.when for each in rulebook.turn_rules if not is_unseen_rule(rulebook, of_sheets, each))
        asked = "\n".join(line.raw for each in read.remarks for line in each.lines).replace("На 4 ходу", "Ход = 4")
        leaks = [word for word in ("Гнев", "Ход = 4", "Мадрид", "Кракен") if word in "\n".join(public)]
        assert not [each for each in leaks if each not in asked], text


@pytest.mark.parametrize("text", ["Имя\nТайна\nСила: 3", "Имя:\nРаса:\n\nТайная цель:\nСила: 3"])
def test_a_field_that_is_named_for_a_secret_heads_nothing(text):
    read = read_messages([text], Rulebook(), [], "ru")
    assert [(each.name, each.seen) for each in read.rules.figures] == [("Сила", Seen.PRIVATE)]
    assert not read.prose
