"""Every name that the code stores or puts in a button, as `tests/fixtures/stored-names.txt` writes it."""

import inspect
import re
from collections import defaultdict
from enum import Enum
from importlib.resources import files
from typing import Literal, get_args, get_origin

from aiogram.filters.callback_data import CallbackData
from pydantic import BaseModel

from rules.core.kernel.move import Command
from rules.core.running.allowance import Spent
from rules.core.state.events import Event
from rules.core.turn.clarifying import CLARIFY
from rules.fate.state.game import COST, INVOKE, LAST
from rules.island.state.game import HELP, PROJECT, RESIST, ROLL
from rules.registry import RULE_SETS
from states import backup
from states.queues import inbox, outbox
from states.server import keys
from states.stored import batch, chronicle, delivered, host, people, prose
from states.upgrades import journal
from tgbot.chronicle.exports.proof import Export
from tgbot.dialog.dialog import Dialog
from tgbot.dialog.steps import Op
from tgbot.fate.actions.reaction import SPAN_KEYS
from tgbot.fate.colonies.change import KIND_KEYS
from tgbot.fate.colonies.creation import RATING_KEYS
from tgbot.island.sheets.change import KINDS
from tgbot.registry import bot_config
from tgbot.table.group import host as host_screens  # noqa: F401
from tgbot.table.group.game_offer import Offer
from tgbot.table.input import lobby  # noqa: F401 (these have buttons of their own)
from tgbot.table.map.painting import MapData
from tgbot.table.routes import SHARED

CONFIG = bot_config("bot")
RECORDS = {
    "arrival": inbox.Arrival,
    "set-aside": inbox.SetAside,
    "journal-entry": journal.JournalEntry,
    "outgoing": outbox.Outgoing,
    "sent": outbox.Sent,
    "profile": people.Profile,
    "fsm": people.FsmRecord,
    "draft": people.Draft,
    "kept": people.Kept,
    "spent": Spent,
    "batch": batch.Batch,
    "prose": prose.Prose,
    "chronicle-row": chronicle.Row,
    "gists": chronicle.Gists,
    "frame": delivered.Frame,
    "origin": delivered.Origin,
    "edit": delivered.Edit,
    "offer": Offer,
    "permit": host.Permit,
    "map-picture": MapData,
    "backup-head": backup.Head,
    "backup-key": backup.Key,
    "backup-foot": backup.Foot,
    "export": Export,
}


def stored_names():
    """Each name with all the ways of writing it. A model that is used in several places is listed at one of them."""
    ways = defaultdict(list)
    for name in _plain_names():
        ways[name].append(name)
    for root, model in _roots():
        ways[root].append(root)
        for field, info in model.model_fields.items():
            if not (issubclass(model, Event) and field in Event.model_fields):
                ways[root, field].append(f"{root}.{field}")
                for identity, path in _inside(info.annotation, f"{root}.{field}"):
                    ways[identity].append(path)
    return list(ways.values())


def shortest(ways):
    return min(ways, key=lambda way: (not way.startswith(("game", "record")), way.count("."), len(way), way))


def subclasses(base):
    return [each for child in base.__subclasses__() for each in (child, *subclasses(child))]


def _owner(cls):
    return cls.__module__.split(".")[1].replace("upgrades", "core")


def _own_routes():
    owners = {
        name: {v: r for v, r in each.verbs.items() if v not in SHARED.verbs} for name, each in CONFIG.routes.items()
    }
    for owner, verbs in ({"shared": SHARED.verbs} | owners).items():
        yield owner, verbs, {verb: route for verb, route in verbs.items() if isinstance(route, Dialog)}


def _roots():
    yield from ((f"record {name}", model) for name, model in RECORDS.items())
    yield from ((f"game {name}", rules.game_type) for name, rules in RULE_SETS.items())
    yield from ((f"event {_owner(each)} {each.stored_as}", each) for each in subclasses(Event))
    for owner, _, dialogs in _own_routes():
        yield from ((f"draft {owner} {name}", dialog.draft_type) for name, dialog in dialogs.items())


def _plain_names():
    for name, key in vars(keys).items():
        if inspect.isfunction(key) and key.__module__ == keys.__name__:
            yield "key " + key(*"*" * len(inspect.signature(key).parameters))
        elif name.isupper():
            yield f"key {key}"
    for payload in subclasses(CallbackData):
        yield "button " + ":".join((payload.__prefix__, *payload.model_fields))
    for owner, verbs, dialogs in _own_routes():
        yield from (f"verb {owner} {verb}" for verb in verbs)
        for name, dialog in dialogs.items():
            yield from (f"step {owner} {name} {state.partition(':')[2]}" for state in dialog.states.__state_names__)
    for file in (files("tgbot") / "locales/en").iterdir():
        yield from (
            f"wording {key}" for key in re.findall(r"^(?:record|term|cause)-[a-z0-9-]+", file.read_text(), re.M)
        )
    yield from (f"op {op}" for op in Op)
    yield from (f"option island change {kind}" for kind in KINDS)
    for dialog, options in (("change", KIND_KEYS), ("apply", RATING_KEYS), ("span", SPAN_KEYS)):
        yield from (f"option fate {dialog} {key}={option}" for option, key in options.items())
    yield from (f"wait {kind}" for kind in (CLARIFY, ROLL, RESIST, HELP, PROJECT, INVOKE, COST, LAST))
    yield from {f"undo-step {each.step}" for each in subclasses(Command) if each.step}
    for name, ui in CONFIG.rule_sets.items():
        yield from (f"order {name} {order}" for order in ui.rules.waits.orders)
        yield from (f"painter {painter}" for painter in ui.painters)


def _inside(annotation, path):
    if get_origin(annotation) is Literal:
        yield from (((annotation, value), f"{path}={value}") for value in get_args(annotation))
    elif get_origin(annotation):
        for argument in get_args(annotation):
            yield from _inside(argument, path)
    elif inspect.isclass(annotation) and issubclass(annotation, Enum):
        yield from (((annotation, each.value), f"{path}={each.value}") for each in annotation)
    elif inspect.isclass(annotation) and issubclass(annotation, BaseModel):
        fields = dict(annotation.model_fields)
        if "kind" in fields and get_origin(fields["kind"].annotation) is Literal:  # A member of a tagged union.
            path += f"({'|'.join(get_args(fields.pop('kind').annotation))})"
        for field, info in fields.items():
            yield (annotation, field), f"{path}.{field}"
            yield from _inside(info.annotation, f"{path}.{field}")
