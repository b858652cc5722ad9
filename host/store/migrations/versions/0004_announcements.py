"""Logs may hold announcements, added events and breaks.

No table changes. An earlier version refuses this revision, where it would otherwise take those
entries for damage and play on without them.
"""

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    pass
