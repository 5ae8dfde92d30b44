"""Kills the bot 200 times, and fails on any lost or doubled order: `python -m benchmarks.crashes [KILLS]`."""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.crashes import crash_repeatedly

if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as folder:
        orders, unmarked = asyncio.run(crash_repeatedly(Path(folder) / "stavka.db", kills, seed=200))
    print(f"{kills} kills, {orders} orders: none lost, half applied or answered twice.")
    print(f"After {unmarked} of the kills a post had gone out and was not yet marked as sent.")
