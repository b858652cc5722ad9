"""Sends and reads a log with Flask’s client, and returns the answer unchecked."""


def send(client, script, entries=None, **options):
    body = {"entries": script.entries if entries is None else entries}
    return client.post(f"/api/evenings/{script.id}/entries", json=body, **options)


def read(client, script, **query):
    return client.get(f"/api/evenings/{script.id}/entries", query_string=query).json
