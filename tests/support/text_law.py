"""No command removes the last way to reach a text, and a text that is handed back reaches no new reader.

Texts are found by their shape in plain JSON, so this knows nothing of how the rules find them.
"""

import json
import re
from collections import defaultdict

from pydantic_core import to_json

from rules.core.running.handing_back import TextsHandedBack
from rules.core.sheets.changes import Attach, ChangesMade
from rules.core.turn.batch import DraftResult, GiveReasons
from rules.core.turn.filing import FileAction
from rules.core.turn.filing_for import FiledForPlayer
from rules.core.turn.joining import SubmitSheet
from rules.core.turn.publishing import DraftPublicResult

_TEXT = re.compile(r"[a-z]+[#~][0-9]+")
REWRITTEN = {
    GiveReasons: lambda play, _, command: play.actions[command.action].reasons,
    DraftResult: lambda play, _, command: [(old := play.actions[command.action]).result, old.shelved_result],
    DraftPublicResult: lambda play, _, command: play.actions[command.action].public_result,
    Attach: lambda play, _, command: play.actions[command.action].attached,
    FileAction: lambda play, _, command: play.shelved_actions.get(command.replaces),
    SubmitSheet: lambda play, seat, _: [play.applications.get(seat), play.shelved_sheets.get(seat)],
}
"""What each command is given in order to replace, from the play before it, its giver and itself."""


def texts_of(value):
    return set(_TEXT.findall(to_json(value, serialize_as_any=True, fallback=str).decode()))


def _typed_whole(data):
    """Each text as it was typed, with the object that was read from it."""
    if isinstance(data, dict) and data.get("source"):
        yield data["source"], data
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _typed_whole(each)


class TextLaw:
    def __init__(self, rules, rewritten, alternatives):
        """`alternatives` gives for a play each text that offers a choice, with what the player may choose against."""
        self.rules, self.rewritten, self.alternatives = rules, rewritten, alternatives
        self.known, self.reached = defaultdict(set), set()

    def follow(self, before, by, command, outcome):
        self.reached |= self.check(before, by, command, outcome)
        self.known[by] |= set(_TEXT.findall(repr(command)))
        for event in (each for each in outcome.events if isinstance(each, FiledForPlayer)):
            self.known[before.seats[event.audience.seats[0]].user] |= texts_of(event)

    def check(self, before, by, command, outcome):
        """Returns the texts that the command has dealt with."""
        handed_back = [event for event in outcome.events if isinstance(event, TextsHandedBack)]
        told = (each for each in outcome.events if each.audience.seats or isinstance(each, ChangesMade))
        reached = texts_of([outcome.records, *told, *handed_back])
        if rewritten := self.rewritten.get(type(command)):
            meant = texts_of(rewritten(before.play, by, command)) - set(_TEXT.findall(repr(command)))
            assert meant.isdisjoint(texts_of(handed_back)), f"nobody is handed what they have replaced: {command}"
            reached |= meant
        for event in handed_back:
            assert not event.audience.group
            for seat in event.audience.seats:
                known = self.known[outcome.game.seats[seat].user] | texts_of(self.rules.sheets.whole_view(before, seat))
                assert outcome.game.seats[seat].user == before.seats[seat].user, "a newcomer is handed nothing"
                assert texts_of(event) <= known, f"a player gets back only what they could read: {command}"
            assert texts_of(event).isdisjoint(self._held_for_sending(outcome.game)), "a draft is not handed back"
        if gone := self._held(before) - self._held(outcome.game) - reached - self.reached:
            lost = gone - self._stood_for(before, reached | self.reached, texts_of(handed_back))
            assert not lost, f"no command removes the last way to reach a text: {command}"
        return reached | self._stood_for(before, set(), texts_of(handed_back)) if handed_back else reached

    def _stood_for(self, game, reached, handed_back):
        """A text as typed is out once its main part is. Handed back, it brings all of its prose."""
        found = set()
        for source, parts in _typed_whole(json.loads(game.play.model_dump_json())):
            if parts.get("text") in reached:
                found.add(source)
            if source in handed_back:
                found |= {text for text in texts_of(parts) if "#" in text}
        return found | texts_of([rest for offer, rest in self.alternatives(game.play) if offer in reached])

    def _held(self, game):
        return set() if game.ended else set(_TEXT.findall(game.model_dump_json(exclude={"writers"})))

    def _held_for_sending(self, game):
        actions = () if game.ended else game.play.actions.values()
        return texts_of(
            [[each.reasons, each.result] for each in actions if not each.ruling_sent or each.stage == "rolled"]
        )
