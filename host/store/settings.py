"""The few things that one run leaves for the next."""

from host.store.models import SettingRow, db


def recall(name: str) -> str | None:
    row = db.session.get(SettingRow, name)
    return row.value if row else None


def remember(name: str, value: str) -> None:
    db.session.merge(SettingRow(name=name, value=value))
    db.session.commit()
