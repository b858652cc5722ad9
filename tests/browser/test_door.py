import pytest
from playwright.sync_api import expect

from tests.support.door import (
    arrive,
    door_link,
    knock,
    knock_unseen,
    let_all_in,
    let_in,
    names_to_read,
    open_door,
    request_of,
)
from tests.support.paper import Paper
from tests.support.script import NAMES, Script, amours, in_phase


def test_a_guest_is_let_in_from_the_middle_of_a_game_whose_story_notes_it(new_phone, laptop):
    script = laptop.send(amours())
    host, hugo = new_phone().pair(), new_phone(language="fr", java_script_enabled=False)
    link = open_door(host, script.id)
    knock(hugo, link, "Hugo")
    host.open(script.path).sees("At the door: Hugo").tap("Let in")
    hugo.page.wait_for_url(f"**/s/{script.token('Hugo')}")
    host.open_notes().sees("Let in at the door as Hugo")
    hugo.page.goto(link)
    assert hugo.page.url.endswith(script.token("Hugo"))


@pytest.mark.journey
def test_guests_search_type_and_are_let_in_and_a_yes_can_be_undone(new_phone, laptop):
    script = laptop.send(Script([*NAMES, *(f"Guest {n}" for n in range(21))]))
    host, guest = new_phone().pair(), new_phone()
    link = open_door(host, script.id)
    host.tap("Mark absent until they come in", "Back")

    guest.page.goto(link)
    guest.type("Find your name", "eloi").sees("Names shown: 1 of 34").tap("Éloïse")
    host.sees("At the door: Éloïse").tap("Let in").sees("Here: 1 of 34")
    guest.page.wait_for_url(f"**/s/{script.token('Éloïse')}")
    host.tap("Undo").sees("Here: 0 of 34")
    guest.sees("has been replaced")

    word = knock(guest, link, "Zoé")
    host.tap("Reply", "Zoé")
    expect(request_of(host, word)).to_contain_text("Not on your list.")
    let_in(host, word, "Turn away")
    guest.sees("The host did not let you in.")
    arrive(host, guest, link, "Zoé").sees("Zoé")
    host.sees("let in: 1 of 35")


def test_the_code_stays_in_view_and_one_tap_lets_in_all_who_need_no_word(new_phone, laptop):
    script = amours()
    script.write("scanned", guests=[script.ids["Chloé"]])
    laptop.send(script)
    host = new_phone(width=320).pair()
    link = open_door(host, script.id)
    words = {name: knock_unseen(laptop, link, name) for name in NAMES}
    expect(names_to_read(host)).to_have_count(12)
    expect(request_of(host, words["Chloé"])).to_contain_text("already holds a secret role")
    host.tap("Hugo")
    request_of(host, words["Hugo"]).get_by_role(
        "button", name="Turn away"
    ).scroll_into_view_if_needed()
    code = host.page.get_by_alt_text("The welcome code")
    expect(code).to_be_in_viewport(ratio=1)
    code.tap(trial=True)  # Nothing covers it.
    assert code.bounding_box()["y"] >= host.page.locator(".bar").bounding_box()["height"]

    let_all_in(host, 11)
    admitted = {entry["guest"] for entry in laptop.entries(script.id) if entry["kind"] == "admit"}
    assert admitted == {script.ids[name] for name in NAMES if name not in ("Chloé", "Hugo")}
    host.sees("11 guests let in.", "let in: 11 of 13")
    expect(host.page.locator("#toast")).not_to_contain_text("let in")  # It would cover the code.
    host.tap("Undo").sees("let in: 0 of 13")


def test_a_waiting_screen_opens_the_door_by_itself(new_phone, laptop):
    script = laptop.send(in_phase("candyman", NAMES[:5]))
    host, guest = new_phone().pair(), new_phone()
    host.open(script.path).tap("Everyone’s phone")
    host.page.get_by_alt_text("The welcome code").wait_for()
    host.open(f"/e/{script.id}/door").tap("Close the door").saved().open(script.path)
    host.page.get_by_alt_text("The welcome code").wait_for()
    knock(guest, door_link(laptop, script.id), NAMES[1])
    knock_unseen(laptop, door_link(laptop, script.id), NAMES[2])
    host.sees("Read these names aloud").never_sees("at the door")
    let_all_in(host, 2)
    guest.page.wait_for_url(f"**/s/{script.token(NAMES[1])}")


def test_a_guests_link_is_copied_on_a_laptop_too(new_phone, laptop):
    script = laptop.send(Script())
    host = new_phone().pair().open(f"{script.path}/guests/{script.ids['Hugo']}")
    host.tap("Send their link").sees("Copied.").open(f"{script.path}/guests")
    host.page.evaluate("document.body.append(document.createElement('textarea'))")
    field = host.page.locator("body > textarea")
    field.press("ControlOrMeta+v")
    assert field.input_value().endswith(f" {laptop.url}/s/{script.token('Hugo')}")


def test_the_poster_is_one_page_whose_codes_can_be_read(press, laptop):
    script = Script(title="W" * 60)
    script.write("door", token=script.id * 2)
    laptop.send(script)
    paper = Paper(press.open(f"{script.id}/door?lang=fr").add_wifi("W" * 32, "secret"), "Letter")
    assert len(paper.texts) == 1 and press.spilling() == []
    wifi = f"WIFI:S:{'W' * 32};T:WPA;P:secret;;"
    assert set(paper.scanned(75)) == {f"{laptop.url}/d/{script.id * 2}", wifi}
