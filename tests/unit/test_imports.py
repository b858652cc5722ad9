"""What two test files share is in `tests/support`: nothing imports from a test file."""

import ast
import re

import pytest

from tests.support.laptop import ROOT

SOURCES = ("[!.]*.py", "[!.]*.ts")


def imported_tests(source, suffix):
    if suffix == ".ts":
        return re.findall(r"""(?:from|import)[\s(]*["']([^"']*\.test\.tsx?)["']""", source)
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names += [f"{getattr(node, 'module', '')}.{each.name}" for each in node.names]
    return [name for name in names if re.search(r"\.(test_\w+|conftest)\b", f".{name}")]


def test_nothing_imports_from_a_test_file():
    folders = [ROOT / name for name in ("tests", "benchmarks", "tools")]
    files = [
        file for each in folders for kind in ("py", "ts") for file in each.rglob(f"[!.]*.{kind}")
    ]
    assert {file.suffix for file in files} == {".py", ".ts"}
    for file in files:
        assert imported_tests(file.read_text(encoding="utf-8"), file.suffix) == [], file


@pytest.mark.parametrize(
    ("source", "suffix"),
    [
        ("from tests.http.test_door import knock", ".py"),
        ("from . import test_door", ".py"),
        ("def late():\n    from test_door import knock", ".py"),
        ("import tests.conftest", ".py"),
        ('import {\n  knock,\n} from "./door.test.ts";', ".ts"),
        ('await import("../phone/door.test.ts");', ".ts"),
    ],
)
def test_each_way_to_import_one_is_seen(source, suffix):
    assert len(imported_tests(source, suffix)) == 1
