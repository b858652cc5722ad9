"""What the host knows of guests, on the phone and on paper, and finding one among many."""

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from tests.support.paper import Paper
from tests.support.particulars import say
from tests.support.script import Script, amours

WORDY = "La cousine par alliance de Tom, venue exprès de Montpellier"


@pytest.mark.journey
def test_the_phone_speaks_each_guests_language_and_then_the_hosts_again(phone, laptop):
    script = laptop.send(amours(NAMES[:9]))
    phone.open(f"/e/{script.id}/guests/{script.ids['Anaïs']}").tap("Français")
    phone.open(f"/e/{script.id}/guests/{script.ids['Djamel']}")
    phone.type("Hint", "x" * 61).tap("Save the hint").sees("60 characters at most")
    phone.type("Hint", WORDY).tap("Save the hint").sees("The hint will show")
    card, page = phone.page.locator(".role-card"), phone.page.locator("html")

    phone.open(script.path).open_notice().tap("Pass the phone").sees("Give the phone to Anaïs")
    phone.tap("Je suis Anaïs", "Afficher sans maintenir").sees("Vous aimez en secret", WORDY)
    expect(page).to_have_attribute("lang", "fr")
    height = card.bounding_box()["height"]
    phone.tap("Cacher").sees("Passez le téléphone").tap("I am Basile", "Show without holding")
    phone.sees("Your secret lover").never_sees(WORDY)
    assert card.bounding_box()["height"] == height
    phone.tap("Hide", "I am Chloé", "Show without holding").sees(f"Djamel ({WORDY})")

    for leave in (lambda: phone.tap("Arrêter"), phone.page.go_back, phone.page.reload):
        phone.open(f"{script.path}/deal").tap("Anaïs", "Je suis Anaïs").sees("Maintenir")
        leave()
        expect(page).to_have_attribute("lang", "en")
        phone.saved().never_sees("Maintenir")


def test_among_thirty_guests_names_are_sorted_and_found_and_children_not_counted(phone, laptop):
    names = [f"{first} {last}" for last in ("Roux", "Émery", "Faure") for first in NAMES[:10]]
    script = Script(names).start("candyman", names[:20])
    for name in names[7:]:
        say(script, name, child=True)
    phone.open(f"/e/{laptop.send(script).id}/arrivals").type("Find a name", "ELOISE")
    assert [text.split()[1] for text in phone.choices()] == ["Émery", "Faure", "Roux"]
    phone.tap("Éloïse Faure").sees("Here: 29 of 30")
    phone.open(f"/e/{script.id}/new").sees("age 16+", "Needs 1 more guest")
    phone.open(script.path).tap("Enter the round").type("Find a name", "hugo")
    assert phone.choices() == ["Hugo É.", "Hugo R."]
    phone.tap("Cancel", "My role").type("Find a name", "faure ines")
    assert phone.choices() == ["Inès Faure"]


def test_the_longest_names_and_hints_fit_their_ink_slips(press):
    names = [f"{'W' * 59}{n}" for n in range(4)] + [f"{WORDY[:n]}." for n in (3, 9, 14, 22, 30, 59)]
    script = amours(names)
    for index, name in enumerate(names):
        say(script, name, hint="W" * 60 if index < 3 else WORDY[: 9 * index - 20], language="fr")
    paper = Paper(press.open(f"{press.laptop.send(script).id}/ink/{script.game.id}"))
    assert len(paper.texts) == 2
    assert press.spilling() == []
