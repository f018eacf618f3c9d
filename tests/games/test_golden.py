"""Each ruleset has a whole game in samples/golden, where a comment under every line gives the totals so far."""

import pytest

from scorekeeper.core.registry import RULESETS
from tests.notation.helpers import SAMPLES, record

AS_YAHTZEE = dict.fromkeys(["triple-yahtzee", "yams"], "yahtzee")


@pytest.mark.parametrize("name", [*RULESETS, *AS_YAHTZEE])
def test_the_golden_game(name):
    headers, turns = (SAMPLES / "golden" / f"{name}.txt").read_text("utf-8").split("\n\n")
    lines = turns.splitlines()
    for index in range(0, len(lines), 2):
        game = record("\n".join([headers, *lines[: index + 1]])).game
        assert f"# {' '.join(map(str, game.state.totals))}" == lines[index + 1], lines[index]
    assert (game.rules.name, game.state.finished, game.state.ended_early) == (AS_YAHTZEE.get(name, name), True, False)
