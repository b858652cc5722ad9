"""An empty Flask route behind the same server, to compare with."""

import sys

from flask import Flask

from host.common.json_input import MEGABYTE
from host.serving import server
from host.serving.connections import SHARED

app = Flask(__name__)
app.config["MAX_CONTENT_LENGTH"] = MEGABYTE
app.add_url_rule("/s/<token>", "empty", lambda token: "")

if __name__ == "__main__":
    listener = server.listen("127.0.0.1", int(sys.argv[1]))
    print("listening", flush=True)
    server.run(app, {listener: None}, SHARED)
