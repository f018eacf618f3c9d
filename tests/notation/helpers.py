"""Shorthands for reading one game."""

from pathlib import Path

from scorekeeper.core.game import Record
from scorekeeper.core.refusal import LineRefusal
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation.reader import read_games

SAMPLES = Path(__file__).parent.parent / "samples"
PIG = "game: pig\nplayers: Anna, Boris\n"
POKER = "game: poker\nplayers: Anna, Boris\n"


def records(source):
    results = list(read_games(source))
    assert all(isinstance(result, Record) for result in results), results
    return results


def record(source):
    (only,) = records(source)
    return only


def refusal(source):
    (only,) = read_games(source)
    assert isinstance(only, LineRefusal), only
    assert ENGLISH.refusal(only)
    return only
