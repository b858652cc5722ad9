"""For one guest, by the token on their slip."""
