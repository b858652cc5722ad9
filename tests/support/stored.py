"""What each release stored. Add folders to `data/stored/`; never edit one."""

import json

import pytest

from host.evening.evening import Evening
from tests.support.data import DATA

RELEASES = sorted((DATA / "stored").iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def read(release, name):
    return json.loads((release / name).read_text(encoding="utf-8"))


def assert_whole(laptop, expected):
    evening = Evening(laptop.entries(expected["evening"])[: expected["entries"]])
    games = [
        [game.rules, [*game.table.result().scores.values()]] for game in evening.games.values()
    ]
    assert (len(evening.ids), games) == (expected["entries"], expected["games"])
