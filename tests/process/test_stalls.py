"""A phone that stalls, at any point of a request or of its answer, holds up no other."""

import http.client
import json
import signal
import socket
import ssl
import sys
import threading
from contextlib import ExitStack

import pytest
from flask import Flask, request

from host.common.json_input import MEGABYTE
from host.serving import connections, server, tls
from host.serving.connections import PIECE, Limits
from tests.support.laptop import TEMOIN, Laptop, until
from tests.support.sockets import answer_to

LARGE = 200 * PIECE  # More than the system's own buffers take.
POST = b"POST /echo HTTP/1.1\r\nHost: laptop.test\r\n"
HALF_A_BODY = POST + b"Content-Length: 10\r\n\r\nhalf"
HALF_THE_CHUNKS = POST + b"Transfer-Encoding: chunked\r\n\r\n4\r\nhalf\r\n"
GET_LARGE = b"GET /large HTTP/1.1\r\nHost: laptop.test\r\n\r\n"
STALLS = [b"", POST, POST + b"Content-Length: 10\r\n\r\n", HALF_A_BODY, HALF_THE_CHUNKS]
HALF_A_HANDSHAKE = b"\x16\x03\x01\x02\x00\x01"
both_doors = pytest.mark.parametrize("secure", [False, True], ids=["http", "https"])


class Echo(Flask):
    def __init__(self):
        super().__init__(__name__)
        self.config["MAX_CONTENT_LENGTH"] = MEGABYTE
        self.asked, self.go_on = [], threading.Event()
        self.before_request(lambda: self.asked.append(request.path))
        self.add_url_rule("/echo", "echo", lambda: request.get_data(), methods=["POST"])
        self.add_url_rule("/large", "large", lambda: iter([bytes(PIECE)] * (LARGE // PIECE)))
        self.add_url_rule("/slow", "slow", lambda: str(self.go_on.wait(30)))


class Room:
    """A server in this process, and the phones that reach it."""

    def __init__(self, stack, certificate, app, limits, listen):
        self.stack, self.app = stack, app
        self.trust = ssl.create_default_context(cadata=certificate.root)
        self.listeners = [stack.enter_context(listen("127.0.0.1", 0)) for _ in range(2)]
        listeners = dict(zip(self.listeners, (None, certificate.context), strict=True))
        self.server = server.Server(app, listeners, limits)
        self.thread = threading.Thread(target=self.server.run, daemon=True)
        stack.callback(self.thread.join, 30)
        stack.callback(setattr, self.server, "should_exit", True)

    def connect(self, secure=False, says=b"", handshake=True):
        line = self.stack.enter_context(socket.socket())
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, PIECE)
        line.settimeout(10)  # Shorter than the server's timeout: no answer comes from a drop.
        line.connect(self.listeners[secure].getsockname())
        if secure and handshake:
            line = self.trust.wrap_socket(line, server_hostname="laptop.test")
            self.stack.enter_context(line)
        line.sendall(says)
        return line

    def ask(self, path, body=None, secure=False, **headers):
        phone = http.client.HTTPConnection("laptop.test")
        phone.sock = self.connect(secure)
        phone.request("GET" if body is None else "POST", path, body, headers)
        return self.stack.enter_context(phone.getresponse())

    def open(self):
        """The ports of the phones whose sockets the server still has."""
        ports = set()
        for connection in list(self.server.connections.open):
            try:
                ports.add(connection.socket.getpeername()[1])
            except OSError:
                ports |= {None} if connection.socket.fileno() != -1 else set()
        return ports


def port(line):
    return line.getsockname()[1]


@pytest.fixture(scope="module", autouse=True)
def enough_files():
    server.allow_files(1024)


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return tls.home_made(tmp_path_factory.mktemp("tls"), lambda: ["laptop.test"])


@pytest.fixture
def start(certificate, caplog, capsys):
    with ExitStack() as stack:

        def room(app=None, listen=server.listen, later=False, **limits):
            made = Room(stack, certificate, app or Echo(), Limits(**limits), listen)
            if not later:
                made.thread.start()
            return made

        yield room
    assert [record.getMessage() for record in caplog.get_records("call")] == []
    assert capsys.readouterr().err == ""


def test_others_are_answered_while_a_hundred_phones_stall_at_each_door(start):
    room = start()
    for secure in (False, True):
        for words in STALLS * 20:
            room.connect(secure, words)
    for words in (b"", HALF_A_HANDSHAKE) * 10:
        room.connect(True, words, handshake=False)
    for secure in (False, True):
        assert room.ask("/echo", b"hello", secure).read() == b"hello"
    assert room.app.asked == ["/echo"] * 2


def test_slow_requests_hold_up_no_other(start):
    room, words = start(), b"GET /slow HTTP/1.1\r\nHost: laptop.test\r\n\r\n"
    slow = [room.connect(says=words) for _ in range(server.THREADS - 1)]
    until(lambda: len(room.app.asked) == len(slow))
    assert room.ask("/echo", b"hello").read() == b"hello"
    room.app.go_on.set()
    assert [answer_to(line) for line in slow] == [b"True"] * len(slow)


@both_doors
def test_phones_that_stop_reading_hold_no_thread_and_may_read_on(start, secure):
    room = start(memory=20 * LARGE)
    deaf = [room.connect(secure, GET_LARGE) for _ in range(11)]  # There are ten threads.
    assert room.ask("/echo", b"hello", secure).read() == b"hello"
    assert answer_to(deaf[0]) == bytes(LARGE)


@both_doors
@pytest.mark.parametrize("words", [HALF_A_BODY, HALF_THE_CHUNKS], ids=["length", "chunks"])
def test_a_body_that_is_cut_off_never_reaches_the_app(start, secure, words):
    room = start()
    line = room.connect(secure, words)
    until(lambda: room.server.server_state.tasks)
    line.close()
    until(lambda: not room.server.server_state.tasks)
    assert room.app.asked == []


def test_a_phone_that_leaves_during_an_answer_leaves_nothing_in_the_terminal(start):
    room = start()
    for secure in (False, True):
        with room.connect(secure, GET_LARGE) as line:
            line.recv(1)
    until(lambda: not room.server.server_state.tasks)


def test_every_kind_of_stall_is_closed_in_the_end_but_slow_work_is_not(start):
    room = start(timeout=1)
    waiting = room.connect(says=b"GET /slow HTTP/1.1\r\nHost: laptop.test\r\n\r\n")
    refused = POST + b"Content-Length: 9999999\r\n\r\n"
    again = POST + b"Content-Length: 0\r\n\r\n" + POST
    for secure in (False, True):
        for words in (*STALLS, GET_LARGE, GET_LARGE * 2, refused, again):
            room.connect(secure, words)
    room.connect(True, HALF_A_HANDSHAKE, handshake=False)
    room.ask("/echo", b"", secure=True)  # Accepted last, so all the others have been.
    until(lambda: room.open() == {port(waiting)}, seconds=10)
    room.app.go_on.set()
    assert answer_to(waiting) == b"True"


@pytest.mark.parametrize("words", [POST + b"Name: ", POST + b"Content-Length: 9999\r\n\r\n"])
def test_a_byte_now_and_then_keeps_no_connection_open(start, words):
    line = start(timeout=0.2).connect(says=words)
    with pytest.raises(ConnectionError):
        until(lambda: line.sendall(b"a"), seconds=10)


def test_a_slow_phone_that_keeps_going_is_given_all_the_time_it_needs(start, monkeypatch):
    class Clock:
        now = 0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(connections, "time", clock := Clock())
    room = start()
    line = room.connect(says=POST + b"Content-Length: %d\r\n\r\n" % (3 * PIECE))
    [connection] = until(lambda: room.server.connections.open)
    for _ in range(2):
        clock.now += 20
        line.sendall(bytes(PIECE))
        until(lambda: not connection.stalled_for(20), seconds=10)
    line.sendall(bytes(PIECE))
    assert answer_to(line) == bytes(3 * PIECE)

    line.sendall(GET_LARGE)
    line.recv(1)
    clock.now += 20
    until(lambda: line.recv(LARGE) and not connection.stalled_for(20), seconds=10)


def test_a_full_house_drops_the_longest_stall_to_let_a_phone_in(start, monkeypatch):
    monkeypatch.setattr(connections, "GRACE", 0)
    room = start(connections=5, later=True)  # So the first are dropped before they are greeted.
    stalled = [room.connect(True, HALF_A_HANDSHAKE, handshake=False) for _ in range(20)]
    room.thread.start()
    assert room.ask("/echo", b"hello", secure=True).read() == b"hello"
    assert room.open() & set(map(port, stalled)) == set(map(port, stalled[-4:]))
    assert len(room.open()) == 5


def test_a_rush_of_phones_waits_its_turn(start, monkeypatch):
    monkeypatch.setattr(connections, "GRACE", 30)
    room = start(connections=5)
    words = POST + b"Connection: close\r\nContent-Length: 2\r\n\r\nhi"
    rush = [room.connect() for _ in range(20)]
    until(lambda: len(room.open()) == 5)
    for line in rush:
        line.sendall(words)
    assert [answer_to(line) for line in rush] == [b"hi"] * 20


@pytest.mark.parametrize(
    ("words", "size"),
    [(POST + b"Content-Length: 999999\r\n\r\n" + bytes(9 * PIECE), 9 * PIECE), (GET_LARGE, LARGE)],
    ids=["bodies", "answers"],
)
def test_what_stalled_phones_keep_in_memory_is_bounded(start, words, size):
    room = start(memory=2 * size)
    small, lines = room.connect(says=HALF_A_BODY), []
    for _ in range(4):
        lines.append(room.connect(says=words))
        until(lambda: len(room.open()) > 1 and port(lines[-1]) in room.open())
        until(lambda: room.server.connections.open[-1].held == size)
    until(lambda: room.open() == {port(line) for line in (small, *lines[-2:])}, seconds=10)


def test_a_failed_accept_does_not_close_the_door(start):
    class Flaky(socket.socket):
        failures = 3

        def accept(self):
            if self.failures:
                self.failures -= 1
                raise OSError(22, "The specified network name is no longer available")
            return super().accept()

    room = start(listen=lambda *address: Flaky(fileno=server.listen(*address).detach()))
    assert room.ask("/echo", b"hello").read() == b"hello"


@pytest.mark.parametrize("size", [0, 5, MEGABYTE])
def test_a_chunked_body_within_the_limit_arrives_whole(start, size):
    body = (b"abcdefg" * size)[:size]
    assert start().ask("/echo", iter([body[:3], body[3:]])).read() == body


@pytest.mark.parametrize("path", ["/api/pair", "/form"])
def test_an_oversized_body_gets_the_apps_own_refusal(start, app, stranger, path):
    app.add_url_rule("/form", "form", lambda: request.form["name"], methods=["POST"])
    sent = {"Accept-Language": "fr", "Content-Type": "application/x-www-form-urlencoded"}
    room, usual = start(app), stranger.post(path, data=bytes(MEGABYTE + 1), headers=sent)
    assert "Mo" in usual.text
    for body in (iter([bytes(MEGABYTE), b" "]), iter([bytes(LARGE)]), bytes(LARGE)):
        response = room.ask(path, body, Connection="close", **sent)
        assert (response.status, response.read()) == (413, usual.data)
        assert all(name in response.headers for name, _ in usual.headers)


def test_a_body_announced_as_oversized_is_refused_without_waiting_for_it(start, app):
    words = b"POST /api/pair HTTP/1.1\r\nHost: laptop.test\r\nContent-Length: 9999999\r\n\r\n"
    assert json.loads(answer_to(start(app).connect(says=words)))["error"]["code"] == "too_large"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell and signals")
def test_temoin_outlasts_more_stalls_than_a_mac_has_files_and_stops_quietly(tmp_path):
    as_on_a_mac = ["sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh", *TEMOIN]
    laptop = Laptop(tmp_path / "data", command=as_on_a_mac).start()
    with ExitStack() as stack:
        stack.callback(laptop.kill)

        def connect(words):
            line = stack.enter_context(socket.create_connection(("127.0.0.1", laptop.port), 10))
            line.sendall(words)
            return line

        for path in (b"/api/pair", b"/s/token") * 150:
            connect(HALF_A_BODY.replace(b"/echo", path))
        assert b"unpaired" in answer_to(connect(GET_LARGE.replace(b"/large", b"/api/evenings")))
        laptop.process.send_signal(signal.SIGINT)
        assert laptop.process.wait(20) == 0
    assert "ERROR" not in laptop.terminal() and "Traceback" not in laptop.terminal()
