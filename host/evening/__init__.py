"""An evening is an append-only log. These pure modules fold it; `static/evening/` is their twin."""
