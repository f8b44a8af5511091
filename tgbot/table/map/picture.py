"""The GM shows a picture of their own as the map."""

from collections.abc import Iterator

from rules.core.basics import ProseId, Refusal, UserId
from rules.core.features.mapping import SetMapPicture, regions_of
from rules.core.state import Game
from states.fsm.shared import NoteDraft, NoteStates
from states.stored.prose import HANDOUT, Part, Prose
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.text.screen import Block, Quote
from tgbot.ui import Routes, Verb, Who

routes = Routes()
PictureContext = DialogContext[NoteDraft, ProseId | None]


class PictureDialog(Dialog[NoteDraft, ProseId | None]):
    """Its view is the present picture. An empty draft takes that down."""

    name = Verb.MAP_PICTURE
    who = Who.GM
    states = NoteStates
    draft_type = NoteDraft
    send_button = "save"

    def view(self, game: Game, user: UserId, subject: str) -> ProseId | None:
        regions_of(game)
        return game.map_picture

    def steps(self, dlg: PictureContext) -> Iterator[Step]:
        def read(part: Part) -> Prose:
            if not part.photo or part.photo.startswith(HANDOUT):
                raise Refusal("picture-expected")
            return Prose(parts=(part,))

        ours = [Option(dlg.ui.t.plain("map-picture-text.ours"), Prose(), "ours")] if dlg.view else []
        yield Ask(NoteStates.text, read, ours)

    def preview(self, dlg: PictureContext) -> list[Block]:
        return [Quote(dlg.draft.text), dlg.ui.t("map-picture.seen" if dlg.draft.text else "map-picture.removed")]

    def command(self, dlg: PictureContext, save: SaveProse) -> SetMapPicture:
        return SetMapPicture(save(dlg.draft.text) if dlg.draft.text else None)


routes.dialog(PictureDialog())
