"""Modules that have moved still import under the names that they were released with."""

import sys
from importlib import import_module

MODULES = {
    "amours_deal": "amours.deal",
    "assassin_deal": "assassin.deal",
    "candyman_deal": "candyman.deal",
    "contrats_deck": "contrats.deck",
}


def keep_names(package: str) -> None:
    for former, present in MODULES.items():
        module = sys.modules[f"{package}.{former}"] = import_module(f"{package}.{present}")
        setattr(sys.modules[package], former, module)
