"""The three promises, checked against what Redis wrote to disk and what the chats were shown."""

import json
from collections import Counter

import hiredis

from rules.core.state.record import Kind
from states.queues.outbox import Address, Mode, Outgoing
from states.server import codec, keys
from states.stored import chronicle
from states.stored.prose import Prose
from tgbot.text.markup import visible

_ONCE_A_TURN = {Kind.POST: 1, Kind.ACTION: 2, Kind.RESULT: 2}
_BY_RULES = {"island": {Kind.ROLL: 2}, "fate": {Kind.ROLL: 6}, "own": {Kind.COUNCIL: 2, Kind.VOTE: 3}}


async def written(stage, game_id, turn):
    """How many rows of each kind a running turn has on record. A reader would not see one that came twice."""
    rows = await stage.db.call("LRANGE", keys.chronicle(game_id, turn), 0, -1)
    records = (chronicle.read_row(row)[1] for row in rows)
    return Counter(each.kind for each in records if not each.id.endswith("aside"))


async def audit_turn(game):
    stage, stored = game.stage, await game.stage.game(game.gm)
    told, expected = await written(stage, stored.id, game.turn), _ONCE_A_TURN | _BY_RULES[game.rules]
    assert {kind: told[kind] for kind in expected} == expected, f"something happened twice, or never: {told}"
    for sheet in stored.play.sheets.values():
        shown, due = game.books(sheet)
        assert shown == due, "a charge was repeated or lost"
    for action, story in zip(stored.play.actions.values(), game.stories[-2:], strict=True):
        prose = codec.load(Prose, await stage.db.call("HGET", keys.prose(stored.id), action.plan.description))
        assert prose.body.text.split() == story, "a text was lost or doubled"


def audit_secrets(stage, games):
    screens = [screen for game in games for screen in (game.group, game.gm, *game.players)]
    shown, log = {screen: screen.ever_shown for screen in screens}, stage.log
    for marker, readers in (pair for game in games for pair in game.markers.items()):
        assert any(marker in shown[reader] for reader in readers), f"{marker} was lost"
        assert not [screen for screen in screens if marker in shown[screen] and screen not in readers], "a leak"
    assert "метка" not in log, "prose in a log"
    assert stage.telegram.token not in log
    return sum(len(game.markers) for game in games)


def audit_delivery(stage):
    """Every message that a commit promised was shown. Of a run of silent edits, only the last has to be."""
    promised, last_edits = Counter(), {}
    for address, message in _enqueued(stage.server.folder):
        text = (address.chat, visible(message.html).strip())
        if message.mode is Mode.EDIT:
            last_edits[address, message.name] = text
        elif message.html and message.mode is not Mode.REFRESH:  # That changes only what still shows.
            promised[text] = max(promised[text] + (not message.tapped), 1)  # An edit to the same text is no change.
    shown = Counter((chat.id, text) for chat in stage.telegram.chats.values() for text in chat.ever_shown)
    missing = promised + Counter(last_edits.values()) - shown
    assert not missing, f"never delivered: {json.dumps([text for _, text in missing], ensure_ascii=False)}"
    return promised.total()


def _enqueued(folder):
    reader = hiredis.Reader(encoding="utf-8")
    for path in sorted(folder.glob("appendonlydir/*.incr.aof")):
        reader.feed(path.read_bytes())
    while command := reader.gets():
        if command[0].upper() == "RPUSH" and command[1].startswith(keys.outbox("")):
            yield Address.parse(command[1].removeprefix(keys.outbox(""))), codec.load(Outgoing, command[2])
