"""For code that words a sentence without knowing who will read it."""


def N_(message: str) -> str:
    """Marks a sentence for translation. It is translated where it is shown."""
    return message
