"""Words and drawings that several kinds of page show."""
