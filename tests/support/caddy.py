"""The project's own Caddyfile, run on loopback with a root of its own, before a shared server."""

import http.client
import json
import os
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager, suppress

from tests.support.laptop import ROOT, SharedServer, free_port, until
from tests.support.needs import program
from tests.support.phone import Phone, phone_options

NAME = "party.test"
# All that is added to the real file: with it, Caddy asks nobody anything and installs nothing.
# `debug` makes it log all that it can, to try the file's filter.
ON_LOOPBACK = """
    debug
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
    ocsp_stapling off
"""


class Caddy:
    def __init__(self, folder):
        self.program, self.home = program("caddy", "caddy"), folder / "caddy"
        self.home.mkdir()
        self.port, self.process = free_port(), None
        self.url = f"https://{NAME}:{self.port}"
        self.server = SharedServer(folder / "data", public_url=self.url)
        self.root = self.home / "caddy" / "pki" / "authorities" / "local" / "root.crt"
        self.log = self.home / "log.txt"

    def start(self):
        real = (ROOT / "deploy" / "Caddyfile").read_text(encoding="utf-8")
        (self.home / "Caddyfile").write_text(real.replace("\n{\n", "\n{" + ON_LOOPBACK, 1), "utf-8")
        env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.home))
        env |= {"TEMOIN_PUBLIC_URL": self.url, "TEMOIN_PORT": str(self.server.port)}
        here = {"cwd": self.home, "env": env}
        self.check_kept_here(json.loads(subprocess.check_output([self.program, "adapt"], **here)))
        with self.log.open("ab") as log:
            self.process = subprocess.Popen([self.program, "run"], stdout=log, stderr=log, **here)
        until(lambda: self.process.poll() is not None or self.answers())
        assert self.process.poll() is None, self.log.read_text()
        return self

    def check_kept_here(self, config):
        """Before it runs, in case a change to the real file undoes `ON_LOOPBACK`."""
        apps = config["apps"]
        assert config["admin"]["disabled"]
        listening = [each["listen"] for each in apps["http"]["servers"].values()]
        assert listening == [[f"127.0.0.1:{self.port}"]]
        for policy in apps["tls"]["automation"]["policies"]:
            assert policy["issuers"] == [{"module": "internal"}]
        assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False

    def answers(self):
        with suppress(OSError), self.connect():
            return True

    def kill(self):
        """As for a phone with no signal: nothing answers at all."""
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None

    def connect(self, source="127.0.0.1"):
        trust = ssl.create_default_context(cafile=self.root)
        line = socket.create_connection(("127.0.0.1", self.port), 30, (source, 0))
        return trust.wrap_socket(line, server_hostname=NAME)

    def request(self, path, body=None, headers=None, source="127.0.0.1"):
        """From a visitor at `source`, which is any loopback address. The body is in `.text`."""
        with closing(http.client.HTTPConnection(NAME, self.port)) as visitor:
            visitor.sock = self.connect(source)
            method, data = ("GET", None) if body is None else ("POST", json.dumps(body))
            visitor.request(method, path, data, headers or {})
            response = visitor.getresponse()
            response.text = response.read().decode()
        return response

    def trusted_in(self, home):
        """The environment of a Chromium that trusts this root, as a phone trusts a real one."""
        store = home / ".pki" / "nssdb"
        store.mkdir(parents=True, exist_ok=True)
        certutil = [program("certutil", "libnss3-tools"), "-d", f"sql:{store}"]
        subprocess.run([*certutil, "-A", "-t", "C,,", "-n", "Caddy", "-i", self.root], check=True)
        return {**os.environ, "HOME": str(home)}

    @contextmanager
    def phone(self, playwright, launch_options, home, **options):
        """Switches a phone on. With the same `home` again, it has what it had on its disk."""
        options = {**launch_options, **phone_options(**options), "env": self.trusted_in(home)}
        context = playwright.chromium.launch_persistent_context(home / "profile", **options)
        with closing(context):
            yield (phone := Phone(context, self.server))
        assert phone.errors == []


@contextmanager
def behind_caddy(folder, *options):
    """`options` are Témoin's. `caddy.server.start()` starts it again with them."""
    caddy = Caddy(folder)
    caddy.server.always += ["--trust-proxy", "127.0.0.1", *options]
    try:
        caddy.server.start()
        yield caddy.start()
    finally:
        caddy.kill()
        caddy.server.kill()
    assert "Traceback" not in caddy.server.terminal()
