import pytest
from playwright.sync_api import expect

from tests.support.door import arrive, knock, let_in, open_door, request_of
from tests.support.paper import Paper
from tests.support.script import NAMES, Script, amours


def test_a_guest_is_let_in_from_the_middle_of_a_game_whose_story_notes_it(new_phone, laptop):
    script = laptop.send(amours())
    host, hugo = new_phone().pair(), new_phone(language="fr", java_script_enabled=False)
    link = open_door(host, script.id)
    word = knock(hugo, link, "Hugo")
    host.open(script.path).sees("At the door: Hugo", word).tap("Reply")
    host.sees("Hugo already holds a secret role.")
    let_in(host, word)
    hugo.page.wait_for_url(f"**/s/{script.token('Hugo')}")
    host.tap("Back").sees("Let in at the door as Hugo")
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
    host.tap("Reply")
    expect(request_of(host, word)).to_contain_text("Not on your list.")
    let_in(host, word, "Turn away")
    guest.sees("The host did not let you in.")
    arrive(host, guest, link, "Zoé").sees("Zoé")
    host.sees("let in: 1 of 35")


def test_the_poster_is_one_page_whose_codes_can_be_read(press, laptop):
    script = Script(title="W" * 60)
    script.write("door", token=script.id * 2)
    laptop.send(script)
    paper = Paper(press.open(f"{script.id}/door?lang=fr").add_wifi("W" * 32, "secret"), "Letter")
    assert len(paper.texts) == 1 and press.spilling() == []
    wifi = f"WIFI:S:{'W' * 32};T:WPA;P:secret;;"
    assert set(paper.scanned(75)) == {f"{laptop.url}/d/{script.id * 2}", wifi}
