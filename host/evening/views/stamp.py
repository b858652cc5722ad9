"""What ink slips show of their deal, so that a void one stands out."""

LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"


def ink_mark(deal: str) -> str:
    """Such as "K472". It comes from the deal's id, which is drawn apart from its shuffle."""
    number = 0
    for letter in deal:
        number = (number * 37 + ord(letter)) % (len(LETTERS) * 900)
    return f"{LETTERS[number % len(LETTERS)]}{100 + number // len(LETTERS)}"
