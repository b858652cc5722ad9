"""For anyone: the rules of each game."""
