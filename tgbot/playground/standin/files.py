"""Photos and documents kept on Telegram's side."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from .errors import malformed, refused

Kind = Literal["photo", "document"]

MEGABYTE = 1024 * 1024
MAX_DOWNLOAD = 20 * MEGABYTE
MAX_UPLOAD: dict[Kind, int] = {"photo": 10 * MEGABYTE, "document": 50 * MEGABYTE}


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class File:
    id: str
    kind: Kind
    name: str
    content: bytes = field(repr=False)


class Files:
    def __init__(self) -> None:
        self.served = True
        """Whether /file/ answers. A self-hosted server's does not, unless a web server in front of it sees to that."""
        self.local_folder: Path | None = None
        """The working folder of a self-hosted server in its `--local` mode."""
        self._by_id: dict[str, File] = {}
        self._by_path: dict[str, File] = {}

    def keep(self, kind: Kind, name: str, content: bytes) -> File:
        file = File(f"{kind}-{len(self._by_id) + 1}", kind, name, content)
        self._by_id[file.id] = file
        return file

    def accept(self, kind: Kind, source: object) -> File:
        """The file a bot means by an upload or a file id."""
        if isinstance(source, Upload):
            if not source.content:
                raise malformed("file must be non-empty")
            if len(source.content) > MAX_UPLOAD[kind]:
                raise malformed("file is too big")
            return self.keep(kind, source.name, source.content)
        if not isinstance(source, str) or not source:
            raise malformed(f"there is no {kind} in the request")
        if source.startswith(("http://", "https://")):
            raise refused("failed to get HTTP URL content")
        file = self._by_id.get(source)
        if file is None:
            raise refused("wrong file identifier/HTTP URL specified")
        if file.kind != kind:
            raise malformed(f"can't use file of type {file.kind.title()} as {kind.title()}")
        return file

    def publish(self, file_id: str, token: str) -> tuple[File, str]:
        """Give the file a download path, as getFile does."""
        file = self._by_id.get(file_id)
        if file is None:
            raise refused("invalid file_id")
        path = f"{file.kind}s/{file.id}"
        if self.local_folder:
            on_disk = self.local_folder.absolute() / token / path
            on_disk.parent.mkdir(parents=True, exist_ok=True)
            on_disk.write_bytes(file.content)
            path = str(on_disk)
        elif len(file.content) > MAX_DOWNLOAD:
            raise refused("file is too big")
        self._by_path[path] = file
        return file, path

    def at(self, path: str) -> File | None:
        return self._by_path.get(path) if self.served else None
