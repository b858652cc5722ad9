import os
import shutil

import pytest


def program(name, package):
    """Without it a test is skipped, loudly; in CI it fails."""
    if path := shutil.which(name):
        return path
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"!!! NOT RUN: this test needs `{name}`, from Debian's package {package}.")
