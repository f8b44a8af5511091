"""The records of a format 1 game, from its events and from the state that each of its turns ended in."""

import copy
import itertools
import logging
from datetime import datetime
from typing import Any

from pydantic_core import to_json

from rules.core.basics import Remark, Token
from rules.core.dice import Throw
from rules.core.state import Action, Event, Game, Kind, Line, Readers, Record, Recorder, Sheet, line
from rules.core.state.record import GM_ALONE, THE_WORLD
from rules.core.turn.action_records import record_carrying_over, record_plan, record_withdrawal
from rules.core.turn.filing import ActionFiled, ActionWithdrawn
from rules.core.undo.undo import StepUndone
from rules.registry import RULE_SETS
from states.server import codec
from states.upgrades import journal
from states.upgrades.journal import JournalEntry
from states.upgrades.journal_links import Links

log = logging.getLogger(__name__)

_STEPS = {
    "RulingSent": "rulings",
    "DieCast": "rulings",
    "DiceRolled": "rulings",
    "RuledWithoutRoll": "rulings",
    "ResultSent": "results",
    "ActionReturned": "question",
    "WeakenedFormSent": "weakened",
    "PetitionAnswered": "petition",
    "CharacterLeft": "ending",
    "ColonyEnded": "fate",
    "AmbitionFulfilled": "ambition",
    "SpanAnnounced": "span",
}
"""The step that a GM's event shows to have been taken. Steps themselves were not in the journal."""
_LEAVING = ("CharacterLeft", "ColonyEnded")


class RolledFreely(Event, stored_as="RolledFreely"):
    """A GM's roll, as format 1 told it."""

    throws: list[Throw]
    signs: list[int]
    modifier: int

    @property
    def total(self) -> int:
        return sum(self._numbers)

    @property
    def terms(self) -> str:
        return " ".join(f"{'−' if n < 0 else '+'} {abs(n)}" for n in self._numbers).removeprefix("+ ")

    @property
    def _numbers(self) -> list[int]:
        faces = (sign * face for sign, throw in zip(self.signs, self.throws, strict=True) for face in throw.faces)
        return [*faces, *filter(None, [self.modifier])]

    def record(self, to: Recorder) -> None:
        rolled = line("free-roll", terms=self.terms, total=self.total)
        to.add(Kind.GM_ROLL, self.readers, rolled, subject="rolls", throws=self.throws)


class Replay:
    def __init__(self, live: Game) -> None:
        self._live, self._rules, self._links = live, RULE_SETS[live.rules], Links()
        self._last = live.model_copy(update={"play": type(live.play)()})
        self._ids = (f"old{number}" for number in itertools.count())

    def turn(self, number: int, entries: list[JournalEntry], ending: dict[str, Any]) -> list[Record]:
        """Turns must come in order."""
        game = self._game(copy.deepcopy(ending))
        game.play.turn.number = number
        # Events are told of the characters that the turn began with, until one of them leaves.
        cast = game.model_copy(update={"play": game.play.model_copy(update={"sheets": dict(game.play.sheets)})})
        for gone in (entry for entry in reversed(entries) if entry.kind in _LEAVING):
            seat, named = gone.audience.seats[0], Sheet(id=next(self._ids), name=gone.event["name"])
            cast.play.sheets[seat] = self._last.play.sheets.get(seat, named)
        to = Recorder(cast, cast, None, entries[0].at, lambda: next(self._ids), self._rules.facts_of)
        filed: dict[Token, Action] = {}
        steps: list[tuple[str, Token, datetime]] = []
        for entry in entries:
            to.by, to.now = entry.by, entry.at
            try:
                self._links.fill_in(entry)
                event = journal.event_in(entry, game)
                self._follow_steps(to, entry, event, steps)
                self._record(to, entry, event, filed)
            except (ValueError, LookupError):  # One odd entry must not close the game. It stays in the journal.
                log.exception("An entry of turn %s of game %s is left out of its chronicle", number, game.id)
            if entry.kind in _LEAVING and (heir := game.play.sheets.get(seat := entry.audience.seats[0])):
                cast.play.sheets[seat] = heir
        if number or not self._live.play.turn.number:
            self._record_ending(to, game, filed)
        return [record for record in to.records if record.turn == number]

    def _game(self, fields: dict[str, Any]) -> Game:
        play = fields["play"]
        play["actions"] |= {action["id"]: action for action in play.get("last_acts", ())}
        self._links.learn(fields)
        return codec.load(type(self._live), f"1:{to_json(fields).decode()}")

    def _follow_steps(
        self, to: Recorder, entry: JournalEntry, event: Event, steps: list[tuple[str, Token, datetime]]
    ) -> None:
        kind = _STEPS.get(entry.kind) if entry.by in to.game.gms else None
        if kind and (not steps or (steps[-1][0], steps[-1][2]) != (kind, entry.at)):
            steps.append((kind, next(self._ids), entry.at))
            to.begin_step(steps[-1][1], place=_first_of_command(to, entry))
        if isinstance(event, StepUndone) and steps and steps[-1][0] == event.kind:
            event.rewound = steps.pop()[1]

    def _record(self, to: Recorder, entry: JournalEntry, event: Event, filed: dict[Token, Action]) -> None:
        seats, fields = event.audience.seats, entry.event
        if isinstance(event, ActionFiled):
            known = {"id": event.action, "version": "", "seat": seats[0], "number": 0, "roll_id": "", "stage": "filed"}
            filed[event.action] = self._rules.actions.model.model_validate(known | {"plan": event.plan})
            record_plan(self._rules, to, filed[event.action])
        elif isinstance(event, ActionWithdrawn):
            for action in [each for each in filed.values() if each.plan.description == event.plan.description]:
                record_withdrawal(to, filed.pop(action.id))
        elif entry.kind in ("SheetChanged", "ColonyChanged"):
            told = (_told(self._live.rules, Remark.model_validate(each)) for each in fields["remarks"])
            to.add(Kind.CHANGE, event.audience.readers, *told, subject=to.sheet_subject(seats[0]), about=seats)
        elif entry.kind == "UpkeepCharged":
            charged = line("told-upkeep", amount=fields["amount"])
            to.add(Kind.CHANGE, event.audience.readers, charged, subject=to.sheet_subject(seats[0]), about=seats)
        elif entry.kind == "AmbitionPriced":
            priced = Line(
                code="gained", terms={"what": "ambition"}, details={"name": "", "value": ""}, text=fields["ambition"]
            )
            to.add(Kind.CHANGE, event.audience.readers, priced, subject=to.sheet_subject(seats[0]), about=seats)
        elif entry.kind == "ChangesMade":
            for change in fields["changes"]:
                if name := _name_in(change):
                    about = [change["seat"]] if change.get("seat") else []
                    made = line("made", name=name)
                    to.add(
                        Kind.CHANGE,
                        GM_ALONE,
                        made,
                        subject=to.sheet_subject(about[0]) if about else THE_WORLD,
                        about=about,
                    )
        elif entry.kind == "ColonyEnded":
            to.add(Kind.STORY, Readers(group=True), line("fell"), subject=to.sheet_subject(seats[0]), about=seats)
        else:
            event.record(to)
            self._rules.record.event(to, event)

    def _record_ending(self, to: Recorder, game: Game, filed: dict[Token, Action]) -> None:
        """What only the state shows: the GM's dice, strikes, actions that were carried over, and the net changes."""
        followed = game.play.turn.number < self._live.play.turn.number
        to.by = None
        for action in game.play.actions.values():
            if action.id not in filed:
                record_plan(self._rules, to, action)
            if action.ruling_sent:
                self._rules.record.unseen_dice(to, action)
            elif followed and action.seat in game.play.sheets:
                record_carrying_over(to, action)
        if followed:
            to.add(Kind.SEAL, Readers(group=True), line("seed", seed=game.dice.seed))
        to.game, to.before, self._last = game, self._last, game
        to.account(to.cause("turn"))


def _first_of_command(to: Recorder, entry: JournalEntry) -> int:
    """Public results are told just before the private ones, in the same command."""
    place = len(to.records)
    while place and (last := to.records[place - 1]).at == entry.at and last.kind is Kind.RESULT:
        place -= 1
    return place


def _told(rules: str, remark: Remark) -> Line:
    details = dict(remark.details)
    terms = {"rating": f"rating-{details.pop('rating')}"} if "rating" in details else {}
    return Line(code=f"told-{rules}-{remark.code}", details=details, terms=terms)


def _name_in(change: dict[str, Any]) -> str:
    """The name of a hidden thing that a change brought. If it went again in the same turn, nothing else holds it."""
    match change:
        case {"kind": "gain", "asset": {"hidden": True, "name": name}}:
            return str(name)
        case {"kind": "add-status", "status": {"hidden": True, "npc": npc, "name": name}}:
            return f"{npc}: {name}" if npc else str(name)
        case {"kind": "add-aspect" | "add-entity", "hidden": True, "name": name}:
            return str(name)
    return ""
