"""Holds the phone's scripts to their layers, as `.importlinter` does for Python."""

import json
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from tools.build import ROOT, own_files, run_deno

# Each imports only itself and those below it. A game's rules count as `core`.
LAYERS = ["app", "features", "games", "play", "ui platform", "core"]
RANKS = {name: rank for rank, names in enumerate(reversed(LAYERS)) for name in names.split()}
RULES = ("rules.ts", "deal.ts", "claims.ts", "awards.ts")
REGISTRIES = ("core/rules/registry.ts", "games/screens.ts")
# The server's own pages meet old browsers, and take nothing from the app.
WITHOUT_LIBRARIES = ("core", "pages")
# The app shows the guide that the server drew, so it runs the guide's scripts too.
GUIDE, SHOWS_GUIDE = "pages/guide/", "features/learn/"

Graph = dict[str, list[str]]


def imports(root: Path) -> Graph:
    """By path under `static/`, types included. A library goes by its name."""
    static = (root / "static").resolve()
    entry = root / "build" / "everything.ts"
    entry.parent.mkdir(exist_ok=True)
    entry.write_text("".join(f'import "{f.as_uri()}";' for f in own_files(static, "ts tsx")))
    modules = json.loads(run_deno(root, "info", "--json", str(entry)) or "")["modules"]
    top = f"{static.as_uri()}/"

    def name(dependency: dict[str, dict[str, str]]) -> str:
        found = (dependency.get("code") or dependency["type"]).get("specifier", "")
        return (
            found.removeprefix(top) if found.startswith(top) else f"npm:{dependency['specifier']}"
        )

    return {
        module["specifier"].removeprefix(top): list(map(name, module.get("dependencies", [])))
        for module in modules
        if module["specifier"].startswith(top)
    }


def layer(file: str) -> str:
    top, *_, name = file.split("/")
    return "core" if top == "games" and name in RULES else top


def inside(top: str, file: str) -> str | None:
    """The game or the feature that a file belongs to."""
    parts = file.split("/")
    return parts[1] if parts[0] == top and len(parts) > 2 else None


def folder(file: str) -> str:
    """The unit that may be in no cycle. The registry and the games' rules need each other."""
    if layer(file) == "core" and file.startswith("games/"):
        return "core/rules"
    parts = file.split("/")
    return "/".join(parts[:2]) if parts[0] in ("core", "features") else parts[0]


def fault(file: str, imported: str) -> str | None:
    if imported.startswith("npm:"):
        return "imports a library" if layer(file) in WITHOUT_LIBRARIES else None
    if file.startswith(SHOWS_GUIDE) and imported.startswith(GUIDE):
        return None
    ours, theirs = layer(file), layer(imported)
    if ours != theirs and RANKS.get(ours, -1) < RANKS.get(theirs, len(RANKS)):
        return "imports what is not below it"
    if inside("games", imported) not in (None, inside("games", file)) and file not in REGISTRIES:
        return "imports a game"
    if inside("features", imported) not in (None, inside("features", file)):
        return None if imported.endswith("/index.ts") else "goes past a feature's index.ts"
    return None


def cycles(graph: Graph) -> list[str]:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return [f"a cycle: {' ← '.join(error.args[1])}"]
    return []


def faults(graph: Graph) -> list[str]:
    found = []
    folders: Graph = {}
    for file, names in graph.items():
        found += [f"{file} {reason}: {name}" for name in names if (reason := fault(file, name))]
        others = {folder(name) for name in names if not name.startswith("npm:")} - {folder(file)}
        folders.setdefault(folder(file), []).extend(sorted(others))
    return found or cycles(graph) or cycles(folders)


if __name__ == "__main__":
    sys.exit("\n".join(faults(imports(ROOT))) or None)
