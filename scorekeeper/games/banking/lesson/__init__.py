"""What a class can learn from a game of Pig or Skunk."""
