"""The Flet app. Screens show what the table says, and never work out a score."""
