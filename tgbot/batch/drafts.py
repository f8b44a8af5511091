"""The GM's draft of a result or of the next post, as one text. It is the same draft that the chat's dialog has."""

from collections.abc import Iterable
from functools import partial
from typing import Self

from rules.core.basics import Refusal
from rules.core.state import Game
from rules.core.turn.batch import DraftResult
from states.stored.batch import POST
from states.stored.prose import Prose
from tgbot.dialog import Conversation, Write
from tgbot.dialog.open_draft import dialog_called
from tgbot.dialog.review import doubts_about
from tgbot.parsing.results.addressees import Cast
from tgbot.parsing.results.guard import Doubt
from tgbot.parsing.results.marks import checksum, version_of
from tgbot.parsing.results.results import in_one_message
from tgbot.parsing.results.strays import Addressee
from tgbot.text.markup import visible
from tgbot.text.screen import Quote
from tgbot.ui import UpdateContext, Verb
from tgbot.ui.screens import BatchEntry


def cast_of(game: Game, waiting: Iterable[Addressee] = ()) -> list[Cast]:
    goals, actions = {each.number: each.goal for each in waiting}, {seat: dict[int, str]() for seat in game.play.sheets}
    for action in game.play.actions.values():
        actions.setdefault(action.seat, {})[action.batch_number] = goals.get(action.batch_number, "")
    return [Cast(game.name_of(seat), game.seats[seat].name, each) for seat, each in actions.items()]


def verdict_code(entry: BatchEntry) -> str:
    shown = [each.source if isinstance(each, Quote) else visible(each) for each in entry.verdict if each]
    return checksum(repr(shown))


class TextDraft:
    def __init__(self, conversation: Conversation, is_post: bool) -> None:
        self._conversation, self._is_post = conversation, is_post
        first = next(conversation.dialog.steps(conversation.dlg))
        assert isinstance(first, Write)
        self._step = first

    @classmethod
    async def of(cls, ctx: UpdateContext, game: Game, number: int) -> Self:
        """For the post, or for an action that waits for its result."""
        action = next((each for each in game.play.actions.values() if each.batch_number == number), None)
        verb, subject = (Verb.RESULT, action.id) if action else (Verb.TURN, str(game.next_turn))
        return cls(await Conversation.begin(ctx, game, dialog_called(ctx, game, verb), subject), number == POST)

    @property
    def text(self) -> Prose:
        dlg = self._conversation.dlg
        if self._is_post:
            post: Prose = self._step.get(dlg.draft)
            return post
        game, rule_set = self._conversation.game, dlg.ui.rule_set
        typed, back = (
            rule_set.actions.result_as_typed(dlg.ui, game, dlg.draft),
            f"{dlg.ui.t.plain('typed-word.privately')}:",
        )
        return Prose.of(in_one_message(rule_set.books(game), typed, back)).with_photos_of(typed)

    @property
    def version(self) -> str:
        return version_of(self.text.body)

    @property
    def unfinished(self) -> bool:
        """Whether it has been typed in, and is not yet the action's result."""
        return self._conversation.record.touched and not self._is_post

    @property
    def left_blank(self) -> list[str]:
        """The names of what the dialog would go on to ask for."""
        conversation, draft = self._conversation, self._conversation.dlg.draft
        steps = [] if self._is_post else conversation.steps[1:]
        return [step.name for step in steps if not step.extra and not step.get(draft)]

    def replace(self, text: Prose) -> None:
        """A file cannot hold the draft's photos, so they stay."""
        conversation, record = self._conversation, self._conversation.record
        text = text.with_photos_of(self.text)
        if not self._is_post:
            conversation.dlg.draft = conversation.dialog.draft_type()
        self._step.set(conversation.dlg.draft, text)
        record.touched, record.sources, record.paste = True, {}, Prose()
        record.step = "" if self._is_post else self._step.key
        record.answered = list(dict.fromkeys([self._step.key, *record.answered])) if self._is_post else []
        conversation.save()

    async def checked(self, waiting: list[Addressee]) -> DraftResult | Refusal | list[Doubt]:
        """What Done would give, or else what would stop it."""
        conversation, game = self._conversation, self._conversation.game
        try:
            if self._step.check:
                self._step.check(self._step.get(conversation.dlg.draft))
            if doubts := await doubts_about(conversation, waiting):
                return doubts
            command = conversation.dialog.command(conversation.dlg, partial(conversation.ctx.unit.save_prose, game.id))
            assert isinstance(command, DraftResult)
            command.check(conversation.dlg.ui.rules, game)
        except Refusal as refusal:
            return refusal.with_traceback(None)
        return command

    def drop(self) -> None:
        self._conversation.ctx.person.drop_draft(self._conversation.record)
