"""Wi-Fi networks and devices, made of Linux namespaces. None has a way out to a real network.

with Networks(folder) as networks:
    laptop = networks.laptop().join_wifi("192.168.1.20").start()
    phone = networks.device().join("192.168.1.31")  # The same /24, so the same Wi-Fi.
"""

import json
import os
import shlex
import socket
import struct
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from tests.support import NO_MULTICAST, chromium
from tests.support.laptop import TEMOIN, Laptop
from tests.support.needs import namespaces, program
from tests.support.phone import Phone, phone_options

MDNS = ("224.0.0.251", 5353)
A, AAAA, NSEC = 1, 28, 47
# Keeps a namespace alive, and hands out its sockets, which stay in it wherever they are used.
KEEPER = """
import socket
line = socket.socket(fileno=0)
line.send(b".")
while kind := line.recv(1):
    with socket.socket(type=kind[0]) as made:
        socket.send_fds(line, [b"."], [made.fileno()])
"""


class Namespace:
    def __init__(self, stack, command):
        self.line, theirs = socket.socketpair()
        with theirs:
            keeper = subprocess.Popen([*command, sys.executable, "-S", "-c", KEEPER], stdin=theirs)
        stack.callback(keeper.wait)
        stack.callback(self.line.close)
        assert self.line.recv(1), "the namespace was not made"
        assert not Path(f"/proc/{keeper.pid}/ns/net").samefile("/proc/self/ns/net")
        self.pid, self.lock = keeper.pid, threading.Lock()
        nsenter = [program("nsenter", "util-linux"), f"--target={self.pid}", f"--wd={Path.cwd()}"]
        self.enter = [*nsenter, "--preserve-credentials", "--user", "--net", "--mount"]

    def run(self, *command):
        subprocess.run([*self.enter, *map(str, command)], check=True)

    def ip(self, *lines):
        script = "\n".join(lines)
        subprocess.run([*self.enter, "ip", "-batch", "-"], input=script, text=True, check=True)

    def socket(self, kind=socket.SOCK_DGRAM):
        with self.lock:
            self.line.send(bytes([kind]))
            return socket.socket(fileno=socket.recv_fds(self.line, 1, 1)[1][0])


class Networks(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.bridges, self.numbers = folder, set(), count()
        self.air = Namespace(self, [*namespaces(), "--mount"])

    def device(self):
        return Device(self)

    def laptop(self):
        laptop = TravellingLaptop(self.folder / "data", self.device())
        self.callback(laptop.kill)
        return laptop

    def bridge(self, address):
        name = "br" + address.rpartition(".")[0]
        if name not in self.bridges:
            self.bridges.add(name)
            self.air.ip(f"link add name {name} up type bridge")
        return name


class Device(Namespace):
    def __init__(self, networks):
        super().__init__(networks, [*networks.air.enter, "unshare", "--net", "--mount"])
        self.networks, self.address = networks, None
        self.resolves_names = True
        self.ip("link set lo up")

    def join(self, address):
        """Leaves its network for that of `address`."""
        self.leave()
        port, bridge = f"port{next(self.networks.numbers)}", self.networks.bridge(address)
        self.networks.air.ip(
            f"link add name {port} type veth peer name wlan0 netns {self.pid}",
            f"link set {port} master {bridge} up",
        )
        self.ip(f"address add {address}/24 dev wlan0", "link set wlan0 up")
        self.ip("route add default dev wlan0")
        self.address = address
        return self

    def leave(self):
        if self.address:
            self.ip("link delete wlan0")
        self.address = None

    def one_shot(self, packet, seconds=1):
        """Asks as Android does: once, from a port of its own. None if nothing answers."""
        with self.socket() as asking, suppress(OSError):
            asking.settimeout(seconds)
            asking.sendto(packet, MDNS)
            return asking.recv(9000)

    def ask(self, name, kind=A):
        """The answers to such a query, as (kind, data)."""
        labels = b"".join(bytes([len(label)]) + label.encode() for label in name.split("."))
        query = os.urandom(2) + struct.pack("!5H", 0, 1, 0, 0, 0)
        query += labels + struct.pack("!BHH", 0, kind, 1)
        reply = self.one_shot(query)
        assert not reply or reply[:2] == query[:2]
        return list(answers_in(reply, len(query))) if reply else []

    def resolve(self, name):
        return [socket.inet_ntoa(data) for kind, data in self.ask(name) if kind == A]

    def listening(self):
        """A socket that gets all the multicast DNS of this device's network."""
        ear = self.networks.enter_context(self.socket())
        ear.bind(("", MDNS[1]))
        group = socket.inet_aton(MDNS[0]) + socket.inet_aton(self.address)
        ear.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, group)
        return ear

    def start_resolver(self):
        """Gives programs here Android's resolver, and cuts them off from this machine's own."""
        files = {"resolv.conf": "nameserver 127.0.0.1\n", "nsswitch.conf": "hosts: dns\n"}
        for name, text in files.items():
            (self.networks.folder / name).write_text(text)
            self.run("mount", "--bind", self.networks.folder / name, f"/etc/{name}")
        if Path("/var/run/nscd").is_dir():
            self.run("mount", "-t", "tmpfs", "none", "/var/run/nscd")
        server = self.networks.enter_context(self.socket())
        server.bind(("127.0.0.1", 53))
        server.settimeout(0.2)

        def answer(query, client):
            with suppress(OSError):
                reply = self.resolves_names and b"\x05local\0" in query and self.one_shot(query)
                server.sendto(reply or query[:2] + b"\x81\x83" + query[4:], client)  # No such name.

        def serve():
            while server.fileno() >= 0:
                with suppress(OSError):
                    threading.Thread(target=answer, args=server.recvfrom(512), daemon=True).start()

        threading.Thread(target=serve, daemon=True).start()

    def launch_options(self, given):
        """Those of a Chromium on this device, which looks names up for real."""
        self.start_resolver()
        command = shlex.join([*self.enter, given["executable_path"]])
        inside = self.networks.folder / f"chromium-{self.pid}"
        inside.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        inside.chmod(0o700)
        flags = [flag for flag in given["args"] if "host-resolver-rules" not in flag]
        return {"executable_path": inside, "args": flags}

    @contextmanager
    def phone(self, playwright, launch_options, laptop, **options):
        here = self.launch_options(launch_options | chromium.lighter())
        with playwright.chromium.launch(**here) as browser:
            phone = Phone(browser.new_context(**phone_options(**options)), laptop)
            yield phone
        assert phone.errors == []


def answers_in(reply, at):
    """`at` is where they start: after the question, which is sent back."""
    for _ in range(struct.unpack_from("!H", reply, 6)[0]):
        while 0 < reply[at] < 192:
            at += reply[at] + 1
        at += 2 if reply[at] else 1  # A pointer, or the end of the name.
        kind, _class, _ttl, size = struct.unpack_from("!HHIH", reply, at)
        at += 10 + size
        yield kind, reply[at - size : at]


class TravellingLaptop(Laptop):
    """Started as a host does, with no --host or --public-url. It alone may import zeroconf."""

    def __init__(self, data, device):
        path = [each for each in os.environ["PYTHONPATH"].split(os.pathsep) if each != NO_MULTICAST]
        command = [*device.enter, "env", f"PYTHONPATH={os.pathsep.join(path)}", *TEMOIN]
        super().__init__(data, command=command)
        self.device, self.port = device, 1901

    def join_wifi(self, address):
        self.name = self.device.join(address).address
        return self

    def start(self, *options):
        self.options = ["--data", str(self.data), "--no-browser", *options]
        return super().start()

    def launch(self, arguments, env):
        return super().launch(["serve", *self.options], env)

    @property
    def lasting_name(self):
        return (self.data / "name").read_text().strip()

    def request(self, path, body=None, method=None, headers=None):
        connection = HTTPConnection(self.name, self.port)
        connection.sock = self.device.socket(socket.SOCK_STREAM)
        connection.sock.connect(("127.0.0.1", self.port))
        data = None if body is None else json.dumps(body)
        target = urlsplit(path)._replace(scheme="", netloc="").geturl()
        sent = {"Connection": "close", **(headers or {})}
        connection.request(method or ("POST" if data else "GET"), target, data, sent)
        return connection.getresponse()
