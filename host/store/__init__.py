"""SQLite keeps the logs and the paired devices. Scores are never stored."""
