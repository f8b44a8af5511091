"""What a GM reads when messages do not get through, and the button that tries again."""

import hashlib
from contextlib import suppress

from markupsafe import Markup

from rules.core.state import Game
from states.queues import held, set_aside
from states.queues.held import Cause, Hold
from states.queues.outbox import MESSAGE_TO, Address, Outgoing
from states.server import codec, keys
from tgbot.text.screen import Button, Screen
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()

_WORTH_MORE_TIME = 60
"""Seconds of a timer that the players must have lost before more time is offered."""


def held_card(ui: ScreenContext, game: Game, address: Address, cause: Cause, again: bool) -> Screen:
    ticking = _ticking(game, address)
    return ui.card(
        ui.t("held-still") if again else None,
        ui.t("held-media" if address.media else "held", reader=_reader(ui, game, address)),
        ui.t(f"held-cause.{cause}", bot=ui.bot_name),
        ui.t("held-timer") if ticking else None,
        rows=[[_retry(ui, address), ui.button(Verb.PAUSE) if ticking and address.chat < 0 else None]],
    )


def released_card(ui: ScreenContext, game: Game, hold: Hold) -> Screen:
    address, deadline = hold.address, hold.deadlines.get(game.id)
    more_time = _ticking(game, address) and (ui.now - hold.since).total_seconds() >= _WORTH_MORE_TIME
    missed = deadline and deadline <= ui.now and not game.play.turn.deadline
    return ui.card(
        ui.t("released-media" if address.media else "released", reader=_reader(ui, game, address)),
        ui.t("released-overflowed") if hold.overflowed else None,
        ui.t("released-late") if missed else None,
        ui.t("released-timer", time=ui.time(hold.since)) if more_time else None,
        rows=[[ui.button(Verb.EXTEND) if more_time else None]],
    )


def lost_card(ui: ScreenContext, game: Game, address: Address, message: Outgoing) -> Screen:
    """It quotes nothing, since a player's message may hold a draft that no GM may read."""
    retry = _retry(ui, address, _mark(message))
    return ui.card(ui.t("lost", reader=_reader(ui, game, address), time=ui.time(message.at or ui.now)), rows=[[retry]])


@routes.verb(Verb.RETRY, Who.GM)
async def try_again(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The subject is an address. A version marks messages that were set aside; without one, those that wait."""
    address = Address.parse(press.subject)
    found = await _send_again(ctx, game, address, press.version) if press.version else await _wake(ctx, game, address)
    ctx.toast.set(ctx.t("retrying" if found else "nothing-to-retry"))


async def _wake(ctx: UpdateContext, game: Game, address: Address) -> bool:
    hold = await held.load(ctx.unit.db, address)
    if not hold or (game.id, ctx.user.id) not in hold.told:
        return False
    held.note_told(ctx.unit.commit, hold, game.id, ctx.user.id, None)
    ctx.unit.wake(address._replace(media=False))
    ctx.unit.wake(address)
    return True


async def _send_again(ctx: UpdateContext, game: Game, address: Address, mark: str) -> bool:
    found = False
    for item in await set_aside.listed(ctx.unit.db):
        if item.record.kind == f"{MESSAGE_TO}{address}":
            with suppress(ValueError):
                message = codec.load(Outgoing, item.record.content)
                if (message.game, _mark(message)) == (game.id, mark):
                    ctx.unit.commit.add("LREM", keys.SET_ASIDE, 1, item.stored)
                    ctx.unit.send(address, message)
                    found = True
    return found


def _retry(ui: ScreenContext, address: Address, mark: str = "") -> Button:
    return ui.button(Verb.RETRY, ui.press(Verb.RETRY, str(address), mark), "primary")


def _mark(message: Outgoing) -> str:
    return hashlib.sha256(message.operation.encode()).hexdigest()[:6]


def _reader(ui: ScreenContext, game: Game, address: Address) -> Markup:
    if address.chat < 0:
        return ui.t("reader.group")
    if seat := game.find_seat(address.chat):
        return ui.t("reader.player", name=game.name_of(seat.id), player=seat.name)
    return ui.t("reader.gm" if address.chat in game.gms else "reader.gone", name=game.gm_names.get(address.chat, ""))


def _ticking(game: Game, address: Address) -> bool:
    """Whether time is running out for those who cannot read."""
    play, seat = game.play, game.find_seat(address.chat)
    if game.paused_at or game.ended or address.media:
        return False
    if address.chat < 0:
        return bool(play.turn.deadline)
    if not seat or seat.id not in game.present:
        return False
    owes_turn = bool(play.turn.deadline) and seat.id not in play.turn.ready
    return owes_turn or any(wait.seat == seat.id for wait in play.waits.values())
