"""What a tap means: from one phone's position to the next."""
