"""Results and records, read from the summaries."""
