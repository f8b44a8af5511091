"""`/vote`: the GM puts a question."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

from rules.core.basics import Refusal, UserId
from rules.core.basics.names import name_code
from rules.core.features.voting import OpenVote, check_options, check_room_to_vote, voters
from rules.core.state import Game
from rules.core.turn.turn import deadline_of
from states.fsm.letters import VoteDraft, VoteStates
from states.stored.prose import Part, Prose, Text
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step, Write
from tgbot.dialog.steps import Tick
from tgbot.parsing.forms.vote_options import options_in, options_listed
from tgbot.table.widgets.deadline import deadline_in, deadline_steps
from tgbot.text.screen import GAP, Block, Quote
from tgbot.ui import Press, UpdateContext, Verb, Who

Context = DialogContext[VoteDraft, Game]

_USUAL_HOURS = (12, 24, 48)


class VoteDialog(Dialog[VoteDraft, Game]):
    name = Verb.VOTE
    who = Who.GM
    states = VoteStates
    draft_type = VoteDraft

    def view(self, game: Game, user: UserId, subject: str) -> Game:
        return game

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        check_room_to_vote(game)
        await super().open(ctx, game, press)

    def steps(self, dlg: Context) -> Iterator[Step]:
        t, game, draft = dlg.ui.t, dlg.view, dlg.draft
        yield Write(VoteStates.question)
        ready = [Option(t.plain("vote-options.plain"), [t.plain(f"vote-options.{key}") for key in ("yes", "no")], "yn")]
        with suppress(Refusal):
            check_options(listed := options_listed(draft.question.words))
            ready.insert(0, Option(" · ".join(listed), listed, "listed"))
        yield Ask(VoteStates.options, _read_options, ready, 1)
        usual = [Option(t.plain("hours", hours=h), timedelta(hours=h), str(h)) for h in _USUAL_HOURS]
        usual += [Option(t.plain("vote-length.turn"), None)] if game.play.turn.deadline and not game.paused_at else []
        yield from deadline_steps(dlg.ui, VoteStates, draft, usual, 2)
        yield Tick(VoteStates.seats, [Option(game.name_of(seat), seat) for seat in voters(game)], extra=True)
        manners = [Option(t.plain(f"vote-secret.{key}"), key == "yes") for key in ("no", "yes")]
        yield Ask(VoteStates.secret, None, manners, extra=True)
        if names := [each.name for each in game.play.figures]:
            yield Ask(VoteStates.weight, None, [Option(name, name, name_code(name)) for name in names], extra=True)

    def preview(self, dlg: Context) -> list[Block]:
        ui, game, vote = dlg.ui, dlg.view, self.command(dlg, lambda prose: prose.id)
        names = ", ".join(game.name_of(seat) for seat in vote.seats)
        return [
            Quote(dlg.draft.question),
            *(ui.t("record-vote-option", place=place, name=name) for place, name in enumerate(vote.options, 1)),
            GAP,
            ui.t("record-vote-secret" if vote.secret else "record-vote-open"),
            ui.t("record-vote-weight", name=vote.weight, named=True) if vote.weight else None,
            ui.t("vote-due", time=ui.time(deadline_of(game, vote.length, ui.now))),
            ui.t("vote.some", names=names) if names else ui.t("vote.everyone"),
        ]

    def sent_before(self, dlg: Context) -> Prose:
        """An option may well be a bare name."""
        options = set(dlg.draft.options)
        lines = (each for each in dlg.draft.question.words.split("\n") if options.issuperset(options_in(each)))
        return Prose.of(Text(text="\n".join(lines)))

    def command(self, dlg: Context, save: SaveProse) -> OpenVote:
        draft = dlg.draft
        if not (length := deadline_in(draft) or dlg.view.play.turn.deadline):
            raise Refusal("vote-no-deadline")
        listed = draft.options == options_listed(draft.question.words)
        return OpenVote(save(draft.question), draft.options, length, draft.seats, draft.secret, draft.weight, listed)


def _read_options(part: Part) -> list[str]:
    check_options(options := options_in(part.body.text))
    return options
