import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext

import pytest

from host.common.randomness import new_token
from host.store import database
from host.web import create_app
from tests.support.commands import assert_plain, serve
from tests.support.kills import survive_kills
from tests.support.script import amours


def test_every_acknowledged_entry_survives_sigkill_exactly_once(tmp_path):
    acknowledged, faults = survive_kills(tmp_path / "data", kills=4)
    assert acknowledged > 0 and faults == 0


def test_a_locked_database_gets_a_sentence_and_the_entry_can_be_sent_again(laptop):
    script = laptop.send(amours())
    script.play("stop")
    with closing(sqlite3.connect(laptop.data / "temoin.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        answer = laptop.api(f"evenings/{script.id}/entries", {"entries": script.entries})
    assert "database is locked" in answer["error"]["message"]
    assert laptop.entries(laptop.send(script).id) == script.entries


def test_a_database_damaged_in_the_middle_is_left_alone(laptop):
    laptop.send(amours())
    laptop.kill()
    file = laptop.data / "temoin.sqlite3"
    with closing(sqlite3.connect(file)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'entries'")
    data = bytearray(file.read_bytes())
    data[4096 * (page - 1) : 4096 * page] = b"\x07" * 4096
    file.write_bytes(data)
    assert_plain(serve(laptop.data, "--port", "0"), "cannot be used")
    assert file.read_bytes() == data


@pytest.mark.parametrize("fails", [False, True])
def test_the_database_is_copied_before_a_migration_which_is_all_or_nothing(
    fails, tmp_path, monkeypatch
):
    create_app(tmp_path / "data")
    last = database.revisions()[-1]
    later = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
    (later / "versions" / "9000_later.py").write_text(
        f"from alembic import op\nrevision, down_revision = '9000', '{last}'\n"
        f"def upgrade():\n    op.execute('CREATE TABLE later (id)')\n    assert not {fails}\n"
    )
    monkeypatch.setattr(database, "MIGRATIONS", later)
    with pytest.raises(AssertionError) if fails else nullcontext():
        create_app(tmp_path / "data")
    file = tmp_path / "data" / "temoin.sqlite3"
    assert database.stored_revision(file.with_name(f"{file.name}.before-{last}")) == last
    with closing(sqlite3.connect(file)) as connection:
        made = connection.execute(
            "SELECT count(*) FROM sqlite_master WHERE name = 'later'"
        ).fetchone()
    assert (database.stored_revision(file), made) == ((last, (0,)) if fails else ("9000", (1,)))


def test_many_phones_writing_at_once_lose_nothing_and_one_wins_each_race(laptop):
    script = laptop.send(amours())
    guests = [script.draft("guest", name=f"Guest {n}", token=new_token()) for n in range(40)]
    stops = [
        script.draft("event", game=script.game.id, after=script.game.head, event={"type": "stop"})
        for _ in guests
    ]
    bodies = [{"entries": list(pair)} for pair in zip(guests, stops, strict=True)] * 2
    with ThreadPoolExecutor(20) as phones:
        answers = list(
            phones.map(lambda body: laptop.api(f"evenings/{script.id}/entries", body), bodies)
        )
    added = laptop.entries(script.id)[len(script.entries) :]
    assert sorted(e["id"] for e in added if e["kind"] == "guest") == sorted(g["id"] for g in guests)
    assert len(added) == 41
    assert sum(answer == {"refused": []} for answer in answers) == 2  # The winner, and its resend.


def test_an_entry_from_another_version_is_kept_and_stops_nothing(laptop):
    script = amours()
    script.write("evening", name="Later")
    laptop.send(script).play("stop")
    laptop.kill()
    with closing(sqlite3.connect(laptop.data / "temoin.sqlite3")) as connection, connection:
        connection.execute("UPDATE entries SET body = replace(body, 'Later', '')")
    assert laptop.start().api(
        f"evenings/{script.id}/entries", {"entries": script.entries[-1:]}
    ) == {"refused": []}
    assert len(laptop.entries(script.id)) == len(script.entries)
    assert "The game is over" in laptop.request(f"/s/{script.token('Hugo')}").read().decode()
