"""Runs `temoin` by forking a process that has imported it, since imports are most of a start."""

import multiprocessing
import os
import sys
from multiprocessing import forkserver
from unittest import mock

# Windows cannot fork, and macOS's system libraries do not always survive it.
CAN_FORK = sys.platform == "linux"
PRELOAD = "tests.support.preload"


def run(arguments, keyboard, outputs):
    from host.cli import main

    os.dup2(keyboard.fileno(), 0)
    for descriptor, file in enumerate(outputs, 1):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND | os.O_CREAT), descriptor)
    sys.stdout, sys.stderr = (os.fdopen(each, "w", 1, encoding="utf-8") for each in (1, 2))
    assert PRELOAD in sys.modules, "it failed to import, which multiprocessing passes over"
    main(arguments, prog_name="temoin")


class Forked:
    """As much of `subprocess.Popen` as the tests use. All get the `environment` of the first."""

    def __init__(self, arguments, environment, stdout, stderr):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([PRELOAD])
        with mock.patch.dict(os.environ, environment):
            forkserver.ensure_running()
        keyboard, keys = context.Pipe(duplex=False)
        with keyboard, keys:
            self.stdin = os.fdopen(os.dup(keys.fileno()), "wb")
            given = (arguments, keyboard, (stdout, stderr))
            self.child = context.Process(target=run, args=given, daemon=True)
            self.child.start()
        self.pid, self.kill = self.child.pid, self.child.kill

    def send_signal(self, number):
        os.kill(self.pid, number)

    def poll(self):
        return self.child.exitcode

    def wait(self, timeout=None):
        self.child.join(timeout)
        return self.poll()
