"""A device belongs to one host. When it joins another, what its former host had comes along."""

from collections.abc import Iterable
from contextlib import ExitStack

from sqlalchemy import delete, insert, select, update

from host.common.refusal import Illegal, Refusal
from host.evening.backup import restored_id
from host.store.access import devices, hosts
from host.store.access.sharing import Sharing
from host.store.evening_rows import rows_of
from host.store.keys import HOME, id_of, key_of
from host.store.logs import drafts
from host.store.logs.drafts import Draft
from host.store.logs.folds import Fold
from host.store.logs.logbook import Logbook
from host.store.logs.stored_entries import read_rows
from host.store.models import DeviceRow, EntryRow, EveningRow, HostRow, LoanRow, SlipRow, db


class CopiesDiffer(Exception):
    """Both hosts have this evening, and making one of the two would lose a step or a slip."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name


def own_evenings(device: DeviceRow | None, host_id: str, on_phone: Iterable[str]) -> int:
    """How many real evenings this host would gain. The server may lack some of the phone's."""
    former = device and device.host_id
    if former == host_id:
        return 0
    rows = rows_of(former) if former else []
    stored = {id_of(row.id) for row in (*rows, *rows_of(host_id))}
    return sum(map(is_real, rows)) + len(set(on_phone) - stored)


def is_real(row: EveningRow) -> bool:
    if row.deleted:
        return False
    [first] = read_rows(row.id, 0, 1)
    return not first.entry or first.entry.get("rehearsal") is not True


def join(
    logbook: Logbook, terms: Sharing, device: DeviceRow, host_id: str, label: str, agreed: bool
) -> None:
    """Unless the host `agreed`, the device has no real evening, and no other device follows it."""
    former = device.host_id
    if former == host_id:
        return
    if former and agreed:
        merge(logbook, terms, former, host_id)
    elif former and len(devices.owned_by(former)) == 1:
        try:
            merge(logbook, terms, former, host_id)
        except (Illegal, CopiesDiffer):  # A rehearsal must not stand between a host and their link.
            change_host(device, host_id, label)
            hosts.erase(logbook, former)
    else:
        change_host(device, host_id, label)


def change_host(device: DeviceRow, host_id: str, label: str) -> None:
    devices.give_to(device, host_id, label)
    db.session.commit()


def merge(logbook: Logbook, terms: Sharing, source: str, target: str) -> None:
    """All that one host has becomes the other's, or nothing does. The first is then no more."""
    keys = sorted(row.id for host_id in (source, target) for row in rows_of(host_id))
    with ExitStack() as stack:
        for key in keys:
            stack.enter_context(logbook.locks.of(key))
        with drafts.transaction():
            db.session.expire_all()
            moved = {id_of(row.id): move_evening(row, target) for row in rows_of(source)}
            for device in devices.owned_by(source):
                devices.give_to(device, target, device.label)
            move_loans(source, target, moved)
            db.session.execute(delete(HostRow).where(HostRow.id == source, HostRow.id != HOME))
            hosts.check_holdings(terms, target)
        for key in {*keys, *(key_of(source, name) for name in moved)}:
            logbook.folds.forget(key)


def move_evening(row: EveningRow, target: str) -> str:
    """Returns its id there, which is another if that host had deleted a copy of it."""
    key = key_of(target, id_of(row.id))
    while (there := db.session.get(EveningRow, key)) and there.deleted and not row.deleted:
        key = key_of(target, restored_id(id_of(key)))
    if not there:
        columns = {column.name: getattr(row, column.name) for column in EveningRow.__table__.c}
        changes = {"id": key, "host_id": target, "first_key": row.first_key or row.id}
        db.session.execute(insert(EveningRow).values(columns | changes))
    db.session.execute(update(SlipRow).where(SlipRow.evening_id == row.id).values(evening_id=key))
    entries = EntryRow.evening_id == row.id
    if not there:
        db.session.execute(update(EntryRow).where(entries).values(evening_id=key))
    elif not row.deleted:
        add_missing_entries(row, there)
        db.session.execute(delete(EntryRow).where(entries))
    db.session.execute(delete(EveningRow).where(EveningRow.id == row.id))
    return id_of(key)


def add_missing_entries(copy: EveningRow, row: EveningRow) -> None:
    """Where the copies gave a guest different slips, those of `row` stand."""
    lines = read_rows(copy.id, 0, copy.length)
    former = Fold(lines).evening
    draft = Draft(row, Fold(read_rows(row.id, 0, row.length)), {})
    missing = former.ids - draft.fold.evening.ids
    try:
        for line in lines:
            if line.entry and line.entry["id"] in missing:
                draft.add(line.entry)
    except Refusal:
        raise CopiesDiffer(former.name) from None
    merged = draft.fold.evening
    for guest in former.guests.values():
        is_out = guest.id in former.guests.printed or guest.token in former.door.scanned
        if is_out and guest.token != merged.guests[guest.id].token:
            raise CopiesDiffer(former.name)
    draft.write()


def move_loans(source: str, target: str, moved: dict[str, str]) -> None:
    """Each borrower keeps what they had, and gains none of the other host's evenings."""
    own = {device.id for device in devices.owned_by(target)}
    labels = {device.id: device.label for device in devices.paired(target)}
    living = [name for name in moved if is_living(key_of(target, moved[name]))]
    for loan in db.session.scalars(select(LoanRow).where(LoanRow.host_id == source)).all():
        db.session.delete(loan)
        if loan.device_id in own:
            continue
        if not loan.ended and loan.device_id not in labels:
            labels[loan.device_id] = devices.unlike_others(target, loan.label, loan.device_id)
        for name in [loan.evening_id] if loan.evening_id else [] if loan.ended else living:
            if not loan.ended:
                add_loan(loan, target, moved.get(name, name), labels[loan.device_id])
            if loan.ended or moved.get(name, name) != name:
                add_loan(loan, target, name, "")


def is_living(key: str) -> bool:
    return not db.session.get_one(EveningRow, key).deleted


def add_loan(like: LoanRow, host_id: str, evening_id: str, label: str) -> None:
    """With no label, an ended one, which never replaces a loan that is there."""
    key = {"device_id": like.device_id, "game_id": like.game_id}
    key |= {"host_id": host_id, "evening_id": evening_id}
    if label or not db.session.get(LoanRow, key):
        db.session.merge(LoanRow(**key, label=label, since=like.since, ended=not label))
