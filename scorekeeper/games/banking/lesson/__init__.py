"""What a school class can learn from a game of Pig or Skunk."""
