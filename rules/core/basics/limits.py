"""How big things may get."""

from collections.abc import Sized
from datetime import timedelta

from rules.core.basics.refusal import Refusal

PROSE = 50_000
PHOTOS = 10
FILE_BYTES = 2**20
LARGE_FILE_BYTES = 10 * 2**20
"""A Word document, or a picture sent as a file."""
WORD_UNPACKED_BYTES = 50 * 2**20
WORD_XML_BYTES = 5 * 2**20
FILE_TEXT = 500_000
FILE_SPANS = 20_000
"""A file with a whole turn in it is far longer than any one text."""
SPANS = 2_000
LINES = 2_000
"""In one text, not counting the blank ones."""
PICTURE_PIXELS = 30_000_000
SHORT_FIELD = 200
LONG_FIELD = 1_000
PLAYERS = 100
NEWCOMERS = 200
"""Seats that have no sheet in play."""
APPLICATION_BYTES = 20_000
ALL_APPLICATIONS_BYTES = 500_000
MOVES_IN_A_TURN, NEWCOMERS_MOVES = 500, 50
TEXT_IN_A_TURN = 5_000_000
"""Characters as they are stored, with their formatting, and each version counted."""
DRAFTS, DRAFTS_TEXT = 1_000, 5_000_000
WAITING_FOR_ONE = 1_000
"""One user's updates that are not yet handled, or messages not yet sent. More than a blocked chat keeps."""
LIST_ITEMS = 200
CHANGES = 5_000
"""In one step. A line for everyone is one for each sheet."""
GAMES_PER_GM = 20
GM_BYTES = 100_000_000
"""All of one GM's games in Redis, until the host allows them more."""
NEW_GAME_BYTES = 100_000
"""What a game counts for from its start, so that empty ones are bounded too."""
SNAPSHOT_BYTES = 3_000_000
SHORTEST_PHASE = timedelta(seconds=10)
LONGEST_PHASE = timedelta(days=90)


def check_length(text: Sized, limit: int = SHORT_FIELD) -> None:
    if len(text) > limit:
        raise Refusal("too-long", length=len(text), limit=limit)


def check_count(items: Sized, limit: int = LIST_ITEMS) -> None:
    if len(items) > limit:
        raise Refusal("too-many-items", limit=limit)


def check_phase(length: timedelta) -> None:
    if not SHORTEST_PHASE <= length <= LONGEST_PHASE:
        raise Refusal("deadline-range", seconds=SHORTEST_PHASE.seconds, days=LONGEST_PHASE.days)


def check_games_led(count: int) -> None:
    """Refuse if a GM who leads this many games may not take on another."""
    if count >= GAMES_PER_GM:
        raise Refusal("too-many-games", limit=GAMES_PER_GM)
