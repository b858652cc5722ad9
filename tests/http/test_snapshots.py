"""`temoin snapshot` and `temoin restore` lose nothing, whatever they are given."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from host.cli import main
from host.store.database import FILE_NAME
from host.store.deletion import delete_evening
from host.store.models import db
from host.web import create_app
from host.web.common.site import site
from tests.support.data import DATA
from tests.support.holders import evenings_of, invited, new_host, send
from tests.support.laptop import Laptop
from tests.support.script import Script, amours


def run(command, file, data, given=None):
    env = {"TEMOIN_DATA": str(data), "LANGUAGE": "en"}
    return CliRunner().invoke(main, [command, str(file)], given, env, catch_exceptions=False)


def contents(folder):
    files = (file for file in folder.rglob("*") if file.name != "temoin.lock")
    return {file: file.is_file() and file.read_bytes() for file in files}


@pytest.fixture
def data(tmp_path):
    with create_app(tmp_path / "data").app_context():
        db.engine.dispose()
    return tmp_path / "data"


@pytest.fixture
def snapshot(data, tmp_path):
    assert run("snapshot", tmp_path / "copy", data).exit_code == 0
    return tmp_path / "copy"


def test_a_live_database_is_copied_and_put_back_and_so_is_the_one_it_replaced(tmp_path):
    laptop, file = Laptop(tmp_path / "data").start(), tmp_path / "copy #1?.sqlite3"
    try:
        before = laptop.send(amours())
        assert run("snapshot", file, laptop.data).exit_code == 0
        assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0
        after = laptop.send(Script(title="Lendemain"))
        refused = run("restore", file, laptop.data)
        assert refused.exit_code == 1 and "Stop it first" in refused.stderr

        laptop.kill()  # The second evening is still in the write-ahead log alone.
        restored = run("restore", file, laptop.data)
        [former] = laptop.data.glob(f"replaced-*/{FILE_NAME}")
        assert str(former) in restored.stdout
        assert [each["id"] for each in laptop.start().api("evenings")] == [before.id]
        assert laptop.entries(before.id) == before.entries

        laptop.kill()
        assert run("restore", former, laptop.data).exit_code == 0
        assert laptop.start().entries(after.id) == after.entries
    finally:
        laptop.kill()


def test_what_was_deleted_since_stays_deleted(shared, tmp_path):
    host, data, file = new_host(shared), tmp_path / "data", tmp_path / "copy"
    kept, old, recent = Script(), Script(["Perpetue"]), Script()
    for script in (kept, old):
        send(host, script)
    cohost = invited(host, evening=old.id)
    run("snapshot", file, data)
    send(host, recent)
    for script in (old, recent):
        host.delete(f"/api/evenings/{script.id}")
    with shared.app_context():
        db.engine.dispose()

    assert "1 evening was deleted since the snapshot" in run("restore", file, data).stdout
    assert b"Perpetue" not in (data / FILE_NAME).read_bytes()
    assert evenings_of(host) == [kept.id]
    ours, theirs = (each.get("/api/sync").json for each in (host, cohost))
    assert (set(ours["deleted"]), ours["ended"]) == ({old.id, recent.id}, [])
    assert (theirs["deleted"], theirs["ended"]) == ([old.id], [old.id])
    assert ours["account"] != theirs["account"]


@pytest.mark.parametrize("release", ["1", "2"])
def test_a_deletion_is_carried_into_an_older_versions_snapshot(release, tmp_path):
    data, file = tmp_path / "data", tmp_path / "copy"
    shutil.copy(DATA / "stored" / release / FILE_NAME, file)
    assert "evenings deleted since the snapshot are back" in run("restore", file, data).stdout
    with create_app(data).app_context():
        [summary] = site().logbook.summaries()
        delete_evening(site().logbook, summary.id)
        db.session.remove()
        db.engine.dispose()
    assert "stays deleted" in run("restore", file, data).stdout
    with create_app(data).app_context():
        assert site().logbook.summaries() == []


def test_a_snapshot_goes_to_a_windows_share_and_back(data, tmp_path, monkeypatch):
    """There a path's URI has the server's name for its authority, which SQLite refuses."""
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file://nas{path.as_posix()}")
    for command in ("snapshot", "restore"):
        assert run(command, tmp_path / "copy", data).exit_code == 0


def test_a_pipe_carries_it_to_a_new_folder(data, snapshot, tmp_path):
    piped = run("snapshot", "-", data).stdout_bytes
    assert piped == snapshot.read_bytes()
    assert run("restore", "-", tmp_path / "new", piped).exit_code == 0
    assert create_app(tmp_path / "new").test_client().get("/health").status_code == 200


def test_a_damaged_database_is_kept_as_it_is_and_never_replaces_a_good_snapshot(data, snapshot):
    good = snapshot.read_bytes()
    (data / FILE_NAME).write_bytes(damaged := good[:-4096] + b"\xff" * 4096)
    assert "No snapshot" in run("snapshot", snapshot, data).stderr
    assert snapshot.read_bytes() == good
    assert run("restore", snapshot, data).exit_code == 0
    assert next(data.glob(f"replaced-*/{FILE_NAME}")).read_bytes() == damaged


def altered(statement):
    def alter(file):
        with closing(sqlite3.connect(file)) as connection, connection:
            connection.execute(statement)

    return alter


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file.unlink(), "cannot be restored"),
        (lambda file: file.write_bytes(b""), "cannot be restored"),
        (lambda file: file.write_text('{"evenings": []}'), "cannot be restored"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096]), "cannot be restored"),
        (altered("DROP TABLE evenings"), "cannot be restored"),
        (altered("UPDATE alembic_version SET version_num = '9999'"), "A newer Témoin"),
    ],
    ids=["missing", "empty", "json", "cut short", "another program's", "newer"],
)
def test_a_bad_snapshot_changes_nothing(data, snapshot, spoil, words):
    spoil(snapshot)
    before = contents(data)
    result = run("restore", snapshot, data)
    assert result.exit_code == 1 and words in result.stderr
    assert contents(data) == before


def test_with_no_room_for_the_former_database_nothing_changes(data, snapshot, monkeypatch):
    def full(*files):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(shutil, "copyfileobj", full)
    before = contents(data)
    assert "No space left" in run("restore", snapshot, data).stderr
    assert contents(data) == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX users")
def test_only_the_folders_owner_restores(data, snapshot, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: data.stat().st_uid + 1)
    assert "the user who owns" in run("restore", snapshot, data).stderr


@pytest.mark.parametrize("name", [FILE_NAME, f"{FILE_NAME}-wal", ".", "absent/copy"])
def test_a_snapshot_is_never_written_over_the_database(data, name):
    before = contents(data)
    assert run("snapshot", data / name, data).exit_code == 1
    assert contents(data) == before
