"""All that a family of games implements or draws with. A module's `NAME_of(rules)` gets that part."""
