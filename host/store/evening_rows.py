"""Finds evenings' rows, without reading their logs."""

from sqlalchemy import bindparam, select

from host.common.refusal import Illegal
from host.store.database import first_row
from host.store.models import EveningRow, db

# Built once, since polls run them.
EVENING = select(EveningRow.__table__).where(EveningRow.id == bindparam("key"))
EVENINGS = (
    select(EveningRow)
    .where(EveningRow.host_id == bindparam("host"))
    .order_by(EveningRow.revision.desc())
)


def rows_of(host_id: str) -> list[EveningRow]:
    """Tombstones included, the last changed first."""
    return list(db.session.scalars(EVENINGS, {"host": host_id}))


def row_of(key: str) -> EveningRow:
    row = row_or_blank(key)
    if not row.length:
        raise Illegal("unknown_evening")
    return row


def size_of(key: str) -> int:
    """Of its log, in bytes. 0 if it is not stored."""
    return row.size if (row := first_row(EVENING, key=key)) else 0


def row_or_blank(key: str) -> EveningRow:
    """As it is committed now. It belongs to no session."""
    row = (found := first_row(EVENING, key=key)) and EveningRow(**found._mapping)
    if row and row.deleted:
        raise Illegal("evening_deleted")
    return row or EveningRow(id=key, length=0, digest="", deleted=False, revision=0)
