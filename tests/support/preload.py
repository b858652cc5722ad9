"""What the fork server does once for all: the imports, and those that opening a database makes."""

import gc
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from host.store.models import db
from host.web import create_app

for name in ("host.cli.demo", "host.cli.listeners", "host.cli.shared", "wakepy"):
    import_module(name)
with TemporaryDirectory() as folder, create_app(Path(folder)).app_context():
    db.engine.dispose()
gc.freeze()
