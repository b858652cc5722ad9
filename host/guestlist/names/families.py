"""A family name that is written once for several people."""

from dataclasses import replace

from host.guestlist.lines import PreviewLine
from host.guestlist.vocabulary.shapes import is_capitalised
from host.guestlist.vocabulary.words import is_first_name, means

HOUSEHOLD = 5  # A longer list is not one family, whatever its last name.


def with_family_names(groups: list[list[PreviewLine]]) -> list[PreviewLine]:
    """Each group is of people joined by "and"."""
    everyone = [line for group in groups for line in group]
    ends_in_couple = len(groups[-1]) > 1 and all(len(group) == 1 for group in groups[:-1])
    if ends_in_couple and len(everyone) <= HOUSEHOLD and all(map(is_bare, everyone[:-1])):
        groups = [everyone]  # "Basile, Maëlle et Noé Vasseur"
    return [line for group in groups for line in (shared(group) if group[1:] else group)]


def is_bare(line: PreviewLine) -> bool:
    return " " not in line.name


def shared(group: list[PreviewLine]) -> list[PreviewLine]:
    """In "Basile et Maëlle Vasseur", Basile is a Vasseur too."""
    first, last = group[0].name.split(), group[-1].name.split()
    if len(first) == 2 and len(first[0]) > 2 and first[0].isupper() and not first[1].isupper():
        return [replace(o, name=f"{first[0]} {o.name}") if is_bare(o) else o for o in group]
    titled = means("name.honorific", group[0].name)
    if titled and len(last) > 2 and is_first_name(last[1]):  # "Mr and Mrs John Smith"
        husband = replace(group[0], name=" ".join([group[0].name, *last[1:]]))
        return [husband, *group[1:-1], replace(group[-1], name=" ".join([last[0], *last[2:]]))]
    if len(last) < 2 or (means("name.honorific", last[0]) and not titled):
        return group
    double = means("name.double", last[0]) and is_first_name(last[1])
    family = " ".join(last[1 + double :])
    if len(family.rstrip(".")) < 2 or not (is_capitalised(family) or group[-1].name.islower()):
        return group
    return [replace(one, name=f"{one.name} {family}") if is_bare(one) else one for one in group]
