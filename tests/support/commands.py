"""Runs `temoin serve` to a refusal, and reads what a command wrote in the terminal."""

import re

import zxingcpp
from PIL import Image

from tests.support.laptop import temoin


def serve(data, *options, **env):
    return temoin("--host", "127.0.0.1", "--no-browser", "--data", data, *options, **env)


def assert_plain(result, words):
    assert result.returncode == 1
    assert words in result.stderr
    assert len(result.stderr.splitlines()) == 1


def read_code(terminal, ink=0):
    """As a camera that cannot read an inverted code sees it."""
    lines = [line[2:] for line in terminal.splitlines() if re.search("[█▀▄]", line)]
    picture = Image.new("L", (max(map(len, lines)) + 8, 2 * len(lines) + 8), 255 - ink)
    for y, line in enumerate(lines):
        for x, block in enumerate(line):
            for half, inked in enumerate(("█▀", "█▄")):
                picture.putpixel((x + 4, 2 * y + half + 4), ink if block in inked else 255 - ink)
    larger = picture.resize((8 * picture.width, 8 * picture.height), 0)
    [code] = zxingcpp.read_barcodes(larger, try_invert=False)
    return code.text
