"""Handing back to its writer any text that a command has dropped from the game before it reached its reader."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from rules.core.basics import Model, ProseId, SeatId, UserId, name_key
from rules.core.basics.model import Progress, TextKind
from rules.core.kernel import Move
from rules.core.state import GM, Event, Game, only
from rules.core.state.texts import HeldText, strings_in, texts_in

_THE_GMS: SeatId = 0


class DroppedDraft(Model):
    what: str
    """Worded as "dropped.<what>"."""
    name: str = ""
    """The name of the character that it concerns."""
    texts: list[ProseId] = []
    words: list[str] = []


class TextsHandedBack(Event, stored_as="TextsHandedBack"):
    """For the one player or GM who wrote them. If that is not known, or they are gone, for every GM."""

    reaches_leavers = True
    drafts: list[DroppedDraft]
    gm: UserId | None = None
    """The GM who wrote them, if there are several."""


def hand_back_texts(move: Move, before: Game, rewrites: Collection[str]) -> None:
    """Compare the play with what it was. `rewrites` names the kinds of draft that the command is meant to replace."""
    game = move.game
    old = [each for each in texts_in(before.play, game.play) if each.waits]
    if game.ended:  # Nobody can open a draft any more.
        old += (each for each in texts_in(game.play) if each.waits and not _is_filed(each))
    elif not old and len(game.gms) == 1:
        return
    new = [] if game.ended else list(texts_in(game.play, before.play))
    lost = _missing(old, new)
    replaced = {each.text for each in lost if each.place.what in rewrites and _is_movers(move, before, each)}
    lost = _unreachable(move, [each for each in lost if each.text not in replaced])
    _note_writers(move, before, old, new if rewrites else [])
    by_reader: dict[tuple[SeatId, UserId | None], list[HeldText]] = defaultdict(list)
    for each in lost:
        by_reader[_reader(before, game, each)].append(each)
    for (seat, gm), texts in by_reader.items():
        move.tell(TextsHandedBack(audience=only(seat) if seat else GM, gm=gm, drafts=_drafts(before, texts)))


def _missing(old: list[HeldText], held: Iterable[HeldText]) -> list[HeldText]:
    """A text that is on record only has to stay in the game. Any other has to go on waiting, for the same writer."""
    waiting, present = set[tuple[SeatId, str]](), set[str]()
    for each in held:
        present.add(each.text)
        if each.waits:
            waiting.add(_key(each))
    return [each for each in old if not (each.text in present if _is_filed(each) else _key(each) in waiting)]


def _unreachable(move: Move, lost: list[HeldText]) -> list[HeldText]:
    """The texts that the command has neither told, put on record nor used up, and that no other draft holds."""
    if not lost:
        return []
    told, recorded = set(strings_in([move.used, move.events])), set(strings_in(move.recorder.records))
    shown = {seat: _names_shown(move, seat) for seat in {_writer(each) for each in lost if _is_players_name(each)}}

    def has_arrived(held: HeldText) -> bool:
        if _is_players_name(held):
            return name_key(held.text) in shown[_writer(held)]
        return held.text in told or (held.text in recorded and not _is_filed(held))

    lost = [each for each in lost if not has_arrived(each)]
    return _missing(lost, texts_in(move.game.play)) if lost and not move.game.ended else lost


def _is_filed(held: HeldText) -> bool:
    return held.place.progress is Progress.FILED


def _key(held: HeldText) -> tuple[SeatId, str]:
    return _writer(held), held.text


def _is_players_name(held: HeldText) -> bool:
    """A secret may have the same name, so only what its writer can see may decide whether it is lost."""
    return held.place.players and held.kind is TextKind.WORDS


def _names_shown(move: Move, seat: SeatId) -> set[str]:
    events = [event for event in move.events if seat in event.audience.seats]
    view = None if move.game.ended or move.game.seats[seat].left else move.rules.sheets.whole_view(move.game, seat)
    return set(map(name_key, strings_in([move.used, events, view])))


def _writer(held: HeldText) -> SeatId:
    return held.place.seat if held.place.players else _THE_GMS


def _is_movers(move: Move, before: Game, held: HeldText) -> bool:
    if seat := _writer(held):
        return before.seats[seat].user == move.by
    return before.gms == [move.by] or (move.by is not None and before.writers.get(held.text) == move.by)


def _note_writers(move: Move, before: Game, old: list[HeldText], new: list[HeldText]) -> None:
    """Keep `Game.writers` to the drafts that are in the play."""
    game = move.game
    if game.writers and old:
        waiting = {each.text for each in texts_in(game.play) if each.waits}
        game.writers = {text: user for text, user in game.writers.items() if text in waiting}
    if len(before.gms) == 1 and len(game.gms) > 1:  # Until now there was no doubt who wrote them.
        drafts = (each for each in texts_in(game.play) if each.waits and _writer(each) == _THE_GMS)
        game.writers = {each.text: before.gms[0] for each in drafts}
    if len(game.gms) > 1 and move.by and move.by in game.gms:
        known = {each.text for each in old}
        game.writers |= {each.text: move.by for each in new if each.waits and each.text not in known}


def _reader(before: Game, game: Game, held: HeldText) -> tuple[SeatId, UserId | None]:
    """A seat, or a GM. The GMs may read everything, so they get whatever its writer is no longer there for."""
    seat, gm = _writer(held), before.writers.get(held.text)
    was = before.seats.get(seat)
    if was and not was.left and was.user == game.seats[seat].user:
        return seat, None
    return _THE_GMS, gm if gm in game.gms else None


def _drafts(before: Game, lost: list[HeldText]) -> list[DroppedDraft]:
    """A text as it was typed stands for the parts that were cut from it."""
    sources = {each.text for each in lost if each.kind is TextKind.SOURCE}
    parts = {each.text for each in lost if each.kind is TextKind.PROSE and not sources.isdisjoint(each.place.sources)}
    parts -= sources
    drafts: dict[tuple[str, SeatId], DroppedDraft] = {}
    for each in {each.text: each for each in lost if each.text not in parts}.values():
        what, seat = each.place.what, each.place.seat
        name = before.name_of(seat) if seat in before.seats else ""
        draft = drafts.setdefault((what, seat), DroppedDraft(what=what, name=name))
        (draft.words if each.kind is TextKind.WORDS else draft.texts).append(each.text)
    return list(drafts.values())
