"""`--host ::`, in a network namespace of its own so that nothing else can reach it."""

import json
import subprocess
import sys

import pytest

from tests.support.laptop import ROOT, environment
from tests.support.needs import program

pytestmark = pytest.mark.exhaustive

# Prints who the app takes each visitor for.
VISITS = """
import http.client, json, subprocess, threading, flask
from host.serving import server
from host.web.common.rate_limits import client
subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
app = flask.Flask("probe")
app.config["MAX_CONTENT_LENGTH"] = 1000
app.get("/")(client)
listeners = {server.listen("::", 1901): None}
serving = (app, listeners, server.LAPTOP, ["127.0.0.1/32"])
threading.Thread(target=server.run, args=serving, daemon=True).start()
def visit(address, **headers):
    line = http.client.HTTPConnection(address, 1901, timeout=30)
    line.request("GET", "/", headers=headers)
    return line.getresponse().read().decode()
proxied = {"X-Forwarded-For": "203.0.113.7"}
print(json.dumps([visit(to, **how) for how in ({}, proxied) for to in ("127.0.0.1", "::1")]))
"""


def test_listening_on_every_ipv6_address_also_answers_the_ipv4_one_in_links():
    alone = [program("unshare", "util-linux"), "--map-root-user", "--net"]
    if subprocess.run([*alone, program("ip", "iproute2"), "link"], capture_output=True).returncode:
        pytest.skip("!!! NOT RUN: this system allows no network namespace.")
    command = [*alone, sys.executable, "-c", VISITS]
    seen = subprocess.check_output(command, cwd=ROOT, env=environment(), timeout=60)
    assert json.loads(seen) == ["127.0.0.1", "::/64", "203.0.113.7", "::/64"]
