"""Stands in zeroconf's place in every test, and in every process that a test starts."""

raise RuntimeError("Tests announce only in a namespace: see tests/support/network.py.")
