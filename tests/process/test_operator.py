"""`temoin serve --shared`, as the person who runs it meets it."""

import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import fields

import pytest
from click.testing import CliRunner

from host.cli import main, shared
from host.serving import server, tls
from host.store import settings
from host.store.access.sharing import Sharing
from host.web import create_app
from tests.support.laptop import ROOT, TEMOIN, SharedServer, environment, until
from tests.support.sockets import answer_to

TRIAL = ("--shared", "--host", "127.0.0.1", "--port", "0")
HEALTH = b"GET /health HTTP/1.1\r\nHost: server.test\r\n\r\n"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Runs the command up to the point where it would answer requests."""
    ran = []
    monkeypatch.setattr(shared.server, "run", lambda *given: ran.extend(given))
    monkeypatch.setattr(signal, "signal", lambda *given: None)
    monkeypatch.setenv("LANGUAGE", "en")

    def run(*options, **env):
        env = {"TEMOIN_DATA": str(tmp_path / "data"), "TEMOIN_HOST": "127.0.0.1", **env}
        result = CliRunner().invoke(main, ["serve", *options], env=env, catch_exceptions=False)
        if ran:
            app, result.listeners, _limits, result.proxies = ran[-4:]
            result.site = app.extensions["temoin"]
        return result

    return run


def test_every_term_comes_from_a_variable_and_an_option_wins(serve):
    terms = {field.name: 7 + at for at, field in enumerate(fields(Sharing))}
    terms["signup_code"] = "open sesame"
    env = {f"TEMOIN_{name.upper()}": str(value) for name, value in terms.items()}
    env |= {"TEMOIN_SHARED": "true", "TEMOIN_PUBLIC_URL": "https://Party.test:443/"}
    result = serve("--port", "0", "--keep-days", "30", TEMOIN_TRUST_PROXY="::1,10.0.0.0/8", **env)
    assert result.site.sharing == Sharing(**terms | {"keep_days": 30})
    assert result.site.public_url() == "https://party.test"
    assert result.proxies == ("::1/128", "10.0.0.0/8")
    assert "sesame" not in result.output and result.stderr == ""


@pytest.mark.parametrize(
    ("options", "warning"),
    [((), "not HTTPS"), (("--public-url", "https://party.test"), "Without --trust-proxy")],
)
def test_a_set_up_that_will_disappoint_is_pointed_out(serve, options, warning):
    result = serve(*TRIAL, *options, TEMOIN_SIGNUP_CODE="")
    assert result.site.sharing == Sharing() and "Anyone" in result.stdout
    assert warning in result.stderr


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ((*TRIAL, "--demo"), "--demo (TEMOIN_DEMO) is for a laptop"),
        ((*TRIAL, "--unpair"), "--unpair (TEMOIN_UNPAIR) is for a laptop"),
        ((*TRIAL, "--https"), "makes no certificate"),
        ((*TRIAL, "--key", "key.pem"), "makes no certificate"),
        ((*TRIAL, "--cert", "own.pem"), "needs the address"),
        (("--shared", "--host", "0.0.0.0"), "needs the address"),
        (("--signup-code", "friends"), "Add --shared"),
        (("--keep-days", "30"), "Add --shared"),
        ((*TRIAL, "--signup-code", " "), "is empty"),
        ((*TRIAL, "--keep-days", "0"), "not in the range"),
        *(
            ((*TRIAL, "--trust-proxy", proxy), f"not “{proxy}”")
            for proxy in ("caddy", "*", "0.0.0.0/0", "::/0", "127.0.0.1:80", "10.0.0.1/8")
        ),
    ],
)
def test_options_that_make_no_sense_are_refused_before_anything_is_made(
    serve, tmp_path, options, words
):
    result = serve(*options)
    assert result.exit_code and words in result.stderr
    assert not (tmp_path / "data").exists()


def test_it_serves_https_with_the_operators_certificate_and_never_a_laptops(serve, tmp_path):
    with create_app(tmp_path / "data").app_context():
        settings.remember("https", "on")
    assert list(serve(*TRIAL).listeners.values()) == [None]

    tls.home_made(tmp_path / "own", lambda: ["party.test"])
    own = ("--cert", str(tmp_path / "own" / "leaf.pem"), "--https-port", "0")
    result = serve(*TRIAL, *own, "--public-url", "https://party.test")
    assert [bool(context) for context in result.listeners.values()] == [False, True]
    assert result.site.secure is None  # Or the app would offer to move to that port.


@posix
def test_it_starts_with_no_terminal_and_sigterm_lets_a_request_finish(tmp_path):
    opened = tmp_path / "opened"
    process = subprocess.Popen(
        [*TEMOIN, "serve", *TRIAL],
        cwd=ROOT,
        env=environment(TEMOIN_DATA=str(tmp_path / "data"), BROWSER=f"touch {opened} %s"),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        start_new_session=True,
    )
    with process, ExitStack() as stack:
        stack.callback(process.kill)
        port = int(re.search(r" http://127\.0\.0\.1:(\d+)$", process.stdout.readline())[1])

        def connect(words):
            line = stack.enter_context(socket.create_connection(("127.0.0.1", port), 20))
            line.sendall(words)
            return line

        def refuses():
            with socket.socket() as line:
                return line.connect_ex(("127.0.0.1", port))

        under_way = connect(b"POST /api/pair HTTP/1.1\r\nHost: a\r\nContent-Length: 12\r\n\r\n{")
        assert answer_to(connect(HEALTH)) == b"ok\n"
        process.terminate()
        until(refuses)
        under_way.sendall(b'"code":"A"}')
        assert json.loads(answer_to(under_way))["error"]["code"] == "wrong_code"
        assert process.wait(20) == 0
        assert not re.search("/pair|█|Enter|Traceback|ERROR", process.stdout.read())
    assert not opened.exists()


@posix
def test_six_hundred_phones_each_keep_their_connection(tmp_path):
    server.allow_files(1024)
    running = SharedServer(tmp_path / "data").start()
    with ExitStack() as stack:
        stack.callback(running.kill)
        door = ("127.0.0.1", running.port)
        lines = [stack.enter_context(socket.create_connection(door, 20)) for _ in range(600)]
        for line in reversed(lines):  # The last is answered before any other has said a word.
            line.sendall(HEALTH.replace(b"/health", b"/robots.txt"))
            assert b"Disallow" in answer_to(line)
