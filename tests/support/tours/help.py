from host.web.guide.help import page_names


def tour(phone, _):
    phone.open("/").tap(_("Help"))  # Before it is paired.
    yield "index"
    for page in filter(None, page_names()):
        phone.page.locator(f"[data-page={page}]").tap()
        phone.page.wait_for_selector(".help:not(.help-index)")
        yield page
        phone.tap(_("Back")).page.wait_for_selector(".help-index")
    for name, path in {"public-index": "/help", "public-page": "/help/install"}.items():
        phone.page.goto(phone.laptop.url + path)
        yield name
