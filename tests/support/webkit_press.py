"""WebKitGTK with a printer, run by the system's Python, which has the bindings.

Each line of input is a JSON order, and is answered by one line.
"""

import json
import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402

PAPERS = {"A4": "iso_a4", "Letter": "na_letter"}

loop = GLib.MainLoop()
context = WebKit2.WebContext.new_ephemeral()
context.get_website_data_manager().set_network_proxy_settings(
    WebKit2.NetworkProxyMode.NO_PROXY, None
)
view = WebKit2.WebView.new_with_context(context)
view.connect("load-changed", lambda _, step: step == WebKit2.LoadEvent.FINISHED and loop.quit())
window = Gtk.Window(default_width=390, default_height=844)
window.add(view)
window.show_all()


def goto(url):
    view.load_uri(url)
    loop.run()


def evaluate(script):
    """The body of an async function."""
    results = []

    def done(_, result):
        results.append(result)
        loop.quit()

    view.call_async_javascript_function(script, -1, None, None, None, None, done)
    loop.run()
    return json.loads(view.call_async_javascript_function_finish(results[0]).to_json(0) or "null")


def pdf(path, size, margins):
    """`margins` are in millimetres: top and bottom, then the sides."""
    setup, settings = Gtk.PageSetup(), Gtk.PrintSettings()
    setup.set_paper_size(Gtk.PaperSize.new(PAPERS[size]))
    for side, mm in zip(("top", "left", "bottom", "right"), margins * 2, strict=True):
        getattr(setup, f"set_{side}_margin")(mm, Gtk.Unit.MM)
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_FILE_FORMAT, "pdf")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, Path(path).as_uri())
    operation = WebKit2.PrintOperation(web_view=view, page_setup=setup, print_settings=settings)
    operation.connect("finished", lambda _: loop.quit())
    operation.print_()
    loop.run()


for line in sys.stdin:
    order, *arguments = json.loads(line)
    answer = {"goto": goto, "evaluate": evaluate, "pdf": pdf}[order](*arguments)
    print(json.dumps(answer), flush=True)
