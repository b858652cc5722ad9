"""Ids, tokens and shuffles, from the system's secure source."""

import secrets
import time

# Lower case, for QR codes, and without i, l, o or u, which people misread when they type.
ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
CODE_LENGTH = 8


def new_id(length: int = 16) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def new_token() -> str:
    """130 bits."""
    return new_id(26)


def shuffle(size: int) -> list[int]:
    return secrets.SystemRandom().sample(range(size), size)


def short_code(token: str) -> str:
    """The first 40 bits of a token, as people read and type them."""
    return f"{token[:4]}-{token[4:CODE_LENGTH]}".upper()


def typed_code(text: str) -> str:
    """Forgives case, spaces, dashes, and the letters that look like 0 and 1."""
    letters = text.lower().translate(str.maketrans("oil", "011"))
    return "".join(letter for letter in letters if letter.isalnum())


def now() -> int:
    """In milliseconds, as entries count."""
    return int(time.time() * 1000)
