"""The page's port. It is taken before the slow imports, so that a busy one is reported at once."""

import errno
import os
import socket

from tgbot.runtime.settings import CannotStart

DEFAULT_PORT = 8642


def listen(port: int) -> socket.socket:
    """On loopback only. Port 0 is any free one."""
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "is in use, perhaps by another playground" if busy else f"is barred ({os.strerror(error.errno or 0)})"
        raise CannotStart(f"Port {port} {cause}. Take any free one with: turnkeeper demo --port 0") from None
