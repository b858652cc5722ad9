"""A damaged entry harms its own evening alone, and a backup is whole or is not written."""

import json
import resource
import subprocess

import pytest

from host.evening.backup import read_backup
from tests.support.commands import assert_plain, serve
from tests.support.damage import backup, damage
from tests.support.entries import read, send
from tests.support.laptop import ROOT, TEMOIN, environment, temoin
from tests.support.script import Script, amours, whole_evening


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
    assert f"“Noces de coton” ({hurt.id}) is damaged: change 18" in result.stderr
    assert temoin("import", file, "--data", tmp_path / "new").returncode == 0
    saved = {each.id: each for each in read_backup(json.loads(file.read_bytes()))}[hurt.id]
    assert (len(saved.entries), saved.held) == (len(hurt.entries) - 4, 3)

    assert organiser.get("/api/evenings").json[0]["damaged"] == [18]
    mended = temoin("import", tmp_path / "all.before-damage.json", "--data", data)
    assert "1 change added" in mended.stdout
    assert read(organiser, hurt)["entries"] == hurt.entries
    assert organiser.get("/api/sync").json["damaged"] == []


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
    assert_plain(result, "Soirée «\xa0Noces de coton\xa0», modification 16\xa0:")


def test_a_database_of_zero_bytes_is_reported_and_left_alone(tmp_path):
    (tmp_path / "temoin.sqlite3").touch()
    assert_plain(serve(tmp_path, "--port", "0"), "is empty (0 bytes)")
    assert_plain(temoin("export", "--data", tmp_path), "is empty (0 bytes)")
    assert (tmp_path / "temoin.sqlite3").read_bytes() == b""
