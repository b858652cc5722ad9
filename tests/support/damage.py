"""Ways to damage a stored entry, and a backup to mend it with."""

import sqlite3
from contextlib import closing

DAMAGE = {
    "cut short": "UPDATE entries SET body = substr(body, 1, 20)",
    "not UTF-8": "UPDATE entries SET body = CAST(x'7b22ff227d' AS TEXT)",
    "not an entry": "UPDATE entries SET body = 'null'",
    "missing": "DELETE FROM entries",
}


def damage(folder, script, position, how="cut short"):
    with closing(sqlite3.connect(folder / "temoin.sqlite3")) as connection, connection:
        where = " WHERE evening_id = ? AND position = ?"
        assert connection.execute(DAMAGE[how] + where, (script.id, position)).rowcount == 1


def backup(*evenings):
    saved = [{"id": name, "entries": entries} for name, entries in evenings]
    return {"format": "temoin-backup", "version": 1, "evenings": saved}
