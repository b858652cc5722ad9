"""The invitation: what the log keeps of it, and the card that the phone makes."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from host.evening.evening import Evening
from host.evening.invitation import Invitation
from tests.support.laptop import until
from tests.support.script import Script


@pytest.mark.journey
def test_the_host_makes_a_card_offline_and_it_is_kept(new_phone, laptop):
    script = laptop.send(Script([]))
    phone = (
        new_phone(timezone_id="America/Los_Angeles")
        .pair()
        .open(script.path)
        .tap("Prepare", "Invitation")
    )
    phone.context.set_offline(True)
    phone.type("Date", "2027-05-01").type("Time", "00:30").type("Where", "a" * 201)
    phone.page.get_by_label("Date", exact=True).focus()
    phone.sees("at most 200 characters").never_sees("Save the image")
    expect(phone.page.locator(".shareable")).to_have_count(0)
    phone.type("Where", "Юлия\n12 rue des Lilas").tap("Français")
    phone.sees("Lieu : Юлия, 12 rue des Lilas")
    assert phone.page.locator(".to-paste").inner_text().replace("\xa0", " ").splitlines() == [
        "Une invitation pour vous : Noces de coton",
        "Samedi 1er mai 2027, à partir de 00:30",
        "Lieu : Юлия, 12 rue des Lilas",
        "Tenue : Comme à une noce de 1901. Chapeaux, gants, dentelles, gilets… une plume suffit.",
        "Il y aura des jeux, des secrets, et fort peu de bonne foi.",
    ]
    with phone.page.expect_download() as download:
        phone.tap("Save the image")
    assert Image.open(download.value.path()).width == 1080
    saved = []
    for _just_typed_then_drawn in range(2):
        phone.page.get_by_role("textbox", name="Where").fill("Le Grand Hôtel")
        with phone.page.expect_download() as download:
            phone.button("Save the image").dispatch_event("click")  # iOS may leave the focus.
        saved.append(download.value.path().read_bytes())
        phone.page.get_by_role("img", name="Le Grand Hôtel").wait_for()
    assert saved[0] == saved[1]

    phone.page.get_by_role("textbox", name="Dress code").fill("Black tie")
    phone.page.go_back()
    phone.context.set_offline(False)
    kept = Invitation(20939, 30, "Le Grand Hôtel", "Black tie")
    until(lambda: Evening(laptop.entries(script.id)).invitation == kept)
