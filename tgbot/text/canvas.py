"""A small drawing surface for the bot's pictures."""

import io
from functools import cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

PAPER, INK, FAINT, ACCENT = "#fbf8f1", "#25231f", "#ddd6c6", "#c2502a"

_SCALE = 2
"""Pillow does not smooth edges, so everything is drawn larger and then shrunk."""


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGB", (width * _SCALE, height * _SCALE), PAPER)
        self._draw = ImageDraw.Draw(self._image)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self._draw.ellipse(_box(x, y, radius, radius), colour)

    def sector(self, x: float, y: float, radius: float, start: float, end: float, colour: str, gap: str) -> None:
        self._draw.pieslice(_box(x, y, radius, radius), start, end, colour, gap, 3 * _SCALE)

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
        font = _font(size * _SCALE, bold)
        wrapped = "\n".join(_wrap(text, font, width * _SCALE, lines))
        self._draw.multiline_text((x * _SCALE, y * _SCALE), wrapped, colour, font, anchor="mm", align="center")

    def png(self) -> bytes:
        out = io.BytesIO()
        self._image.reduce(_SCALE).save(out, "PNG")
        return out.getvalue()


def _box(x: float, y: float, half_width: float, half_height: float) -> tuple[float, float, float, float]:
    return (x - half_width) * _SCALE, (y - half_height) * _SCALE, (x + half_width) * _SCALE, (y + half_height) * _SCALE


def _wrap(text: str, font: ImageFont.FreeTypeFont, width: float, most: int) -> list[str]:
    lines: list[str] = []
    rest = " ".join(text.split())
    while rest and len(lines) < most:
        end = len(rest)
        while end > 1 and font.getlength(rest[:end] + "…" * (end < len(rest))) > width:
            end -= 1
        last = len(lines) == most - 1
        if end < len(rest) and not last and (space := rest.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(rest[:end] + "…" * (last and end < len(rest)))
        rest = rest[end:].lstrip()
    return lines


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    file = files("fontpkg_pt_sans") / "files" / f"PT_Sans-Web-{'Bold' if bold else 'Regular'}.ttf"
    return ImageFont.truetype(io.BytesIO(file.read_bytes()), size)
