"""The laptop's own pages, read as the room, a guest or a printer would."""

from html.parser import HTMLParser

BOARD = "b" * 26
EMPTY = {"meta", "link", "input", "br"}


class Node:
    def __init__(self, tag="", attributes=()):
        self.tag, self.attributes, self.children = tag, dict(attributes), []

    @property
    def text(self):
        parts = (child if isinstance(child, str) else child.text for child in self.children)
        return " ".join(" ".join(parts).split())

    def all(self, name):
        """Those below it with this tag, `.class` or attribute."""
        found = []
        for child in (child for child in self.children if isinstance(child, Node)):
            classes = [f".{each}" for each in child.attributes.get("class", "").split()]
            found += [child] * (name in (child.tag, *classes, *child.attributes)) + child.all(name)
        return found

    def texts(self, name):
        return [node.text for node in self.all(name)]


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.open = [Node()]
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.open[-1].children.append(node := Node(tag, attributes))
        self.open += [node] * (tag not in EMPTY)

    def handle_endtag(self, tag):
        self.open.pop()

    def handle_data(self, data):
        self.open[-1].children.append(data)


def read(response):
    assert response.status_code == 200
    return Reader(response.text).open[0].all("main")[0]


class Room:
    """Follows a `Script`: each page is read once the laptop has all that was written."""

    def __init__(self, script, client):
        self.script, self.client, self.sent = script, client, 0
        # Not `script.write`, which would use up some of a seeded script's chance.
        script.entries.append({"id": "theboard", "kind": "board", "at": 0, "token": BOARD})

    def get(self, path):
        if unsent := self.script.entries[self.sent :]:
            address = f"/api/evenings/{self.script.id}/entries"
            assert self.client.post(address, json={"entries": unsent}).json == {"refused": []}
            self.sent += len(unsent)
        return self.client.get(path)

    def board(self):
        return read(self.get(f"/b/{BOARD}"))

    def guest(self, name, query=""):
        return read(self.get(f"/s/{self.script.token(name)}{query}"))

    def paper(self, sheet):
        return read(self.get(f"/print/{self.script.id}/{sheet}"))
