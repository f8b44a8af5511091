"""Finding what people typed in a model, by the types of its fields."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, get_args, get_origin

from rules.core.basics import Model, ProseId, SeatId
from rules.core.basics.model import Hold, Progress, TextKind


@dataclass(frozen=True)
class Place:
    """What the models around a text say of it. The innermost `Hold` that speaks of something decides it."""

    progress: Progress = Progress.UNSENT
    what: str = "text"
    seat: SeatId = 0
    """Whose character it concerns."""
    players: bool = False
    sources: tuple[ProseId, ...] = ()
    """The texts as typed that it was cut from."""

    def under(self, hold: Hold | None) -> "Place":
        said = {name: value for name, value in hold._asdict().items() if value is not None} if hold else None
        return replace(self, **said) if said else self


@dataclass(frozen=True)
class HeldText:
    text: str
    kind: TextKind
    place: Place

    @property
    def waits(self) -> bool:
        """Whether it has yet to reach its reader, or to be answered."""
        if self.place.progress is Progress.SENT:
            return self.kind is TextKind.WORDS
        return self.place.progress is not Progress.DONE


def texts_in(model: Model, unlike: Model | None = None) -> Iterator[HeldText]:
    """Every text in a model. A field, or an entry of one, that is the same in `unlike` is passed over."""
    holds = model.holds()
    for name, kind in _text_fields(type(model)).items():
        value, other = getattr(model, name), getattr(unlike, name, None)
        if isinstance(value, dict) and other:
            value = {key: each for key, each in value.items() if other.get(key) != each}
        elif value == other:
            continue
        yield from _walk(value, kind, Place().under(holds.get(name)))


def strings_in(value: object) -> Iterator[str]:
    """Every string in any data, whatever its field is for."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Model):
        yield from strings_in(list(vars(value).values()))
    elif isinstance(value, Mapping):
        yield from strings_in([*value, *value.values()])
    elif isinstance(value, list | tuple):
        for each in value:
            yield from strings_in(each)


def sources_in(model: Model | None) -> tuple[ProseId, ...]:
    """The model's own texts as they were typed."""
    fields = _text_fields(type(model)).items() if model else ()
    return tuple(filter(None, (getattr(model, name) for name, kind in fields if kind is TextKind.SOURCE)))


def _walk(value: object, kind: TextKind | None, place: Place) -> Iterator[HeldText]:
    if isinstance(value, str):
        if value and kind:
            yield HeldText(value, kind, place)
    elif isinstance(value, Model):
        seat, sources, holds = place.seat or getattr(value, "seat", 0), sources_in(value), value.holds()
        place = replace(place, seat=seat, sources=sources) if sources or seat != place.seat else place
        for name, inner in _text_fields(type(value)).items():
            if field := getattr(value, name):
                yield from _walk(field, inner, place.under(holds.get(name)))
    elif isinstance(value, dict):
        for key, each in value.items():
            by_seat = isinstance(key, int) and not place.seat
            yield from _walk(each, kind, replace(place, seat=key) if by_seat else place)
            if isinstance(each, int):  # Figures under names that were typed.
                yield from _walk(key, kind, place)
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _walk(each, kind, place)


@cache
def _text_fields(model: type[Model]) -> dict[str, TextKind | None]:
    """The fields that can hold a text: with its kind, or with None if it is in a model further in."""
    fields: dict[str, TextKind | None] = {}
    for name, info in model.model_fields.items():
        parts = [*info.metadata, *_parts(info.annotation)]
        kind = next((each for each in parts if isinstance(each, TextKind)), None)
        if kind or any(each is Any or (isinstance(each, type) and issubclass(each, Model)) for each in parts):
            fields[name] = kind
    return fields


def _parts(annotation: Any) -> Iterator[Any]:
    yield getattr(annotation, "__bound__", None) or annotation
    for each in get_args(annotation) if get_origin(annotation) else ():
        yield from _parts(each)
