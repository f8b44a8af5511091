"""What stands between a GM's draft and its readers: the question about doubtful lines, and the way to a rehearsal."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from rules.core.basics import ProseId, Refusal, effort
from rules.core.reports.audiences import Passage, Secrets, read_by_others
from rules.core.running.rehearsal import rehearse
from rules.core.state import Game, Stage
from states.stored.prose import Prose, Text
from states.unit import Unit
from tgbot.dialog.definition import DialogContext
from tgbot.dialog.open_draft import OpenDraft
from tgbot.parsing.results.guard import Doubt
from tgbot.parsing.results.strays import Addressee
from tgbot.text.screen import EXCERPT, GAP, Quote, Screen
from tgbot.ui import Verb
from tgbot.ui.doubts import REWRITE, doubt_lines, doubt_rows, doubts_of, mend_rows, open_doubts
from tgbot.ui.telling import sends_anything


async def doubts_about(draft: OpenDraft, waiting: list[Addressee] | None = None) -> list[Doubt]:
    if draft.ctx.user.id not in draft.game.gms:
        return []
    dialog, dlg, waiting = draft.dialog, draft.dlg, waiting or await addressees(draft.ctx.unit, draft.game)
    if not (found := _doubts(draft, dlg, waiting)):
        return []
    sent = dialog.sent_before(dlg)
    effort.spend(sum(part.effort for part in sent.parts))
    passed = doubts_of(dlg.ui, draft.game, [(sent, Passage(""))], secrets=_secrets(draft))
    with suppress(Refusal):  # The earlier version may name something that has gone since.
        if earlier := await dialog.load_draft(dlg.view, dialog.texts(draft.ctx, draft.game)):
            passed += _doubts(draft, replace(dlg, draft=earlier), waiting)
    return open_doubts(found, passed)


async def addressees(unit: Unit, game: Game) -> list[Addressee]:
    rolled = game.play.at_stage(Stage.ROLLED)
    goals = await unit.prose(game.id, filter(None, (each.plan.goal for each in rolled)))
    return [
        Addressee(
            each.batch_number,
            each.seat,
            goals.get(each.plan.goal or "", Prose()).words,
            game.seats[each.seat].name,
            bool(each.result),
        )
        for each in rolled
    ]


async def stopped(draft: OpenDraft) -> bool:
    """If anything in the draft is in doubt, keep it and ask. A draft that is already kept in its place stays."""
    if not (doubts := await doubts_about(draft)):
        return False
    ctx, ui, record = draft.ctx, draft.dlg.ui, draft.record
    kept = ctx.person.draft(record.key)
    if kept and kept.serial != record.serial and kept.touched and not kept.cancelled:
        return True
    record.touched, record.saved, record.fields = True, ctx.unit.now, draft.dlg.draft.model_dump(mode="json")
    ctx.person.save_draft(record)
    press = partial(ui.press, Verb.DOUBT, record.serial, version_of(draft, doubts))
    rows = doubt_rows(ui, doubts, press, ui.button("write-anew", press(REWRITE)), mend_rows(ui, doubts, press))
    await ctx.panel(ui.card(draft.dialog.title(draft.dlg), *doubt_lines(ui, doubts), rows=rows))
    return True


def version_of(draft: OpenDraft, doubts: list[Doubt]) -> str:
    """A hash of the draft and the lines that a question showed."""
    return hashlib.sha256(f"{draft.dlg.draft.model_dump_json()}{doubts}".encode()).hexdigest()[:8]


async def with_warning(draft: OpenDraft, preview: Screen) -> Screen:
    """A preview says that the text will be stopped, so that it does not look approved."""
    with suppress(Refusal):
        if doubts := await doubts_about(draft):
            first = Quote(
                Prose.of(Text(text=doubts[0].line)), draft.dlg.ui.t("doubt.ahead", count=len(doubts)), excerpt=EXCERPT
            )
            return replace(preview, blocks=[*preview.blocks, GAP, first])
    return preview


def with_rehearsal(draft: OpenDraft, preview: Screen) -> Screen:
    """A GM's preview offers the very messages, if anybody will get one."""
    ctx, ui = draft.ctx, draft.dlg.ui
    if ctx.user.id not in draft.game.gms:
        return preview
    try:
        command = draft.dialog.command(draft.dlg, lambda prose: prose.id)
        outcome = rehearse(ui.rules, draft.game, command, ctx.user.id, ui.now)
    except Refusal:
        return preview
    if not any(sends_anything(ctx.config, outcome.game, event) for event in outcome.events):
        return preview
    eyes = ui.button(Verb.REHEARSAL, ui.press(Verb.REHEARSAL, draft.record.serial))
    return replace(preview, rows=[[eyes], *preview.rows])


def _doubts(draft: OpenDraft, dlg: DialogContext[Any, Any], waiting: list[Addressee]) -> list[Doubt]:
    saved: dict[ProseId, Prose] = {}

    def save(prose: Prose) -> ProseId:
        saved[prose_id := prose.id] = prose
        return prose_id

    passages = read_by_others(draft.game, draft.dialog.command(dlg, save), saved)
    texts = [(saved.get(each.text) or Prose.of(Text(text=each.text)), each) for each in passages]
    return doubts_of(
        dlg.ui, draft.game, texts, waiting, draft.dialog.typed(dlg), _secrets(draft), draft.dialog.makes_changes
    )


def _secrets(draft: OpenDraft) -> Secrets:
    return draft.ctx.unit.view(draft.game, Secrets, lambda: Secrets(draft.dlg.ui.rules, draft.game))
