"""What is worked out from a folded evening, for screens and paper."""
