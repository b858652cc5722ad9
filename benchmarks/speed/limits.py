"""No host can exhaust a shared server: each costly input is sent to a new one."""

import json
import os
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import IncompleteRead
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.speed.figures import Figure, evening_of, ratio
from benchmarks.speed.server import MOST_MEGABYTES, peak_megabytes
from host.common.randomness import new_token
from tests.support import large_lists, long_logs
from tests.support.laptop import SharedServer
from tests.support.script import Script

BATCH_BYTES = 900_000

# How to make each log, and the largest count: near the limit on entries, or on a host's megabytes.
LOGS: dict[str, tuple[Callable[[int], Script], int]] = {
    "rounds in one Assassin game": (long_logs.rounds, 19_000),
    "swaps in one Contrats game": (long_logs.swaps, 19_000),
    "guests added and removed": (long_logs.removed_guests, 9_500),
    "running games, then as many `host` entries": (long_logs.running_games_and_hosts, 1_000),
    "ended games, then as many `host` entries": (long_logs.ended_games_and_hosts, 2_500),
    "arrivals and departures at a table of 200 seats": (long_logs.comings_and_goings, 19_000),
    "events, then as many corrections of the first": (long_logs.corrections, 9_500),
    "notes with 15 KB of unknown fields": (long_logs.unknown_fields, 1_200),
    "events with 15 KB of unknown fields": (lambda n: long_logs.unknown_fields(n, True), 1_200),
}
LISTS: dict[str, Callable[[], bytes]] = {
    "An 18.7 MB vCard of very short lines": lambda: large_lists.vcard("X:a\n", 4_900_000),
    "A 19 MB vCard of 490,000 lines": lambda: large_lists.vcard(f"X:{'a' * 38}\n", 490_000),
    "5,000 contacts of 90 fields": lambda: large_lists.vcard("TEL:06399\n", 90, 5000),
    "An .xlsx file with one far cell": lambda: large_lists.far_xlsx("IV65536"),
    "An .ods file with one far cell": lambda: large_lists.far_ods(65_000, 250),
    "An .xls file with one far cell": lambda: large_lists.FAR_XLS[0],
}


@contextmanager
def new_server(folder: Path) -> Iterator[SharedServer]:
    server = SharedServer(Path(mkdtemp(dir=folder)) / "data").start()
    try:
        server.cookie = server.join()
        yield server
    finally:
        server.kill()


def worked_ms(server: SharedServer) -> float:
    """Processor time, which a busy machine hardly changes."""
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return 1000 * (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def post(server: SharedServer, path: str, data: bytes) -> dict[str, object]:
    url = f"http://127.0.0.1:{server.port}/api/{path}"
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        return json.load(opener.open(urllib.request.Request(url, data, {"Cookie": server.cookie})))
    except urllib.error.HTTPError as response:
        assert response.status < 500
        return json.load(response)


def send(server: SharedServer, script: Script) -> str:
    """Sends it all, whatever is refused. Says how many entries were, and why the first was."""
    bodies = [json.dumps(entry, separators=(",", ":")) for entry in script.entries]
    size, codes = BATCH_BYTES // max(map(len, bodies)), []
    for start in range(0, len(bodies), size):
        data = f'{{"entries":[{",".join(bodies[start : start + size])}]}}'.encode()
        answer = post(server, f"evenings/{script.id}/entries", data)
        codes += [each["code"] for each in answer["refused"]]
    return f"{len(codes):,} refused, from `{codes[0]}`" if codes else "all kept"


def use(server: SharedServer, script: Script) -> None:
    pages = f"/s/{script.token('Hugo')}", f"/b/{script.entries[1]['token']}"
    for path in ("/api/evenings", f"/api/evenings/{script.id}/entries", *pages):
        response = server.request(path, headers={"Cookie": server.cookie})
        assert response.status == 200 and response.read(), path


def with_board(script: Script) -> Script:
    script.entries.insert(1, script.draft("board", token=new_token()))
    return script


def cost(folder: Path, script: Script) -> tuple[float, float, str]:
    """Of storing it and showing it, then of showing it after a restart."""
    with new_server(folder) as server:
        worked, peak, outcome = 0.0, 0.0, ""
        for restarted in (False, True):
            if restarted:
                server.kill()
                server.start()
            start = worked_ms(server)
            outcome = outcome or send(server, script)
            use(server, script)
            worked += worked_ms(server) - start
            peak = max(peak, peak_megabytes(server))
        return worked, peak, outcome


def logs(folder: Path) -> Iterator[Figure]:
    for what, (make, count) in LOGS.items():
        half, _, _ = cost(folder, with_board(make(count // 2)))
        whole, peak, outcome = cost(folder, with_board(make(count)))
        yield Figure(f"{count:,} {what}: peak memory", peak, "MB", MOST_MEGABYTES, outcome)
        yield ratio("Processor time for that, against half as many", whole, half, 2.5)


def lists(folder: Path) -> Iterator[Figure]:
    for what, make in LISTS.items():
        with new_server(folder) as server:
            start, answer = worked_ms(server), post(server, "guest-lists", make())
            outcome = f"refused: `{answer['error']['code']}`" if "error" in answer else "read"
            detail = f"{outcome}, in {worked_ms(server) - start:.0f} ms"
            peak = peak_megabytes(server)
            yield Figure(f"{what}: peak memory", peak, "MB", MOST_MEGABYTES, detail)


def crowded(folder: Path) -> Iterator[Figure]:
    script = long_logs.unknown_fields(1_200)
    with new_server(folder) as server, ThreadPoolExecutor(10) as threads:

        def read(path: str) -> int:
            response = server.request(path, headers={"Cookie": server.cookie})
            with suppress(IncompleteRead):  # The server holds only so many unsent answers.
                response.read()
            return response.status

        send(server, script)
        paths = {"list": "/api/evenings", "whole log": f"/api/evenings/{script.id}/entries"}
        for name, path in paths.items():
            statuses = set(threads.map(read, [path] * 10))
            assert 200 in statuses and statuses <= {200, 503}
            what = f"18 MB of unknown fields, then ten reads at once of the {name}: peak memory"
            yield Figure(what, peak_megabytes(server), "MB", MOST_MEGABYTES)


def idle(folder: Path, what: str, scripts: list[Script]) -> Iterator[Figure]:
    """Five guests of each evening poll in turn, and so does its television."""
    with new_server(folder) as server:
        for script in scripts:
            send(server, with_board(script))
        pages = [[f"/b/{script.entries[1]['token']}" for script in scripts]]
        pages += [[f"/s/{each.evening.listed()[n].token}" for each in scripts] for n in range(5)]
        by_evening = (path for paths in zip(*pages, strict=True) for path in paths)
        held = {path: server.request(path).headers["ETag"] for path in by_evening}

        def poll() -> set[int]:
            asked = ((path, {"If-None-Match": held[path]}) for paths in pages for path in paths)
            return {server.request(path, headers=headers).status for path, headers in asked}

        assert poll() == {304}  # A slip's first poll notes it as opened, which takes the fold.
        start, began = worked_ms(server), time.monotonic()
        for _ in range(10):
            assert poll() == {304}
            time.sleep(1.5)
        share = (worked_ms(server) - start) / (time.monotonic() - began) / 10
        yield Figure(f"{what}, idle and polled; no error", share, "% of a core", 10)
        yield Figure("Peak memory for those", peak_megabytes(server), "MB", MOST_MEGABYTES)


def measure(folder: Path) -> Iterator[Figure]:
    yield from logs(folder)
    yield from crowded(folder)
    yield from lists(folder)
    yield from idle(
        folder, "Four evenings of 19,400 entries", [evening_of(19_400) for _ in range(4)]
    )
    heaviest = [long_logs.comings_and_goings(7_000) for _ in range(4)]
    yield from idle(folder, "Four evenings near the limit on memory", heaviest)
