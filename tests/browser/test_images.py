"""The way from the keepsakes to a chat, with and without a share sheet."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.script import whole_evening

SHEET = """() => {
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file], text }) => {
    window.shared = [file.name, file.size > 50000, text ?? null, window.event?.type];
  };
}"""
RIBBON = (0x9A, 0x24, 0x32)


@pytest.mark.journey
def test_with_the_laptop_off_an_image_is_saved_its_text_copied_and_a_sheet_used(phone, laptop):
    script = whole_evening()
    script.entries[0]["rehearsal"] = True
    laptop.send(script)
    page = phone.open(f"/e/{script.id}/keepsakes").sees("The podium").page
    phone.context.set_offline(True)
    assert page.evaluate("[navigator.share, navigator.clipboard]") == [None, None]

    phone.tap("The podium")
    expect(page.get_by_role("img", name="Anaïs")).to_have_js_property("naturalWidth", 1080)
    with page.expect_download() as saved:
        phone.tap("Save the image")
    assert Image.open(saved.value.path()).getpixel((280, 40))[:3] == RIBBON

    phone.tap("Copy the text").sees("Copied.")
    page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    page.keyboard.press("ControlOrMeta+V")
    pasted = page.locator("textarea").input_value()
    assert pasted.startswith("Rehearsal") and "🥇 Anaïs, Basile, Éloïse and Félix" in pasted

    page.evaluate(SHEET)
    phone.tap("Back", "Anaïs & Djamel", "Share it")
    # Within the tap itself, as Safari wants.
    assert page.evaluate("shared") == ["temoin-wedding-anais-djamel.png", True, None, "click"]
