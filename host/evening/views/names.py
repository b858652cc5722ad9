"""Names that tell guests apart."""

import re
from collections import Counter

from host.evening.evening import Evening

# Words that are no use as a name by themselves.
TITLES = frozenset(
    [
        "m",
        "mr",
        "mrs",
        "ms",
        "miss",
        "mme",
        "mlle",
        "dr",
        "monsieur",
        "madame",
        "tante",
        "tata",
        "tonton",
        "oncle",
        "mamie",
        "papi",
        "papy",
        "aunt",
        "auntie",
        "uncle",
        "grandma",
        "grandpa",
        "cousin",
        "cousine",
        "le",
        "la",
        "les",
        "the",
    ]
)


def full_names(evening: Evening) -> dict[str, str]:
    """Each guest's name as typed. The second Chloé is "Chloé (2)"."""
    guests = sorted(evening.guests.values(), key=lambda guest: guest.status == "removed")
    typed = {guest.name.lower() for guest in guests}
    counts: dict[str, int] = {}
    names: dict[str, str] = {}
    for guest in guests:
        key = guest.name.lower()
        count = counts.get(key, 0) + 1
        while count > 1 and f"{key} ({count})" in typed:
            count += 1
        counts[key] = count
        names[guest.id] = f"{guest.name} ({count})" if count > 1 else guest.name
    return names


def short_names(evening: Evening) -> dict[str, str]:
    """The shortest name that tells each guest apart: "Hugo", "Chloé M.", or else the whole."""
    names = full_names(evening)
    # Whoever was removed keeps their whole name, and their games still show it.
    forms: dict[str, list[str]] = {guest: [] for guest in names}
    forms |= {guest.id: short_forms(guest.name) for guest in evening.listed()}
    taken = Counter(
        form for guest in forms for form in {each.lower() for each in [*forms[guest], names[guest]]}
    )
    for guest, candidates in forms.items():
        names[guest] = next((form for form in candidates if taken[form.lower()] == 1), names[guest])
    return names


def short_forms(name: str) -> list[str]:
    first, *rest = name.split(" ")
    if not re.sub("[-'’]", "", first).isalpha() or first.lower() in TITLES:
        return []
    initial = rest[-1][:1] if rest else ""
    return [first, f"{first} {initial.upper()}."] if initial.isalpha() else [first]
