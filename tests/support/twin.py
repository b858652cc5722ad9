"""Runs the phone's own modules in Deno."""

import json
import subprocess

from tests.support.laptop import ROOT
from tools.build import deno


class Twin:
    def __init__(self):
        self.process = subprocess.Popen(
            [deno(), "run", "--quiet", "--allow-read", "tests/support/twin.ts"],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def call(self, function, *arguments):
        """Through JSON text, so that both sides get exactly what a request would carry.

        `function` is one of `trace.ts`, or `<game>/<function>` for one of that game's `twin.ts`.
        """
        print(json.dumps([function, arguments]), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer["value"]

    def close(self):
        self.process.communicate()
