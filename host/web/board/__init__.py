"""For the room, by the board's token."""
