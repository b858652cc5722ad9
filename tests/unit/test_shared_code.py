"""Shared code names no game: it asks the game's declarations instead."""

import re
from fnmatch import fnmatch

import pytest

from host.common.resources import ROOT
from host.games import GAMES
from host.i18n.catalogues import own_files

ROOTS = {"host": "py", "templates": "html", "static": "css ts tsx"}  # Each with its kinds of file.
MAY_NAME_GAMES = [
    "host/games/__init__.py",
    "host/cli/demo.py",
    "static/core/rules/registry.ts",
    "static/games/screens.ts",
]


def games_in(text):
    """As a word, or as part of a path or of an identifier in any style."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", text).lower()
    return [game for game in GAMES if re.search(rf"(?<![a-z]){game}(?![a-z])", words)]


def shared_files(top):
    for root, kinds in ROOTS.items():
        allowed = [*MAY_NAME_GAMES, *(f"{root}/games/{game}/*" for game in GAMES)]
        for file in own_files(top / root, kinds):
            path = file.relative_to(top).as_posix()
            if not any(fnmatch(path, pattern) for pattern in allowed):
                yield path


def mentions(top):
    """Line 0 is the file's own path."""
    return [
        f"{path}:{number}: {game}"
        for path in shared_files(top)
        for number, line in enumerate([path, *(top / path).read_text("utf-8").splitlines()])
        for game in games_in(line)
    ]


def test_shared_code_names_no_game():
    assert {path.split("/")[0] for path in shared_files(ROOT)} == ROOTS.keys()
    assert mentions(ROOT) == []


@pytest.mark.parametrize(
    ("path", "text", "found"),
    [
        ("host/web/board/page.py", 'if game.rules != "magie":', ["1: magie"]),
        ("host/games/rules.py", "def magie_pack(): ...", ["1: magie"]),
        ("host/evening/table.py", "\n# As in Amours.", ["2: amours"]),
        (
            "host/web/print/scores_csv.py",
            "isCandymanRound or HTMLAmours",
            ["1: amours", "1: candyman"],
        ),
        ("templates/page.html", "{{ decks.contrats }}", ["1: contrats"]),
        ("templates/print/magie.html", "", ["0: magie"]),
        ("host/games/magie/kit.py", "magie", []),
        ("host/web/print/scores_csv.py", "An assassination.", []),
    ],
)
def test_a_game_is_noticed_however_it_is_named(path, text, found, tmp_path):
    (tmp_path / path).parent.mkdir(parents=True)
    (tmp_path / path).write_text(text, "utf-8")
    assert mentions(tmp_path) == [f"{path}:{each}" for each in found]
