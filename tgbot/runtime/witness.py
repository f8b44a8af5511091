"""Tells people what delivery could not do. A game's troubles go to its GMs, in private, and to nobody else."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import uuid4

from rules.core.basics import Token, UserId
from rules.core.state import Game, Place
from states.queues import held
from states.queues.held import NO_GAME, Cause
from states.queues.outbox import Address, Outgoing
from states.store import Store
from states.stored import games
from states.stored.people import load_profile
from states.unit import Unit
from tgbot.table.people.unreachable import held_card, lost_card, released_card
from tgbot.text.screen import Screen
from tgbot.text.wording import Wording, wording
from tgbot.ui import Notice, ScreenContext, post
from tgbot.ui.config import BotConfig

_REPORT = "report"
"""How the id of each commit made here begins, and so of its messages."""


@dataclass
class GmWitness:
    config: BotConfig
    store: Store

    async def held(self, address: Address, cause: Cause, waiting: Sequence[Outgoing]) -> None:
        """Each hears of a cause once. That they have is stored with the notice, so a restart repeats nothing."""
        concerned = await self._games_of(address, waiting)
        readers: list[tuple[Game | None, UserId]] = [(game, gm) for game in concerned for gm in game.gms]
        if not concerned:  # Such as a `/newgame` in a group where the bot is muted.
            askers = {each.asker for each in waiting if each.asker}
            readers = [(None, user) for user in askers if (await load_profile(self.store.db, user)).met]
        hold = await held.load(self.store.db, address)
        told = hold.told if hold else {}
        untold = [(game, user) for game, user in readers if told.get((_id(game), user)) != cause]
        if not (untold := [(game, user) for game, user in untold if user != address.chat]):
            return

        async def tell(unit: Unit) -> None:
            if not (hold := await held.load(unit.db, address)):
                return
            for game, user in untold:
                held.note_told(unit.commit, hold, _id(game), user, cause)
                if not game:
                    t = await _wording(unit, user)
                    screen = Screen([t("held-reply"), t(f"held-cause.{cause}", bot=self.config.bot_name)])
                    await post(unit, Address(user), Notice(screen))
                    continue
                again = told.get((game.id, user)) == ""
                card = held_card(await self._ui(unit, game, user), game, address, cause, again)
                await post(unit, Address(user), Notice(card, _name(game, address)))
                if (deadline := game.play.turn.deadline) and not game.paused_at and not address.media:
                    held.note_deadline(unit.commit, hold, game.id, deadline)

        await self.store.run(self._operation(), self.store.clock.now(), tell)

    async def released(self, address: Address) -> None:
        async def tell(unit: Unit) -> None:
            if not (hold := await held.load(unit.db, address)):
                return
            held.end(unit.commit, hold)
            for game_id, user in hold.told:
                if (game := await self._game(game_id)) and user in game.gms:
                    card = released_card(await self._ui(unit, game, user), game, hold)
                    await post(unit, Address(user), Notice(card, _name(game, address)))

        if await held.load(self.store.db, address):
            await self.store.run(self._operation(), self.store.clock.now(), tell)

    async def lost(self, address: Address, message: Outgoing) -> None:
        """Once for all that one commit sent there. What is no game's news is a reply, so whoever asked is told."""

        async def tell(unit: Unit) -> None:
            if game := await self._game(message.game or NO_GAME):
                for user in game.gms:
                    card = lost_card(await self._ui(unit, game, user), game, address, message)
                    await post(unit, Address(user), Notice(card))
            elif (user := message.asker or address.chat) > 0 and (await unit.profile(user)).met:
                await post(unit, Address(user), Notice(Screen([(await _wording(unit, user))("lost-reply")])))

        if not message.id.startswith(_REPORT):  # Or a chat that refuses everything would be told without end.
            operation = f"{_REPORT}:{address}:{message.operation}" if message.id else self._operation()
            await self.store.run(operation, self.store.clock.now(), tell)

    async def _games_of(self, address: Address, waiting: Sequence[Outgoing]) -> list[Game]:
        """The games that are played there, and any that has ended and whose last words wait."""
        db, ids = self.store.db, {each.game for each in waiting}
        if address.chat < 0:
            ids.add(await games.live_at(db, Place(chat=address.chat, topic=address.topic)))
        else:
            ids |= {game for game, role in (await games.roles_of(db, address.chat)).items() if role != games.Role.PAST}
        found = [game for game_id in sorted(filter(None, ids)) if (game := await self._game(game_id))]
        return [game for game in found if address.chat < 0 or address.chat in game.gms or game.find_seat(address.chat)]

    async def _game(self, game_id: Token) -> Game | None:
        """It is only read, so it is not locked, and no timer has to run first."""
        snapshot = self.store.recent.games.get(game_id) or await games.load(self.store.db, game_id)
        return snapshot.game if snapshot else None

    async def _ui(self, unit: Unit, game: Game, user: UserId) -> ScreenContext:
        return self.config.ui(game, (await unit.profile(user)).language, unit.now)

    def _operation(self) -> str:
        return f"{_REPORT}:{uuid4().hex}"


async def _wording(unit: Unit, user: UserId) -> Wording:
    return wording((await unit.profile(user)).language)


def _id(game: Game | None) -> Token:
    return game.id if game else NO_GAME


def _name(game: Game, address: Address) -> str:
    return f"held:{game.id}:{address}"
