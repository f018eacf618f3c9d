"""What all screens share. Screens show what the table says, and never work out a score."""
