"""The two nets that read dice, and how they learn."""
