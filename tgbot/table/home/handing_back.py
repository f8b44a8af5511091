"""Whatever the game drops goes back to its writer: a text that reached nobody, or a draft that cannot be opened."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from rules.core.basics import Refusal, UserId
from rules.core.running.handing_back import TextsHandedBack
from rules.core.state import Game
from rules.core.state.crossing import Crossable
from states.drafts import DraftName, draft_named, draft_names
from states.queues.outbox import Address
from states.stored.people import Draft
from states.stored.prose import Prose, Text
from states.unit import Unit
from tgbot.dialog import Ask, DialogContext, Step
from tgbot.dialog.open_draft import can_open, dialog_in, spend_on, view_for
from tgbot.text.screen import GAP, Block, Quote, listing
from tgbot.ui import Notice, Routes, ScreenContext, post
from tgbot.ui.config import BotConfig

log = logging.getLogger(__name__)

K = TypeVar("K")
V = TypeVar("V")


async def hand_back_drafts(config: BotConfig, before: Game, unit: Unit) -> None:
    """Hand back the drafts that this unit has closed off. They stay stored, as an undo may reopen them."""
    game, routes = await unit.game(before.id), config.routes[before.rules]
    for user in _writers_affected(before, game):
        blocks: list[Block] = []
        for name in await draft_names(unit, user, game.id):
            if not can_open(routes, game, user, *name) and can_open(routes, before, user, *name):
                try:
                    blocks += await _draft_blocks(config, unit, before, user, name)
                except ValueError:  # One damaged draft must not stop the game.
                    log.warning("A draft of user %s in game %s cannot be read", user, game.id)
        if blocks:
            ui = config.ui(before, (await unit.profile(user)).language, unit.now)
            await post(unit, Address(user), Notice(ui.card(ui.t("drafts-left"), *blocks)))


def _writers_affected(before: Game, after: Game) -> list[UserId]:
    """A GM's draft can be about anything. A player's is about their own seat, sheet, waits, deals or actions."""
    old, new = before.play, after.play
    seats: set[object] = {seat.id for seat in _changed(before.seats, after.seats)}
    seats |= {seat for seat in old.sheets.keys() | new.sheets.keys() if old.sheets.get(seat) != new.sheets.get(seat)}
    seats |= {wait.seat for wait in _changed(old.waits, new.waits)}
    seats |= {seat for deal in _changed(before.open_deals, after.open_deals) for seat in deal.seats}
    for action in _changed(old.actions, new.actions):
        seats |= old.touched_by(action) if isinstance(old, Crossable) else {action.seat}
    players = (seat.user for seat in before.seats.values() if not seat.left and (after.ended or seat.id in seats))
    return list(dict.fromkeys([*before.gms, *players]))


def _changed(old: Mapping[K, V], new: Mapping[K, V]) -> list[V]:
    """The entries that have changed or gone, as they were."""
    return [value for key, value in old.items() if new.get(key) != value]


async def _draft_blocks(config: BotConfig, unit: Unit, before: Game, user: UserId, name: DraftName) -> list[Block]:
    """Its title and its texts, drawn from the game in which it could still be opened."""
    record = await draft_named(unit, user, before.id, name)
    if not record or not record.touched or record.cancelled:
        return []
    ui = config.ui(before, (await unit.profile(user)).language, unit.now)
    dialog = dialog_in(config.routes[before.rules], record.dialog)
    dlg = dialog.context(ui, view_for(dialog, before, user, record.subject), record)
    spend_on(record, dlg)
    steps: list[Step] = []
    with suppress(Refusal):  # Something that the draft names may have gone earlier.
        steps += dialog.steps(dlg)
    texts = _without_repeats([record.paste, *_answers(dlg, record, steps)])
    return [GAP, dialog.title(dlg), *map(partial(Quote, folded=True), texts)] if texts else []


def _answers(dlg: DialogContext[Any, Any], record: Draft, steps: list[Step]) -> Iterator[Prose]:
    """In the order of the steps, and then whatever the draft holds besides. What was picked by a button is left out."""
    typed = {key: text for key, text in record.typed.items() if key in record.sources}
    for step in steps:
        value = step.get(dlg.draft)
        if isinstance(value, Prose):
            yield value
        elif step.key in typed:
            yield typed[step.key]
        elif isinstance(step, Ask) and step.read and all(value != option.value for option in step.options):
            yield from (Prose.of(Text(text=words)) for words in _words(value))
    for value in vars(dlg.draft).values():
        yield from (
            each for each in (value.values() if isinstance(value, dict) else [value]) if isinstance(each, Prose)
        )
    yield from typed.values()


def _words(value: object) -> Iterator[str]:
    """For a short field that no message of its own answered, such as a pasted one."""
    if isinstance(value, list):
        yield from (words for each in value for words in _words(each))
    elif isinstance(words := getattr(value, "name", value), str):
        yield words


def _without_repeats(texts: list[Prose]) -> list[Prose]:
    """The first is the paste, which stands for the fields that were cut from it."""
    paste = texts[0]
    words, photos = paste.words, set(paste.photos)
    others = (each for each in texts[1:] if each.words not in words or not photos.issuperset(each.photos))
    return list({(each.words, *each.photos): each for each in (paste, *others) if each}.values())


routes = Routes()


@routes.tell_player(TextsHandedBack)
def handed_back(ui: ScreenContext, event: TextsHandedBack) -> Iterator[Notice]:
    lines: list[Block] = [ui.t("dropped")]
    for draft in event.drafts:
        what = ui.t.plain(f"dropped.{draft.what}")
        lines += [GAP, ui.t("dropped-draft", what=what, name=draft.name, named=bool(draft.name))]
        lines += [*(Quote(text, folded=True) for text in draft.texts), listing("🏷", draft.words, "; ")]
    yield Notice(ui.card(*lines))


@routes.tell_gm(TextsHandedBack)
def handed_back_to_gms(ui: ScreenContext, _: Game, event: TextsHandedBack) -> Iterator[Notice]:
    if not event.audience.seats and event.gm in (None, ui.reader):
        yield from handed_back(ui, event)
