"""Where the app runs: on one thread, and on one more for each slow request."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

LANES = 10
PATIENCE = 0.05  # Seconds. A usual request takes a few milliseconds.


class Lane:
    """A thread and its queue. Busy threads fight for Python's one lock, so queueing is quicker."""

    def __init__(self, lanes: int = LANES) -> None:
        self.thread = ThreadPoolExecutor(1, "lane")
        self.next = Lane(lanes - 1) if lanes > 1 else None
        self.queue: list[Future[Any]] = []
        self.watch: asyncio.Task[None] | None = None
        self.held_up = False

    async def run(self, work: Callable[[], T]) -> T:
        if not self.next:
            return await asyncio.wrap_future(self.thread.submit(work))
        if not self.held_up:
            self.queue.append(self.thread.submit(work))
            job: asyncio.Future[T] = asyncio.wrap_future(self.queue[-1])
            self.watch = self.watch or asyncio.create_task(self.keep_moving())
            await asyncio.wait([job])
            if not job.cancelled():
                return job.result()
        return await self.next.run(work)

    async def keep_moving(self) -> None:
        while self.queue:
            first = self.queue[0]
            await asyncio.sleep(PATIENCE)
            self.held_up = first.running()
            for job in self.queue if self.held_up else ():
                job.cancel()  # Only one that has not begun can be, so none is run twice.
            self.queue = [job for job in self.queue if not job.done()]
        self.watch, self.held_up = None, False
