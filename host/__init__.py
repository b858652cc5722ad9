"""Témoin, the host's assistant for party games played with real cards."""
