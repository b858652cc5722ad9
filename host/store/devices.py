"""The organisers' paired devices. Only a hash of each one's secret is kept."""

import hashlib
import time
from collections.abc import Sequence

from sqlalchemy import delete, select

from host.chance import new_id, new_token
from host.store.models import DeviceRow, db


def pair(label: str) -> str:
    """Returns the new device's secret."""
    secret = new_token()
    now = int(time.time() * 1000)
    db.session.add(DeviceRow(id=new_id(), secret_hash=hashed(secret), label=label, paired_at=now))
    db.session.commit()
    return secret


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
