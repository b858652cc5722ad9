"""An evening is a log. These pure modules fold it; `static/core/evening/` is their twin."""
