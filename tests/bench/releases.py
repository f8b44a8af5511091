"""What the long campaign needs of the bot, under its present names or those of the release it is compared with."""

from functools import partial
from importlib.util import find_spec

from rules.core.turn import batch
from states.unit import Unit
from tgbot import registry
from tgbot.playground.standin import BOT_USERNAME

if find_spec("tgbot.runtime"):
    from tgbot.runtime import announcer
    from tgbot.telegram.outgoing import sender

    announce, save_prose = partial(announcer.announce, registry.bot_config(BOT_USERNAME)), Unit.save_prose

    def version_of(game, drafts):
        return getattr(game.versions, drafts)

else:
    from tgbot import announcer, house
    from tgbot.telegram import courier as sender

    announce, save_prose = partial(announcer.announce, house.House(BOT_USERNAME, registry.KITS)), Unit.keep

    def version_of(game, drafts):
        return batch.version_of(getattr(batch, f"drafted_{drafts}")(game))


__all__ = ["announce", "save_prose", "sender", "version_of"]
