"""Every word that a user reads or types: catalogues, formatting, and typed values."""
