"""What the coaches of the banking games share."""
