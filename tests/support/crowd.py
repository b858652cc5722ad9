"""An evening with many guests."""

from host.demo import NAMES
from tests.support.script import Script

MORE = "Nour Oscar Pénélope Quentin Rosalie Samir Théodore Ursule Victor Wassila Xavier Yasmine Zoé"


def crowd(count):
    firsts = [*NAMES, *MORE.split()]
    lasts = ["", "Blanc", "Costa", "Diallo", "Evans", "Faure", "Girard", "Haddad"]
    return Script([f"{first} {last}".strip() for last in lasts for first in firsts][:count])
