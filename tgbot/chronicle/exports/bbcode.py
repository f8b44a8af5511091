"""One turn for a forum. Whoever asks, it holds only what the group may see."""

from dataclasses import replace

from markupsafe import Markup

from rules.core.basics import Outdated
from rules.core.basics.effort import leave_the_loop
from rules.core.reports.reading import THE_GROUP
from rules.core.state import Game, Kind
from states.files import FileKind, check_none_waits
from states.queues.outbox import Document
from tgbot.chronicle.exports.forum import forum_post
from tgbot.chronicle.reading.lookup import chronicle_for, of_turn
from tgbot.chronicle.reading.passages import passages
from tgbot.text.wording import wording
from tgbot.ui import Press, Routes, UpdateContext, Verb, Who
from tgbot.ui.files import send_files

routes = Routes()

_LONGEST_IN_CHAT = 3_000
"""With the heading and the hints, that is still one message."""


@routes.verb(Verb.BBCODE, Who.MEMBER)
async def send_bbcode(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The subject is a turn. The post is in the group's language, and leaves out what an undo took back."""
    ui, chronicle = ctx.ui(game), replace(chronicle_for(ctx, game), viewer=THE_GROUP)
    if (turn := press.turn) > chronicle.last_turn:
        raise Outdated
    await check_none_waits(ctx.unit.db, ctx.user.id, FileKind.FORUM_POST)
    found = passages(
        each for each in await chronicle.turn(turn) if not (each.undone or each.reverses) and each.kind is not Kind.UNDO
    )
    if not found:
        await ctx.say(of_turn(ui, turn, [ui.t("bbcode-nothing")]))
        return
    texts = await ctx.unit.prose(game.id, (text for passage in found for text in passage.texts))
    leave_the_loop()
    post = forum_post(wording(game.language), game.title, found, texts)
    photos = sum(len(each.photos) for each in texts.values())
    hints = [ui.t("bbcode-sent"), ui.t("bbcode-photos", count=photos) if photos else None]
    if len(post) <= _LONGEST_IN_CHAT:
        await ctx.say(of_turn(ui, turn, [*hints, Markup("<pre>{}</pre>").format(post)]))
    else:
        await ctx.say(of_turn(ui, turn, [*hints, ui.t("bbcode-in-file")]))
        # Without a byte order mark, some phones take Russian for another encoding.
        await send_files(ctx, FileKind.FORUM_POST, Document(name=f"turn-{turn}.txt", text="\ufeff" + post))
