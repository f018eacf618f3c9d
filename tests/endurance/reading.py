"""What must hold for any bytes at all, and the samples that the fuzzers start from."""

import re
from pathlib import Path

from scorekeeper.core.game import Record
from scorekeeper.core.refusal import LineRefusal
from scorekeeper.features.backup.comment_lines import opening
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation.reader import read_games
from scorekeeper.notation.steps import finish
from scorekeeper.notation.writer import write_game


def seeds():
    """Our own samples, a game at a time."""
    files = sorted((Path(__file__).parents[1] / "samples").rglob("*.txt"))
    return [part for file in files for part in re.split(rb"(?im)^(?=game:)", file.read_bytes()) if part]


def check(data):
    """Gives how many games were read."""
    results = list(read_games(data))
    assert results
    try:
        if b"#@" in data:
            finish(opening(data))
    except LineRefusal as refusal:
        results.append(refusal)
    for result in results:
        if isinstance(result, Record):
            assert list(read_games(write_game(result))) == [result]
        else:
            assert isinstance(result, LineRefusal) and 1 <= result.line <= len(data) + 1
            assert ENGLISH.refusal(result).encode()
    return sum(isinstance(result, Record) for result in results)
