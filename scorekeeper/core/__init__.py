"""What every game is made of: entries, options, states, refusals and replay."""
