"""A phone-sized browser that finds things by role and visible name, as a person does."""

import re
from itertools import product

from playwright.sync_api import expect

from host.i18n.language import LANGUAGES, catalogue

expect.set_options(timeout=15_000)


def phone_options(language="en", width=390, dark=False, **more):
    return {
        "viewport": {"width": width, "height": 844 if width > 320 else 640},
        "locale": {"en": "en-GB", "fr": "fr-FR"}.get(language, language),
        "color_scheme": "dark" if dark else "light",
        "has_touch": True,
        "is_mobile": True,
        "reduced_motion": "reduce",
        **more,
    }


class Phone:
    def __init__(self, context, laptop, keeps_app=True):
        self.context, self.laptop = context, laptop
        self.taps = 0
        self.errors = []
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self.note)
        self.page = context.new_page()
        self.keeps_app = keeps_app
        if not keeps_app:  # It is then spared the guides and the icons.
            session = context.new_cdp_session(self.page)
            session.send("Network.enable")
            session.send("Network.setBlockedURLs", {"urls": ["*/files.json"]})

    def note(self, message):
        # A request that fails is logged too, and those are expected when the laptop is off.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def pair(self):
        self.page.goto(self.laptop.link)
        if self.keeps_app:
            self.kept()
        else:
            self.page.wait_for_selector(".link")
        return self

    def kept(self):
        """Waits until the whole app is on the phone."""
        self.page.wait_for_selector("html[data-kept]", state="attached")

    def open(self, path):
        self.page.goto(f"{self.laptop.url}/#{path}")
        return self

    def button(self, name):
        """A button, link or switch whose name is `name`, perhaps followed by its detail."""
        start = re.compile(f"^{re.escape(name)}( |$)".replace("/", r"\/").replace(r"\ ", r"\s"))
        dialog = self.page.get_by_role("dialog")
        within = dialog if dialog.count() else self.page
        found = within.get_by_role("button", name=start)
        return found.or_(within.get_by_role("link", name=start)).or_(
            within.get_by_role("switch", name=start)
        )

    def tap(self, *names):
        for name in names:
            button = self.button(name)
            button.first.wait_for()
            exact = button.and_(self.page.get_by_role("button", name=name, exact=True))
            (exact if exact.count() else button).last.tap()
            self.taps += 1
        return self

    def open_notice(self):
        """A game shows one line, with the rest and the remedies under it."""
        self.page.locator(".alert-line[aria-expanded=false]").tap()
        self.taps += 1
        return self

    def open_notes(self):
        """The story's looks, reveals and arrivals."""
        fold = self.page.locator(".story-fold")
        if fold.get_attribute("aria-expanded") == "false":
            fold.tap()
            self.taps += 1
        return self

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        return self

    def sees(self, *texts):
        for text in texts:
            expect(
                self.page.locator("#app, #toast, .leaf, dialog").get_by_text(text).first
            ).to_be_visible()
        return self

    def never_sees(self, text):
        expect(
            self.page.locator("#app, .leaf").get_by_text(text).filter(visible=True)
        ).to_have_count(0)
        return self

    def saved(self):
        wordings = (
            catalogue(*each).gettext("Saved on the laptop")
            for each in product(LANGUAGES, (False, True))
        )
        return self.sees(re.compile("|".join(map(re.escape, wordings))))

    def has_unsent(self, count=None):
        """That many entries wait for the laptop; by default, one or more."""
        waiting = re.compile("^[1-9]") if count is None else str(count)
        expect(self.page.locator("p.link")).to_have_attribute("data-waiting", waiting)
        return self

    def choices(self):
        """The names offered by the question on screen."""
        return [text.strip() for text in self.page.locator(".chip").all_inner_texts()]

    def text(self):
        return self.page.locator("body").inner_text()

    def fits(self):
        """Nothing sticks out of the screen sideways."""
        width = self.page.viewport_size["width"]
        assert self.page.evaluate("document.documentElement.scrollWidth") <= width, self.page.url
        return self


def guest_page(new_phone, script, name, **options):
    guest = new_phone(**options)
    guest.page.goto(f"{guest.laptop.url}/s/{script.token(name)}")
    return guest
