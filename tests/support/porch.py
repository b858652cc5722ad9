"""An evening with an open door, through Flask's client."""

from tests.support.room import Reader

DOOR = "d" * 26


def page(response):
    return Reader(response.text).open[0].all("main")[0]


class Caller:
    """A guest's browser that has scanned the poster."""

    def __init__(self, app, address, token):
        self.client, self.path = app.test_client(), f"/d/{token}"
        self.client.environ_base["REMOTE_ADDR"] = address
        self.scan()

    def scan(self, query="", **options):
        return self.client.get(self.path + query, **options)

    def ask(self, **form):
        return self.client.post(self.path, data=form)

    @property
    def word(self):
        [word] = page(self.scan()).texts(".door-word")
        return word


class Porch:
    def __init__(self, app, host, script):
        self.app, self.host, self.script = app, host, script
        self.api = f"/api/evenings/{script.id}"
        self.write("door", token=DOOR)
        self.write("opening", open=True)

    def write(self, kind, **fields):
        self.script.write(kind, **fields)
        answer = self.host.post(f"{self.api}/entries", json={"entries": self.script.entries})
        assert answer.json == {"refused": []}

    def caller(self, address="192.0.2.7", token=DOOR):
        return Caller(self.app, address, token)

    def knock(self, name, **options):
        """Picks the name if it is listed, else types it."""
        caller, ids = self.caller(**options), self.script.ids
        response = caller.ask(guest=ids[name]) if name in ids else caller.ask(name=name)
        assert response.status_code == 303
        return caller

    def waiting(self):
        return self.host.get(f"{self.api}/door").json

    def answer(self, request, host=None, **changes):
        """By default a yes, as the first guest offered or else as a new one."""
        guest = request["choices"][0]["guest"] if request["choices"] else ""
        body = {"id": request["id"], "shown": request["shown"], "let_in": True, "guest": guest}
        return (host or self.host).post(f"{self.api}/door", json=body | changes)

    def let_in_together(self, requests):
        callers = [{"id": each["id"], "shown": each["shown"]} for each in requests]
        return self.host.post(f"{self.api}/door/together", json={"callers": callers})

    def admit(self, name, **changes):
        caller = self.knock(name)
        assert self.answer(self.waiting()[-1], **changes).status_code == 200
        return caller

    def entries(self, kind):
        log = self.host.get(f"{self.api}/entries").json["entries"]
        return [entry for entry in log if entry["kind"] == kind]

    def evening(self):
        with self.app.app_context():
            return self.app.extensions["temoin"].logbook.evening(self.script.id)
