"""One code at the door: a guest asks to come in, and a host answers."""
