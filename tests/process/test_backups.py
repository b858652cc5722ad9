import csv
import io
import json
import shlex

import pytest

from host.cli.shortcut import launcher
from tests.support.laptop import Laptop, temoin
from tests.support.script import Script, amours, whole_evening


def test_an_evening_moves_to_another_laptop_once_with_its_slips(laptop, tmp_path):
    script, other = laptop.send(whole_evening()), laptop.send(Script(title="Autre"))
    file, venue = tmp_path / "backup.json", Laptop(tmp_path / "venue")
    assert (
        "secrets"
        in temoin("export", file, "--evening", "Noces de coton", "--data", laptop.data).stderr
    )
    outputs = [
        temoin("import", file, "--data", venue.data).stdout.splitlines()[-1] for _ in range(2)
    ]
    assert outputs == [f"{len(script.entries)} changes added.", "0 changes added."]
    try:
        assert venue.start().entries(script.id) == script.entries
        assert venue.entries(other.id) == []
        assert venue.request(f"/s/{script.token('Hugo')}").status == 200
        venue.api(f"evenings/{script.id}", method="DELETE")
        for _ in range(2):
            temoin("import", file, "--data", venue.data)
        [reborn] = venue.api("evenings")
        assert venue.entries(reborn["id"]) == script.entries
    finally:
        venue.kill()


def test_a_damaged_newer_or_clashing_backup_is_refused_whole(laptop, tmp_path):
    sound, script = Script(), amours()
    stored = script.entries[:]
    script.play("stop")
    laptop.send(script)
    diverging = [*stored, {**script.entries[-1], "id": "otherstop"}]

    def backup(entries, version=1):
        evenings = [
            {"id": sound.id, "entries": sound.entries},
            {"id": script.id, "entries": entries},
        ]
        return json.dumps({"format": "temoin-backup", "version": version, "evenings": evenings})

    for text, words in [
        (backup(stored)[:-30], "not valid JSON"),
        (backup(stored, version=2), "A newer Témoin"),
        (backup(stored[:3] + stored[4:]), "not on the evening’s list"),
        (backup(diverging), "disagree"),
    ]:
        (tmp_path / "backup.json").write_text(text)
        result = temoin("import", tmp_path / "backup.json", "--data", laptop.data)
        assert result.returncode == 1 and words in result.stderr
        assert [evening["id"] for evening in laptop.api("evenings")] == [script.id]


def test_an_exported_record_scores_as_the_game_did_and_holds_no_secret(laptop, tmp_path):
    script = laptop.send(whole_evening())
    record = temoin("export", "--game", 1, "--data", laptop.data).stdout
    (tmp_path / "game.json").write_text(record, encoding="utf-8")
    scores = json.loads(temoin("score", "--json", tmp_path / "game.json").stdout)["scores"]
    assert scores == {script.name(seat): n for seat, n in script.love.table.result().scores.items()}
    assert "order" not in record
    served = laptop.request(
        f"/print/{script.id}/record/{script.love.id}.json", headers={"Cookie": laptop.cookie}
    )
    assert json.load(served) == json.loads(record)


@pytest.mark.parametrize(
    ("language", "separator", "heading"), [("fr", ";", "Soirée"), ("en", ",", "Evening")]
)
def test_scores_open_in_either_excel_and_names_stay_text(
    laptop, tmp_path, language, separator, heading
):
    script = Script(["=1+1", "@Zoé", 'A;"B",C', "007"], "-Noces").start("candyman")
    script.play("round", candyman="=1+1", police="@Zoé", buyers=[], accused=[], caught=True)
    laptop.send(script)
    temoin("export", tmp_path / "scores.csv", "--lang", language, "--data", laptop.data)
    data = (tmp_path / "scores.csv").read_bytes()
    assert (
        data
        == laptop.request(
            f"/print/{script.id}/scores.csv?lang={language}", headers={"Cookie": laptop.cookie}
        ).read()
    )
    headings, *rows = csv.reader(io.StringIO(data.decode()), delimiter=separator)
    assert heading in headings[0] and data.startswith(b"\xef\xbb\xbf")
    assert [row[3:5] for row in rows] == [
        ["'=1+1", "-2"],
        ["'@Zoé", "2"],
        ['A;"B",C', "0"],
        ["'007", "0"],
    ]
    assert rows[0][0] == "'-Noces"


def test_deleting_an_evening_removes_the_copies_that_hold_its_names(laptop):
    script = laptop.send(amours())
    (laptop.data / "temoin.sqlite3.before-0000").write_bytes(
        (laptop.data / "temoin.sqlite3-wal").read_bytes()
    )
    laptop.api(f"evenings/{script.id}", method="DELETE")
    assert [file.name for file in laptop.data.iterdir() if b"Khadija" in file.read_bytes()] == []


def test_the_shortcuts_of_other_systems_quote_their_paths():
    command = ["/Users/Zoé O'Neill/100% $fun/python", "-m", "host"]
    assert shlex.split(launcher("darwin", command)[1].splitlines()[1])[1:] == command
    assert '"/Users/Zoé O\'Neill/100%% $fun/python" "-m"' in launcher("win32", command)[1]
    assert "100%% \\\\$fun" in launcher("linux", command)[1]
