"""Builds the scripts and catalogues, and puts them and the templates inside the wheel's package."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Resources(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # Run by path: the package's own dependencies are not installed at build time.
        tool = runpy.run_path(str(root / "tools" / "build.py"))
        built = tool["build"](root)
        if version == "editable":  # A checkout reads them where they are.
            return
        tool["CATALOGUES"]["compile_catalogues"](root / "translations")
        for name, kinds in tool["CATALOGUES"]["KINDS"].items():
            folder = built if name == "static" else root / name
            for file in tool["own_files"](folder, kinds):
                inside = f"host/{name}/{file.relative_to(folder).as_posix()}"
                build_data["force_include"][str(file)] = inside
