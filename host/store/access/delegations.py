"""Lends a device a table or an evening, and takes it back."""

from dataclasses import dataclass

from sqlalchemy import update

from host.common.randomness import now
from host.common.refusal import Illegal
from host.store.access import devices
from host.store.access.permissions import Holder
from host.store.keys import HOME, host_of, id_of, key_of
from host.store.models import DeviceRow, LoanRow, db


@dataclass(frozen=True)
class Offer:
    """What an invitation opens."""

    host_id: str = HOME
    evening_id: str = ""  # Else every one.
    game_id: str = ""  # Else every table.

    def is_within(self, key: str, game_id: str | None = None) -> bool:
        return key_of(self.host_id, self.evening_id) == key and game_id in (None, self.game_id)


def accept(device: DeviceRow, offer: Offer, label: str) -> None:
    """Of one evening or table. It adds to what the device holds, and takes nothing from it."""
    if device.host_id != offer.host_id:
        lend(device, offer, label)
    db.session.commit()


def lend(device: DeviceRow, offer: Offer, label: str) -> None:
    held = Holder(device).holds.get(offer.evening_id)
    if held and held.is_open and held.key != key_of(offer.host_id, offer.evening_id):
        raise Illegal("evening_twice")  # The phone would mix two hosts' copies of one backup.
    known = next((each for each in devices.paired(offer.host_id) if each.id == device.id), None)
    label = known.label if known else devices.unlike_others(offer.host_id, label, device.id)
    db.session.merge(
        LoanRow(device_id=device.id, label=label, since=now(), ended=False, **vars(offer))
    )


def of_evening(key: str) -> list[LoanRow]:
    lent = (loan for device in devices.paired(host_of(key)) for loan in device.loans)
    return [loan for loan in lent if loan.evening_id == id_of(key)]


def end(key: str, device_id: str | None = None, game_id: str | None = None) -> None:
    """An ended loan stays, nameless, so that the phone hears of it and erases its copy."""
    loans = update(LoanRow).where(LoanRow.host_id == host_of(key), LoanRow.evening_id == id_of(key))
    if device_id is not None:
        loans = loans.where(LoanRow.device_id == device_id)
    if game_id is not None:
        loans = loans.where(LoanRow.game_id == game_id)
    db.session.execute(loans.values(ended=True, since=now(), label=""))
    db.session.commit()
