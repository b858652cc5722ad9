"""Finds evenings' rows, without reading their logs."""

from sqlalchemy import bindparam, select

from host.common.refusal import Illegal
from host.store.models import EveningRow, db

# Built once, since every poll runs it.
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


def row_or_blank(key: str) -> EveningRow:
    row = db.session.get(EveningRow, key, populate_existing=True)
    if row and row.deleted:
        raise Illegal("evening_deleted")
    return row or EveningRow(id=key, length=0, digest="", deleted=False, revision=0)
