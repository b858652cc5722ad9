"""Runs the phone's own modules in Chromium."""

import json

from host.resources import STATIC


class Twin:
    def __init__(self, page):
        self.page = page
        page.route("http://twin.test/**", self.serve)
        page.goto("http://twin.test/")

    def serve(self, route):
        name = route.request.url.removeprefix("http://twin.test/")
        if not name:
            return route.fulfill(body="<title>Twin</title>", content_type="text/html")
        folder = STATIC.parent / "tests" / "support" if name == "twin.js" else STATIC
        return route.fulfill(path=folder / name, content_type="text/javascript")

    def call(self, function, *arguments):
        """Through JSON text, so that both sides get exactly what a request would carry."""
        script = """async ([name, text]) =>
            JSON.stringify(await (await import("/twin.js"))[name](...JSON.parse(text)))"""
        return json.loads(self.page.evaluate(script, [function, json.dumps(arguments)]))
