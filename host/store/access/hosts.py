"""The hosts of a shared server: how they come, how much they may keep, and how they go."""

import secrets

from sqlalchemy import delete, func, select, text, update

from host.common.json_input import MEGABYTE
from host.common.randomness import new_token, now
from host.common.refusal import Illegal
from host.store.access import delegations, devices
from host.store.access.sharing import Sharing
from host.store.evening_rows import rows_of
from host.store.keys import HOME, host_of, id_of
from host.store.logs.erasing import erase_log, scrub
from host.store.logs.logbook import Logbook
from host.store.models import DeviceRow, EveningRow, HostRow, LoanRow, db

DAY = 86_400_000
COOKIE_DAYS = 400  # The longest that browsers allow.
MOST_DEVICES = 200
MARK = 8
ROW_BYTES = 200  # Counted for each evening, so that tombstones cannot pile up for nothing.


def create(device: DeviceRow, label: str) -> str:
    """Makes this device a new host's. Returns the key of their recovery link."""
    host = HostRow(id=new_token(), salt=secrets.token_hex(), used_at=now())
    db.session.add(host)
    devices.give_to(device, host.id, label)
    return renew_recovery(host.id)


def renew_recovery(host_id: str) -> str:
    key = new_token()
    set_recovery(host_id, devices.hashed(key))
    db.session.commit()
    return key


def set_recovery(host_id: str, key_hash: str | None) -> None:
    """The caller commits."""
    host = db.session.get_one(HostRow, host_id)
    host.recovery_hash, host.recovery_kept = key_hash, False


def mark_of(key: str) -> str:
    return devices.hashed(key)[:MARK]


def recovery_mark(host_id: str) -> str:
    """Tells a phone whether the link that it remembers still works."""
    return (db.session.get_one(HostRow, host_id).recovery_hash or "")[:MARK]


def is_recovery_kept(host_id: str) -> bool:
    return db.session.get_one(HostRow, host_id).recovery_kept


def keep_recovery(host_id: str, mark: str) -> bool:
    """False if that link has been replaced meanwhile."""
    if not mark or mark != recovery_mark(host_id):
        return False
    db.session.get_one(HostRow, host_id).recovery_kept = True
    db.session.commit()
    return True


def recovered_by(key: str) -> str | None:
    return db.session.scalar(select(HostRow.id).where(HostRow.recovery_hash == devices.hashed(key)))


def unpair(host_id: str, device_id: str) -> bool:
    """A phone that had every evening may hold the recovery link, if only in its messages."""
    known = next((each for each in devices.paired(host_id) if each.id == device_id), None)
    if known and (not known.loans or any(not loan.evening_id for loan in known.loans)):
        set_recovery(host_id, None)
    return devices.unpair(host_id, device_id)


def first_key(key: str) -> str:
    """What an evening was stored under before any move, for what was derived from that."""
    return db.session.scalar(select(EveningRow.first_key).where(EveningRow.id == key)) or key


def check_server(terms: Sharing, more: int = 0) -> None:
    pages = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, "
    used = db.session.scalar(text(pages + "pragma_freelist_count, pragma_page_size"))
    if used + more > terms.total_megabytes * MEGABYTE:
        raise Illegal("server_full", limit=terms.total_megabytes)


def check_evening(terms: Sharing, key: str, more: int) -> None:
    """Before `more` bytes are added to an evening."""
    check_server(terms, more)
    is_new = not db.session.scalar(select(EveningRow.id).where(EveningRow.id == key))
    check_host(terms, host_of(key), int(is_new), more)


def check_deletion(terms: Sharing, key: str) -> None:
    """An evening that the server lacks, having expired, leaves a tombstone too. It takes room."""
    if not db.session.get(EveningRow, key):
        check_server(terms, ROW_BYTES)
        check_host(terms, host_of(key), 0, ROW_BYTES)


def check_host(terms: Sharing, host_id: str, evenings: int, size: int) -> None:
    """Before a host gets so many more evenings, and bytes."""
    columns = select(EveningRow.deleted, EveningRow.size)
    rows = db.session.execute(columns.where(EveningRow.host_id == host_id)).all()
    if evenings and sum(not row.deleted for row in rows) + evenings > terms.host_evenings:
        raise Illegal("too_many_evenings", limit=terms.host_evenings)
    if sum(row.size + ROW_BYTES for row in rows) + size > terms.host_megabytes * MEGABYTE:
        raise Illegal("host_full", limit=terms.host_megabytes)


def check_holdings(terms: Sharing, host_id: str) -> None:
    """Once a host has been given another's, before that is committed."""
    if sum(not row.deleted for row in rows_of(host_id)) > terms.host_evenings:
        raise Illegal("too_many_evenings", limit=terms.host_evenings)
    check_host(terms, host_id, 0, 0)
    check_devices(host_id, more=0)


def check_devices(host_id: str, more: int = 1) -> None:
    if len(devices.paired(host_id)) + more > MOST_DEVICES:
        raise Illegal("too_many_devices", limit=MOST_DEVICES)


def touch(table: type[EveningRow | HostRow], key: str) -> None:
    db.session.execute(update(table).where(table.id == key).values(used_at=now()))
    db.session.commit()


def erase(logbook: Logbook, host_id: str) -> None:
    """Their devices first, so that none of them sends an evening back meanwhile."""
    for row in rows_of(host_id):
        delegations.end(row.id)
    for device in devices.paired(host_id):
        devices.unpair(host_id, device.id)
    for row in rows_of(host_id):
        erase_log(logbook, row.id, tombstone=True)  # Or restoring a snapshot would bring it back.
    db.session.execute(delete(HostRow).where(HostRow.id == host_id, HostRow.id != HOME))
    db.session.commit()
    scrub()


def sweep(logbook: Logbook, terms: Sharing) -> None:
    """Erases what has long been unused, if the operator has set a term.

    A laptop's own evenings were never promised an end. Tombstones stay, and so do their hosts:
    an old phone could bring a deleted evening back at any time.
    """
    if terms.keep_days is None:
        return
    limit = now() - terms.keep_days * DAY
    unused = select(EveningRow.id).where(EveningRow.used_at < limit, ~EveningRow.deleted)
    keys = db.session.scalars(unused.where(EveningRow.host_id != HOME)).all()
    for key in keys:
        erase_log(logbook, key)
        lent = (LoanRow.host_id == host_of(key), LoanRow.evening_id == id_of(key))
        db.session.execute(delete(LoanRow).where(*lent))
        db.session.commit()
    db.session.execute(delete(LoanRow).where(LoanRow.ended, LoanRow.since < limit))
    borrows = select(func.count()).where(LoanRow.device_id == DeviceRow.id).scalar_subquery()
    db.session.execute(delete(DeviceRow).where(DeviceRow.host_id.is_(None), borrows == 0))
    db.session.commit()
    # By then no cookie of theirs is left, and nothing for their recovery link to bring back.
    gone = HostRow.used_at < min(limit, now() - COOKIE_DAYS * DAY)
    idle = select(HostRow.id).where(gone, HostRow.id.not_in(select(EveningRow.host_id)))
    for host_id in db.session.scalars(idle.where(HostRow.id != HOME)).all():
        erase(logbook, host_id)
    if keys:
        scrub()
