"""Format 1's events did not say which action or harm they were about. The texts that they share show it."""

from typing import Any

from rules.core.basics import SeatId, Token, UserId
from states.upgrades.journal import JournalEntry

Fields = dict[str, Any]


class Links:
    """Fills in the fields that events have gained. It is given every entry of a game, in order."""

    def __init__(self) -> None:
        self._actions: dict[str, tuple[Token, SeatId]] = {}
        self._harms: dict[Token, Token] = {}
        self._strikes: set[Token] = set()
        self._last_harm: dict[SeatId, Token] = {}
        self._askers: dict[SeatId, UserId | None] = {}
        self._names: dict[str, SeatId] = {}

    def learn(self, game: Fields) -> None:
        """From the game as a turn left it, before that turn's entries."""
        self._names |= {sheet["name"]: int(seat) for seat, sheet in game["play"]["sheets"].items()}
        for action in game["play"]["actions"].values():
            result, imposed = action["result"] or {}, action["imposed"]
            own = (action["plan"]["goal"], action["plan"]["description"], action["public_result"], result.get("text"))
            for text in filter(None, own):
                self._actions[text] = action["id"] + "-d" * imposed, action["seat"]
            if result.get("to_opponent") and not action["judgement"]["silent"]:
                self._actions[result["to_opponent"]] = f"{action['id']}-d", 0
            if imposed:
                self._strikes.add(action["id"])

    def fill_in(self, entry: JournalEntry) -> None:
        event, seat = entry.event, next(iter(entry.audience.seats), 0)
        match entry.kind:
            case "ActionFiled":
                for text in filter(None, (event["plan"]["goal"], event["plan"]["description"])):
                    self._actions[text] = event["action"], seat
            case "Published" | "Digest":
                for each in event["entries"]:
                    action, owner = self._action_of(each["goal"], each["description"], each["result"])
                    each |= {"action": action, "seat": owner or self._names.get(each["name"], 0)}
            case "GmAsked":
                self._askers[seat] = entry.by
            case "NoteSent":  # The first note after a question is taken for its answer.
                event["asker"] = self._askers.pop(seat, None)
            case "RuledWithoutRoll":
                event["action"] = self._action_of(event["goal"])[0]
            case "ResultSent" if "harm" in event:
                if harm := event["harm"]:
                    harm["subject"] = self._harms[harm["id"]] = event["action"]["id"]
            case "ResultSent" | "OpponentTold":
                event["subject"] = self._action_of(event.get("goal"), event["text"])[0]
            case "BargainAnswered":
                event["subject"] = event["action"] + "-d" * (event["action"] in self._strikes)
            case "HarmLanded" | "HarmMet":
                harm = event["harm"]
                harm["subject"] = self._harms.get(harm["id"], harm["id"])
                if event.get("reply") == "weaken":
                    self._last_harm[seat] = harm["subject"]
            case "WeakenedFormSent":
                event["subject"] = self._last_harm.get(seat, "")

    def _action_of(self, *texts: str | None) -> tuple[Token, SeatId]:
        return next((self._actions[text] for text in texts if text in self._actions), ("", 0))
