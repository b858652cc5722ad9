import time

import pytest

DAY = 86_400


@pytest.fixture
def later(monkeypatch):
    def travel(days):
        now = time.time()
        monkeypatch.setattr(time, "time", lambda: now + days * DAY)

    return travel


def post(client, script):
    return client.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
