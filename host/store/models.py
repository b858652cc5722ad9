"""The tables. A change here needs a migration in `migrations/versions/`."""

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import ForeignKey
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Row(DeclarativeBase):
    pass


db = SQLAlchemy(model_class=Row)


class EveningRow(Row):
    """Holds no name, so that it can stay as the tombstone of a deleted evening."""

    __tablename__ = "evenings"
    id: Mapped[str] = mapped_column(primary_key=True)
    length: Mapped[int]
    digest: Mapped[str]
    deleted: Mapped[bool]
    revision: Mapped[int] = mapped_column(index=True)  # Rises with each change to any evening.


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


class SettingRow(Row):
    __tablename__ = "settings"
    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]
