"""The monkey with people's habits: stray text, replies to any card, commands in mid-dialog, edits.

Every text that it types has a marker of its own, which is followed to where it ends up.
"""

import re
from collections import defaultdict

import pytest

from states.server import keys
from states.stored.people import Person
from tests.support.monkey import INPUTS, RULE_SETS, SEEDS, Monkey
from tgbot.registry import bot_config

MARKER = re.compile(r"метка\d+я", re.IGNORECASE)
EVERYONE = re.compile(r"групп|увидят все|все увидят|group|everyone", re.IGNORECASE)
_COMMANDS = [name for name in bot_config("bot").commands if name not in ("endgame", "leave")]
_FORMS = ["{}", "{}", "{}", "/{command} {}", "/{command} {}", "{}\n/{command}", "/nonsense {}", "/заметка {}"]


def markers(text):
    return {each.lower() for each in MARKER.findall(text)}


class Careless(Monkey):
    def __init__(self, *args):
        super().__init__(*args)
        self.writers, self.withdrawn, self.names = {}, set(), defaultdict(set)
        self.seen = {screen: [] for screen in (*self.buttons, self.table.group)}
        self.known = {screen: set() for screen in self.seen}

    def marked(self, person):
        marker = f"метка{next(self.numbers)}я"
        self.writers[marker] = person
        return f"Иду к морю, {marker} в руке."

    def text(self, person):
        return self.marked(person) if self.random.random() < 0.35 else super().text(person)

    async def edit(self, person, message):
        self.withdrawn |= markers(message.text)
        await super().edit(person, message)

    async def act(self, person):
        chance, choose = self.random.random(), self.random.choice
        prompt = person.transcript(3)
        if chance < 0.12:
            text = choose(_FORMS).format(self.marked(person), command=choose(_COMMANDS))
            self.typed[person].append(await person.says(text))
        elif chance < 0.16 and person.messages:
            card = choose(person.messages[-8:])
            self.typed[person].append(await person.says(self.marked(person), reply_to=card))
        else:
            await super().act(person)
        game = await self.table.game(self.gm)
        self.check_readers(game, prompt)
        await self.note_erased(person)
        await self.check_nothing_is_lost(game)

    def check_readers(self, game, prompt):
        """A player writes to the GM. Any other reader is named beside the text, or in the prompt of a direct answer."""
        for seat, place in game.seats.items():
            applied = game.play.applications.get(seat)
            self.names[place.user] |= {game.name_of(seat), applied.sheet.name if applied else game.name_of(seat)}
        arrived = []
        for screen, seen in self.seen.items():
            shown = screen.chat.ever_shown[len(seen) :]
            seen += shown
            arrived += [(screen, marker) for marker in markers("\n".join(shown)) - self.known[screen]]
            self.known[screen] |= markers("\n".join(shown))
        for reader, marker in arrived:
            writer = self.writers[marker]
            if reader not in (writer, self.gm):
                previews = "\n".join(self.previews(writer, marker))
                named = any(name[:20] in previews + prompt for name in self.names[reader.chat.id])
                assert named or EVERYONE.search(previews), f"{marker}\n{previews}\n{reader.transcript(3)}"

    def previews(self, writer, marker):
        return [each for each in self.seen[writer] if marker in markers(each)]

    async def note_erased(self, person):
        """What its writer erases can be brought back only until the draft is sent."""
        for draft in Person(person.id, await self.table.redis.hgetall(keys.user(person.id))).drafts():
            self.withdrawn |= markers(str(draft.erased))

    async def check_nothing_is_lost(self, game):
        """A marker that its writer has not been shown is in a draft, in a kept text or in the game."""
        for marker, writer in self.writers.items():
            if marker not in self.withdrawn | self.known[writer] | self.known[self.gm]:
                stored = [await self.table.redis.hvals(key) for key in (keys.user(writer.id), keys.prose(game.id))]
                held = f"{stored} {game.model_dump_json()}"
                assert marker in markers(held), f"{marker}\n{writer.transcript(8)}"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("rules", "opening", "sheet", "lines"), RULE_SETS)
async def test_every_typed_text_is_kept_and_reaches_only_its_readers(table, rules, opening, sheet, lines, seed):
    monkey = Careless(table, seed, sheet, lines)
    await monkey.sit_down(rules, opening)
    while monkey.inputs < 2 * INPUTS or not monkey.known[table.group]:
        assert monkey.inputs < 6 * INPUTS, "some text should reach the group"
        await monkey.take_the_floor()
    assert len(monkey.writers) > 50
