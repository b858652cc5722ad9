"""A name in two halves: in two cells, or as "Last, First"."""

from dataclasses import replace

from host.guestlist.lines import PreviewLine
from host.guestlist.names import notes
from host.guestlist.names.people import annotate, people
from host.guestlist.names.pieces import pieces
from host.guestlist.vocabulary import replies
from host.guestlist.vocabulary.shapes import BULLET, fault_of, is_capitalised
from host.guestlist.vocabulary.words import LONGEST, is_first_name, means


def halves(text: str) -> tuple[str, str] | None:
    """The two sides of what may be "Halloway, Wren"."""
    if text.count(",") != 1 or ":" in text or len(text) > LONGEST:
        return None
    left, right = (side.strip() for side in BULLET.sub("", text).split(","))
    family, given = (notes.undressed(side)[0] for side in (left, right))
    given, *others = [piece.text for piece in pieces(given)] or [""]
    if any(map(is_whole, others)):  # "Basile, Maëlle et Noé Vasseur"
        return None
    if is_whole(family) and is_whole(given):
        return None
    sound = (is_capitalised(s) and not fault_of(s) and not replies.said(s) for s in (family, given))
    return (left, right) if all(sound) else None


def is_whole(name: str) -> bool:
    """Two words, unlike "de la Tour" or "Mary Jane"."""
    first, _, rest = name.partition(" ")
    return (
        bool(rest)
        and not means("name.particle name.double", first)
        and not name.isupper()
        and len(rest) > 2
    )


def looks_inverted(text: str) -> bool:
    pair = halves(text)
    return pair is not None and is_first_name(pair[1]) and not is_first_name(pair[0])


def inverted(text: str) -> list[PreviewLine]:
    """The people of "Halloway, Wren and Tobias". Two whole names stay two."""
    pair = halves(text)
    if not pair or (is_first_name(pair[0]) and " " in pair[0]):
        return people(text)
    return joined(pair[1], pair[0])


def joined(first: str, last: str) -> list[PreviewLine]:
    """The people of a first name and a family name, either of which may hold several."""
    if not first or not last:
        return people(first or last)
    family, remarks = notes.undressed(BULLET.sub("", last[:LONGEST]))
    guests = people(first)
    if not guests[0].is_guest:
        return [PreviewLine(f"{first} {last}", guests[0].flag)]
    families = [piece.text for piece in pieces(family)]
    if len(families) != len(guests) or len(guests) == 1:
        families = [family] * len(guests)
    pairs = zip(guests, families, strict=True)
    guests = [replace(one, name=whole_name(one.name, name)) for one, name in pairs]
    annotate(guests, remarks)
    return guests


def whole_name(first: str, family: str) -> str:
    """Either cell may hold the whole name already."""
    if family.casefold().startswith(f"{first.casefold()} "):
        return family
    done = not family or first.casefold().endswith(f" {family.casefold()}")
    return first if done else f"{first} {family}"
