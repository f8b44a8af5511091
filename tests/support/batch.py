"""A full table, and the batch document as a GM's editor sees it."""

from io import BytesIO

import docx

from states.stored import texts
from tests.support.fate import colony_sheet, order
from tests.support.island import act, apply, blank, join, new_game, open_turn, roll, rule

CREW = ("Томас Грей", "Мария Кортес", "Чёрный Пёс", "Отец Бенедикт", "Ли Фэн", "Анна Бонни", "Олаф")
COLONIES = ("Марс", "Улей", "Ковчег", "Заря", "Новый Китеж")


async def crew_files(table, players=3, actions=1):
    """An Island game in which everybody has filed. Returns the GM and the players."""
    gm, crew = table.person("Мастер"), [table.person(f"Игрок {letter}") for letter in "АБВГДЕЖ"[:players]]
    await new_game(gm, table.group)
    for player, name in zip(crew, CREW, strict=False):
        await join(gm, player, table.group, blank(name, backstory=f"Тайное прошлое, которое скрывает {name}."))
    await open_turn(gm)
    for player, name in zip(crew, CREW, strict=False):
        for place in range(1, actions + 1):
            await act(player, f"{name} втайне от всех берётся за дело номер {place}.", f"Цель {place}: {name}")
    return gm, crew


async def crew_rolls(table, *dice):
    """One action for each die, all rolled. A die under 50 brings a consequence."""
    gm, crew = await crew_files(table, len(dice))
    await gm.says("/close")
    for _ in crew:
        await rule(gm)
    await gm.presses("Разослать оценки")
    for player, die in zip(crew, dice, strict=True):
        await roll(player, die)
    return gm, crew


async def colonies_file(table, players=5, actions=2):
    gm, crew = table.person("Мастер"), [table.person(f"Игрок {letter}") for letter in "АБВГД"[:players]]
    await new_game(gm, table.group, "Возвращение", "fate")
    await gm.says("/map Пустыня: Берег, Горы, Плато, Лес, Болота")
    homes = ("Берег", "Горы", "Плато", "Лес", "Болота")
    for player, name, home in zip(crew, COLONIES, homes, strict=False):
        await apply(player, table.group, colony_sheet(name, home))
        await gm.presses("Принять")
    await open_turn(gm)
    for player, name, home in zip(crew, COLONIES, homes, strict=False):
        for place in range(1, actions + 1):
            await order(player, f"Цель {place}: {name}", "Исследовать", "Исследователи", home)
    return gm, crew


def last_file(person):
    return next(each.document for each in reversed(person.messages) if each.document)


async def batch_file(gm):
    await gm.says("/batch")
    return WordBatch(*last_file(gm))


async def drafted(gm):
    """The text of each action's drafted result, by the action's number."""
    game = await gm.table.game(gm)
    results = {each.batch_number: each.result for each in game.play.actions.values() if each.result}
    loaded = await texts.load(gm.table.db, game.id, [each.source for each in results.values()])
    return {number: loaded[result.source].body for number, result in results.items()}


class WordBatch:
    def __init__(self, name, content):
        self.name, self.document = name, docx.Document(BytesIO(content))

    @property
    def text(self):
        return "\n".join(each.text for each in self.document.paragraphs)

    def heading(self, number):
        """Number 0 is the next opening post."""
        start = f"{number}. " if number else "Вводная"
        headings = (each for each in self.document.paragraphs if each.style.name == "Heading 1")
        return next(each for each in headings if each.text.startswith(start))

    def under(self, number):
        paragraphs = self.document.paragraphs
        start = [each._p for each in paragraphs].index(self.heading(number)._p) + 1
        ends = (at for at in range(start, len(paragraphs)) if paragraphs[at].style.name == "Heading 1")
        return paragraphs[start : next(ends, None)]

    def slot(self, number, label=None):
        label = label or ("Отписка:" if number else "Вводная:")
        return next(each for each in self.under(number) if each.text.startswith(label))

    def write(self, number, text, label=None):
        """Types after the label, pressing Enter between lines. Returns the last paragraph."""
        paragraph, (first, *rest) = self.slot(number, label), text.split("\n")
        paragraph.add_run(first)
        for line in rest:
            below = paragraph.insert_paragraph_before(line, paragraph.style)
            paragraph._p.addnext(below._p)
            paragraph = below
        return paragraph

    def remove(self, *paragraphs):
        for each in paragraphs:
            each._p.getparent().remove(each._p)

    @property
    def content(self):
        self.document.save(saved := BytesIO())
        return saved.getvalue()

    async def sent_by(self, gm, caption=""):
        await gm.says(caption, document=(self.name, self.content))
