"""Finds the evening of a slip's, a board's or a door's token, without reading its log."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from host.store.database import first_row
from host.store.models import EveningRow, SlipRow, db


class LogVersion(NamedTuple):
    """Equal for as long as nothing is added to an evening's log, or repaired in it."""

    evening_id: str
    revision: int
    digest: str
    used_at: int


# Built once, since every poll runs it.
VERSION = (
    select(EveningRow.id, EveningRow.revision, EveningRow.digest, EveningRow.used_at)
    .join(SlipRow)
    .where(SlipRow.token == bindparam("token"))
)


def log_version(token: str) -> LogVersion | None:
    row = first_row(VERSION, token=token)
    return LogVersion._make(row) if row else None


def evening_of(token: str) -> str | None:
    """Unlike `log_version`, it sees what this session has yet to commit."""
    return db.session.scalar(select(SlipRow.evening_id).where(SlipRow.token == token))


def token_starting(code: str) -> str | None:
    query = select(SlipRow.token).where(SlipRow.token.between(code, code + "~"))
    found = db.session.scalars(query.limit(2)).all()
    return found[0] if len(found) == 1 else None
