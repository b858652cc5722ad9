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
