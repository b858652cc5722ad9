"""Reading a guest list takes a time in proportion to its length."""

import io
import os
import statistics
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import openpyxl

from benchmarks.speed.figures import Figure, ratio
from host.cli.demo import NAMES
from host.guestlist import read_guests

REPLIES = ("Yes", "Regretfully declines", "Non reçu")
SYLLABLES = ("va", "sel", "gal", "lio", "fer", "ran", "bri", "sac")
HEADINGS = ["First name", "Last name", "Partner", "Email", "RSVP"]


def rows(count: int) -> list[list[str]]:
    """Nobody is there twice, so that nothing is gained by remembering."""
    people = product(product(SYLLABLES, repeat=3), NAMES)
    return [
        [first, "".join(last).title(), "" if n % 4 else "Lou", f"g{n}@example.org", REPLIES[n % 3]]
        for n, (last, first) in zip(range(count), people, strict=False)
    ]


def sheet(count: int) -> bytes:
    return "\n".join(map(",".join, [HEADINGS, *rows(count)])).encode()


def workbook(count: int) -> bytes:
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [HEADINGS, *rows(count)]:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def message(count: int) -> bytes:
    return "\n".join(f"- {row[0]} {row[1]} ({row[4]})" for row in rows(count)).encode()


def recipients(count: int) -> bytes:
    return "; ".join(f"{row[1]}, {row[0]} <{row[3]}>" for row in rows(count)).encode()


def contacts(count: int) -> bytes:
    card = "BEGIN:VCARD\nVERSION:3.0\nN:{1};{0};;;\nFN:{0} {1}\nEMAIL:{3}\nEND:VCARD\n"
    return "".join(card.format(*row) for row in rows(count)).encode()


def worked() -> float:
    """Seconds of processor time, with those of the process that unpacks a workbook."""
    return time.process_time() + sum(os.times()[2:4])


def mean_ms(data: bytes, count: int) -> float:
    """Over 5,000 rows in all, so that a short list meets as much of the machine's noise."""
    start, times = worked(), 5000 // count
    for _ in range(times):
        reading = read_guests(data)
        assert sum(line.is_guest for line in reading.lines) >= count and not reading.doubts
    return 1000 * (worked() - start) / times


def measure(_folder: Path) -> Iterator[Figure]:
    kinds = {
        "a CSV file": sheet,
        "a workbook": workbook,
        "a typed list": message,
        "a line of recipients": recipients,
        "an address book": contacts,
    }
    for what, make in kinds.items():
        lists = {count: make(count) for count in (5000, 500)}
        rounds = [[mean_ms(data, count) for count, data in lists.items()] for _ in range(3)]
        large, small = map(statistics.median, zip(*rounds, strict=True))
        yield ratio(f"Reading {what}: 5,000 rows against 500", large, small, 12)
