"""What people write: text with its formatting and photos, kept apart from the game."""

import hashlib
from collections.abc import Iterable, Iterator
from typing import Self

from pydantic import Field

from rules.core.basics import Model, ProseId, Refusal, limits

PART_BREAK = "\n\n"


class Span(Model, frozen=True):
    """Formatting over `text[start:end]`. Unlike Telegram's offsets, these count characters."""

    kind: str
    start: int
    end: int
    url: str | None = None

    def at(self, start: int, end: int) -> "Span":
        if start == self.start and end == self.end:
            return self
        return Span(kind=self.kind, start=start, end=end, url=self.url)


class Text(Model, frozen=True):
    text: str = ""
    spans: tuple[Span, ...] = ()

    def cut(self, start: int, end: int | None = None) -> "Text":
        end = len(self.text) if end is None else end
        return self if start == 0 and end == len(self.text) else self.cut_among(self.spans, start, end)

    def cut_among(self, near: Iterable[Span], start: int, end: int) -> "Text":
        """A cut that looks only at these of its spans."""
        spans = [
            span.at(max(span.start, start) - start, min(span.end, end) - start)
            for span in (near if start < end else ())
            if span.start < end and span.end > start
        ]
        return Text(text=self.text[start:end], spans=tuple(spans))

    def cuts(self, bounds: Iterable[tuple[int, int]]) -> Iterator["Text"]:
        """Several cuts, in order and without overlap, for the price of one."""
        ahead, near = sorted(self.spans, key=lambda span: span.start)[::-1], list[Span]()
        for start, end in bounds:
            while ahead and ahead[-1].start < end:
                near.append(ahead.pop())
            near = [span for span in near if span.end > start]
            yield self.cut_among(near, start, end)

    @property
    def lines(self) -> int:
        """How many are not blank."""
        return sum(map(bool, map(str.strip, self.text.split("\n"))))

    def stripped(self) -> "Text":
        return self.cut(len(self.text) - len(self.text.lstrip()), len(self.text.rstrip()))

    @staticmethod
    def joined(texts: list["Text"], separator: str = PART_BREAK) -> "Text":
        if len(texts) == 1:
            return texts[0]
        spans: list[Span] = []
        offset = 0
        for each in texts:
            spans += [span.at(span.start + offset, span.end + offset) for span in each.spans]
            offset += len(each.text) + len(separator)
        return Text(text=separator.join(each.text for each in texts), spans=tuple(spans))


HANDOUT = "handout:"
"""Before a file's id among a text's photos: it is sent on as the file it is."""


class Part(Model, frozen=True):
    """One message. Its id lets an edit of the message find it."""

    body: Text = Text()
    photo: str | None = None
    message: int | None = None
    more_photos: tuple[str, ...] = Field(default=(), exclude_if=lambda photos: not photos)
    """Only a rich message has any. It is left out when empty, since a text's id is the hash of its JSON."""

    @property
    def effort(self) -> int:
        """What reading it takes of the loop's budget. A line or a span costs about as much as 40 characters."""
        return 60 * (len(self.body.text) + 40 * (self.body.text.count("\n") + len(self.body.spans)))

    @property
    def photos(self) -> tuple[str, ...]:
        return (self.photo, *self.more_photos) if self.photo else ()


class Prose(Model, frozen=True):
    parts: tuple[Part, ...] = ()

    @classmethod
    def of(cls, body: Text) -> Self:
        return cls(parts=(Part(body=body),) if body.text else ())

    def __bool__(self) -> bool:
        return bool(self.parts)

    @property
    def id(self) -> ProseId:
        """The same text gets the same id, so it is stored once however often it is saved."""
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:16]

    @property
    def body(self) -> Text:
        return Text.joined([part.body for part in self.parts if part.body.text])

    @property
    def words(self) -> str:
        """The text of `body`, without the cost of moving its spans."""
        return PART_BREAK.join(part.body.text for part in self.parts if part.body.text)

    @property
    def photos(self) -> list[str]:
        return [photo for part in self.parts for photo in part.photos]

    @property
    def attached(self) -> dict[str, int]:
        """How many photos and handouts, for the wording."""
        files = sum(photo.startswith(HANDOUT) for photo in self.photos)
        return {"photos": len(self.photos) - files, "files": files}

    @property
    def length(self) -> int:
        return sum(len(part.body.text) for part in self.parts)

    def with_photos_of(self, other: "Prose") -> "Prose":
        return Prose(parts=(*self.parts, *(Part(photo=photo) for photo in other.photos))).checked()

    def has(self, message: int | None) -> bool:
        return message is not None and any(part.message == message for part in self.parts)

    def with_part(self, new: Part) -> "Prose":
        """With a message added, or put in place of its earlier version."""
        parts = (*(new if part.message == new.message else part for part in self.parts),)
        return Prose(parts=parts if self.has(new.message) else (*self.parts, new)).checked()

    def checked(self) -> Self:
        if self.length > limits.PROSE:
            raise Refusal("prose-too-long", limit=limits.PROSE)
        if len(self.photos) > limits.PHOTOS:
            raise Refusal("too-many-photos", limit=limits.PHOTOS)
        if sum(len(part.body.spans) for part in self.parts) > limits.SPANS:
            raise Refusal("too-many-spans", limit=limits.SPANS)
        if self.length > limits.LINES and sum(part.body.lines for part in self.parts) > limits.LINES:
            raise Refusal("prose-too-many-lines", limit=limits.LINES)
        return self
