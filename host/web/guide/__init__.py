"""For anyone: the rules of each game, and the hosts' help."""
