"""Walks every route, so that a new one cannot be forgotten."""

import pytest

from tests.support.script import whole_evening

ANYONE = {
    "shell.app", "shell.asset", "rules.index", "rules.page", "rules.role_page", "guest.short_code",
    "install.root", "install.manifest", "install.worker", "health.health", "health.robots",
}  # fmt: skip
BY_KEY = {"access.pair", "access.pair_by_code"}
THEIRS = {"stranger": set(), "guest": {"guest.page", "guest.seen"}, "board": {"board.page"}}
MARKUP = "<b>Zoé</b>\"'><i x="


@pytest.fixture
def script(organiser):
    script = whole_evening([f"{MARKUP}{letter}" for letter in "ABCDEFGHIJKLM"])
    script.write("evening", name=MARKUP)
    script.write("board", token="b" * 26)
    script.start("amours", list(script.ids)[:8]).play(
        "couples", pairs=[list(script.ids)[i : i + 2] for i in (0, 2, 4, 6)]
    )
    organiser.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
    return script


def requests(app, script, token):
    values = {
        "evening_id": script.id,
        "game_id": script.game.id,
        "guest_id": next(iter(script.ids.values())),
        "device_id": "somebody",
        "game": "assassin",
        "role": "queen",
        "version": app.extensions["temoin"].assets.version,
        "name": "main.js",
        "token": token,
        "key": token,
    }
    for rule in app.url_map.iter_rules():
        _, path = rule.build({name: values[name] for name in rule.arguments})
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            yield rule.endpoint, method, path


@pytest.mark.parametrize("who", THEIRS)
def test_each_route_is_refused_unless_it_is_listed_as_theirs(who, app, script, stranger):
    token = {"stranger": "s" * 26, "guest": script.token(f"{MARKUP}A"), "board": "b" * 26}[who]
    stranger.set_cookie("temoin_device", token)
    for endpoint, method, path in requests(app, script, token):
        response = stranger.open(path, method=method, json={"code": token, "entries": []})
        if endpoint in THEIRS[who]:
            assert response.status_code < 400, endpoint
            continue
        assert "Zoé" not in response.text, endpoint
        if endpoint not in ANYONE:
            by_token = endpoint in BY_KEY.union(*THEIRS.values())
            assert response.status_code in ((400, 403, 404) if by_token else (401,)), endpoint


def test_every_write_from_another_origin_is_refused(app, script, organiser):
    writes = [
        each for each in requests(app, script, script.token(f"{MARKUP}A")) if each[1] != "GET"
    ]
    assert len(writes) >= 7
    for endpoint, method, path in writes:
        response = organiser.open(path, method=method, headers={"Origin": "http://other.test"})
        assert response.status_code == 403, endpoint


def test_names_stay_text_in_every_page_sheet_picture_and_header(app, script, organiser):
    named = set()
    for token in (script.token(f"{MARKUP}A"), "b" * 26):
        for endpoint, method, path in requests(app, script, token):
            if method == "GET":
                response = organiser.get(path)
                assert response.status_code < 500 and "Zo" not in str(
                    response.headers.get("Content-Disposition")
                )
                if response.mimetype in ("text/html", "image/svg+xml"):
                    assert "<b>Zoé" not in response.text and "<i x=" not in response.text, endpoint
                    named |= {endpoint} if "&lt;b&gt;Zoé" in response.text else set()
    assert named >= {
        "guest.page",
        "board.page",
        "print.slips",
        "print.ink",
        "keepsakes.souvenir",
        "keepsakes.certificates",
    }
