"""A guest who announces and answers through Flask's client, as a browser with no script would."""

from urllib.parse import urljoin

from tests.support.holders import log_of, send
from tests.support.room import Reader


class Party:
    """Keeps a `Script` and the laptop in step, whichever of them wrote last."""

    def __init__(self, script, host):
        self.script, self.host = script, host
        self.sync()

    def sync(self):
        assert send(self.host, self.script) == []
        self.script.entries = log_of(self.host, self.script)
        for entry in self.script.entries:
            self.script.evening.apply(entry)
        return self.script

    def kinds(self):
        """Of the entries since the game's couples and its deal."""
        kinds = [entry["kind"] for entry in self.sync().entries]
        return [kind for kind in kinds[kinds.index("event") + 1 :] if kind != "deal"]

    def page(self, name, query=""):
        self.sync()
        return Tab(self.host.application).go(f"/s/{self.script.token(name)}{query}")

    def answer(self, answer):
        """As a host, to the latest announcement."""
        game = self.sync().game
        self.script.write(
            "answer", game=game.id, target=game.announcements.open[-1].entry.id, answer=answer
        )


class Tab:
    def __init__(self, app):
        self.client, self.url, self.answers = app.test_client(), "", []

    def go(self, link, **options):
        self.url = urljoin(self.url, link)
        self.response = self.client.open(self.url, **options)
        self.answers.append(self.response)
        if self.response.status_code == 303:
            return self.go(self.response.location)
        self.main = Reader(self.response.text).open[0].all("main")[0]
        return self

    def reload(self):
        return self.go(self.url)

    def tap(self, *labels):
        for label in labels:
            steps = [each for each in self.main.all(".step") if each.text == label]
            if steps:
                self.go(steps[-1].attributes["href"])
            else:
                assert self.main.texts(".idle") == [label], self.main.text
                self.post(*self.request())
        return self

    def request(self):
        """What its form would send."""
        fields = [each.attributes for each in self.main.all("input")]
        return self.url, {field["name"]: field["value"] for field in fields}

    def post(self, url, data):
        return self.go(url, method="POST", data=data)

    @property
    def buttons(self):
        return [text for row in self.main.all(".buttons") for text in row.texts(".step")]

    @property
    def choices(self):
        return self.main.texts(".chip")

    @property
    def announced(self):
        return [" ".join(each.texts("p")[:2]) for each in self.main.all(".announcement")]
