"""The organisers' paired devices. Only a hash of each one's secret is kept."""

import hashlib
import time
from collections.abc import Sequence
from itertools import chain, count

from sqlalchemy import delete, select

from host.chance import new_id, new_token
from host.store.models import DeviceRow, db


def pair(label: str) -> str:
    """Returns the new device's secret."""
    secret = new_token()
    now = int(time.time() * 1000)
    label = unlike_others(label)
    db.session.add(DeviceRow(id=new_id(), secret_hash=hashed(secret), label=label, paired_at=now))
    db.session.commit()
    return secret


def rename(device_id: str, label: str) -> bool:
    if device := db.session.get(DeviceRow, device_id):
        device.label = unlike_others(label, device_id)
        db.session.commit()
    return device is not None


def unlike_others(label: str, device_id: str = "") -> str:
    """The second "iPhone · Safari" is "iPhone · Safari (2)"."""
    taken = {device.label for device in paired() if device.id != device_id}
    numbered = (f"{label} ({number})" for number in count(2))
    return next(each for each in chain([label], numbered) if each not in taken)


def recognise(secret: str) -> str | None:
    """The id of the device that has this secret."""
    return db.session.scalar(select(DeviceRow.id).where(DeviceRow.secret_hash == hashed(secret)))


def paired() -> Sequence[DeviceRow]:
    return db.session.scalars(select(DeviceRow).order_by(DeviceRow.paired_at)).all()


def unpair(device_id: str) -> bool:
    if device := db.session.get(DeviceRow, device_id):
        db.session.delete(device)
        db.session.commit()
    return device is not None


def unpair_all() -> None:
    db.session.execute(delete(DeviceRow))
    db.session.commit()


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
