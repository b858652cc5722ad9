"""Browsers of each kind of holder, as Flask's clients."""

import sqlite3
from contextlib import closing
from urllib.parse import urlsplit


def send(client, script, entries=None):
    """Returns the codes of the entries that were refused."""
    body = {"entries": script.entries if entries is None else entries}
    answer = client.post(f"/api/evenings/{script.id}/entries", json=body)
    assert answer.status_code in (200, 422), answer.text
    return [each["code"] for each in answer.json["refused"]]


def log_of(client, script):
    return client.get(f"/api/evenings/{script.id}/entries").json["entries"]


def invitation(inviter, **scope):
    answer = inviter.post("/api/invitations", json=scope)
    assert answer.status_code == 201, answer.text
    return urlsplit(answer.json["link"]).path


def invited(inviter, client=None, **scope):
    client = client or inviter.application.test_client()
    assert client.post(invitation(inviter, **scope)).status_code == 303
    return client


def new_host(app, address="192.0.2.1"):
    client = app.test_client()
    answer = client.post("/api/hosts", environ_base={"REMOTE_ADDR": address})
    assert answer.status_code == 201, answer.text
    client.recovery = urlsplit(answer.json["recovery"]).path
    return client


def device_of(client):
    return client.get("/api/sync").json["device"]


def evenings_of(client):
    return [each["id"] for each in client.get("/api/evenings").json]


def split(folder, device, lender):
    """Lends a device all the evenings of another's host, as links did in the second format."""
    loan = "INSERT INTO loans SELECT ?, host_id, '', '', 'Split', 0, 0 FROM devices WHERE id = ?"
    with closing(sqlite3.connect(folder / "temoin.sqlite3")) as database, database:
        database.execute(loan, (device, lender))
