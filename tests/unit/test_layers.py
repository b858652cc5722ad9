"""The check of the layers."""

import pytest

from tests.support.laptop import ROOT
from tools import build, layers


@pytest.mark.parametrize(
    ("graph", "words"),
    [
        ({"core/store/log.ts": ["ui/router.ts"]}, "not below it"),
        ({"play/form.tsx": ["features/door/index.ts"]}, "not below it"),
        ({"games/one/rules.ts": ["games/one/board.tsx"]}, "not below it"),
        ({"unlisted/page.tsx": ["ui/text.tsx"]}, "not below it"),
        ({"features/learn/a.ts": ["pages/guest/main.ts"]}, "not below it"),
        ({"pages/guide/a.ts": ["features/learn/index.ts"]}, "not below it"),
        ({"core/evening/table.ts": ["games/one/rules.ts"]}, "imports a game"),
        ({"games/one/board.tsx": ["games/two/board.tsx"]}, "imports a game"),
        ({"core/sync/sync.ts": ["npm:preact"]}, "imports a library"),
        ({"features/a/a.ts": ["features/b/b.ts"]}, "past a feature's index.ts"),
        ({f"features/{a}/a.ts": [f"features/{b}/index.ts"] for a, b in ("ab", "ba")}, "a cycle"),
        ({"core/sync/a.ts": ["core/store/a.ts"], "core/store/b.ts": ["core/sync/b.ts"]}, "a cycle"),
        ({"ui/a.ts": ["ui/b.ts"], "ui/b.ts": ["ui/a.ts"]}, "a cycle"),
    ],
)
def test_each_breach_of_the_layers_is_found(graph, words):
    [fault] = layers.faults(graph)
    assert words in fault


def test_the_layers_are_read_from_every_script_types_included():
    graph = layers.imports(ROOT)
    assert len(graph) == len(build.own_files(ROOT / "static", "ts tsx"))
    assert {"core/store/disk.ts", "npm:idb"} <= set(graph["platform/indexeddb.ts"])
