"""The bot, writing to a file how long its event loop was held.

That is counted in the loop's own CPU time, so other programs on the machine do not add to it. With `WITH_THREADS`
it is the whole process's, since a thread that keeps the GIL holds the loop too.
"""

import asyncio
import sys
import time
from pathlib import Path

from tgbot import cli
from tgbot.runtime import launch

STALLS, WITH_THREADS = "stalls", "--with-threads"
_cpu_time = time.process_time if WITH_THREADS in sys.argv else time.thread_time
_BEAT, _WORTH_NOTING = 0.004, 0.002


def beat(last):
    if (held := _cpu_time() - last) > _WORTH_NOTING:
        with Path(STALLS).open("a") as file:
            print(held, file=file)
    asyncio.get_running_loop().call_later(_BEAT, beat, _cpu_time())


async def run_watched(settings, run_bot=launch.run_bot):
    beat(_cpu_time())
    await run_bot(settings)


if __name__ == "__main__":
    launch.run_bot = run_watched
    cli.app(["run"])
