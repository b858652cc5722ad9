"""Whoever guesses at a short code is slowed down."""

import time

import pytest

from host.common.randomness import short_code
from host.web.common.rate_limits import Guesses, TooManyGuesses
from tests.support.script import amours


def test_guesses_at_a_short_code_are_slowed_down(organiser, stranger, monkeypatch):
    script = amours()
    organiser.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
    right = f"/s?code={short_code(script.token('Hugo'))}"
    guesses = ["", "0", "AAAA-AAAA", "%", "é" * 8]
    assert [stranger.get("/s", query_string={"code": code}).status_code for code in guesses] == [
        404
    ] * 5
    assert stranger.get(right).status_code == 429
    assert stranger.get(right, environ_base={"REMOTE_ADDR": "127.0.0.2"}).status_code == 303
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    assert stranger.get(right).status_code == 303


def test_guesses_at_a_pairing_code_are_slowed_down(app, stranger):
    code = app.extensions["temoin"].invitations.issue().code
    tries = [stranger.post("/api/pair", json={"code": guess}) for guess in [*"abcde", code]]
    assert [response.status_code for response in tries] == [400] * 5 + [429]
    assert stranger.get("/api/evenings").status_code == 401


def test_only_wrong_guesses_count_and_all_addresses_share_a_limit():
    guesses = Guesses(each=2, overall=3)
    assert [guesses.attempt("a", lambda: "found") for _ in range(5)] == ["found"] * 5
    assert [guesses.attempt(address, lambda: None) for address in "abc"] == [None] * 3
    with pytest.raises(TooManyGuesses):
        guesses.attempt("d", lambda: "found")
