"""A shared server: many evenings at once, with many more asleep in its database."""

import asyncio
import json
import random
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.speed.figures import Figure, p95
from benchmarks.speed.server import MOST_MEGABYTES, MOST_MS, peak_megabytes
from host.serving.server import allow_files
from tests.support.laptop import SharedServer
from tests.support.script import Script

EVENINGS, IDLE, GUESTS, ORGANISERS = 20, 2000, 28, 2
SECONDS, WARM_UP, STEP = 30, 5, 4
GUEST_POLL, ORGANISER_POLL = 1.5, 1.2
NAMES = [f"Invité {number}" for number in range(GUESTS + ORGANISERS)]


@dataclass
class Connection:
    """One kept-alive connection. Any answer but 200 or 304 stops the benchmark."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    cookie: str
    etag: str = ""
    times: list[tuple[float, float]] = field(default_factory=list)

    async def ask(self, path: str, body: object = None) -> None:
        data = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\nHost: server.test\r\n"
            f"Accept-Encoding: gzip\r\nCookie: {self.cookie}\r\nContent-Length: {len(data)}\r\n"
            f"If-None-Match: {self.etag}\r\n\r\n"
        )
        start = time.perf_counter()
        self.writer.write(head.encode() + data)
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode().lower()
        assert head.split()[1] in ("200", "304"), head
        if head.split()[1] == "200":
            await self.reader.readexactly(int(re.search(r"content-length: (\d+)", head)[1]))
        self.times.append((start, 1000 * (time.perf_counter() - start)))
        self.etag = found[1] if (found := re.search(r"etag: (\S+)", head)) else self.etag


@dataclass
class Party:
    """Amours et Trahisons behind three tables of Candyman, all dealt."""

    script: Script
    cookie: str

    def step(self, rng: random.Random) -> object:
        """A round at one table, or its next deal. Each changes ten guests' pages."""
        script = self.script
        script.game = rng.choice(list(script.evening.games.values())[1:])
        seller, police, buyer = rng.sample(script.game.table.state.players, 3)
        if script.game.table.deal:
            sales = {"buyers": [buyer], "accused": [], "caught": True}
            script.play("round", candyman=seller, police=police, **sales)
        else:
            script.step("deal", order=rng.sample(range(10), 10))
        return {"entries": script.entries[-1:]}


def party(server: SharedServer) -> Party:
    script = Script(NAMES).start("amours", NAMES[::2] + NAMES[1:2])
    players = script.game.table.state.players
    script.play("couples", pairs=[players[at : at + 2] for at in range(0, 16, 2)])
    script.step("deal", order=list(range(8)))
    for at in (0, 10, 20):
        script.start("candyman", NAMES[at : at + 10], rounds=99, target=999)
        script.step("deal", order=list(range(10)))
    server.cookie = server.join()
    return Party(server.send(script), server.cookie)


async def crowd(port: int, parties: list[Party]) -> list[float]:
    """The time of every request after the first seconds: polls, changed pages and steps."""
    rng, began = random.Random(1), time.perf_counter()

    async def phone(
        path: str, pause: float, cookie: str = "", stepping: Party | None = None
    ) -> list[float]:
        await asyncio.sleep(rng.random() * WARM_UP * 0.8)
        line = Connection(*await asyncio.open_connection("127.0.0.1", port), cookie)
        while time.perf_counter() - began < WARM_UP + SECONDS:
            await line.ask(path, stepping and stepping.step(rng))
            await asyncio.sleep(pause)
        line.writer.close()
        return [taken for start, taken in line.times if start - began > WARM_UP]

    phones = []
    for each in parties:
        guests = each.script.evening.listed()[:GUESTS]
        phones += [phone(f"/s/{guest.token}", GUEST_POLL) for guest in guests]
        phones += [phone("/api/sync", ORGANISER_POLL, each.cookie) for _ in range(ORGANISERS)]
        phones.append(phone(f"/api/evenings/{each.script.id}/entries", STEP, each.cookie, each))
    return [taken for times in await asyncio.gather(*phones) for taken in times]


def measure(folder: Path) -> Iterator[Figure]:
    allow_files(8000)
    server = SharedServer(folder / "data").start("--hosts-an-hour", "10000")
    try:
        for _ in range(IDLE):
            party(server)
        parties = [party(server) for _ in range(EVENINGS)]
        ours = p95(asyncio.run(crowd(server.port, parties)))
        what = f"{EVENINGS} evenings of {len(NAMES)} phones, {IDLE:,} more stored"
        yield Figure(f"{what}: p95; no error", ours, "ms", MOST_MS)
        peak = peak_megabytes(server)
        yield Figure("The shared server's peak memory until then", peak, "MB", MOST_MEGABYTES)
        held, detail = 0, ""
        while ours < MOST_MS and len(parties) < 3 * EVENINGS:  # It takes 2,000 connections.
            held, detail = len(parties), f"{ours:.0f} ms"
            parties += [party(server) for _ in range(5)]
            ours = p95(asyncio.run(crowd(server.port, parties)))
        detail += f"; {ours:.0f} ms with {len(parties) * len(NAMES)}"
        what = f"Phones that one process holds, all in play, with p95 under {MOST_MS} ms"
        yield Figure(what, held * len(NAMES), "phones", detail=detail)
    finally:
        server.kill()
