"""A game of nations at 10 and at 100 players: the CPU, the longest stall and the memory of each step of a turn."""

import asyncio
from contextlib import asynccontextmanager
from io import BytesIO
from statistics import quantiles

from openpyxl import load_workbook

from states.server import codec, keys
from states.stored import games
from tests.bench.russian import Writer
from tests.bench.stalls import RemoteTable
from tests.bench.subject import subject
from tests.bench.watched import STALLS, WITH_THREADS
from tests.support.batch import WordBatch
from tests.support.chronicle import turn_tool
from tests.support.island import apply, new_game, open_turn
from tests.support.own import buy

FEW, MANY, ACTIONS, TURNS = 10, 100, 5, 52
_LETTERS = "бвгдклмнпрстфхц"
FIGURES = [f"Запас{a}{b}" for a in "ау" for b in _LETTERS]
FIELDS = [f"Графа{a}{b}" for a in "ау" for b in _LETTERS]
KINDS = [f"Вещь{a}{b}" for a in "ауои" for b in _LETTERS]
RULES = [
    "\n".join(["Держава", *(f"{each}: 100, от 0" for each in FIGURES), *FIELDS]),
    "\n".join(
        [
            "Каталог",
            *(f"{e}: цена 5 {FIGURES[2]}; каждый ход {FIGURES[n % 30]} + 1; сначала 2" for n, e in enumerate(KINDS)),
        ]
    ),
    "\n".join(["Каждый ход", *(f"{each} + d6" for each in FIGURES)]),
    f"Действие\nДействий за ход: {ACTIONS}\nБросок: d20 + {FIGURES[0]} / 50 против сложности",
]


async def play(table, players, step):
    """One whole turn. `step` is a context manager that takes the name of what is being done."""
    writer, gm = Writer(0), table.person("Мастер")
    await new_game(gm, table.group, "Державы", "own")
    await gm.presses("Свой бланк или файл правил")
    await gm.says("", document=("rules.txt", "\n".join(RULES).encode()))
    await gm.presses("Сохранить")
    crew = [table.person(f"Игрок {number}") for number in range(players)]
    names = (f"Зем{a}о{b}ия" for a in _LETTERS for b in _LETTERS)
    for player, name in zip(crew, names, strict=False):
        sheet = [f"Держава: {name}", *(f"{each}: {writer.phrase(6)}" for each in FIELDS)]
        async with step("Joining, and accepting a sheet", counted=player is crew[-1]):
            await apply(player, table.group, "\n".join(sheet))
            await gm.presses("Принять")
    async with step("Opening the first turn"):
        await open_turn(gm)
    async with step("A purchase"):
        await buy(crew[0], KINDS[0])
    for place, player in enumerate(crew * ACTIONS, 1):
        async with step("Filing an action", counted=place > players * ACTIONS - 5):
            await player.says("/act")
            await player.writes(writer.text(1000))
            await player.presses("Отправить")
    if (await table.game(gm)).play.turn.phase == "action":
        async with step("Closing"):
            await gm.says("/close")
    for place in range(players * ACTIONS):
        async with step("A ruling", counted=players * ACTIONS - 6 <= place < players * ACTIONS - 1):
            await gm.taps(gm.last, gm.last.keyboard[0][0])
    async with step("Sending the rulings"):
        await gm.presses("Разослать оценки")
    async with step("The file, out"):
        gm.catch_up()
        sent = len(gm.chat.messages)
        await gm.says("/batch")
    files = [WordBatch(*each.document) for each in gm.chat.messages[sent:] if each.document]
    contents = [(file.name, filled(file, writer)) for file in files]
    async with step("The file, back"):
        for document in contents:
            await gm.says("", document=document)
    game = await table.game(gm)
    assert all(each.result for each in game.play.actions.values()), gm.transcript(2)
    async with step("Sending the results"):
        await gm.presses("Разослать отписки")
    async with step("Undo"):
        await gm.says("/undo")
        await gm.presses("Откатить")
    await gm.presses("Отписки к рассылке", "Разослать отписки")
    async with step("Opening a turn"):
        await open_turn(gm)
    async with step("The overview"):
        await gm.says("/overview")
    async with step("The standings"):
        await gm.says("/world")
    async with step("The table of figures, out"):
        await gm.says("/table")
    name, content = next(each.document for each in reversed(gm.messages) if each.document)
    book, changed = load_workbook(BytesIO(content)), BytesIO()
    for cell in (cell for row in book.worksheets[0].iter_rows(min_row=2, min_col=2, max_col=11) for cell in row):
        cell.value += 1
    book.save(changed)
    async with step("The table of figures, back"):
        await gm.says("", document=(name, changed.getvalue()))
        await gm.presses("Сохранить")
    async with step("A turn's history"):
        await gm.says("/history 1")
    return gm, crew


def filled(file, writer):
    for slot in (each for each in file.document.paragraphs if each.text.startswith("Отписка:")):
        slot.add_run(f"{writer.text(1500)}".replace("\n", " "))
        change = slot.insert_paragraph_before(f"{FIGURES[1]} -3", slot.style)
        slot._p.addnext(change._p)
    return file.content


async def exports(gm, step):
    async with step("The chronicle"):
        await gm.says("/export")
    assert any(each.document and each.document[0] == "game.json" for each in gm.messages)
    await gm.says("/history 1")
    await gm.presses("Ещё…")
    async with step("The spreadsheet"):
        gm.table.telegram.tap(gm.user, *gm.button("Листы в таблице"))  # Its tap may expire before it is done.
        await gm.table.settle()
    async with step("A turn for a forum"):
        await turn_tool(gm, 1, "Этот ход для форума")


async def lengthen(db, game_id):
    """The played turn stands for every turn of the year, with the statement of the next. They share their texts."""
    game = (await games.load(db, game_id)).game
    statement = await db.call("LRANGE", keys.chronicle(game_id, 2), 0, -1)
    for turn in range(2, TURNS + 1):
        await db.call("DEL", keys.chronicle(game_id, turn))
        await db.call("COPY", keys.archive(game_id, 1), keys.archive(game_id, turn))
        await db.call("RPUSH", keys.chronicle(game_id, turn), *statement)
        await db.call("HSET", keys.TO_PACK, game_id, "")
    game.play.turn.number = TURNS + 1
    await db.call("HSET", keys.game(game_id), "snapshot", codec.dump(game))
    await db.call("HINCRBY", keys.game(game_id), "revision", 1)


class Watched(RemoteTable):
    """By step: the CPU of the bot and its Redis, the longest stall, and the most that the bot's memory rose."""

    def __init__(self, bot):
        super().__init__(bot)
        self.steps = {}

    async def game(self, gm):
        [game_id] = await games.roles_of(self.bot.db, gm.id)
        return (await games.load(self.bot.db, game_id)).game

    async def settle(self):
        await super().settle()
        while await self.bot.db.call("EXISTS", keys.TO_PACK) and self.packs:  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    packs = True

    @asynccontextmanager
    async def step(self, name, counted=True):
        """Of a step that is repeated, only the last few times are `counted` for CPU. Every one is for its stall."""
        file, pid = self.bot.server.folder / STALLS, self.bot.processes[0].pid
        file.write_text("")
        before, memory = self.cpu(), self.bot.resident()
        with open(f"/proc/{pid}/clear_refs", "w") as peak:  # noqa: ASYNC230, PTH123
            peak.write("5")
        yield
        await asyncio.sleep(0.02)
        with open(f"/proc/{pid}/status") as status:  # noqa: ASYNC230, PTH123
            highest = next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))
        cpu, stall, rise = self.steps.get(name, (0, 0, 0))
        longest = max(map(float, file.read_text().split()), default=0)
        self.steps[name] = cpu + counted * (self.cpu() - before), max(stall, longest), max(rise, highest - memory)

    def cpu(self):
        return sum(self.bot.cpu())


async def report(folder):
    found = {}
    for players in (FEW, MANY):
        async with subject(folder / str(players)) as bot:
            await bot.db.call("CONFIG", "SET", "appendfsync", "no")
            await bot.start(("-m", "tests.bench.watched", WITH_THREADS))
            table = Watched(bot)
            gm, _ = await play(table, players, table.step)
            game = await table.game(gm)
            table.packs = False
            await lengthen(bot.db, game.id)
            await bot.db.call("HDEL", keys.HOST, "counted")
            bot.stop()
            await bot.db.call("DEL", keys.LEASE)
            await bot.start(("-m", "tests.bench.watched", WITH_THREADS))
            table.packs = True
            await table.settle()
            await exports(gm, table.step)
            found[players] = table.steps
            if players == MANY:
                yield await beside_the_heaviest(table, gm)
            assert not await bot.db.call("LLEN", keys.SET_ASIDE)
    for name, (cpu, stall, rise) in found[MANY].items():
        figure = (
            f"{cpu / found[FEW][name][0]:.1f}x ({cpu:.2f} s); stall {stall * 1000:.0f} ms; memory +{rise / 1e6:.0f} MB"
        )
        yield f"{MANY} players against {FEW}: {name[0].lower()}{name[1:]}", figure, "12x; 100 ms; 100 MB"


async def beside_the_heaviest(table, gm):
    """The GM of a small game opens their desk four times a second."""
    other = table.person("Мастер")
    await new_game(other, table.group, "Малая", "own")
    await other.presses("Без кубиков")

    async def replies(count):
        times = []
        for _ in range(count):
            times.append(await table.bot.says(other.user, "/start"))
            await asyncio.sleep(0.25)
        return quantiles(times, n=20)[-1] * 1000

    async def heaviest():
        while True:
            await table.bot.says(gm.user, "/export")
            while not gm.chat.messages[-1].keyboard:
                await table.telegram.changed(table.telegram.version)

    idle, load = await replies(40), asyncio.create_task(heaviest())
    busy = await replies(160)
    load.cancel()
    figure = f"{busy - idle:.0f} ms later ({busy:.0f} against {idle:.0f})"
    return "Another game's replies while that GM exports again and again (p95)", figure, "at most 150 ms later"
