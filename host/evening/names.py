"""Names that tell guests apart."""

from host.evening.evening import Evening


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
