"""The endurance tests and the runs of random taps are short, unless SCOREKEEPER_LONG=1."""

import os

LONG = os.environ.get("SCOREKEEPER_LONG") == "1"


def times(short, long):
    return long if LONG else short
