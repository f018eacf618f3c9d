"""Games, their logs, and the summaries that lists read."""
