"""The drawing process. matplotlib lives there, so the bot neither loads it nor waits on it."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pkgutil import resolve_name

from bot.core.posts import Picture


class Painter:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def paint(self, picture: Picture, setup: str) -> bytes:
        return await self.run(picture.painter, setup, picture.scene)

    async def run(self, function: str, *arguments: object) -> bytes:
        """Call `module:function` there. If the process has died, a new one gets one more try."""
        try:
            return await self._submit(function, arguments)
        except BrokenProcessPool:
            return await self._submit(function, arguments)

    async def _submit(self, function: str, arguments: tuple[object, ...]) -> bytes:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_start)
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(_run, function, arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            pool.shutdown(wait=False)
            raise

    async def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)


def _start() -> None:
    """Leave Ctrl+C to the bot, and do not outlive it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


def _run(function: str, arguments: tuple[object, ...]) -> bytes:
    image: bytes = resolve_name(function)(*arguments)
    return image
