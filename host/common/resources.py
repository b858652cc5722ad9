"""Where the templates, built scripts and styles and translations are."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# A wheel carries them inside the package; a checkout keeps them beside it.
INSTALLED = (PACKAGE / "templates").is_dir()
ROOT = PACKAGE if INSTALLED else PACKAGE.parent

TEMPLATES = ROOT / "templates"
BUILT = PACKAGE / "static" if INSTALLED else ROOT / "build" / "static"
TRANSLATIONS = ROOT / "translations"
