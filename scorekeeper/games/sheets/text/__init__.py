"""A sheet as text: typed, in words, and on paper."""
