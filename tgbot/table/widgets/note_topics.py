"""What a note can be about, as the GM picks or types it."""

import re

from rules.core.basics import name_key
from rules.core.features.notebook import check_turn
from rules.core.state import Game, Topic
from rules.core.state.record import CharacterRef
from states.stored.prose import Part
from tgbot.dialog import Option
from tgbot.parsing.common.fields import pick_by_name, short_field
from tgbot.table.widgets.note_lines import TURNS, known_npcs, subject_of, topic_line
from tgbot.text.markup import visible
from tgbot.ui import ScreenContext

_TURNS_OFFERED = 3
_TURN = re.compile(
    r"(?:(?:к|на|for) )?(?:(?:ходу?|turn) ?)?[#№]? ?([0-9]{1,9})(?:(?:-?(?:й|му))? ходу?)?\.?", re.IGNORECASE
)


def named_topics(ui: ScreenContext, game: Game) -> list[Topic]:
    """The characters in play, and the NPCs."""
    characters = (CharacterRef(seat=seat, id=sheet.id, name=sheet.name) for seat, sheet in game.play.sheets.items())
    return [*(Topic(character=each) for each in characters), *(Topic(npc=name) for name in known_npcs(ui, game))]


def topic_called(ui: ScreenContext, game: Game, subject: str) -> Topic | None:
    """The topic of a new note in the list that this subject names."""
    if subject in ("", TURNS):
        return Topic(turn=game.next_turn if subject else 0)
    return next((topic for topic in named_topics(ui, game) if subject_of(topic) == subject), None)


def topic_options(ui: ScreenContext, game: Game) -> list[Option]:
    turns = (Topic(turn=game.next_turn + ahead) for ahead in range(_TURNS_OFFERED))
    return [
        Option(visible(topic_line(ui, game, topic)), topic, f"{subject_of(topic)}.{topic.turn}")
        for topic in (Topic(), *turns, *named_topics(ui, game))
    ]


def read_topic(ui: ScreenContext, game: Game, part: Part) -> Topic:
    """A turn's number or a name. A name that the game does not know is a new NPC."""
    typed, topics = short_field(part), named_topics(ui, game)
    if turn := _TURN.fullmatch(typed):
        return Topic(turn=check_turn(game, int(turn[1])))
    names = {topic: topic.character.name if topic.character else topic.npc for topic in topics}
    same = next((topic for topic, name in names.items() if name_key(name) == name_key(typed)), None)
    return same or pick_by_name(typed, names) or Topic(npc=typed)
