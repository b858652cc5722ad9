"""Hosts, who own evenings and devices; evenings and tables lent to other devices."""

import secrets
import time

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    now = int(time.time() * 1000)
    hosts = op.create_table(
        "hosts",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("salt", sa.String, nullable=False),
        sa.Column("recovery_hash", sa.String, unique=True),
        sa.Column("used_at", sa.Integer, nullable=False),
    )
    op.bulk_insert(hosts, [{"id": "home", "salt": secrets.token_hex(), "used_at": now}])
    op.create_table(
        "loans",
        sa.Column("device_id", sa.String, sa.ForeignKey("devices.id"), primary_key=True),
        sa.Column("host_id", sa.String, primary_key=True, index=True),
        sa.Column("evening_id", sa.String, primary_key=True),
        sa.Column("game_id", sa.String, primary_key=True),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("since", sa.Integer, nullable=False),
        sa.Column("ended", sa.Boolean, nullable=False),
    )
    op.add_column("devices", sa.Column("host_id", sa.String))
    op.add_column(
        "evenings", sa.Column("host_id", sa.String, nullable=False, server_default="home")
    )
    for name in ("size", "used_at"):
        op.add_column("evenings", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    for table in ("devices", "evenings"):
        op.create_index(f"ix_{table}_host_id", table, ["host_id"])
    op.execute("UPDATE devices SET host_id = 'home'")
    op.execute(
        f"UPDATE evenings SET used_at = {now}, size = (SELECT total(length(CAST(body AS BLOB))) "
        "FROM entries WHERE evening_id = evenings.id)"
    )
