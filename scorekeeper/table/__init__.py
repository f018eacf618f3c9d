"""A live game: what each tap means, checked, saved, and only then told to the screens."""
