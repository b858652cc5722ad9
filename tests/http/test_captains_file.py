"""A captain's saved file adds to an evening, and never passes for it."""

import json

import pytest
from click.testing import CliRunner

from host.cli import main
from host.cli.demo import NAMES
from host.common.refusal import Illegal
from host.evening.backup import read_backup
from host.evening.evening import Evening
from host.store.logs import backups
from host.web import create_app
from host.web.common.site import site
from tests.support.holders import invited, log_of, send
from tests.support.script import Script


@pytest.fixture
def script(organiser):
    script = Script().start("candyman", NAMES[:5])
    script.step("deal", order=[0, 1, 2, 3, 4])
    send(organiser, script)
    return script


@pytest.fixture(params=[{"part": True}, {}], ids=["marked", "unmarked"])
def part(request, organiser, script):
    """With one step that the host's backup lacks."""
    entries = log_of(invited(organiser, evening=script.id, game=script.game.id), script)
    stop = script.draft(
        "event", game=script.game.id, after=script.game.head, event={"type": "stop"}
    )
    return {"id": script.id, "entries": [*entries, stop], "held": [], **request.param}


def backup(*evenings):
    return {"format": "temoin-backup", "version": 1, "evenings": list(evenings)}


def whole(script):
    return {"id": script.id, "entries": script.entries}


@pytest.fixture
def run(tmp_path):
    def run(*evenings):
        (file := tmp_path / "file.json").write_text(json.dumps(backup(*evenings)))
        env = {"TEMOIN_DATA": str(tmp_path / "venue"), "LANGUAGE": "en"}
        return CliRunner().invoke(main, ["import", str(file)], env=env, catch_exceptions=False)

    return run


def test_it_is_refused_before_the_hosts_backup_and_adds_to_it_after(run, part, script, tmp_path):
    refused = run(part)
    assert refused.exit_code == 1 and "Open the host’s file first" in refused.stderr
    assert run(whole(script)).exit_code == 0
    assert "1 change added." in run(part).stdout
    guest = create_app(tmp_path / "venue").test_client()
    assert guest.get(f"/s/{script.token(NAMES[0])}").status_code == 200
    assert {guest.get(f"/s/{each}").status_code for each in Evening(part["entries"]).tokens} == {
        404
    }


def test_the_other_evenings_of_its_file_are_imported(run, part):
    other = Script(title="Autre")
    result = run(part, whole(other))
    assert result.stdout.splitlines() == ["Autre", f"{len(other.entries)} changes added."]
    assert "Noces de coton" in result.stderr


def test_it_gives_no_stand_in_to_an_evening_that_lacks_its_guests(run, part, script):
    run({"id": script.id, "entries": script.entries[:1]})
    assert run(part).exit_code == 1


def test_the_logbook_makes_no_evening_of_it(part, tmp_path):
    with create_app(tmp_path / "venue").app_context(), pytest.raises(Illegal, match="only_a_part"):
        backups.restore(site().logbook, read_backup(backup(part)))


def test_an_evening_whose_guests_all_play_one_game_is_no_part():
    [saved] = read_backup(backup(whole(Script(NAMES[:5]).start("candyman"))))
    assert not saved.is_part
