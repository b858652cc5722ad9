"""Compares text with the vocabulary, which is data: see `vocabulary/en.toml`."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path

VOCABULARY = Path(__file__).parent
INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffc\xad]")
ACCENTS = re.compile("[\u0300-\u036f]")
WORD = re.compile(r"[^\W_]+")
LONGEST = 400  # Letters compared. A cell of any length must not slow the patterns down.
SAMPLE = 300  # Cells by which a column is judged.
HONORIFIC = "name.title name.familiar"


def tidy(text: str) -> str:
    """One Unicode form, one kind of space, and none of the invisible marks that pasting brings."""
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", text)).split())


def plain(text: str) -> str:
    """For comparing: no case, accent or punctuation."""
    return stripped(text[:LONGEST])


@lru_cache(maxsize=64)  # Many questions are asked of one cell, one after another.
def stripped(text: str) -> str:
    if not text.isascii():
        text = ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return " ".join(WORD.findall(text.casefold().replace("œ", "oe")))


def identity(name: str) -> str:
    """What two spellings of one name share."""
    return plain(name) or name


@cache
def languages() -> list[dict[str, dict[str, str]]]:
    files = sorted(VOCABULARY.glob("*.toml"))
    return [tomllib.loads(file.read_text(encoding="utf-8")) for file in files]


@cache
def pattern(keys: str) -> re.Pattern[str]:
    """Any phrase, in any language, of keys such as "reply.yes reply.no"."""
    paths = [key.split(".") for key in keys.split()]
    lists = (language[part][key] for language in languages() for part, key in paths)
    phrases = filter(None, (phrase.strip() for each in lists for phrase in each.split(",")))
    return re.compile(rf"\b(?:{'|'.join(phrases)})\b")


def has(keys: str, text: str) -> bool:
    return bool(pattern(keys).search(plain(text)))


def starts(keys: str, text: str) -> bool:
    return bool(pattern(keys).match(plain(text)))


def means(keys: str, text: str) -> bool:
    """The whole text is one of these phrases."""
    return bool(pattern(keys).fullmatch(plain(text)))


@cache
def first_names() -> frozenset[str]:
    lines = (VOCABULARY / "first_names.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(name for line in lines if line[:1] != "#" for name in line.split())


def is_first_name(text: str) -> bool:
    """Whether it begins with a common one."""
    return plain(text).partition(" ")[0] in first_names()


def has_first_name(text: str) -> bool:
    return not first_names().isdisjoint(plain(text).split())


def share(cells: Sequence[str], test: Callable[[str], object]) -> float:
    """The part of these cells that pass, judged on a sample spread over them all."""
    sample = cells[:: 1 + len(cells) // SAMPLE]
    return sum(bool(test(cell)) for cell in sample) / len(sample) if sample else 0
