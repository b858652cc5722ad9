"""The evenings' logs: reading them, folding them and adding to them."""
