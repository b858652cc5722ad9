"""The organisers' paired devices. Only a hash of each one's secret is kept."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, count

from sqlalchemy import bindparam, delete, select, update

from host.common.randomness import new_id, new_token, now
from host.store.keys import HOME
from host.store.models import DeviceRow, LoanRow, db

# Built once: at every poll, building a query would take as long as running it.
BY_SECRET = select(DeviceRow).where(DeviceRow.secret_hash == bindparam("hash"))


@dataclass
class Paired:
    """A device as one host knows it: one of their own, or one that they have lent to."""

    id: str
    label: str
    paired_at: int
    loans: list[LoanRow] = field(default_factory=list)


def add(label: str) -> tuple[DeviceRow, str]:
    """A device that holds nothing yet, and its secret. The caller commits."""
    secret = new_token()
    device = DeviceRow(id=new_id(), secret_hash=hashed(secret), label=label, paired_at=now())
    db.session.add(device)
    db.session.flush()
    return device, secret


def give_to(device: DeviceRow, host_id: str, label: str) -> None:
    """Makes it one of this host's own. The caller commits."""
    db.session.execute(
        delete(LoanRow).where(LoanRow.device_id == device.id, LoanRow.host_id == host_id)
    )
    device.label = unlike_others(host_id, label, device.id)
    device.host_id, device.paired_at = host_id, now()


def recognise(secret: str) -> DeviceRow | None:
    return db.session.scalar(BY_SECRET, {"hash": hashed(secret)})


def owned_by(host_id: str) -> Sequence[DeviceRow]:
    return db.session.scalars(select(DeviceRow).where(DeviceRow.host_id == host_id)).all()


def second_host(device_id: str) -> LoanRow | None:
    """The latest loan of all another host's evenings, if the device is split between hosts."""
    whole = select(LoanRow).where(LoanRow.device_id == device_id, LoanRow.evening_id == "")
    return db.session.scalar(whole.where(~LoanRow.ended).order_by(LoanRow.since.desc()))


def paired(host_id: str = HOME) -> Sequence[Paired]:
    found = {row.id: Paired(row.id, row.label, row.paired_at) for row in owned_by(host_id)}
    lent = select(LoanRow).where(LoanRow.host_id == host_id, ~LoanRow.ended).order_by(LoanRow.since)
    for loan in db.session.scalars(lent):
        device = Paired(loan.device_id, loan.label, loan.since)
        found.setdefault(device.id, device).loans.append(loan)
    return sorted(found.values(), key=lambda device: device.paired_at)


def rename(host_id: str, device_id: str, label: str) -> bool:
    """Each host has their own name for a device."""
    if device_id not in (device.id for device in paired(host_id)):
        return False
    label = unlike_others(host_id, label, device_id)
    own = update(DeviceRow).where(DeviceRow.id == device_id, DeviceRow.host_id == host_id)
    lent = update(LoanRow).where(LoanRow.device_id == device_id, LoanRow.host_id == host_id)
    for statement in (own, lent.where(~LoanRow.ended)):
        db.session.execute(statement.values(label=label))
    db.session.commit()
    return True


def unlike_others(host_id: str, label: str, device_id: str) -> str:
    """The second "iPhone · Safari" is "iPhone · Safari (2)"."""
    taken = {device.label for device in paired(host_id) if device.id != device_id}
    numbered = (f"{label} ({number})" for number in count(2))
    return next(each for each in chain([label], numbered) if each not in taken)


def unpair(host_id: str, device_id: str) -> bool:
    """It loses all that this host gave it, and nothing else."""
    device = db.session.get(DeviceRow, device_id)
    if not device or device_id not in (each.id for each in paired(host_id)):
        return False
    loans = db.session.scalars(select(LoanRow).where(LoanRow.device_id == device_id)).all()
    if device.host_id == host_id:
        device.host_id = None
    for loan in loans:
        if loan.host_id == host_id:
            loan.ended, loan.label = True, ""
    if not device.host_id and all(loan.ended for loan in loans):
        db.session.execute(delete(LoanRow).where(LoanRow.device_id == device_id))
        db.session.delete(device)
    db.session.commit()
    return True


def unpair_all(host_id: str = HOME) -> None:
    for device in paired(host_id):
        unpair(host_id, device.id)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
