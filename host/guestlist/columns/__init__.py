"""Lists that are tables: which column holds what."""
