"""A small drawing surface for the bot's pictures."""

import io
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from tgbot.text.palette import INK, PAPER

_SCALE = 2
"""Pillow does not smooth edges, so everything is drawn larger and then shrunk."""
_NARROWEST = 0.74
"""How far letters may be squeezed and still read well."""


class Canvas:
    def __init__(self, width: int, height: int, zoom: float = 1) -> None:
        self._scale = _SCALE * zoom
        self._image = Image.new("RGB", (round(width * zoom) * _SCALE, round(height * zoom) * _SCALE), None)
        self._image.paste(PAPER, (0, 0, *self._image.size))  # Unlike a colour given to `new`, this lets go of the GIL.
        self._draw = ImageDraw.Draw(self._image)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self._draw.ellipse(self._box(x, y, radius, radius), colour)

    def sector(self, x: float, y: float, radius: float, start: float, end: float, colour: str, gap: str) -> None:
        self._draw.pieslice(self._box(x, y, radius, radius), start, end, colour, gap, self._pixels(3))

    def block(self, x: float, y: float, width: float, height: float, colour: str, radius: float = 0) -> None:
        self._draw.rounded_rectangle(self._box(x, y, width / 2, height / 2), self._pixels(radius), colour)

    def line(self, points: Sequence[tuple[float, float]], width: float, colour: str) -> None:
        self._draw.line([(x * self._scale, y * self._scale) for x, y in points], colour, self._pixels(width))

    def polygon(self, points: Sequence[tuple[float, float]], colour: str) -> None:
        self._draw.polygon([(x * self._scale, y * self._scale) for x, y in points], colour)

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        colour: str,
        bold: bool = False,
        width: float = 1e6,
        lines: int = 1,
    ) -> None:
        """Centred on the point, and wrapped or cut short to fit."""
        font = font_of(self._pixels(size), bold)
        wrapped = "\n".join(_wrap(text, font, width * self._scale, lines))
        self._draw.multiline_text(
            (x * self._scale, y * self._scale), wrapped, colour, font, anchor="mm", align="center"
        )

    def label(self, text: str, x: float, y: float, size: int, width: float, lines: int, left: bool = False) -> None:
        """Like `write`, but the letters are squeezed before a word is broken or cut. With `left`, starts at `x`."""
        font, room = font_of(self._pixels(size), True), self._pixels(width)
        wrapped = _wrap(text, font, room, lines)
        if " ".join(wrapped).split() != text.split():
            wrapped = _wrap(text, font, room / _NARROWEST, lines)
        for place, line in enumerate(wrapped):
            mask = Image.new("L", (int(font.getlength(line)) + 2, self._pixels(size * 1.5)))
            ImageDraw.Draw(mask).text((1, mask.height / 2), line, 255, font, anchor="lm")
            mask = mask.resize((min(mask.width, room), mask.height))
            top = self._pixels(y + (place - (len(wrapped) - 1) / 2) * size * 1.06) - mask.height // 2
            self._image.paste(INK, (self._pixels(x) - (0 if left else mask.width // 2), top), mask)

    def png(self) -> bytes:
        out = io.BytesIO()
        self._image.reduce(_SCALE).save(out, "PNG")
        return out.getvalue()

    def _pixels(self, length: float) -> int:
        return round(length * self._scale)

    def _box(self, x: float, y: float, half_width: float, half_height: float) -> tuple[int, int, int, int]:
        pixels = self._pixels
        return pixels(x - half_width), pixels(y - half_height), pixels(x + half_width), pixels(y + half_height)


def _wrap(text: str, font: ImageFont.FreeTypeFont, width: float, most: int) -> list[str]:
    lines: list[str] = []
    rest = " ".join(text.split())
    while rest and len(lines) < most:
        end, last = len(rest), len(lines) == most - 1
        if font.getlength(rest) > width:
            end = max(1, bisect_right(range(1, end), width, key=lambda cut: font.getlength(rest[:cut] + "…" * last)))
        if end < len(rest) and not last and (space := rest.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(rest[:end] + "…" * (last and end < len(rest)))
        rest = rest[end:].lstrip()
    return lines


@cache
def font_of(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    file = files("fontpkg_pt_sans") / "files" / f"PT_Sans-Web-{'Bold' if bold else 'Regular'}.ttf"
    return ImageFont.truetype(io.BytesIO(file.read_bytes()), size)
