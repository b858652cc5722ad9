"""Sheets as paper: printed to PDF, rasterised at 150 dpi, and scanned."""

import html

import pytest
from playwright.sync_api import expect

from tests.support.paper import Paper, module_mm
from tests.support.presses import ChromiumPress
from tests.support.script import AWKWARD, Script, amours

THIRTY = [*AWKWARD, *(f"Marie-Charlotte de la Tour d’Auvergne n° {n}" for n in range(22))]


@pytest.mark.parametrize(("size", "language"), [("A4", "fr"), ("Letter", "en")])
@pytest.mark.journey
def test_every_slip_is_whole_and_opens_its_own_guests_page(size, language, press):
    laptop = press.laptop
    script = laptop.send(
        Script(THIRTY, "Les noces de Marie-Charlotte et de Jean-Noël d’Aubigné, 1901")
    )
    pages = Paper(press.open(f"{script.id}/slips?lang={language}"), size).codes()
    assert [len(codes) for codes in pages] == [6] * 5
    for name, code in zip(THIRTY, (code for codes in pages for code in codes), strict=True):
        assert code.text == f"{laptop.url}/s/{script.token(name)}"
        assert module_mm(code) >= 0.6
        assert f"<h1>{name}</h1>" in html.unescape(laptop.request(code.text).read().decode())
    assert press.spilling() == []


def test_one_slip_is_reprinted_with_a_wifi_code(phone, laptop):
    script = laptop.send(Script())
    phone.open(f"/e/{script.id}/guests").tap("Hugo", "Print their slip")
    phone.page.get_by_text("Add a Wi-Fi code").tap()
    phone.type("Network name", "Chez Zoé").type("Password", 'a;b"c').tap("Add")
    phone.page.get_by_text("First, join the Wi-Fi").wait_for()
    phone.tap("Français").page.get_by_text("D’abord, rejoignez le Wi-Fi").wait_for()
    expect(phone.page.locator("html")).to_have_attribute("lang", "fr")
    [codes] = Paper(phone.page).codes()
    assert [code.text for code in codes] == [
        r"WIFI:S:Chez Zoé;T:WPA;P:a\;b\"c;;",
        f"{laptop.url}/s/{script.token('Hugo')}",
    ]
    assert (
        phone.page.url == f"{laptop.url}/print/{script.id}/slips?guest={script.ids['Hugo']}&lang=fr"
    )
    kept = [laptop.log, *(file for file in laptop.data.rglob("*") if file.is_file())]
    assert not any("Chez Zoé".encode() in file.read_bytes() for file in kept)
    phone.tap("Retour").sees("Print their slip")


def test_a_wifi_code_that_cannot_be_made_says_why_and_keeps_the_sheet(phone, laptop):
    script = laptop.send(Script())
    phone.open(f"/e/{script.id}/guests").tap("Hugo", "Print their slip")
    phone.page.get_by_text("Add a Wi-Fi code").tap()
    phone.type("Network name", "é" * 17).tap("Add")
    expect(phone.page.get_by_role("alert")).to_contain_text("at most 32 characters")
    phone.context.set_offline(True)
    phone.type("Network name", "Chez Zoé").tap("Add")
    expect(phone.page.get_by_role("alert")).to_contain_text("This needs the laptop")
    phone.context.set_offline(False)
    phone.tap("Add").page.get_by_text("First, join the Wi-Fi").wait_for()
    phone.page.go_back()
    phone.sees("Print their slip")


@pytest.mark.parametrize(
    ("game", "size", "language", "cast"),
    [
        ("assassin", "A4", "fr", ["assassin", "police", "queen", "knight", "idiot"]),
        ("candyman", "Letter", "en", ["candyman", "police"]),
    ],
)
def test_slips_for_a_hat_are_nameless_and_lead_to_their_roles_rules(
    game, size, language, cast, press
):
    laptop = press.laptop
    script = laptop.send(Script(THIRTY).start(game))
    paper = Paper(press.open(f"{script.id}/ink/{script.game.id}?lang={language}"), size)
    pages = paper.codes()
    assert [len(codes) for codes in pages] == [7, 7, 7, 7, 2]
    codes = [code for codes in pages for code in codes]
    roles = cast + ["citizen"] * (30 - len(cast))
    assert [code.text for code in codes] == [f"{laptop.url}/rules/{game}/{role}" for role in roles]
    assert min(map(module_mm, codes)) >= 0.6
    assert {laptop.request(code.text).status for code in codes} == {200}
    assert "Marie-Charlotte" not in "".join(paper.texts)
    assert press.spilling() == []


def test_ink_slips_hold_the_lovers_on_paper_but_not_on_the_screen(phone, laptop):
    script = laptop.send(amours(THIRTY[:15]))
    phone.open(script.path).tap("Seen by", "Print sealed roles")
    expect(phone.page.get_by_text("the print preview shows them")).to_be_visible()
    assert "secret lover" not in phone.text()
    paper = Paper(phone.page)
    assert [text.count("Your secret lover") for text in paper.texts] == [7, 7, 0]
    assert ChromiumPress(phone).spilling() == []
    phone.page.emulate_media(media="print")
    assert phone.page.locator(".ink-role b").all_inner_texts()[:14] == list(
        map(script.lover, THIRTY[:14])
    )
    phone.page.emulate_media(media="screen")
    phone.page.reload()
    phone.tap("Français").page.get_by_role("button", name="Imprimer").wait_for()
    phone.tap("English", "Back", "Back to the game").open_notes().sees(
        "The host made the sheet of sealed roles"
    )
    assert [entry["kind"] for entry in laptop.entries(script.id)].count("ink") == 1


def test_back_leaves_a_kit_after_a_change_of_language_and_of_backs(phone):
    phone.tap("Print and play", "Cards and mat", "Add the backs", "Français", "Retour")
    phone.sees("All you need is a printer").tap("Français", "Retour").sees("Prepare a party")
