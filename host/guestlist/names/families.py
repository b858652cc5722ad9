"""A family name that is written once for several people."""

from dataclasses import replace

from host.guestlist.lines import PreviewLine
from host.guestlist.vocabulary.shapes import is_capitalised
from host.guestlist.vocabulary.words import HONORIFIC, is_first_name, means


def with_family_names(groups: list[list[PreviewLine]]) -> list[PreviewLine]:
    """Each group is of people joined by "and"."""
    is_list = len(groups) > 1 and all(len(group) == 1 for group in groups[:-1])
    found = [shared(group) if group[1:] else group for group in groups]
    if not is_list:  # The "and" that ends a list joins no couple.
        found = [[g[0], replace(g[1], couple=True)] if len(g) == 2 else g for g in found]
    return [line for group in found for line in group]


def is_bare(line: PreviewLine) -> bool:
    return " " not in line.name and not means("name.self", line.name)


def shared(group: list[PreviewLine]) -> list[PreviewLine]:
    """In "Basile et Maëlle Vasseur", Basile is a Vasseur too."""
    first, last = group[0].name.split(), group[-1].name.split()
    if len(first) == 2 and len(first[0]) > 2 and first[0].isupper() and not first[1].isupper():
        return [replace(o, name=f"{first[0]} {o.name}") if is_bare(o) else o for o in group]
    titled = means(HONORIFIC, group[0].name)
    title, _, given = group[1].name.partition(" ")
    if titled and len(group) == 3 and given and means("name.title", title):
        pair = shared([replace(group[1], name=given), group[2]])  # "M. et Mme Léo et Zoé Roux"
        whole, likely = " & ".join(one.name for one in group), tuple(one.name for one in pair)
        return pair if is_first_name(given) else [replace(group[2], name=whole, likely=likely)]
    if titled and len(last) > 2 and is_first_name(last[1]):  # "Mr and Mrs John Smith"
        husband = replace(group[0], name=" ".join([group[0].name, *last[1:]]))
        return [husband, *group[1:-1], replace(group[-1], name=" ".join([last[0], *last[2:]]))]
    if len(last) < 2 or (means(HONORIFIC, last[0]) and not titled):
        return group
    double = means("name.double", last[0]) and is_first_name(last[1])
    family = " ".join(last[1 + double :])
    if len(family.rstrip(".")) < 2 or not (is_capitalised(family) or group[-1].name.islower()):
        return group
    return [replace(one, name=f"{one.name} {family}") if is_bare(one) else one for one in group]
