"""The picture of the Island sample's opening post."""

from functools import cache
from io import BytesIO
from random import Random

from PIL import Image, ImageDraw, ImageOps

WIDTH, HEIGHT, HORIZON = 1800, 720, 500
_SHADOW, _SAIL, _GLOW = "#141b33", "#2b2f55", "#ffe9b8"


@cache
def dark_lighthouse() -> bytes:
    picture = _gradient(HEIGHT, "#33406e", "#16203f")
    picture.paste(_gradient(HORIZON, "#1f2b5c", "#f2a672", middle="#7d5f92"))
    pen, scatter = ImageDraw.Draw(picture), Random(3)
    for _ in range(60):
        pen.circle((scatter.randrange(WIDTH), scatter.randrange(240)), scatter.choice((1, 2, 3)), _GLOW)
    pen.circle((860, 200), 62, _GLOW)
    for y in range(HORIZON + 14, HEIGHT, 20):
        x, reach = 860 + scatter.randint(-30, 30), scatter.randint(20, 40 + (y - HORIZON) // 2)
        pen.line((x - reach, y, x + reach, y), "#d9b795", 4)
    _lighthouse(pen)
    _ship(pen)
    output = BytesIO()
    picture.reduce(2).save(output, "JPEG", quality=90)  # Drawn at twice the size, for smooth edges.
    return output.getvalue()


def _gradient(height: int, top: str, bottom: str, middle: str | None = None) -> Image.Image:
    return ImageOps.colorize(Image.linear_gradient("L").resize((WIDTH, height)), top, bottom, middle)


def _lighthouse(pen: ImageDraw.ImageDraw) -> None:
    pen.polygon([(0, 420), (170, 380), (400, 395), (480, 470), (560, 510), (660, 600), (420, 660), (0, 690)], _SHADOW)
    pen.polygon([(250, 400), (272, 190), (328, 190), (350, 400)], _SHADOW)
    pen.rectangle((256, 180, 344, 194), _SHADOW)
    pen.rectangle((276, 132, 324, 184), outline=_SHADOW, width=8)
    pen.polygon([(262, 136), (300, 96), (338, 136)], _SHADOW)


def _ship(pen: ImageDraw.ImageDraw) -> None:
    pen.polygon([(1200, 520), (1500, 526), (1530, 505), (1490, 580), (1260, 580)], _SHADOW)
    for x, top in ((1310, 290), (1420, 320)):
        pen.line((x, top - 20, x, 530), _SHADOW, 7)
        pen.polygon([(x + 8, top), (x + 70, top + 40), (x + 92, 505), (x + 8, 505)], _SAIL)
    pen.polygon([(1300, 310), (1300, 505), (1180, 505)], _SAIL)
    pen.circle((1512, 498), 8, "#ffcf5c")
