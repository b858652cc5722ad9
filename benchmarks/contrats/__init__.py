"""Simulated players at a table of Contrats, to balance the deck. See `docs/contrats-deck.md`."""
