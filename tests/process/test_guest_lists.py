import os
import sys

import pytest

from tests.support.guest_lists import EXPECTED, FOLDER
from tests.support.laptop import temoin


def test_the_command_prints_just_the_names_and_says_what_it_left_out(tmp_path):
    result = temoin(
        "import",
        FOLDER / "excel-french.csv",
        "--dry-run",
        "--data",
        tmp_path / "data",
        PYTHONIOENCODING="ascii",
    )
    assert result.stdout.splitlines() == EXPECTED
    assert "Invités du 21 juillet" in result.stderr
    assert not (tmp_path / "data").exists()


def test_the_command_says_why_it_will_not_guess_then_imports_into_a_running_temoin(
    laptop, tmp_path
):
    file = tmp_path / "Noces.csv"
    file.write_text("Ana Roux;Ben Petit;oui\nCléo Blanc;Dan Noir;non", encoding="utf-8")
    result = temoin("import", file, "--data", laptop.data)
    assert (result.returncode, laptop.api("evenings")) == (1, [])
    assert "--column 2\tBen Petit, Dan Noir" in result.stderr
    assert (
        "2 guests added to “Noces”"
        in temoin("import", file, "--column", "2", "--data", laptop.data).stdout
    )
    entries = laptop.entries(laptop.api("evenings")[0]["id"])
    assert [entry.get("name") or entry["status"] for entry in entries] == [
        "Noces",
        "Ben Petit",
        "Dan Noir",
        "absent",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_in_an_old_encoding_still_names_the_evening(tmp_path):
    file = tmp_path / os.fsdecode(b"invit\xe9s.txt")
    file.write_text("Ana\nBen")
    assert (
        "2 guests added to “invit�s”" in temoin("import", file, "--data", tmp_path / "data").stdout
    )


@pytest.mark.parametrize(
    ("name", "words"),
    [("A\x07na", "cannot be shown"), ("\u3164\u2066", "invisible"), ("x" * 61, "60 characters")],
)
def test_an_unfit_name_is_refused_for_its_own_reason(name, words, organiser, tmp_path):
    (tmp_path / "list.txt").write_text(f"Hugo\n{name}\nInès\n", encoding="utf-8")
    result = temoin("import", tmp_path / "list.txt", "--dry-run")
    assert result.returncode == 1 and words in result.stderr
    assert ("60" in result.stderr) == ("60" in words)
    lines = organiser.post("/api/guest-lists", data=(tmp_path / "list.txt").read_bytes()).json
    assert words in lines["lines"][1]["note"]


def test_what_was_left_out_is_said_in_french(tmp_path):
    (file := tmp_path / "liste.csv").write_text("Nom;RSVP\nAna;Oui", encoding="utf-8")
    said = temoin("import", file, "--dry-run", LANGUAGE="fr", LC_ALL="fr_FR.UTF-8").stderr
    assert "Nom RSVP — Ligne écartée. Un titre" in said
