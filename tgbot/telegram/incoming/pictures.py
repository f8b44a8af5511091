"""A picture that was sent as a file. Telegram will not send a file's id as a photo, so the picture is uploaded anew."""

import hashlib
from io import BytesIO

from rules.core.basics import Refusal, limits
from states.queues.outbox import Picture

AS_FILE = "file:"
"""Stands before the id of such a picture, wherever a photo's id is stored."""

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_LONGEST_SIDE, _MOST_OBLONG = 2560, 20
"""Telegram keeps no more of a photo than the first, and refuses one whose sides differ more than the second."""


def painted_key(picture: Picture) -> str:
    """Names all that a painted picture shows, so two readers share one only if they would see the same."""
    return f"{picture.painter}:{hashlib.sha256(picture.data.encode()).hexdigest()}"


def as_photo(content: bytes) -> bytes:
    """An upright JPEG that Telegram accepts. Whatever else the file held, such as where it was taken, is left out."""
    from PIL import Image, ImageOps  # Pillow takes 4 MB of memory, so the thread that first needs it loads it.

    too_large = Refusal("picture-too-large", megapixels=limits.PICTURE_PIXELS // 10**6)
    try:
        with Image.open(BytesIO(content), formats=_FORMATS) as source:
            source.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
            if source.width * source.height > limits.PICTURE_PIXELS:
                raise too_large
            picture = ImageOps.exif_transpose(source).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("picture-damaged") from None
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    shortest = max(picture.size) // _MOST_OBLONG + 1
    photo, saved = Image.new("RGB", (max(picture.width, shortest), max(picture.height, shortest)), "white"), BytesIO()
    photo.paste(picture, mask=picture)
    photo.save(saved, "JPEG", quality=90)
    return saved.getvalue()
