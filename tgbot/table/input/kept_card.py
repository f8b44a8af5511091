"""The card of a kept text, and what its buttons do."""

from rules.core.basics import Outdated, Refusal
from rules.core.state import Game
from states.stored import games
from states.stored.people import Kept
from states.stored.prose import Prose
from tgbot.dialog import Conversation, keep
from tgbot.dialog.aside import show_aside
from tgbot.dialog.pasting import separate_texts
from tgbot.table.features.talk import seats_asking
from tgbot.table.input.kept_uses import AS_COMMAND, subject_rows, suggested_rows, use_press, usual_rows
from tgbot.table.input.typed_commands import run_command
from tgbot.text.screen import EXCERPT, GAP, Block, Quote, Row
from tgbot.ui import Page, Press, Routes, UpdateContext, Verb, Who, button, retire
from tgbot.ui.command_names import TypedCommand

routes = Routes()

_CARD = "kept"
_OPENING = 400
_GAMES, _IN_FULL = "games", "full"
_MOST_GAMES = 50
_READ_BY_OTHERS = (Verb.ANNOUNCE, Verb.TURN, Verb.RESULT, Verb.NOTE_TO_PLAYER, Verb.LETTER)


@routes.verb(Verb.KEPT, Who.MEMBER)
async def show_kept(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The subject is the text's serial, or nothing for the newest. The value names a list, and the version its page."""
    ui, every = ctx.ui(game), ctx.person.kept()
    if not (kept := next((each for each in every if press.subject in ("", each.serial)), None)):
        raise Outdated
    back = [ui.button("back", ui.press(Verb.KEPT, kept.serial))]
    text = Quote(kept.prose, opening=None if press.value == _IN_FULL else _OPENING)
    size = ui.t("kept-size", messages=len(kept.prose.parts), **kept.prose.attached)
    question: Block
    if press.value in (Verb.RESULT, Verb.NOTE_TO_PLAYER, Verb.ACT_FOR):
        Who.GM.check(game, ctx.user.id)
        asking = await seats_asking(ctx, game) if press.value == Verb.NOTE_TO_PLAYER else set()
        question = ui.t(
            "kept-whose" if press.value == Verb.ACT_FOR else "kept-for-asker" if asking else "kept-for-whom"
        )
        rows: list[Row] = [*subject_rows(ctx, game, kept, press.value, press.version, asking), back]
    elif press.value == _GAMES:
        question, rows = ui.t("which-game"), [*await _game_rows(ctx, game, kept), back]
    else:
        question, rows = _question(ctx, game, kept)
        cut = press.value != _IN_FULL and (kept.prose.length > _OPENING or kept.prose.photos)
        elsewhere = len(await _live_games(ctx)) > 1
        whole = ui.button("kept-in-full", ui.press(Verb.KEPT, kept.serial, value=_IN_FULL)) if cut else None
        other = ui.button("other-game", ui.press(Verb.KEPT, kept.serial, value=_GAMES)) if elsewhere else None
        if ctx.unit.tap:
            rows.append(Page(every, every.index(kept), 1).turner(lambda to: ui.press(Verb.KEPT, every[int(to)].serial)))
        rows.append([whole, other, ui.button("drop-kept", ui.press(Verb.DROP_KEPT, kept.serial))])
    exposed = ui.t("typed-in-group") if kept.exposed else None
    await show_aside(ctx, ui.card(size, text, exposed, GAP, question, rows=rows), _CARD)


@routes.verb(Verb.USE_KEPT, Who.MEMBER)
async def use_kept(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The version is the text's serial, and the value is the verb that gets it.

    Messages that only happened to follow each other must not reach a reader together, so several raise a question.
    """
    ui, kept = ctx.ui(game), _kept_for(ctx, press)
    if press.value not in _READ_BY_OTHERS or not (texts := separate_texts(kept.prose))[1:]:
        await use_whole(ctx, game, press)
        return
    shown = (Quote(each, f"{place}.", excerpt=EXCERPT) for place, each in enumerate(texts, 1))
    rows = [[ui.button(verb, press.model_copy(update={"verb": verb}))] for verb in (Verb.USE_WHOLE, Verb.USE_LAST)]
    rows.append([ui.button("back", ui.press(Verb.KEPT, kept.serial))])
    await show_aside(ctx, ui.card(*shown, GAP, ui.t("kept-together"), rows=rows), _CARD)


@routes.verb(Verb.USE_LAST, Who.MEMBER)
async def use_last(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The earlier messages stay kept, as a text of their own."""
    kept = _kept_for(ctx, press)
    last = separate_texts(kept.prose)[-1]
    earlier = Prose(parts=kept.prose.parts[: -len(last.parts)])
    await _use(ctx, game, press, kept, last)
    if earlier:
        ctx.person.save_kept(kept.model_copy(update={"serial": ctx.unit.dice.token(), "prose": earlier}))


@routes.verb(Verb.USE_WHOLE, Who.MEMBER)
async def use_whole(ctx: UpdateContext, game: Game, press: Press) -> None:
    kept = _kept_for(ctx, press)
    await _use(ctx, game, press, kept, kept.prose)


def _kept_for(ctx: UpdateContext, press: Press) -> Kept:
    if not (kept := ctx.person.kept_by_serial(press.version)):
        raise Outdated
    return kept


async def _use(ctx: UpdateContext, game: Game, press: Press, kept: Kept, prose: Prose) -> None:
    """A refusal leaves the text kept."""
    ctx.person.drop_kept(kept)
    ctx.argument.exposed, ctx.follows.kept = kept.exposed, None
    try:
        if press.value == AS_COMMAND:
            await _run(ctx, kept)
        elif press.value == Verb.DRAFT:
            await _add_to_draft(ctx, press.subject, prose)
        else:
            ctx.argument.give(prose)
            await ctx.press(game, Press(verb=press.value, game=game.id, subject=press.subject))
    except Refusal:
        ctx.argument.take()
        ctx.person.save_kept(kept)
        raise
    if not ctx.person.profile.keeping:  # Otherwise some of it was kept again, and has the card now.
        await ctx.post(retire(_CARD))


@routes.verb(Verb.DROP_KEPT, Who.MEMBER)
async def drop_kept(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The card goes on showing the text, in case the tap was a slip."""
    if not (kept := ctx.person.kept_by_serial(press.subject)):
        raise Outdated
    ctx.person.drop_kept(kept)
    ui = ctx.ui(game)
    rows = [[ui.button(Verb.HOME)]]
    await show_aside(ctx, ui.card(ui.t("kept-dropped"), Quote(kept.prose, folded=True), rows=rows), _CARD)


def _question(ctx: UpdateContext, game: Game, kept: Kept) -> tuple[Block, list[Row]]:
    ui, typed = ctx.ui(game), _command_in(ctx, kept)
    if game.ended:
        return ui.t("refusal-game-over"), []
    suggested = suggested_rows(ctx, game, kept)
    if typed and typed.name:
        run = ui.button("as-command", use_press(game, kept, AS_COMMAND), command=typed.name)
        others = suggested if kept.draft and suggested else usual_rows(ctx, game, kept)
        return ui.t("kept-command", command=typed.name), [[run], *others]
    return ui.t("kept-unknown-command" if typed else "kept-what"), [*suggested, *usual_rows(ctx, game, kept)]


def _command_in(ctx: UpdateContext, kept: Kept) -> TypedCommand | None:
    return ctx.config.command_names.find(kept.prose.body.text) if len(kept.prose.parts) == 1 else None


async def _run(ctx: UpdateContext, kept: Kept) -> None:
    """The lines around the command are kept on their own, and asked about in their turn."""
    if not (typed := _command_in(ctx, kept)) or not typed.name:
        raise Outdated
    [part] = kept.prose.parts
    await run_command(ctx, typed.name, typed.words(part))
    if rest := typed.rest(part):
        await keep(
            ctx, Prose(parts=(rest.model_copy(update={"message": None}),)), ctx.person.draft_by_serial(kept.draft)
        )


async def _add_to_draft(ctx: UpdateContext, serial: str, prose: Prose) -> None:
    """At the present step, unless that is not for text or has just turned this very text down."""
    if not (record := ctx.person.draft_by_serial(serial)):
        raise Outdated
    conversation = await Conversation.of(ctx, record)
    refused = prose.has(record.refused) or len(prose.parts) > 1
    if (step := conversation.prose_step) and (refused or not conversation.takes_text(conversation.step)):
        record.step = step.key
    ctx.argument.give(prose)
    await conversation.take_argument()


async def _live_games(ctx: UpdateContext) -> list[str]:
    roles = await games.roles_of(ctx.unit.db, ctx.user.id)
    return [each for each, role in roles.items() if role is not games.Role.PAST][:_MOST_GAMES]


async def _game_rows(ctx: UpdateContext, game: Game, kept: Kept) -> list[Row]:
    others = [await ctx.unit.game(each) for each in await _live_games(ctx) if each != game.id]
    return [[button(each.title, Press(verb=Verb.KEPT, game=each.id, subject=kept.serial))] for each in others]
