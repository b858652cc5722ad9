"""For the tests of a shared server’s hosts: their quotas and their expiry."""

DAY = 86_400


def post(client, script):
    return client.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
