"""Lists a host's evenings, without reading their logs."""

from sqlalchemy import bindparam, select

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
