"""The tables. A change here needs a migration in `migrations/versions/`."""

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import ForeignKey
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Row(DeclarativeBase):
    pass


db = SQLAlchemy(model_class=Row)


class HostRow(Row):
    __tablename__ = "hosts"
    id: Mapped[str] = mapped_column(primary_key=True)
    salt: Mapped[str]  # From which their fresh slips are derived.
    recovery_hash: Mapped[str | None] = mapped_column(unique=True)
    recovery_kept: Mapped[bool] = mapped_column(default=False)  # As its host has said, or shown.
    used_at: Mapped[int]


class EveningRow(Row):
    """Holds no name, so that it can stay as the tombstone of a deleted evening.

    Its `id`, which entries and slips refer to, is the key that `keys.py` makes.
    """

    __tablename__ = "evenings"
    id: Mapped[str] = mapped_column(primary_key=True)
    length: Mapped[int]
    digest: Mapped[str]
    deleted: Mapped[bool]
    revision: Mapped[int] = mapped_column(index=True)  # Rises with each change to any evening.
    host_id: Mapped[str] = mapped_column(index=True)
    size: Mapped[int]  # Of its entries, in bytes.
    used_at: Mapped[int]
    first_key: Mapped[str | None]  # If it has moved to another host.


class EntryRow(Row):
    __tablename__ = "entries"
    evening_id: Mapped[str] = mapped_column(ForeignKey("evenings.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)  # From 1, in order of arrival.
    digest: Mapped[str]  # Of the whole log up to here.
    body: Mapped[str]


class SlipRow(Row):
    """Finds the evening of a token. The log says whose it is, and whether it still works."""

    __tablename__ = "slips"
    token: Mapped[str] = mapped_column(primary_key=True)
    evening_id: Mapped[str] = mapped_column(ForeignKey("evenings.id"), index=True)


class DeviceRow(Row):
    __tablename__ = "devices"
    id: Mapped[str] = mapped_column(primary_key=True)
    secret_hash: Mapped[str] = mapped_column(unique=True)
    label: Mapped[str]
    paired_at: Mapped[int]
    host_id: Mapped[str | None] = mapped_column(index=True)  # With none, it only borrows.


class LoanRow(Row):
    """A table or an evening, opened to a device that is not its host's.

    A loan of all a host's evenings is no longer made. A device that has one is split between two
    hosts, until it joins the lender.
    """

    __tablename__ = "loans"
    device_id: Mapped[str] = mapped_column(ForeignKey("devices.id"), primary_key=True)
    host_id: Mapped[str] = mapped_column(primary_key=True, index=True)
    evening_id: Mapped[str] = mapped_column(primary_key=True)  # Empty for all.
    game_id: Mapped[str] = mapped_column(primary_key=True)  # Empty for all.
    label: Mapped[str]  # That host's name for the device.
    since: Mapped[int]
    ended: Mapped[bool]


class SettingRow(Row):
    __tablename__ = "settings"
    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]
