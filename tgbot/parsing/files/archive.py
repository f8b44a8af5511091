"""Unpacking an office document, within limits."""

import zipfile
from collections.abc import Callable
from io import BytesIO

from rules.core.basics import Refusal, limits

_MOST_PARTS = 1000


def only_xml(content: bytes, room: int, mend: Callable[[bytes], bytes] = bytes) -> BytesIO:
    """A copy with only its XML. A library would unpack a part whole, even one that understates its size."""
    copy, left = BytesIO(), room
    with zipfile.ZipFile(BytesIO(content)) as packed, zipfile.ZipFile(copy, "w") as plain:
        parts = {part.filename: part for part in packed.infolist()}
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts.values()) > limits.WORD_UNPACKED_BYTES:
            raise Refusal("word-unpacked", megabytes=limits.WORD_UNPACKED_BYTES // 2**20)
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with packed.open(part) as source:
                data = source.read(left + 1 if name.endswith((".xml", ".rels")) else 0)
            if (left := left - len(data)) < 0:
                raise Refusal("word-unpacked", megabytes=room // 2**20)
            plain.writestr(name, mend(data))
    return copy
