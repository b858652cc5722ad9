"""The two engines that print, each paired with a laptop and driven in the same words."""

import json
import os
import select
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.needs import program, python_with_webkit
from tests.support.phone import Phone, phone_options

MARGINS = (7, 7)  # Those that the sheets ask for.
# Every rule of the paper, on the screen, where a script can measure it. WebKit has no emulation.
SPILLING = """
const queries = [...document.styleSheets[0].cssRules].flatMap((rule) => rule.media ?? []);
const before = queries.map((media) => media.mediaText);
for (const media of queries) media.mediaText = media.mediaText === "print" ? "all" : "not all";
const spilt = [...document.querySelectorAll(`.sheet, .slip > *, .ink > *, .kit-role-words,
    .kit-rules-body, .kit-rules-body > *, .contrats-face > div, .contrats-who, .contrats-gear`)]
  .filter((e) => e.scrollWidth > e.clientWidth + 1
    || e.scrollHeight > e.clientHeight + (e.closest(".contrats-face") ? 2 : 1));
queries.forEach((media, index) => { media.mediaText = before[index]; });
return spilt.map((part) => part.textContent);
"""


class Press:
    def spilling(self):
        """The words of each box that is too small for them."""
        return self.run(SPILLING)

    def add_wifi(self, network, password):
        self.run(f"""
            const form = document.querySelector("form");
            [form.network.value, form.password.value] = {json.dumps([network, password])};
            form.requestSubmit();
            while (form.isConnected && document.getElementById("trouble").hidden)
                await new Promise(requestAnimationFrame);
        """)
        return self


class ChromiumPress(Press):
    def __init__(self, phone):
        self.phone = phone
        self.page, self.laptop = phone.page, phone.laptop

    def open(self, path):
        assert self.page.goto(f"{self.laptop.url}/print/{path}").ok
        return self

    def run(self, script):
        return self.page.evaluate(f"async () => {{ {script} }}")

    def pdf(self, format):
        return self.page.pdf(format=format)


class WebKitPress(Press):
    def __init__(self, process, folder):
        self.process, self.file = process, folder / "printed.pdf"

    def pair(self, laptop):
        self.laptop, self.origin = laptop, f"http://127.0.0.1:{laptop.port}"
        self.order("goto", f"{self.origin}/print/")
        self.run(f"await fetch({json.dumps(laptop.link.removeprefix(laptop.url))})")
        return self

    def order(self, *words):
        print(json.dumps(words), file=self.process.stdin, flush=True)
        assert select.select([self.process.stdout], [], [], 120)[0], "WebKit never answered"
        return json.loads(self.process.stdout.readline())

    def open(self, path):
        self.order("goto", f"{self.origin}/print/{path}")
        assert self.run("return document.querySelector('.sheets') !== null")
        return self

    def run(self, script):
        return self.order("evaluate", script)

    def pdf(self, format, margins=MARGINS):
        self.file.unlink(missing_ok=True)
        self.order("pdf", str(self.file), format, margins)
        return self.file.read_bytes()


@contextmanager
def chromium_press(browser, laptop):
    with browser.new_context(**phone_options(dark=True)) as context:
        phone = Phone(context, laptop)
        phone.page.goto(laptop.link, wait_until="commit")  # The app itself is not needed.
        yield ChromiumPress(phone)
    assert phone.errors == []


@contextmanager
def webkit_press(folder):
    script = Path(__file__).with_name("webkit_press.py")
    command = [program("xvfb-run", "xvfb"), "-a", python_with_webkit(), "-I", script]
    env = {
        **os.environ,
        "HOME": str(folder),
        "LANGUAGE": "en",  # The printer is found by its name.
        "NO_AT_BRIDGE": "1",
        "GTK_PRINT_BACKENDS": "file",  # Never look for real printers.
    }
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=env, start_new_session=True, **pipes) as process:
        try:
            yield WebKitPress(process, folder)
        finally:
            os.killpg(process.pid, signal.SIGTERM)
