"""One file a ruleset, what each family shares, and the registry."""
