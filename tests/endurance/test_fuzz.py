"""The reader gives a game or a refusal, and nothing else. fuzz.py searches harder."""

from random import Random

import pytest

from scorekeeper.features.backup.comment_lines import opening
from scorekeeper.notation import decoding
from scorekeeper.notation.reader import read_games
from scorekeeper.notation.steps import finish
from tests.endurance.length import times
from tests.endurance.reading import check, seeds

pytestmark = pytest.mark.thorough

SEEDS = seeds()


def mutated(chance):
    data = chance.choice(SEEDS)
    for _ in range(chance.randint(1, 3)):
        at, other = chance.randint(0, len(data)), chance.choice(SEEDS)
        start = chance.randrange(len(other))
        piece = chance.choice(
            [b"", chance.randbytes(1), other[start : start + chance.randint(1, 20)], b"%d" % (at % 7)]
        )
        data = data[:at] + piece * chance.choice([1, 1, 1, 40]) + data[at + chance.choice([0, 1, 1, 8]) :]
    return data


def test_mutated_samples():
    chance = Random(1)
    games = [check(mutated(chance)) for _ in range(times(1000, 50_000))]
    assert any(games) and not all(games)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_where_a_file_is_cut_into_pieces_makes_no_difference(monkeypatch, encoding):
    def results(data):
        return [(one.code, one.line) if isinstance(one, Exception) else one for one in read_games(data)]

    chance = Random(2)
    texts = [seed.decode().replace("\n", chance.choice(["\r\n", "\r", "\n"])) for seed in chance.sample(SEEDS, 15)]
    files = [text.encode(encoding) + tail for text in texts for tail in (b"", b"\xff")]
    whole = list(map(results, files))
    monkeypatch.setattr(decoding, "PIECE", 5)
    assert list(map(results, files)) == whole
    backup = finish(opening('#@setting {"name": "a",\r\n#@+ "value": 1}\r\n#@other {\r\n#@+ }'.encode(encoding)))
    assert [extras.settings for extras in backup.extras] == [{"a": 1}]
