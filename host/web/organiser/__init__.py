"""For paired devices: the JSON API."""
