"""Holds the phone's scripts to their layers, as `.importlinter` does for Python."""

import json
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from tools.build import ROOT, own_files, run_deno

# Each imports only those below it. "rules" is `games/` without the games' screens.
LAYERS = [
    "main",
    "app",
    "screens",
    "guests",
    "evenings",
    "room",
    "tables held",
    "finale inviting lending preparing",
    "lessons seating",
    "dealing door settings guide",
    "play slips timer",
    "sharing",
    "frame",
    "ui browser",
    "sync",
    "store",
    "evening",
    "rules",
    "base pages worker",
]
RANKS = {name: rank for rank, names in enumerate(reversed(LAYERS)) for name in names.split()}
WITHOUT_LIBRARIES = ("sync", "store", "evening", "rules", "base", "pages", "worker")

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
    parts = file.rsplit(".", 1)[0].split("/")
    if parts[0] != "games":
        return parts[0]
    is_rules = parts[2] in ("rules", "deal", "awards") if len(parts) > 2 else parts[1] != "screens"
    return "rules" if is_rules else "screens"


def game(file: str) -> str | None:
    parts = file.split("/")
    return parts[1] if parts[0] == "games" and len(parts) > 2 else None


def fault(file: str, imported: str) -> str | None:
    if imported.startswith("npm:"):
        return "imports a library" if layer(file) in WITHOUT_LIBRARIES else None
    ours, theirs = layer(file), layer(imported)
    if ours != theirs and RANKS.get(ours, -1) <= RANKS.get(theirs, len(RANKS)):
        return "imports what is not below it"
    is_registry = file in ("games/index.ts", "games/screens.ts")
    return None if is_registry or game(imported) in (None, game(file)) else "imports a game"


def faults(graph: Graph) -> list[str]:
    found = [
        f"{file} {reason}: {imported}"
        for file, names in graph.items()
        for imported in names
        if (reason := fault(file, imported))
    ]
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        found.append(f"a cycle: {' ← '.join(error.args[1])}")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults(imports(ROOT))) or None)
