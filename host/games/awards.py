"""What a game offers the keepsakes: awards, marriages for certificates, and affairs to reveal."""

from dataclasses import dataclass

from host.common.translatable import N_


@dataclass(frozen=True)
class Award:
    """It goes to whoever has most feats. Games that give the same award add theirs up."""

    name: str
    title: str
    measure: str  # With a `{count}`.
    place: int = 99  # On the souvenir, lowest first.


Feat = tuple[Award, str]  # With the seat that earned it.


@dataclass(frozen=True)
class Marriage:
    spouses: tuple[str, ...]
    witnesses: tuple[str, ...]


@dataclass(frozen=True)
class Affair:
    """Its fate is "wed", "exposed", "parted", "hidden" to the end, or "" if none of those."""

    lovers: tuple[str, str]
    spouses: tuple[str, str]  # Of each lover.


DETECTIVE = Award("detective", N_("Best detective"), N_("Culprits unmasked: {count}"), place=2)
