"""The games that are open now, shared by phones: each tap is checked, saved, and only then shown."""
