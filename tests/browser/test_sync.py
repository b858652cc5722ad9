"""A tap is never lost and never counted twice."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.laptop import until
from tests.support.script import amours

WEDDING = ("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record")
DIVORCE = ("Divorce", "Gaëlle", "Éloïse", "Confesses", "Record")


def events(laptop, script):
    return [e["event"]["type"] for e in laptop.entries(script.id) if e["kind"] == "event"][1:]


def at_the_game(phone, script):
    return phone.open(script.path).sees("6 couples")


@pytest.mark.offline
@pytest.mark.journey
def test_with_the_laptop_off_entries_wait_and_are_sent_when_it_is_back(phone, laptop):
    script = laptop.send(amours())
    at_the_game(phone, script)
    assert phone.page.evaluate("isSecureContext") is False
    laptop.kill()
    phone.tap(*WEDDING).has_unsent(1).tap(*DIVORCE).has_unsent(2)
    phone.sees("4 couples", "Offline, nothing is lost")
    laptop.start()
    phone.saved()
    assert events(laptop, script) == ["wedding", "divorce"]


def test_a_double_tap_records_once_and_hits_nothing_on_the_next_screen(phone, laptop):
    script = laptop.send(amours())
    at_the_game(phone, script).tap(*WEDDING[:-1])
    phone.button("Record").dblclick(delay=30, position={"x": 40, "y": 30})
    phone.sees("5 couples").saved()
    assert [entry["kind"] for entry in laptop.entries(script.id)[len(script.entries) :]] == [
        "event"
    ]


def test_a_co_hosts_entry_is_noticed_while_the_form_is_open(phone, new_phone, laptop):
    script = laptop.send(amours())
    at_the_game(phone, script).tap(*DIVORCE[:-1])
    at_the_game(new_phone().pair(), script).tap(*WEDDING)
    phone.sees("The game moved on while this was open", "Anaïs and Djamel marry.")
    phone.tap("Go on with mine", "Record").sees("4 couples").saved()
    assert events(laptop, script) == ["wedding", "divorce"]


def clash(first, second, laptop, script, *taps):
    """Both write without seeing each other, and the first reaches the laptop first."""
    at_the_game(first, script)
    at_the_game(second, script).context.set_offline(True)
    first.tap(*WEDDING).sees("5 couples").saved()
    second.tap(*taps).has_unsent().context.set_offline(False)
    return (
        second.sees("need your decision")
        .open_notice()
        .tap("Check them")
        .sees("Another phone kept this game’s score")
    )


@pytest.mark.offline
@pytest.mark.journey
def test_a_clash_is_held_with_what_was_built_on_it_until_it_is_kept(phone, new_phone, laptop):
    script = laptop.send(amours())
    other = clash(phone, new_phone().pair(), laptop, script, *DIVORCE, "More", "End the game now")
    other.page.reload()
    other.sees("Anaïs and Djamel marry.", "Gaëlle asks for a divorce", "The game stops here.")
    assert events(laptop, script) == ["wedding"]
    other.tap("Record this result").sees("All settled").saved()
    assert events(laptop, script) == ["wedding", "divorce", "stop"]
    phone.sees("Anaïs and Djamel win!")


@pytest.mark.offline
def test_the_same_wedding_from_two_phones_counts_once_and_what_followed_is_kept(
    phone, new_phone, laptop
):
    script = laptop.send(amours())
    other = at_the_game(new_phone().pair(), script)
    other.context.set_offline(True)
    at_the_game(phone, script).tap(*WEDDING).sees("5 couples").saved()
    other.tap(*WEDDING, *DIVORCE).has_unsent(2).context.set_offline(False)
    other.saved().sees("4 couples").never_sees("need your decision")
    assert events(laptop, script) == ["wedding", "divorce"]


@pytest.mark.offline
def test_what_is_the_same_in_a_clash_is_marked_and_discarding_can_be_undone(
    phone, new_phone, laptop
):
    script = laptop.send(amours())
    other = at_the_game(new_phone().pair(), script)
    other.context.set_offline(True)
    at_the_game(phone, script).tap(*WEDDING, "Cupid", "Inès", "Léon", "Cupid is right", "Record")
    phone.sees("4 couples").saved()
    other.tap(*WEDDING, *DIVORCE).has_unsent(2).context.set_offline(False)
    other.sees("need your decision").open_notice().tap("Check them")
    other.sees("The same on both phones: it counts once.", "Left out").tap(
        "Anaïs and Djamel marry."
    )
    other.sees("It no longer fits.").tap("Discard what this phone recorded").sees("All settled")
    other.tap("Undo", "Record this result", "Continue").sees("3 couples").saved()
    assert events(laptop, script) == ["wedding", "cupid", "divorce"]


def test_an_entry_that_spoils_a_request_is_held_and_blocks_no_other(phone, laptop):
    script = amours()
    garbled = script.draft("evening", name="Noces", more="\ud83d")
    evening = {"id": script.id, "entries": [*script.entries[:5], garbled, *script.entries[5:]]}
    text = json.dumps({"format": "temoin-backup", "version": 1, "evenings": [evening]})
    file = {"name": "saved.json", "mimeType": "application/json", "buffer": text.encode()}
    phone.tap("Settings").page.get_by_label("Open a saved file").set_input_files(file)
    phone.sees("need your decision")
    until(lambda: laptop.entries(script.id) == script.entries)


@pytest.mark.offline
def test_a_laptop_that_lost_everything_gets_it_back_once_paired_again(phone, laptop):
    script = laptop.send(amours())
    at_the_game(phone, script).tap(*WEDDING).sees("5 couples").saved()
    log = laptop.entries(script.id)
    laptop.kill()
    shutil.rmtree(laptop.data)
    laptop.start().cookie = None
    phone.sees("This phone is no longer paired").tap(*DIVORCE).sees("1 change to send").pair()
    until(lambda: events(laptop, script) == ["wedding", "divorce"])
    assert laptop.entries(script.id)[:-1] == log
    assert laptop.request(f"/s/{script.token('Hugo')}").status == 200


@pytest.mark.offline
def test_a_laptop_restored_from_an_old_copy_is_mended_by_the_phone(phone, laptop, tmp_path):
    script = laptop.send(amours())
    laptop.kill()
    shutil.copytree(laptop.data, tmp_path / "copy")
    laptop.start()
    at_the_game(phone, script).tap(*WEDDING).sees("5 couples").saved()
    laptop.kill()
    shutil.rmtree(laptop.data)
    shutil.copytree(tmp_path / "copy", laptop.data)
    laptop.start()
    until(lambda: events(laptop, script) == ["wedding"])


@pytest.mark.offline
def test_an_evening_deleted_elsewhere_is_not_erased_with_unsent_entries(phone, laptop):
    script = laptop.send(amours())
    at_the_game(phone, script).context.set_offline(True)
    phone.tap(*WEDDING).has_unsent(1)
    laptop.api(f"evenings/{script.id}", method="DELETE")
    phone.context.set_offline(False)
    phone.sees("Deleted · on this phone only").open_notice().tap("Check them").never_sees(
        "Saved on the laptop"
    )
    with phone.page.expect_download() as download:
        phone.tap("Save to a file")
    phone.tap("Erase it here too", "Erase").sees("All settled").saved()
    assert laptop.api("evenings") == []
    phone.tap("Settings").page.get_by_label("Open a saved file").set_input_files(
        download.value.path()
    )
    phone.sees("Bring back “Noces de coton”?").tap("Bring it back").sees("changes added").saved()
    [kept] = laptop.api("evenings")
    assert len(laptop.entries(kept["id"])) == len(script.entries) + 1


def test_typing_survives_a_redraw(phone, laptop):
    script = laptop.send(amours())
    phone.open(f"/e/{script.id}/guests").type("Names, one a line", "Zo")
    script.write("rename", guest=script.ids["Hugo"], name="Victor")
    laptop.send(script)
    phone.sees("Victor").page.keyboard.type("e")
    expect(phone.page.get_by_role("textbox")).to_have_value("Zoe")
