"""Games in and out: backups, imports and CSV."""
