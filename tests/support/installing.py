"""A phone with a disk and a trust store of its own, which can install the app."""

import os
import subprocess

from tests.support.needs import program
from tests.support.phone import Phone, phone_options


class Handset:
    def __init__(self, playwright, launch_options, folder):
        self.playwright, self.folder, self.phones = playwright, folder, []
        (folder / "home").mkdir()
        self.options = {**launch_options, "env": {**os.environ, "HOME": str(folder / "home")}}

    def switch_on(self, laptop, **options):
        """Starts its browser afresh, with whatever it had on its disk."""
        self.switch_off()
        context = self.playwright.chromium.launch_persistent_context(
            self.folder / "phone", **self.options, **phone_options(**options)
        )
        self.phones.append(Phone(context, laptop))
        return self.phones[-1]

    def switch_off(self):
        if self.phones:
            self.phones[-1].context.close()

    def trust(self, root):
        """Into the store that Chromium reads on Linux, as a phone's settings would."""
        certutil, store = program("certutil", "libnss3-tools"), self.folder / "home/.pki/nssdb"
        store.mkdir(parents=True, exist_ok=True)
        adding = [certutil, "-d", f"sql:{store}", "-A", "-t", "C,,", "-n", "Temoin"]
        subprocess.run(adding, input=root, check=True)


def ticked(phone):
    """The titles of the lines that the app has ticked off."""
    return phone.page.locator(".finding.good .row-text > span")
