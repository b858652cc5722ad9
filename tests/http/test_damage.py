"""A damaged entry harms its own evening alone, and a backup is whole or is not written."""

import pytest

from host.evening.backup import read_backup
from host.evening.evening import Evening
from host.store.logs import backups
from host.web import create_app
from tests.support.damage import DAMAGE, backup, damage
from tests.support.entries import read, send
from tests.support.script import Script, amours, whole_evening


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
            saved = backups.save(app.extensions["temoin"].logbook, script.id)
        sound = script.entries[: position - 1] + script.entries[position:]
        assert all(entry in [*saved.entries, *saved.aside] for entry in sound)
        assert len(Evening(saved.entries).guests) >= 12
        assert organiser.get(f"/s/{script.token('Hugo')}").status_code in (200, 404)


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


@pytest.mark.parametrize("lives", [("", "r"), ("r", ""), ("r", "rrr")])
def test_a_restored_evening_is_the_same_evening_on_another_laptop(lives, tmp_path):
    script, app = amours(), create_app(tmp_path)
    earlier = script.entries[:]
    script.play("stop")
    logbook = app.extensions["temoin"].logbook
    with app.app_context():
        for life, entries in zip(lives, (earlier, script.entries), strict=True):
            added = backups.restore(logbook, read_backup(backup((script.id + life, entries))))
        [summary] = logbook.summaries()
        assert (added, summary.id) == (1, script.id + lives[0])
        stranger = Script(title="Autre")
        backups.restore(logbook, read_backup(backup((script.id + "rr", stranger.entries))))
        assert len(logbook.summaries()) == 2
