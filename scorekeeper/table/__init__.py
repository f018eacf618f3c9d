"""A live game that several phones share: each tap is saved, and only then shown."""
