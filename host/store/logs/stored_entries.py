"""A log's entries as they lie in the database, where one may have been damaged."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec
from sqlalchemy import LargeBinary, cast, select

from host.common.json_input import deeper_than
from host.common.refusal import Malformed, Refusal
from host.evening.entry import Entry
from host.games.fields import Fields
from host.store.models import EntryRow, db

MAX_ENTRY_BYTES = 16 * 1024
MAX_ENTRY_DEPTH = 8


@dataclass(frozen=True, slots=True)
class LogRow:
    """It keeps only the text, since decoded JSON can take thirty times the memory."""

    position: int
    body: bytes
    kind: str | None  # None if the row is missing, or is no longer an entry.

    @property
    def entry(self) -> dict[str, Any] | None:
        return None if self.kind is None else dict(msgspec.json.decode(self.body))


class StoredEntry(Entry):
    """A fold keeps its steps and notes. Once packed, they are decoded only when they are read."""

    decoded: Mapping[str, object] | None

    def __init__(self, value: object, body: bytes) -> None:
        super().__init__(value)
        self.body = body

    @property
    def json(self) -> Mapping[str, object]:
        return self.decoded or msgspec.json.decode(self.body)

    @json.setter
    def json(self, value: Mapping[str, object]) -> None:
        self.decoded = value

    def pack(self) -> None:
        self.decoded = None


def read_rows(evening_id: str, since: int, length: int) -> list[LogRow]:
    if since >= length:
        return []
    # As bytes: damage need not be UTF-8.
    query = select(EntryRow.position, cast(EntryRow.body, LargeBinary)).where(
        EntryRow.evening_id == evening_id, EntryRow.position.between(since + 1, length)
    )
    bodies = dict(db.session.execute(query).all())
    return [log_row(at, bodies.get(at) or b"") for at in range(since + 1, length + 1)]


def log_row(position: int, body: bytes) -> LogRow:
    try:
        return LogRow(position, body, Entry(msgspec.json.decode(body)).kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError, Refusal):
        return LogRow(position, body, None)


def digest_at(evening_id: str, position: int) -> str:
    """Of the log up to there."""
    where = (EntryRow.evening_id == evening_id, EntryRow.position == position)
    return db.session.scalar(select(EntryRow.digest).where(*where)) or ""


def chained(digest: str, body: bytes) -> str:
    return hashlib.sha256(digest.encode() + body).hexdigest()[:20]


def encoded(entry: Fields) -> bytes:
    """Unknown fields are kept for later versions, so their size needs a bound."""
    if deeper_than(entry.json, MAX_ENTRY_DEPTH):
        raise Malformed("entry_too_large")
    body = msgspec.json.encode(entry.json)
    if len(body) > MAX_ENTRY_BYTES:
        raise Malformed("entry_too_large")
    return body
