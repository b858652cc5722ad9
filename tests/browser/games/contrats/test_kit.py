"""The deck of Contrats: on paper, and on the phone."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from host.games.contrats import deck
from host.i18n.language import catalogue
from tests.support.games.contrats.screens import TWO, at, correct, fill, has_account
from tests.support.paper import MM, Paper
from tests.support.script import Script

FRAME = (57, 82)  # A card of 63 by 88 mm, less a margin of 3 mm.


def frames(sheet):
    """The centre of each card's frame, in millimetres."""
    boxes = ([side * MM for side in shape.get_bounds()] for shape in sheet.get_objects())
    return [
        ((left + right) / 2, (bottom + top) / 2)
        for left, bottom, right, top in boxes
        if (right - left, top - bottom) == pytest.approx(FRAME, abs=1)
    ]


def pitches(positions):
    first, second, third = sorted({round(position, 1) for position in positions})
    return second - first, third - second


def squeezed(text):
    return re.sub(r"\W", "", text)


def of_each(press, selector, field):
    return press.run(f"return [...document.querySelectorAll('{selector}')].map((e) => e.{field})")


def titles(phone):
    return phone.page.locator(".contrats-title").all_inner_texts()


def test_the_sheets_hold_the_whole_deck_at_poker_size(press):
    press.open("contrats?lang=fr")
    kinds = of_each(press, "[data-kind]", "dataset.kind")
    piles = {kind: sum(card.copies for card in pile) for kind, pile in deck.PILES.items()}
    others = {"contract": len(deck.CONTRACTS), "marker": deck.MARKERS, "summary": deck.SUMMARIES}
    assert Counter(kinds) == {**piles, **others}
    assert press.spilling() == []

    paper, _ = Paper(press, "A4"), catalogue("fr").gettext
    assert [len(frames(sheet)) for sheet in paper.pdf] == [9] * 16
    across, down = zip(*frames(paper.pdf[0]), strict=True)
    assert pitches(across) + pitches(down) == pytest.approx((63, 63, 88, 88), abs=0.3)
    contracts, rest = squeezed("".join(paper.texts[:3])), squeezed("".join(paper.texts[3:]))
    assert all(contracts.count(squeezed(_(card.name))) == 1 for card in deck.CONTRACTS)
    for card in (card for pile in deck.PILES.values() for card in pile):
        # The name at the other end is upside down, and comes out backwards.
        assert rest.count(squeezed(_(card.name))) == card.copies, card.name

    press.open("contrats?lang=en&backs=1")
    assert press.spilling() == []
    backs = of_each(press, ".contrats-back", "innerHTML")
    assert len(set(zip(kinds, backs, strict=True))) == len(set(backs)) == len(set(kinds))
    assert len(Paper(press, "Letter").pdf) == 32


@pytest.mark.offline
@pytest.mark.journey
def test_contracts_are_drawn_and_replaced_with_the_laptop_off(new_phone, laptop):
    phone = at(new_phone(), Script(TWO).start("contrats"))
    expect(phone.button("Print the deck")).to_have_attribute("href", "/print/contrats?lang=en")
    laptop.kill()
    phone.tap("Draw the contracts", "Record").sees("when someone has 4 hits")
    table = titles(phone)
    assert len(set(table) & {card.name for card in deck.CONTRACTS}) == 7

    phone.tap("Change of target").sees("Which contract is replaced?")
    phone.page.get_by_role("button", name=table[0]).tap()
    phone.sees("Which contract takes its place?")
    assert sorted(titles(phone) + table) == sorted(card.name for card in deck.CONTRACTS)
    phone.tap("Draw one", "Record").sees(f"“{table[0]}” leaves the game for good.")
    assert titles(phone)[0] not in table
    phone.tap("More").sees("Print the deck")


def test_picked_contracts_mix_with_a_typed_one_and_read_in_each_phones_language(new_phone):
    script = Script(TWO).start("contrats")
    small = [catalogue("fr").gettext(card.name) for card in deck.CONTRACTS[:7]]
    phone = at(new_phone(language="fr"), script).tap("Cocher ceux de la table")
    phone.tap("Sénateur Brady", *small)
    expect(phone.button("8 sur 7")).to_be_disabled()
    phone.tap(*small[-2:], "En saisir un").sees("Contrat 7 sur 7")
    phone.tap("Sénateur Brady").type("Prime", "26")
    expect(phone.page.get_by_label("Cible")).to_have_value("Sénateur Brady")
    phone.page.keyboard.press("Enter")
    phone.sees("Contrat 7 sur 7").type("Opération", "1").type("Couverture", "1").type("Prime", "1")
    phone.page.keyboard.press("Enter")
    phone.tap("Enregistrer").saved().tap("Sénateur Brady", "Anaïs", "Il en manque")
    phone.sees("Fusil de précision, Visée laser")

    other = new_phone().pair().open(script.path).sees("Senator Brady", "Target 7")
    other.tap("Senator Brady", "Anaïs").sees("must show: Sniper rifle and Laser sight")
    other.tap("It is all there", "10", "5", "Record")
    has_account(other, "Anaïs", "1/4", 0, "$26")
    other.tap("Change of target", "The Umbrella Thief", "Type one")
    fill(other, "Le ministre").tap("Continue", "Record")
    correct(other, "Change of target")
    other.tap("New contract", "Pick from the deck", "Madame Zora", "Record")
    other.sees("“Madame Zora” replaces “The Umbrella Thief”")
