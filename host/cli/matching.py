"""Which of an evening's guests a list names, when it is read again. `matching.ts` is its twin."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from host.evening.guests import Guest, Guests
from host.guestlist import PreviewLine
from host.guestlist.vocabulary.words import identity


def keys_of(lines: Sequence[PreviewLine]) -> list[str]:
    """What a guest's `written` holds: "2 Chloé" is the second line that reads "Chloé"."""
    seen: Counter[str] = Counter()
    keys = []
    for line in lines:
        seen[line.name[:100]] += 1
        keys.append(f"{seen[line.name[:100]]} {line.name[:100]}")
    return keys


def remembered(lines: Sequence[PreviewLine], guests: Guests) -> list[list[str]]:
    """For each line, the names that the host made of it before, if any."""
    plain = {identity(line.name) for line in lines if line.is_guest}
    known = {identity(name) for names in guests.names.values() for name in names} - plain
    made = defaultdict(list)
    for guest, key in guests.written.items():
        made[key].append(guests.names[guest][0])
    found = []
    for line, key in zip(lines, keys_of(lines), strict=True):
        # Somebody who now has a line of their own is matched there.
        others = plain - {identity(line.name)}
        names = [name for name in made[key] if identity(name) not in others]
        ways = [] if line.likely is None else [list(line.likely), [line.name]]
        settled = (way for way in ways if way and known.issuperset(map(identity, way)))
        found.append(names or next(settled, []))
    return found


def matched(names: Sequence[str], guests: Guests) -> list[Guest | None]:
    """Each guest stands for one name, even if renamed or removed. Namesakes keep their order."""
    wanted = Counter(map(identity, names))
    pools = defaultdict(list)
    for guest in guests.values():
        had = map(identity, [guest.name, *reversed(guests.names[guest.id])])
        pools[next((name for name in had if name in wanted), "")].append(guest)
    for name, pool in pools.items():
        best = sorted(pool, key=lambda one: (one.status == "removed", identity(one.name) != name))
        pool[:] = [guest for guest in pool if guest in best[: wanted[name]]]
    return [pool.pop(0) if (pool := pools[identity(name)]) else None for name in names]
