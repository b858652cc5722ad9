"""An evening is an append-only log. These pure modules fold it; `static/core/evening/` is their twin."""
