"""Putting the app on the local network."""
