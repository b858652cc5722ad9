"""Puts the templates, static files and compiled catalogues inside the wheel's package."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Resources(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # A checkout reads them where they are.
            return
        root = Path(self.root)
        # Run by path: the package's own dependencies are not installed at build time.
        catalogues = runpy.run_path(str(root / "host" / "catalogues.py"))
        catalogues["compile_catalogues"](root / "translations")
        for folder, kinds in catalogues["KINDS"].items():
            for file in catalogues["own_files"](root / folder, kinds):
                inside = f"host/{file.relative_to(root).as_posix()}"
                build_data["force_include"][str(file)] = inside
