"""A character's past: their goals, outcomes and changes, a few lines a turn."""

from collections.abc import Collection

from rules.core.basics import Token
from rules.core.state import Game
from states.stored import chronicle as stored
from states.stored import words
from states.stored.chronicle import Chronicle
from tgbot.chronicle.reading.brief import in_brief
from tgbot.chronicle.reading.find import search
from tgbot.chronicle.reading.lookup import chronicle_for, of_turn, show_lookup
from tgbot.parsing.common.fields import pick_by_name
from tgbot.text.screen import EXCERPT, GAP, Block
from tgbot.ui import Press, Routes, UpdateContext, Verb, Who, in_rows

routes = Routes()

_TURNS_PER_PAGE = 5
_MOST_LINES = 14


@routes.verb(Verb.PAST, Who.MEMBER)
async def show_past(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The subject is a character's id, and the value the latest turn to show."""
    ui, character, chronicle = ctx.ui(game), press.subject, chronicle_for(ctx, game)
    name = next((sheet.name for sheet in game.play.sheets.values() if sheet.id == character), "")
    turns: list[tuple[int, list[Block]]] = []
    async for records, _ in chronicle.backwards(stored.about(character), press.number if press.value else None):
        own = [record for record in records if any(each.id == character for each in record.about)]
        name = name or next((each.name for record in own for each in record.about if each.id == character), "")
        if lines := list(in_brief(ui.t, own)):
            turns.append((own[0].turn, lines))
        if len(turns) > _TURNS_PER_PAGE:
            break
    page = turns[:_TURNS_PER_PAGE]
    blocks: list[Block] = [ui.t("past-title", name=name), None if page else ui.t("past-empty")]
    for turn, lines in page:
        more = ui.t("and-more", count=len(lines) - _MOST_LINES) if lines[_MOST_LINES:] else None
        blocks += [GAP, ui.t("past-turn", turn=turn), *lines[:_MOST_LINES], more]
    opens = [ui.button("past-turn", ui.press(Verb.HISTORY, turn, character), turn=turn) for turn, _ in page]
    steps = [
        ui.button("past-latest", ui.press(Verb.PAST, character)) if press.value else None,
        ui.button("past-earlier", ui.press(Verb.PAST, character, value=turns[-1][0])) if turns != page else None,
    ]
    await show_lookup(ctx, of_turn(ui, 0, blocks, [*in_rows(opens, 3), steps]))


async def show_named(ctx: UpdateContext, game: Game, name: str) -> None:
    """The past of whoever has this name, or had it. Of anyone else, such as an NPC, the mentions."""
    playing = {sheet.id: sheet.name for sheet in game.play.sheets.values()}
    if character := _among(name, playing) or await _once_called(chronicle_for(ctx, game), name, playing.values()):
        await ctx.go(game, Verb.PAST, character)
    else:
        await search(ctx, game, name, ctx.t("past-nobody", name=name[:EXCERPT]))


def _among(typed: str, names: dict[Token, str]) -> Token | None:
    """A name may be typed in any of its cases: «Анны» is «Анна»."""
    codes = words.codes_in(typed)
    declined = [character for character, name in names.items() if codes and codes <= words.codes_in(name)]
    return pick_by_name(typed, names) or (declined[0] if len(declined) == 1 else None)


async def _once_called(chronicle: Chronicle, name: str, present: Collection[str]) -> Token | None:
    async for records, _ in chronicle.backwards(stored.named(name, but=present)):
        if character := _among(name, {each.id: each.name for record in records for each in record.about if each.id}):
            return character
    return None
