"""A damaged entry harms its own evening alone, and a backup is whole or is not written."""

import json
import resource
import sqlite3
import subprocess
from contextlib import closing

import pytest

from host.evening.backup import read_backup
from host.evening.evening import Evening
from host.web import create_app
from tests.server.test_commands import assert_plain, serve
from tests.server.test_entries import read, send
from tests.support.laptop import ROOT, TEMOIN, environment, temoin, until
from tests.support.script import Script, amours, whole_evening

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


@pytest.fixture
def data(app, tmp_path):
    return tmp_path / "data"


@pytest.mark.parametrize("how", DAMAGE)
def test_the_other_evenings_work_and_the_damaged_one_is_named(how, organiser, data):
    sound, hurt = Script(title="Autre"), whole_evening()
    send(organiser, sound), send(organiser, hurt)
    damage(data, hurt, 18, how)
    listed = {each["name"]: each["damaged"] for each in organiser.get("/api/evenings").json}
    assert listed == {"Autre": [], "Noces de coton": [18]}
    assert organiser.get("/api/sync").json["damaged"] == [hurt.id]
    assert read(organiser, hurt)["entries"] == hurt.entries[:17] + hurt.entries[18:]
    assert organiser.get(f"/s/{hurt.token('Hugo')}").status_code == 200
    hurt.write("evening", name="Encore")
    assert send(organiser, hurt, hurt.entries[-1:]).status_code == 200


def test_whichever_entry_is_damaged_the_rest_is_saved_and_comes_back(app, organiser, data):
    for position in range(1, len(whole_evening().entries) + 1):
        script = whole_evening()
        send(organiser, script)
        damage(data, script, position)
        with app.app_context():
            saved = app.extensions["temoin"].logbook.saved(script.id)
        sound = script.entries[: position - 1] + script.entries[position:]
        assert all(entry in [*saved.entries, *saved.aside] for entry in sound)
        assert len(Evening(saved.entries).guests) >= 12
        assert organiser.get(f"/s/{script.token('Hugo')}").status_code in (200, 404)


def test_export_saves_what_is_sound_and_an_older_backup_mends_the_rest(organiser, data, tmp_path):
    sound, hurt, file = Script(title="Autre"), whole_evening(), tmp_path / "all.json"
    send(organiser, sound), send(organiser, hurt)
    temoin("export", file, "--data", data)
    damage(data, hurt, 18)
    other = temoin("export", "--evening", "Autre", "--data", data)
    assert json.loads(other.stdout) == backup((sound.id, sound.entries))
    assert "damaged" not in other.stderr

    result = temoin("export", file, "--data", data)
    assert result.returncode == 0
    assert f"“Noces de coton” ({hurt.id}) is damaged: entry 18" in result.stderr
    assert temoin("import", file, "--data", tmp_path / "new").returncode == 0
    saved = {each.id: each for each in read_backup(json.loads(file.read_bytes()))}[hurt.id]
    assert (len(saved.entries), saved.held) == (len(hurt.entries) - 4, 3)

    assert organiser.get("/api/evenings").json[0]["damaged"] == [18]
    mended = temoin("import", tmp_path / "all.before-damage.json", "--data", data)
    assert "1 entry added" in mended.stdout
    assert read(organiser, hurt)["entries"] == hurt.entries
    assert organiser.get("/api/sync").json["damaged"] == []


def test_an_entry_is_not_put_back_under_steps_that_were_played_without_it(organiser, data):
    script = amours()
    head = script.game.head
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    send(organiser, script)
    damage(data, script, len(script.entries))
    organiser.get("/api/evenings")
    stop = script.draft("event", game=script.game.id, after=head, event={"type": "stop"})
    assert send(organiser, script, [stop]).status_code == 200
    assert [each["code"] for each in send(organiser, script).json["refused"]] == ["clash"]


def test_a_phone_is_told_of_damage_and_one_that_has_the_entry_mends_it(phone, new_phone, laptop):
    script = laptop.send(whole_evening())
    phone.open(f"/e/{script.id}").sees("Love and Betrayal").saved().page.goto("about:blank")
    laptop.kill()
    damage(laptop.data, script, 18)
    laptop.start()
    until(lambda: "“Noces de coton”" in laptop.terminal())
    other = new_phone().pair().open(f"/e/{script.id}")
    other.sees("Part of “Noces de coton” is damaged", "Under way")
    phone.open(f"/e/{script.id}")
    other.never_sees("is damaged").never_sees("Under way")
    assert laptop.entries(script.id) == script.entries


@pytest.mark.parametrize("exists", [False, True])
def test_export_from_a_mistyped_folder_touches_nothing(exists, tmp_path):
    good, typo = tmp_path / "good.json", tmp_path / "typo"
    good.write_text("good")
    if exists:
        typo.mkdir()
    before = sorted(tmp_path.rglob("*"))
    assert_plain(temoin("export", good, "--data", typo), "no Témoin data")
    assert (good.read_text(), sorted(tmp_path.rglob("*"))) == ("good", before)


def test_on_a_full_disk_the_former_backup_stays_whole(organiser, data, tmp_path):
    script, folder = Script(), tmp_path / "backups"
    for _ in range(40):
        script.write("evening", name="Noces", padding="x" * 10_000)
    send(organiser, script)
    folder.mkdir()
    (folder / "good.json").write_text("good")
    result = subprocess.run(
        [*TEMOIN, "export", folder / "good.json", "--data", data],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000,) * 2),
        cwd=ROOT,
        env=environment(),
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 1 and "good.json cannot be written" in result.stderr
    assert {file.name: file.read_text() for file in folder.iterdir()} == {"good.json": "good"}


def test_a_backup_too_large_to_import_is_refused_with_the_way_out(app, data, tmp_path):
    file = tmp_path / "all.json"
    for title in ("Un", "Deux"):
        script = Script(title=title)
        for _ in range(700):
            script.write("evening", name=title, padding="x" * 16_000)
        with app.app_context():
            app.extensions["temoin"].logbook.extend(script.id, script.entries)
    assert_plain(temoin("export", file, "--data", data), "one at a time, with --evening")
    assert not file.exists()
    assert temoin("export", file, "--evening", "Un", "--data", data).returncode == 0
    assert temoin("import", file, "--dry-run").stdout == "Un\n"


def test_a_refused_backup_names_the_evening_and_the_entry(tmp_path):
    script, file = amours(), tmp_path / "backup.json"
    script.entries[15]["event"]["type"] = "dance"
    file.write_text(json.dumps(backup((script.id, script.entries))))
    result = temoin("import", file, "--data", tmp_path / "data", LANGUAGE="fr")
    assert_plain(result, "Soirée «\xa0Noces de coton\xa0», saisie 16\xa0:")


def test_a_database_of_zero_bytes_is_reported_and_left_alone(tmp_path):
    (tmp_path / "temoin.sqlite3").touch()
    assert_plain(serve(tmp_path, "--port", "0"), "is empty (0 bytes)")
    assert_plain(temoin("export", "--data", tmp_path), "is empty (0 bytes)")
    assert (tmp_path / "temoin.sqlite3").read_bytes() == b""


@pytest.mark.parametrize("lives", [("", "r"), ("r", ""), ("r", "rrr")])
def test_a_restored_evening_is_the_same_evening_on_another_laptop(lives, tmp_path):
    script, app = amours(), create_app(tmp_path)
    earlier = script.entries[:]
    script.play("stop")
    logbook = app.extensions["temoin"].logbook
    with app.app_context():
        for life, entries in zip(lives, (earlier, script.entries), strict=True):
            added = logbook.restore(read_backup(backup((script.id + life, entries))))
        [cover] = logbook.covers()
        assert (added, cover.id) == (1, script.id + lives[0])
        stranger = Script(title="Autre")
        logbook.restore(read_backup(backup((script.id + "rr", stranger.entries))))
        assert len(logbook.covers()) == 2
