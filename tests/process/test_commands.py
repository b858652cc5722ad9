import json
import re
import socket
import sqlite3
from contextlib import closing

import pytest

from tests.support.commands import assert_plain, read_code, serve
from tests.support.data import SCENARIOS
from tests.support.laptop import Laptop, temoin, until

WON, REFUSED = SCENARIOS / "amours-cupid-wins.json", SCENARIOS / "amours-seven-is-too-few.json"


def test_score_prints_a_table_in_the_terminals_language():
    result = temoin("score", WON, LANGUAGE="fr")
    assert result.returncode == 0
    assert re.search(r"Inès +4 +gagne", result.stdout)


def test_score_gives_one_json_line_a_file_and_fails_if_any_is_refused(tmp_path):
    (tmp_path / "half.json").write_text('{"game":')
    (tmp_path / "windows.json").write_text(WON.read_text(encoding="utf-8"), encoding="utf-16")
    files = [
        WON,
        REFUSED,
        tmp_path / "half.json",
        tmp_path / "absent.json",
        tmp_path / "windows.json",
    ]
    result = temoin("score", "--json", *files)
    won, *refused, windows = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 1
    assert won == windows == json.loads(WON.read_bytes())["expect"]
    assert [line["refused"]["code"] for line in refused] == [
        "player_count",
        "not_json",
        "unreadable",
    ]


def test_the_terminals_qr_code_is_the_pairing_link(laptop):
    assert read_code(laptop.terminal()) == laptop.link


def test_enter_shows_a_new_link(laptop):
    laptop.process.stdin.write(b"\n")
    laptop.process.stdin.flush()
    until(lambda: len(set(laptop.links())) == 2)
    assert laptop.request(laptop.links()[1]).status == 303


def test_pairing_survives_a_restart_until_unpair(laptop):
    assert laptop.api("evenings") == []
    laptop.kill()
    assert laptop.start().api("evenings") == []
    laptop.kill()
    assert laptop.start("--unpair").api("evenings")["error"]["code"] == "unpaired"


def test_the_demo_is_added_once(laptop):
    for _ in range(2):
        laptop.kill()
        [evening] = laptop.start("--demo").api("evenings")
    kinds = [entry["kind"] for entry in laptop.entries(evening["id"])]
    assert (kinds.count("guest"), kinds.count("deal"), kinds.count("event")) == (13, 1, 3)


def test_the_last_port_is_kept_and_a_busy_one_gets_a_way_forward(laptop):
    laptop.kill()
    with socket.create_server(("127.0.0.1", laptop.port)):
        result = serve(laptop.data)
    assert_plain(result, f"Port {laptop.port} is taken")
    assert re.search(r"--port \d+", result.stderr)


def test_a_second_temoin_on_the_same_folder_is_turned_away(laptop):
    assert_plain(serve(laptop.data, "--port", "0", LANGUAGE="fr"), "Témoin est déjà lancé")


def test_a_data_folder_that_cannot_be_made_gets_a_way_forward(tmp_path):
    (tmp_path / "file").touch()
    assert_plain(serve(tmp_path / "file" / "data"), "--data")


@pytest.mark.parametrize("url", ["laptop.test", "http://laptop.test/path", "ftp://laptop.test"])
def test_a_public_url_is_checked(tmp_path, url):
    assert_plain(serve(tmp_path, "--public-url", url), "--public-url")


def test_a_corrupt_database_is_left_alone(tmp_path):
    (tmp_path / "temoin.sqlite3").write_bytes(b"not a database" * 100)
    assert_plain(serve(tmp_path), "cannot be used")
    assert (tmp_path / "temoin.sqlite3").read_bytes() == b"not a database" * 100


def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    Laptop(tmp_path / "data").start().kill()
    file = tmp_path / "data" / "temoin.sqlite3"
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()
    assert_plain(serve(tmp_path / "data"), "A newer Témoin")
    assert file.read_bytes() == before


def test_a_mistyped_command_is_answered_in_french():
    result = temoin("scoer", LANGUAGE="fr")
    assert "Utilisation" in result.stderr and "Commande inconnue" in result.stderr
