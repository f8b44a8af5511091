"""Every Redis key that the bot uses."""

from rules.core.basics import Token, UserId

ALL = "tk:*"

FORMAT = "tk:format"
"""String: the format of the newest release that has used this database."""
LEASE = "tk:lease"
"""Expiring string: which replica is active."""

EPOCH = "tk:epoch"
"""String: new each time that a replica becomes active. A write from another epoch is refused."""

MARKS = "tk:marks"
"""Hash: how far the active replica's writes have come, by which it can tell that Redis has lost some."""
REWOUND = "tk:rewound"
"""Expiring string: when Redis was last found to have lost commits, in Unix time."""
PROBE = "tk:probe"
"""Never stored. An attempt to overwrite it shows whether Redis takes writes."""

NUDGE = "tk:nudge"
"""String: a command line has put work in the queues."""
TOUCHED = "tk:touched"
"""Expiring list, there only while a backup is being made: the keys of each script that has run meanwhile."""

BOT = "tk:bot"
"""Hash: the id and the name of the bot whose database this is."""
HOST = "tk:host"
"""Hash: who the host is, the link that makes one, and how far the stored games have been taken stock of."""
ALARMS = "tk:alarms"
"""Set: the troubles that the host has been told of, and that are not over."""
PERMITS = "tk:permits"
"""Hash: by user, who may create games, who may not, and who has asked."""

INBOX = "tk:inbox"
"""Stream: updates that have arrived and are not yet done."""
ATTEMPTS = "tk:attempts"
"""Hash: how often an update that an earlier run left in the inbox has been tried."""
SET_ASIDE = "tk:set-aside"
"""List: updates and messages that could not be handled, kept whole."""
DUE = "tk:due"
"""Sorted set: game ids by the time of their first timer."""
TO_PACK = "tk:to-pack"
"""Hash: the games that have finished turns to compress."""
LAST_POLL = "tk:last-poll"
"""String: when Telegram last answered a poll, to within ten seconds."""
OUTBOXES = "tk:outboxes"
"""Set: the addresses that have messages waiting."""
UNREACHABLE = "tk:unreachable"
"""Set: the chats that the bot may not write to at present."""
MOVED_TO = "tk:moved-to"
MOVED_FROM = "tk:moved-from"
"""Hashes between a group's first id, which the games keep using, and its id as a supergroup."""


def seen(update: str) -> str:
    """Expiring string: this update has been put in the inbox."""
    return f"tk:seen:{update}"


def done(operation: str) -> str:
    """Expiring string: this commit has been made."""
    return f"tk:done:{operation}"


def staged(key: str) -> str:
    """Expiring, of any type: what a restore that is under way will put in place of this key."""
    return f"tk:staged:{key}"


def game(game_id: Token) -> str:
    """Hash: revision, rules, snapshot."""
    return f"tk:game:{game_id}"


def prose(game_id: Token) -> str:
    """Hash: the game's texts by id."""
    return f"tk:prose:{game_id}"


def journal(game_id: Token, turn: int) -> str:
    """List: the turn's events, as formats 1 and 2 kept them. It goes when the turn is packed."""
    return f"tk:journal:{game_id}:{turn}"


def chronicle(game_id: Token, turn: int) -> str:
    """List: the turn's part of the record of the campaign, until it is packed."""
    return f"tk:chronicle:{game_id}:{turn}"


def archive(game_id: Token, turn: int) -> str:
    """Hash: a finished turn's records and long texts, compressed."""
    return f"tk:archive:{game_id}:{turn}"


def delivered(game_id: Token) -> str:
    """Hash: what was sent of each typed message that can be corrected by editing it."""
    return f"tk:delivered:{game_id}"


def frames(game_id: Token, turn: int) -> str:
    """Expiring hash: the turn's sent screens that a correction can change, and the edits not yet confirmed."""
    return f"tk:frames:{game_id}:{turn}"


def batch(game_id: Token) -> str:
    """String: what the turn's batch documents held, and the results that came back and found no place."""
    return f"tk:batch:{game_id}"


def checkpoints(game_id: Token) -> str:
    """Hash: the play before each step that can be undone."""
    return f"tk:checkpoints:{game_id}"


def places(chat: int) -> str:
    """Hash: the live game of each topic of a group."""
    return f"tk:places:{chat}"


def user(user_id: UserId) -> str:
    """Hash: the profile, the FSM state and the drafts. Only that user's own updates write it."""
    return f"tk:user:{user_id}"


def games_of(user_id: UserId) -> str:
    """Hash: the user's role in each of their games."""
    return f"tk:games-of:{user_id}"


def quota(user_id: UserId) -> str:
    """Hash: the bytes of each game that this user is the first GM of, their bound, and what they were warned of."""
    return f"tk:quota:{user_id}"


def offer(place: str) -> str:
    """Expiring string: the `/newgame` that waits for a tap in a group or a topic."""
    return f"tk:offer:{place}"


def greeted(chat: int) -> str:
    """Expiring string: when a group was last told how to start a game."""
    return f"tk:greeted:{chat}"


def said(user_id: UserId) -> str:
    """Expiring hash: checksums of the user's latest private messages, to tell an edit from a reaction."""
    return f"tk:said:{user_id}"


def heard(user_id: UserId) -> str:
    """Expiring set: the games that have written to the user since they last chose one."""
    return f"tk:heard:{user_id}"


def keyboards(chat: int) -> str:
    """Expiring list: the latest keyboards that have several pages."""
    return f"tk:keyboards:{chat}"


def file(user_id: UserId, kind: str) -> str:
    """Expiring hash: the pieces of big files whose messages are in the outbox."""
    return f"tk:file:{user_id}:{kind}"


def outbox(address: str) -> str:
    """List: the messages waiting for a chat or a topic."""
    return f"tk:outbox:{address}"


def held(address: str) -> str:
    """Expiring hash: since when this outbox has been held up, and who has been told."""
    return f"tk:held:{address}"


def sent(address: str, name: str) -> str:
    """Expiring string: which message goes by this name."""
    return f"tk:sent:{address}:{name}"
