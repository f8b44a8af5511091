"""Texts that the game has dropped, as their writer gets them back."""

from collections.abc import Iterator

from rules.core.game import Game
from rules.core.handing_back import TextsHandedBack
from tgbot.text.screen import GAP, Block, Quote, listing
from tgbot.ui.notice import Notice
from tgbot.ui.routes import Routes
from tgbot.ui.screens import ScreenContext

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
