"""The review of a finished game: was it luck or skill?"""
