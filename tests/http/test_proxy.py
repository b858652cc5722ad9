"""Behind a proxy: who is believed, and what may be cached, indexed or logged."""

import http.client
import sqlite3
import threading
from contextlib import ExitStack, closing

import pytest
from flask import Flask, request

from host.serving import server
from host.serving.connections import LAPTOP
from host.store.access.sharing import Sharing
from host.store.database import FILE_NAME
from host.store.logs.locks import Busy
from host.web import create_app

TOKEN = "t" * 26


@pytest.fixture
def serving():
    with ExitStack() as stack:

        def start(app, *proxies):
            door = stack.enter_context(server.listen("127.0.0.1", 0))
            running = server.Server(app, {door: None}, LAPTOP, proxies)
            thread = threading.Thread(target=running.run, daemon=True)
            thread.start()
            stack.callback(thread.join, 30)
            stack.callback(setattr, running, "should_exit", True)

            def ask(path, *headers):
                with closing(http.client.HTTPConnection(*door.getsockname())) as phone:
                    phone.putrequest("GET", path)
                    for header in headers:
                        phone.putheader(*header)
                    phone.endheaders()
                    return phone.getresponse().read().decode()

            return ask

        yield start


@pytest.mark.parametrize(
    ("proxies", "forwarded", "seen"),
    [
        ([], ["203.0.113.7"], "http 127.0.0.1"),
        (["192.0.2.1/32"], ["203.0.113.7, 192.0.2.1"], "http 127.0.0.1"),
        (["127.0.0.1/32"], [], "https 127.0.0.1"),
        (["127.0.0.1/32"], ["203.0.113.7"], "https 203.0.113.7"),
        (["127.0.0.1/32"], ["198.51.100.9, 127.0.0.1, 203.0.113.7"], "https 203.0.113.7"),
        (["127.0.0.1/32"], ["198.51.100.9", "2001:db8::7"], "https 2001:db8::7"),
        (["127.0.0.0/8", "192.0.2.0/24"], ["203.0.113.7, 192.0.2.5"], "https 203.0.113.7"),
    ],
    ids=["nobody", "stranger", "silent", "proxy", "forged", "forged line", "two proxies"],
)
def test_only_a_named_proxy_says_who_is_calling(serving, monkeypatch, proxies, forwarded, seen):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "*")  # uvicorn's own setting counts for nothing.
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = 0
    app.add_url_rule("/", "who", lambda: f"{request.scheme} {request.remote_addr}")
    headers = [("X-Forwarded-Proto", "https"), ("X_Forwarded_For", "198.51.100.1")]
    headers += [("X-Forwarded-For", each) for each in forwarded]
    assert serving(app, *proxies)("/", *headers) == seen


@pytest.mark.parametrize("where", ["before_request", "after_request", "teardown_request"])
def test_a_fault_is_logged_with_its_place_and_without_the_token(
    serving, app, caplog, capsys, where
):
    def fail(*given):
        raise KeyError(request.path)

    getattr(app, where)(fail)
    serving(app)(f"/s/{TOKEN}")
    logged = caplog.text + "".join(capsys.readouterr())
    assert "KeyError" in logged and "in fail" in logged
    assert TOKEN not in logged


def test_a_value_that_the_database_cannot_decode_is_not_quoted(app, stranger, caplog):
    @app.get("/api/garbled")
    def garbled():
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.execute("SELECT CAST(? AS TEXT)", [TOKEN.encode() + b"\xff"]).fetchall()

    answer = stranger.get("/api/garbled")
    assert answer.status_code == 503 and "decode" in caplog.text
    assert TOKEN not in caplog.text + answer.text


def test_health_fails_once_the_database_has_gone(tmp_path, stranger):
    assert stranger.get("/health").text == "ok\n"
    (tmp_path / "data" / FILE_NAME).unlink()
    assert stranger.get("/health").status_code == 503
    assert not (tmp_path / "data" / FILE_NAME).exists()


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("fault", [Busy, sqlite3.OperationalError, KeyError])
def test_a_shared_servers_faults_speak_of_no_laptop(tmp_path, fault, language):
    def fail():
        raise fault

    app = create_app(tmp_path / "data", sharing=Sharing())
    app.add_url_rule("/api/fail", "fail", fail)
    answer = app.test_client().get(f"/api/fail?lang={language}")
    assert {"en": "server", "fr": "serveur"}[language] in answer.json["error"]["message"]
