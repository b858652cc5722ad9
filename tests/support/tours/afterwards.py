from tests.support.guest_lists import FOLDER
from tests.support.script import whole_evening


def tour(phone, _):
    script = phone.laptop.send(whole_evening())
    phone.pair().open(f"/e/{script.id}/guests")
    yield "guests"
    phone.page.get_by_label(_("Read a file")).set_input_files(FOLDER / "excel-french.csv")
    phone.sees(_("Check the list"))
    yield "preview"
    for screen in ("", "/arrivals", "/standings", "/keepsakes", "/prepare"):
        phone.open(f"/e/{script.id}{screen}")
        yield screen[1:] or "evening"
    phone.open(f"/e/{script.id}").tap(_("The television")).sees("/b/")
    yield "board"
    phone.open(script.path).page.locator(".picture").scroll_into_view_if_needed()
    yield "chart"
    phone.open(f"/e/{script.id}/g/{script.love.id}").tap(_("Reveal who loved whom"), _("Reveal"))
    phone.sees(_("In secret")).page.locator(".parting").first.scroll_into_view_if_needed()
    yield "picture"
    phone.tap(_("Share the story")).page.locator("img.shareable").wait_for()
    yield "share"
    phone.page.goto(f"{phone.laptop.url}/s/{script.token('Anaïs')}")
    phone.sees(_("Your finished games"))
    yield "results"
