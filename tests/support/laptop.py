"""A real Témoin process on loopback, known to browsers under a made-up name."""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from tests.support.fork_server import CAN_FORK, Forked

ROOT = Path(__file__).parents[2]
TEMOIN = [sys.executable, "-m", "host"]


def environment(**changes):
    # Without its bytecode, each of a hundred servers would compile the package again.
    own = {"LANGUAGE": "en", "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": ""}
    return {**os.environ, **own, **changes}


FORKS_ENVIRONMENT = environment(
    PYTHONPATH=os.pathsep.join([str(ROOT), os.environ.get("PYTHONPATH", "")]),
)


def temoin(*arguments, **env):
    """Runs a command to its end. Given variables, it starts afresh, since imports read some."""
    arguments = [*map(str, arguments)]
    if env or not CAN_FORK:
        options = {"cwd": ROOT, "stdin": subprocess.DEVNULL, "encoding": "utf-8", "timeout": 60}
        command = [*TEMOIN, *arguments]
        return subprocess.run(command, env=environment(**env), capture_output=True, **options)
    with tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        process = Forked(arguments, FORKS_ENVIRONMENT, *outputs)
        process.stdin.close()
        if (status := process.wait(60)) is None:
            process.kill()
            raise subprocess.TimeoutExpired(arguments, 60)
        texts = (file.read_text(encoding="utf-8") for file in outputs)
        return subprocess.CompletedProcess(arguments, status, *texts)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.03)
    return value


class NoRedirect(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *arguments):
        return None


class Laptop:
    def __init__(self, data, name="laptop.test", command=TEMOIN, cwd=ROOT, opens_browser=False):
        self.always = [] if opens_browser else ["--no-browser"]
        self.data, self.name, self.command, self.cwd = Path(data), name, command, cwd
        self.port = free_port()
        self.process = None
        self.cookie = None
        self.forks = False

    @property
    def url(self):
        return f"http://{self.name}:{self.port}"

    def start(self, *options, **env):
        self.log = Path(tempfile.mkdtemp(dir=self.data.parent)) / "terminal.txt"
        self.log.touch()
        fixed = ["--host", "127.0.0.1", "--port", self.port, "--public-url", self.url]
        arguments = ["serve", *fixed, "--data", self.data, *self.always, *options]
        self.process = self.launch([*map(str, arguments)], env)
        until(lambda: self.announced() or self.process.poll() is not None)
        assert self.announced(), self.terminal()
        return self

    @contextmanager
    def running(self, *options):
        """For one test, which a traceback in the terminal fails.

        Forking makes a start cheap enough that no two tests need share a server. A test of how
        Témoin starts or stops, and a benchmark, call `start` instead.
        """
        self.forks = CAN_FORK
        try:
            yield self.start(*options)
        finally:
            self.kill()
        assert "Traceback" not in self.terminal()

    def launch(self, arguments, env):
        if self.forks and (self.command, self.cwd, env) == (TEMOIN, ROOT, {}):
            return Forked(arguments, FORKS_ENVIRONMENT, self.log, self.log)
        with self.log.open("wb") as output:
            return subprocess.Popen(
                [*self.command, *arguments],
                cwd=self.cwd,
                env=environment(**env),
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=subprocess.STDOUT,
            )

    def announced(self):
        return bool(self.links())

    def kill(self):
        """With no chance to tidy up."""
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stdin.close()
            self.process = None

    def terminal(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def links(self):
        return re.findall(r"(https?://\S+)\n.*\n.*\n", self.terminal())

    @property
    def link(self):
        return self.links()[0]

    def request(self, path, body=None, method=None, headers=None):
        data = None if body is None else json.dumps(body).encode()
        url = f"http://127.0.0.1:{self.port}{path.removeprefix(self.url)}"
        opener = urllib.request.build_opener(NoRedirect, urllib.request.ProxyHandler({}))
        try:
            return opener.open(urllib.request.Request(url, data, headers or {}, method=method))
        except urllib.error.HTTPError as response:
            return response

    def join(self):
        return self.request(self.link).headers["Set-Cookie"].split(";")[0]

    def api(self, path, body=None, method=None):
        """As a paired device of its own."""
        self.cookie = self.cookie or self.join()
        response = self.request(f"/api/{path}", body, method, {"Cookie": self.cookie})
        return json.loads(response.read() or "null")

    def send(self, script):
        """Stores an evening written with `Script`."""
        answer = self.api(f"evenings/{script.id}/entries", {"entries": script.entries})
        assert answer == {"refused": []}
        return script

    def entries(self, evening_id):
        return self.api(f"evenings/{evening_id}/entries").get("entries", [])


class SharedServer(Laptop):
    """With `--shared`. `public_url` is that of a proxy in front of it."""

    def __init__(self, data, name="server.test", public_url=None, **more):
        super().__init__(data, name, **more)
        self.always, self.public_url = ["--shared"], public_url

    @property
    def url(self):
        return self.public_url or super().url

    def announced(self):
        return f"{self.url}\n" in self.terminal()

    def join(self):
        """As a new host."""
        return self.request("/api/hosts", {}).headers["Set-Cookie"].split(";")[0]
