"""A result or an opening post, sorted by reader, with its change lines taken out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.core.basics import Refusal, SeatId
from rules.core.state.action import Aside
from rules.core.turn.publishing import SIGNED, UNSIGNED
from states.stored.prose import Part, Prose, Text
from tgbot.parsing.results.blocks import NOTE, OPPONENT, TEXT, TO
from tgbot.parsing.results.books import Books

POST, POST_FIELDS = "post", (TEXT, NOTE, TO)
_PROBE = "\0"


@dataclass
class Written:
    parts: dict[str, Prose] = field(default_factory=dict)
    changes: list[tuple[str, Any]] = field(default_factory=list)
    """Each change, with the part that it stood in."""
    asides: dict[SeatId, Prose] = field(default_factory=dict)
    shared: dict[str, Any] = field(default_factory=dict)
    """The fields that every rule set's result has."""

    def __getitem__(self, part: str) -> Prose:
        return self.parts.get(part, Prose())


def blocks_of(books: Books[Any], typed: Sequence[Prose], own: SeatId) -> dict[str, Prose]:
    found: dict[str, Prose] = {}
    for prose, main in zip(typed, (TEXT, books.parts.second), strict=False):
        for name, more in books.split(prose, own, main).fields.items():
            found[name] = Prose(parts=found.get(name, Prose()).parts + tuple(map(_unnumbered, more.parts)))
    return found


def read_result(
    books: Books[Any],
    typed: Sequence[Prose],
    own: SeatId,
    opponent: SeatId | None = None,
    about: Mapping[Any, Sequence[SeatId]] = {},
) -> Written:
    """A change that names nobody is about whoever reads its part, unless `about` says otherwise.

    An action with no `opponent` of its own has for one the only other character that its changes name.
    """
    blocks = blocks_of(books, typed, own)
    if theirs := blocks.pop(OPPONENT, None):
        named = {
            seat for each in blocks.values() for _, found in books.sort(each)[1] for seat in found.changes[0].seats
        }
        if not (opponent := opponent or (min(named - {own}) if len(named - {own}) == 1 else None)):
            raise Refusal("no-rival")
        blocks[f"{TO}{opponent}"] = Prose(parts=blocks.get(f"{TO}{opponent}", Prose()).parts + theirs.parts)
    written = _sorted(books, blocks, about, [own])
    if written[SIGNED] and written[UNSIGNED]:
        raise Refusal("public-twice")
    if typed[0] and not written.changes and not any(prose for name, prose in written.parts.items() if name != NOTE):
        raise Refusal("note-alone" if written[NOTE] or written.asides else "labels-alone")
    kept = {TEXT: written[TEXT], "public": written[SIGNED] or written[UNSIGNED], "source": typed[0]}
    written.shared |= {name: books.save(prose) for name, prose in kept.items() if prose}
    written.shared["unsigned"] = bool(written[UNSIGNED])
    return written


def read_post(books: Books[Any], typed: Prose) -> Written:
    written = _sorted(books, books.split(typed, only=POST_FIELDS).fields, {}, [])
    if not written[TEXT]:
        raise Refusal("post-empty")
    if written[TEXT].words == typed.words:  # As it was typed, message by message.
        written.parts[TEXT] = typed
    return written


def read_announcement(books: Books[Any], typed: Prose) -> Written:
    """Only words for a character are taken out of it."""
    blocks = books.split(typed, only=(TO,)).fields
    asides = {int(name.removeprefix(TO)): prose for name, prose in blocks.items() if name.startswith(TO)}
    return Written({TEXT: blocks.get(TEXT, Prose()) if asides else typed}, asides=asides)


def in_one_message(books: Books[Any], typed: Prose, back: str) -> Text:
    """Messages as one text that is sorted as they were: the label `back` stands where a message's end was enough."""
    bodies, probe = [part.body for part in typed.parts if part.body.text], Text(text=f"x{_PROBE}")
    joined = bodies[:1]

    def probed(*messages: Text) -> list[str]:
        blocks = books.split(Prose(parts=tuple(Part(body=each) for each in messages)))
        return [name for name, prose in blocks.fields.items() if prose.words.endswith(_PROBE)]

    for place, body in enumerate(bodies[1:], 1):
        before = bodies[max(place - 2, 0) : place]  # A label may have had a message to itself.
        runs_on = probed(Text.joined([*joined[-2:], probe])) != probed(*before, probe)
        joined.append(Text.joined([Text(text=back), body], "\n") if runs_on else body)
    return Text.joined(joined)


def _sorted(
    books: Books[Any], blocks: Mapping[str, Prose], about: Mapping[Any, Sequence[SeatId]], own: Sequence[SeatId]
) -> Written:
    """Nothing in a note is made."""
    written = Written()
    for name, prose in blocks.items():
        seat = int(name.removeprefix(TO)) if name.startswith(TO) else None
        seats = [seat] if seat else about.get(name, own)
        rest, changes = (prose, []) if name == NOTE else books.take(prose, seats, private=bool(seats))
        written.changes += ((name, each) for each in changes)
        if rest and seat:
            written.asides[seat] = rest
        elif rest:
            written.parts[name] = rest
    written.shared["asides"] = [Aside(seat=seat, text=books.save(prose)) for seat, prose in written.asides.items()]
    written.shared |= {NOTE: books.save(written[NOTE])} if written[NOTE] else {}
    return written


def _unnumbered(part: Part) -> Part:
    """An edit of a message finds the result as it was typed, and not a piece of it."""
    return part.model_copy(update={"message": None})
