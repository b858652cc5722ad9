"""What a captain or a co-host sees once the host has moved on, and what their files can do."""

import json

import pytest

from host.cli.demo import NAMES
from tests.support.script import Script, amours


def invited(phone, **scope):
    phone.page.goto(phone.laptop.api("invitations", scope)["link"])
    return phone


@pytest.mark.journey
def test_a_captain_is_told_of_a_game_put_away_and_of_a_new_seating(new_phone, laptop):
    script = laptop.send(Script().start("candyman", NAMES[:6]))
    game = script.game
    captain = invited(new_phone(), evening=script.id, game=game.id)
    captain.tap("More", "Someone comes or goes", "Someone leaves", NAMES[5]).sees("leaves the game")
    captain.never_sees("Leaves the party too").tap("Cancel").sees("Enter the round")

    script.write("shelve", game=game.id, shelved=True)
    laptop.send(script)
    captain.sees("Only the host can bring it back.").never_sees("Enter the round")
    script.write("shelve", game=game.id, shelved=False)
    script.play("stop")
    laptop.send(script.start("candyman", [NAMES[0], *NAMES[8:11]]))
    captain.sees("Nobody wins.").tap("Rematch").sees("5 players").never_sees(NAMES[0])
    laptop.send(script.start("candyman", NAMES[1:5]))
    captain.open(f"/e/{script.id}/g/{game.id}").sees("Your players are at other tables now.")
    captain.never_sees("Rematch")


@pytest.mark.offline
def test_a_cohost_who_is_taken_back_can_save_only_what_was_not_sent(new_phone, laptop):
    script = laptop.send(Script().start("candyman", NAMES[:6]))
    cohost = invited(new_phone(), evening=script.id).sees("Noces de coton")
    cohost.kept()
    cohost.open(script.path).sees("Enter the round").context.set_offline(True)
    cohost.tap("More", "End the game now").has_unsent()
    [loan] = laptop.api(f"evenings/{script.id}/loans")
    laptop.api(f"evenings/{script.id}/loans/{loan['device']}", method="DELETE")
    cohost.context.set_offline(False)
    cohost.sees("Nothing here").tap("Check them").sees("Noces de coton")
    with cohost.page.expect_download() as download:
        cohost.tap("Save to a file")
    saved = download.value.path().read_text(encoding="utf-8")
    assert "stop" in saved and not any(token in saved for token in script.evening.tokens)
    cohost.open("/").sees("This phone holds no evening now.")
    invited(cohost, evening=script.id).open(script.path).sees("Nobody wins.").saved()


def test_declining_one_deleted_evening_opens_the_rest_of_the_file(phone, laptop, tmp_path):
    gone, kept, table = Script(title="Effacée"), Script(title="Gardée"), amours()
    laptop.send(gone)
    phone.open(gone.path).sees("Effacée")
    laptop.api(f"evenings/{gone.id}", method="DELETE")
    phone.sees("Nothing here")
    evenings = [{"id": each.id, "entries": each.entries} for each in (gone, kept, table)]
    evenings[2]["part"] = True
    file = tmp_path / "backup.json"
    file.write_text(json.dumps({"format": "temoin-backup", "version": 1, "evenings": evenings}))
    phone.open("/settings").page.get_by_label("Open a saved file").set_input_files(file)
    phone.sees("Bring back “Effacée”?").tap("Cancel")
    phone.sees("Opened: Gardée. Not brought back: Effacée.", "Open the host’s file first.").saved()
    assert [each["name"] for each in laptop.api("evenings")] == ["Gardée"]
