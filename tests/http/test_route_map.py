"""Walks every route as every kind of holder, so that a new route cannot be forgotten."""

import pytest

from host.store.access.sharing import Sharing
from host.web import create_app
from tests.support.holders import device_of, invited, log_of, new_host, send
from tests.support.script import Script, whole_evening

ANYONE = {
    "shell.app", "shell.asset", "rules.index", "rules.page", "rules.role_page", "guest.short_code",
    "install.root", "install.manifest", "install.worker", "health.health", "health.robots",
    "hosting.privacy", "hosting.become_host", "hosting.recover", "help.index", "help.show",
}  # fmt: skip
BY_KEY = {"access.pair", "access.pair_by_code", "certificates.own", "moving.arrive"}
THEIRS = {
    "stranger": set(),
    "guest": {"guest.page", "guest.seen", "guest_form.form", "guest_form.send"},
    "board": {"board.page"},
    "door": {"door.page", "door.knock"},
}
# Each rank may also use the routes of those before it.
RANKS = {
    "former": {"sync.sync", "organiser.list_evenings"},
    "captain": {"organiser.read_entries", "organiser.append_entries"},
    "cohost": {
        "devices.invite", "devices.list_loans", "devices.end_loan", "guest_lists.read_guest_list",
        "print.slips", "print.code", "print.address_code", "ink.ink", "programme.everything",
        "keepsakes.certificates", "keepsakes.souvenir", "keepsakes.scores", "keepsakes.record",
        "keepsakes.board_code", "kits.index", "kits.kit", "kits.rules", "kits.all_rules",
        "doorkeeper.callers", "doorkeeper.answer", "doorkeeper.let_in_together",
        "poster.poster", "poster.code", "moving.turn_on_name", "moving.leave",
    },
    "host": {
        "organiser.delete_evening", "devices.list_devices", "devices.name_device",
        "devices.unpair_device", "devices.recovery_mark", "devices.replace_recovery",
        "devices.erase_host", "devices.keep_recovery", "hosting.join_second_host",
        "https.start",
    },
}  # fmt: skip
ORGANISERS = set().union(*RANKS.values())

on_both = pytest.mark.parametrize("app", ["laptop", "shared"], indirect=True)
MARKUP = "<b>Zoé</b>\"'><i x="


@pytest.fixture
def app(request, tmp_path):
    sharing = Sharing() if getattr(request, "param", "") == "shared" else None
    return create_app(tmp_path / "data", lambda: "http://laptop.test", sharing)


@pytest.fixture
def host(app, request):
    return (
        new_host(app) if app.extensions["temoin"].sharing else request.getfixturevalue("organiser")
    )


@pytest.fixture
def script(host):
    script = whole_evening([f"{MARKUP}{letter}" for letter in "ABCDEFGHIJKLM"])
    script.write("evening", name=MARKUP)
    script.write("board", token="b" * 26)
    script.write("door", token="d" * 26)
    script.write("opening", open=True)
    script.table = script.start("candyman", list(script.ids)[8:]).game.id
    script.start("amours", list(script.ids)[:8]).play(
        "couples", pairs=[list(script.ids)[i : i + 2] for i in (0, 2, 4, 6)]
    )
    send(host, script)
    script.device = device_of(invited(host, evening=script.id, game=script.table))
    return script


def requests(app, script, token, **others):
    """What erases comes last."""
    values = {
        "evening_id": script.id,
        "game_id": script.game.id,
        "guest_id": next(iter(script.ids.values())),
        "device_id": script.device,
        "game": "assassin",
        "role": "queen",
        "page": "play",
        "version": app.extensions["temoin"].assets.version,
        "name": "main.js",
        "token": token,
        "key": token,
    } | others
    found = []
    for rule in app.url_map.iter_rules():
        _, path = rule.build({name: values[name] for name in rule.arguments})
        path += f"?game={script.table}" if rule.endpoint == "devices.end_loan" else ""
        if rule.endpoint in ("guest_form.form", "guest_form.send"):
            lover = list(script.ids.values())[2]
            path += f"?form=divorce&game={script.game.id}&key=k&named={lover}"
        found += [(rule.endpoint, method, path) for method in rule.methods - {"HEAD", "OPTIONS"}]
    return sorted(found, key=lambda each: (each[1] == "DELETE", "erase" in each[0], each))


def ask(client, method, path, evening):
    body = {"evening": evening} if path == "/api/invitations" else {"entries": [], "label": "X"}
    return client.open(path, method=method, json=body)


def test_every_route_is_listed_once(app):
    listed = [
        name for names in (ANYONE, BY_KEY, *THEIRS.values(), *RANKS.values()) for name in names
    ]
    assert sorted(listed) == sorted({rule.endpoint for rule in app.url_map.iter_rules()})


@on_both
@pytest.mark.parametrize("who", THEIRS)
def test_each_route_is_refused_unless_it_is_listed_as_theirs(who, app, host, script, stranger):
    token = script.token(f"{MARKUP}A") if who == "guest" else who[0] * 26
    for endpoint, method, path in requests(app, script, token):
        stranger.set_cookie("temoin_device", token)
        body = {"json": {"code": token, "entries": []}}
        if endpoint == "door.knock":
            body = {"data": {"withdraw": "1"}}
        if endpoint == "guest_form.send":
            body = {"data": {"after": script.game.head}}
        response = stranger.open(path, method=method, **body)
        if endpoint in THEIRS[who]:
            assert response.status_code < 400, endpoint
            continue
        assert "Zoé" not in response.text, endpoint
        if endpoint not in ANYONE:
            assert response.status_code in ((401,) if endpoint in ORGANISERS else (400, 403, 404))
    assert ("announce" in str(log_of(host, script))) == (who == "guest")


@on_both
@pytest.mark.parametrize("rank", RANKS)
def test_each_rank_has_its_own_routes_and_no_other(rank, app, host, script):
    scope = {"evening": script.id} | ({} if rank == "cohost" else {"game": script.table})
    client = host if rank == "host" else invited(host, **scope)
    if rank == "former":
        host.delete(f"/api/evenings/{script.id}/loans/{device_of(client)}")
    theirs = set().union(*list(RANKS.values())[: list(RANKS).index(rank) + 1])
    for endpoint, method, path in requests(app, script, "s" * 26):
        if endpoint in ORGANISERS:
            response = ask(client, method, path, script.id)
            assert response.status_code not in (401, 500), endpoint
            assert (response.status_code != 403) == (endpoint in theirs), endpoint


@pytest.mark.parametrize(
    ("app", "who"),
    [("shared", "second host"), ("shared", "other cohost"), ("laptop", "other cohost")],
    indirect=["app"],
)
def test_to_an_outsider_an_evening_is_like_one_that_never_was(who, app, host, script):
    if who == "second host":
        client = new_host(app)
    else:
        send(host, other := Script())
        client = invited(host, evening=other.id)

    def state():
        devices = [(each["label"], each["loans"]) for each in host.get("/api/devices").json]
        return log_of(host, script), devices, host.get("/api/sync").text

    before, nothing = state(), "n" * 16
    made_up = dict.fromkeys(("evening_id", "game_id", "guest_id", "device_id"), nothing)
    pairs = zip(*(requests(app, script, "s" * 26, **ids) for ids in ({}, made_up)), strict=True)
    for (endpoint, method, path), (_, _, blank_path) in pairs:
        if endpoint not in ORGANISERS:
            continue
        real = ask(client, method, path, script.id)
        for secret in (script.id, script.device, device_of(host), *script.evening.tokens, "Zoé"):
            assert secret not in real.text, endpoint
        if path != blank_path or endpoint == "devices.invite":
            blank = ask(client, method, blank_path, nothing)
            assert (real.status_code, real.text) == (blank.status_code, blank.text), endpoint
    assert state() == before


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
    for token in (script.token(f"{MARKUP}A"), "b" * 26, "d" * 26):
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
        "guest_form.form",
        "board.page",
        "door.page",
        "poster.poster",
        "print.slips",
        "ink.ink",
        "keepsakes.souvenir",
        "keepsakes.certificates",
    }


def test_a_proxy_may_keep_only_the_apps_files_and_no_page_is_indexed(app, script, organiser):
    unchanged, kept = set(), {}
    for token in (script.token(next(iter(script.ids))), "b" * 26):
        for endpoint, method, path in requests(app, script, token):
            if method != "GET":
                continue
            answers = [organiser.get(path)]
            if etag := answers[0].headers.get("ETag"):
                answers.append(organiser.get(path, headers={"If-None-Match": etag}))
            for answer in answers:
                unchanged |= {endpoint} if answer.status_code == 304 else set()
                if not answer.cache_control.no_store:
                    kept[endpoint] = answer.headers["Cache-Control"].split(",")[0]
                assert endpoint == "shell.asset" or "noindex" in answer.headers["X-Robots-Tag"]
    assert unchanged >= {"guest.page", "guest_form.form", "board.page"}
    assert kept == {"shell.app": "private", "shell.asset": "public"}
    assert "Disallow: /\n" in organiser.get("/robots.txt").text
