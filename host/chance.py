"""Ids, tokens and shuffles, from the system's secure source."""

import secrets

# Lower case, for QR codes, and without i, l, o or u, which people misread when they type.
ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"


def new_id(length: int = 16) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def new_token() -> str:
    """130 bits."""
    return new_id(26)


def shuffle(size: int) -> list[int]:
    return secrets.SystemRandom().sample(range(size), size)
