"""The people in one cell or one line."""
