"""Looking things up: the rules and the world."""

from rules.core.game import Game
from tgbot.buttons import Press
from tgbot.routes import Routes, Who
from tgbot.visit import Visit

routes = Routes()


@routes.verb("rules", Who.MEMBER)
async def show_rules(visit: Visit, game: Game, _: Press) -> None:
    r = visit.reader(game)
    await visit.say(r.card(*r.kit.reference(r, game.settings)))


@routes.verb("world", Who.MEMBER)
async def show_world(visit: Visit, game: Game, press: Press) -> None:
    r = visit.reader(game)
    if visit.user.id in game.gms:
        await visit.show(r.kit.gm_world(r, game, press.value))
    else:
        view = r.kit.rules.view(game, game.seat_of(visit.user.id))
        await visit.say(r.kit.world(r, view, press.value))
