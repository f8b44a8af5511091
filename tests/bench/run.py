"""`make bench`: prints the rows of the table in docs/speed.md."""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.bench import backups, big_table, campaign, costs, reading, rush, stalls

PARTS = {
    "costs": costs,
    "campaign": campaign,
    "table": big_table,
    "rush": rush,
    "reading": reading,
    "stalls": stalls,
    "backups": backups,
}


async def main(names):
    print("| Measure | Result | Target |\n|---|---|---|")
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            async for row in PARTS[name].report(Path(folder)):
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or PARTS))
