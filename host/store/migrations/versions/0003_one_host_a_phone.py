"""Whether a recovery link has been kept; evenings that move to another host."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column(
        "hosts", sa.Column("recovery_kept", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("evenings", sa.Column("first_key", sa.String))
    op.execute("UPDATE loans SET label = '' WHERE ended")
    # A device with no host of its own, and all of another's evenings, is that host's.
    everything = "FROM loans WHERE device_id = devices.id AND evening_id = '' AND NOT ended"
    op.execute(
        f"UPDATE devices SET (host_id, label) = (SELECT host_id, label {everything} "
        f"ORDER BY since DESC) WHERE host_id IS NULL AND EXISTS (SELECT 1 {everything})"
    )
    op.execute("DELETE FROM loans WHERE (device_id, host_id) IN (SELECT id, host_id FROM devices)")
