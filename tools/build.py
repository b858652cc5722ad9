"""Builds the phone's scripts and styles into `build/static/`, unless they are up to date.

The wheel's build runs this too, before the package's dependencies are installed.
"""

import hashlib
import json
import os
import runpy
import shutil
import subprocess
import sysconfig
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[1]
CATALOGUES = runpy.run_path(str(ROOT / "host" / "i18n" / "catalogues.py"))
SOURCES = "css png svg ts tsx"
RECIPE = ("deno.json", "deno.lock", "tools/build.py", "tools/bundle.ts")
KEYWORDS = {"t": None, "tn": (1, 2)}


class BuildFailed(SystemExit):
    def __init__(self, what: str, way: str) -> None:
        super().__init__(f"Témoin could not be built: {what}\n{way}")


def own_files(folder: Path, kinds: str) -> list[Path]:
    return list(CATALOGUES["own_files"](folder, kinds))


def deno() -> str:
    """pip's build isolation puts it on the path; a virtual environment, beside Python."""
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    if found := shutil.which("deno", path=path):
        return found
    raise BuildFailed("Deno is missing.", "Run `make run`, or `pip install deno`.")


def run_deno(root: Path, *arguments: str, given: str = "") -> str | None:
    """What it prints, or None if it fails. Its complaints go to the terminal."""
    environment = {"DENO_NO_UPDATE_CHECK": "1", "DENO_TLS_CA_STORE": "system,mozilla", **os.environ}
    done = subprocess.run(
        [deno(), *arguments],
        cwd=root,
        env=environment,
        input=given,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=False,
    )
    return None if done.returncode else done.stdout


def build(root: Path = ROOT) -> Path:
    """A build that fails leaves the last one as it was."""
    sources, built = own_files(root / "static", SOURCES), root / "build" / "static"
    digest = hashlib.sha256()
    for file in (*sources, *(root / name for name in RECIPE)):
        digest.update(file.relative_to(root).as_posix().encode() + file.read_bytes())
    stamp = built / "stamp"
    if stamp.exists() and stamp.read_text() == digest.hexdigest():
        return built

    draft = built.with_name("draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    (draft / "licences.txt").write_text(licences(root, bundle(root, draft)), encoding="utf-8")
    said = {forms for forms, _file, _notes in sentences(root)}
    (draft / "sentences.json").write_text(json.dumps(sorted(said)), encoding="utf-8")
    for picture in own_files(root / "static", "png svg"):
        target = draft / picture.relative_to(root / "static")
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(picture, target)
    (draft / stamp.name).write_text(digest.hexdigest())
    shutil.rmtree(built, ignore_errors=True)
    return draft.replace(built)


def bundle(root: Path, into: Path) -> list[str]:
    """Returns every file that went into a script or a style sheet."""
    if run_deno(root, "install", "--frozen", "--quiet") is None:
        raise BuildFailed(
            "its JavaScript libraries could not be fetched.",
            "The first build needs the internet: connect, and try again. "
            "If you changed deno.json, run `deno install` first.",
        )
    inputs = run_deno(root, "run", "--allow-all", "tools/bundle.ts", str(into))
    if inputs is None:
        raise BuildFailed("a script or a style is at fault.", "Mend what is shown above.")
    return list(json.loads(inputs))


def licences(root: Path, inputs: list[str]) -> str:
    """Of every library that is inside the scripts."""
    folders = set()
    for name in inputs:
        above, found, inside = name.rpartition("node_modules/")
        if found:
            package = inside.split("/")[: 2 if inside.startswith("@") else 1]
            folders.add(root.joinpath(above, found, *package))
    texts = (
        f"{folder.name}\n\n{(folder / 'LICENSE').read_text(encoding='utf-8')}"
        for folder in sorted(folders)
    )
    return "\n\n".join(texts)


def sentences(root: Path = ROOT) -> Iterator[tuple[tuple[str, ...], Path, list[str]]]:
    """Each sentence of the scripts in its one or two forms, with its file and its notes."""
    from babel.messages.extract import extract_from_file

    options = {"jsx": True, "parse_template_string": True}
    for file in own_files(root / "static", "ts tsx"):
        found = extract_from_file("javascript", file, KEYWORDS, ["Translators:"], options)
        for _line, sentence, notes, _context in found:
            yield (sentence,) if isinstance(sentence, str) else sentence, file, notes


if __name__ == "__main__":
    build()
