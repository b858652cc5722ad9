"""A guest finds their own weddings from their page, with no script."""

import re
from html import unescape

import pytest

from tests.support.holders import send
from tests.support.script import amours, whole_evening


@pytest.fixture
def script(organiser):
    send(organiser, script := whole_evening())
    return script


def follow_the_link(client, token, query=""):
    page = client.get(f"/s/{token}{query}").text
    link = re.search(r'(?s)id="weddings".*?href="(.*?)"', page)
    return link and client.get(f"/s/{token}{unescape(link[1])}", follow_redirects=True)


def couples(answer):
    return re.findall(r'class="spouses">(.*?)<i>&amp;</i>(.*?)</p>', answer.text)


def test_a_guest_gets_their_own_weddings_and_no_other(script, stranger):
    hers = follow_the_link(stranger, script.token("Anaïs"))
    assert couples(hers) == [("Anaïs", "Djamel"), ("Anaïs", "Éloïse")]
    assert couples(follow_the_link(stranger, script.token("Hugo"))) == [("Éloïse", "Hugo")]
    assert follow_the_link(stranger, script.token("Maëlys")) is None  # Only ever a witness.
    asked = stranger.get(f"/s/{script.token('Maëlys')}?certificates", follow_redirects=True)
    assert "You have no wedding" in asked.text and couples(asked) == []


def test_no_token_is_in_the_address_or_on_the_page(script, stranger):
    answer = follow_the_link(stranger, script.token("Anaïs"), "?lang=fr")
    assert "Certificat de mariage" in answer.text
    assert not any(token in answer.request.url + answer.text for token in script.evening.tokens)


def test_the_address_shows_nothing_to_whoever_it_is_sent_to(script, stranger, app):
    address = follow_the_link(stranger, script.token("Anaïs")).request.url
    other = app.test_client().get(address)
    assert other.status_code == 404 and "from your own page" in other.text
    assert stranger.get(f"/s/{'x' * 26}?certificates").status_code == 404


def test_a_certificate_comes_with_the_wedding_and_goes_with_its_undoing(organiser, stranger):
    script = amours()
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Maëlys"])
    script.step("seat", seat="Anaïs", guest="Basile")
    send(organiser, script)
    assert couples(follow_the_link(stranger, script.token("Anaïs"))) == [("Anaïs", "Djamel")]
    assert follow_the_link(stranger, script.token("Basile")) is None
    script.undo(), script.undo()
    send(organiser, script)
    assert follow_the_link(stranger, script.token("Anaïs")) is None


def test_a_rehearsals_certificates_are_stamped(organiser, stranger):
    script = whole_evening()
    script.entries[0]["rehearsal"] = True
    send(organiser, script)
    assert follow_the_link(stranger, script.token("Anaïs")).text.count("data-stamp") == 2


def test_the_souvenir_bears_the_day_of_play_not_of_preparation(organiser):
    script = whole_evening()
    script.entries[0]["at"] = 1_000_000_000_000
    send(organiser, script)
    page = organiser.get(f"/print/{script.id}/souvenir")
    assert page.status_code == 200 and not re.search(r"\b2001\b", page.text)
