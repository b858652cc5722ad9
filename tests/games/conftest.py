"""A game's kit is printed by the same presses as every other sheet."""

from tests.browser.conftest import in_chromium, in_webkit, press, shop  # noqa: F401
