"""The steps of an Island turn, as people take them in the chat."""

from dataclasses import dataclass

from rules.island.state.tables import Effect, Risk
from tests.support.table import Person, Screen, Table


def blank(name, assets="", statuses="", ambition="стать губернатором", backstory="Сбежал с каторги."):
    return (
        f"Имя: {name}\nСтресс: 0\nСтрасти: ром\nАктивы: {assets}\nСтатусы: {statuses}\n"
        f"Амбиция: {ambition}\nПредыстория: {backstory}"
    )


async def new_game(gm, group, title="Солёный берег", rules="island", **extra):
    await gm.says("/start")
    await gm.says(f"/newgame {rules} {title}", group, **extra)


async def apply(player, group, sheet):
    await player.presses("Вступить", where=group)
    await player.says(sheet)
    await player.presses("Отправить")


async def join(gm, player, group, sheet=None):
    await apply(player, group, sheet or blank(player.user.name))
    await gm.presses("Выдать даром" if gm.find("Выдать даром") else "Принять")
    await gm.says("40")


async def open_turn(gm, post="На горизонте чужой парус.", deadline="2d"):
    await gm.says("/turn")
    await gm.writes(post)
    await gm.says(deadline)
    await gm.presses("Опубликовать")


async def draft_action(player, description="Выхожу в море.", goal="Разведать корабль", stress=0, assets=()):
    await player.says("/act")
    await player.writes(description)
    await player.says(goal)
    if player.find("Готово"):
        await player.presses(*assets, "Готово")
    await player.says(str(stress))


async def act(player, *arguments, **options):
    await draft_action(player, *arguments, **options)
    await player.presses("Отправить")


def grid_cell(gm, risk, effect):
    card = next(each for each in reversed(gm.messages) if [len(row) for row in each.keyboard[:5]] == [3] * 5)
    return card, card.keyboard[list(Effect).index(effect)][list(Risk).index(risk)]


async def rule(gm, risk="risky", effect="medium"):
    await gm.taps(*grid_cell(gm, risk, effect))


async def sheet_of(player):
    await player.says("/sheet")
    return player.last_message


async def roll(player, die):
    player.table.dice.load(die)
    await player.presses("Бросить кубик")


async def rest(player, description="Пью в таверне."):
    await player.says("/act")
    await player.presses("Отдых")
    await player.writes(description)


async def edit_sheet(gm, name, lines):
    await gm.says("/sheet")
    await gm.presses(name, "Изменения")
    await gm.says(lines)
    await gm.presses("Сохранить")


async def stress_of(player):
    await player.says("/sheet")
    return int(player.news.partition("Стресс: ")[2].split()[0])


@dataclass
class Party:
    """A GM and two players: Anna has a boat, and Boris has nothing."""

    table: Table
    group: Screen
    gm: Person
    anna: Person
    boris: Person

    def __iter__(self):
        return iter((self.gm, self.anna, self.boris))

    @classmethod
    async def gather(cls, table):
        gm, anna, boris = (table.person(name) for name in ("Мастер", "Анна", "Борис"))
        await new_game(gm, table.group)
        await join(gm, anna, table.group, blank("Анна", assets="старая лодка (20)"))
        await join(gm, boris, table.group)
        await open_turn(gm)
        return cls(table, table.group, gm, anna, boris)

    def events(self):
        return [kind for kinds in self.table.told.values() for kind in kinds]

    async def play_turn(self, result, goal="Разведать корабль", post="Шторм утих."):
        """Anna acts and succeeds, the GM sends her this result, and the next turn opens."""
        await act(self.anna, goal=goal)
        await self.gm.says("/close")
        await rule(self.gm)
        await self.gm.presses("Разослать оценки")
        await roll(self.anna, 90)
        await self.gm.presses("Писать отписки")
        await self.gm.writes(result)
        await self.gm.presses("Разослать отписки")
        await open_turn(self.gm, post)

    async def rule_annas_action(self, risk="risky", effect="medium", stress=0):
        await act(self.anna, stress=stress)
        await self.gm.says("/close")
        await rule(self.gm, risk, effect)
        await self.gm.presses("Разослать оценки")

    async def roll_annas_action(self, die, **ruling):
        await self.rule_annas_action(**ruling)
        self.table.dice.load(die)
        await self.anna.presses("Бросить кубик")

    async def answer_annas_action(self, result, die=10, **ruling):
        await self.roll_annas_action(die, **ruling)
        await self.gm.presses("Писать отписки")
        await self.gm.writes(result)
        await self.gm.presses("Разослать отписки")
