"""The laptop: starting, answering 200 guests, and growing evenings."""

import asyncio
import random
import re
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.speed.figures import Figure, evening_of, p95, ratio, store
from tests.support.laptop import Laptop
from tests.support.script import Script

POLL, SECONDS = 1.5, 20
MOST_MS = 500  # At p95. Past it, a page is visibly behind.
MOST_MEGABYTES = 250


def median_ms(action: Callable[[], object], times: int) -> float:
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        action()
        taken.append(1000 * (time.perf_counter() - start))
    return statistics.median(taken)


def in_turns(*actions: Callable[[], object], times: int) -> list[float]:
    """The median time of each. They take turns, because the machine's speed drifts."""
    rounds = [[median_ms(action, 1) for action in actions] for _ in range(times)]
    return [statistics.median(taken) for taken in zip(*rounds, strict=True)]


def peak_megabytes(laptop: Laptop) -> float:
    status = Path(f"/proc/{laptop.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1000


async def guest(port: int, token: str, delay: float) -> list[float]:
    """One phone, polling as its page does. Any answer but 200 or 304 stops the benchmark."""
    await asyncio.sleep(delay)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    times, etag = [], ""
    for _ in range(int(SECONDS / POLL)):
        start = time.perf_counter()
        headers = f"Host: laptop.test\r\nAccept-Encoding: gzip\r\nIf-None-Match: {etag}"
        writer.write(f"GET /s/{token} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        assert head.split()[1] in ("200", "304"), head
        length = re.search(r"content-length: (\d+)", head)
        await reader.readexactly(int(length[1]) if length and " 200 " in head[:16] else 0)
        times.append(1000 * (time.perf_counter() - start))
        etag = found[1] if (found := re.search(r"etag: (\S+)", head)) else etag
        await asyncio.sleep(POLL)
    writer.close()
    return times[1:]  # The first is the page itself, not a poll.


async def crowd(port: int, script: Script, record: Callable[[], object]) -> list[float]:
    async def organiser() -> None:
        for _ in range(SECONDS):
            await asyncio.gather(asyncio.to_thread(record), asyncio.sleep(1))

    rng = random.Random(1)
    phones = [guest(port, each.token, rng.random() * POLL) for each in script.evening.listed()]
    _, *times = await asyncio.gather(organiser(), *phones)
    return [taken for phone in times for taken in phone]


def recorder(laptop: Laptop, script: Script) -> Callable[[], object]:
    """Each call undoes or redoes a wedding, which changes the pages of all who play."""
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    store(laptop, script)

    def record() -> None:
        script.redo() if script.game.undone else script.undo()
        body = {"entries": script.entries[-1:]}
        assert laptop.api(f"evenings/{script.id}/entries", body) == {"refused": []}

    return record


def under_load(laptop: Laptop) -> Iterator[Figure]:
    script = evening_of(2000, guests=200)
    times = asyncio.run(crowd(laptop.port, script, recorder(laptop, script)))
    yield Figure("200 guests polling a laptop: p95; no error", p95(times), "ms", MOST_MS)
    peak = peak_megabytes(laptop)
    yield Figure("The server's peak memory under that load", peak, "MB", MOST_MEGABYTES)


def poller(laptop: Laptop, script: Script) -> Callable[[], object]:
    """Each call is one poll by the organiser and one by a guest."""
    cookie, paths = {"Cookie": laptop.cookie}, ("/api/sync", f"/s/{script.token('Hugo')}")
    held = {
        path: cookie | {"If-None-Match": laptop.request(path, headers=cookie).headers["ETag"]}
        for path in paths
    }
    return lambda: [laptop.request(path, headers=headers) for path, headers in held.items()]


def growth(laptop: Laptop, folder: Path) -> Iterator[Figure]:
    """Fills this laptop, and compares it with one that holds a tenth as much."""
    for _ in range(9):
        store(laptop, evening_of(500, 20))
    small = Laptop(folder / "small").start()
    try:
        sides = (laptop, evening_of(5000, 200)), (small, evening_of(500, 20))
        for what, action in (("One more entry", recorder), ("One more poll", poller)):
            times = in_turns(*(action(*side) for side in sides), times=200)
            # "Does not grow", give or take a quarter for noise.
            yield ratio(f"{what}, with ten times the entries, guests and evenings", *times, 1.25)
    finally:
        small.kill()


def measure(folder: Path) -> Iterator[Figure]:
    laptop = Laptop(folder / "data").start()
    try:
        yield from growth(laptop, folder)
        laptop.kill()
        yield from under_load(laptop.start())

        def first_page() -> None:
            laptop.kill()
            assert laptop.start().request("/").status == 200

        yield Figure("Start to first page", median_ms(first_page, 9), "ms")
    finally:
        laptop.kill()
