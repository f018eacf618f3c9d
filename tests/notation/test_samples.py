"""The sample files give their known results."""

import re

from scorekeeper.notation.reader import read_games
from scorekeeper.notation.writer import write_game
from tests.notation.helpers import SAMPLES, record, records


def games(name):
    return [one.game for one in records((SAMPLES / name).read_bytes())]


def facts(game, seat):
    return game.rules.facts(game.state, seat)


def test_pig():
    (game,) = games("pig.txt")
    assert (game.state.totals, game.to_move) == ((0, 22), (0,))


def test_poker():
    (game,) = games("poker.txt")
    cells = [0, 0, -3, 8, -5, 6, 24, 32, 24, 15, 40, 20, 15, 32, 24, 50, 38, 30]
    assert (game.state.totals, game.state.finished) == ((390,), True)
    assert list(facts(game, 0)["cells"].values()) == cells
    assert facts(game, 0)["bonus"] == 40


def test_pig_family():
    pig, two_dice, _, _, own, shared = family = games("pig-family.txt")
    assert [game.state.totals for game in family] == [(20, 0), (0, 5), (37, 25), (21, 0), (17, 0), (17, 0, 0)]
    assert (pig.state.winners, facts(pig, 0)["turns"]) == ((0,), [7, 13])
    assert facts(two_dice, 0)["turns"] == [25, -25]
    assert (facts(own, 1)["turns"], facts(own, 0)["turn_total"], own.state.round) == ([12, -12], 11, 2)
    assert (facts(shared, 1)["turns"], shared.state.round, shared.state.begun) == ([25, -25], 2, False)


def test_cousins():
    yahtzee, yatzy, zonk = cousins = games("cousins.txt")
    assert [game.state.totals for game in cousins] == [(220,), (16, 0), (1050, 0)]
    cells = {"yahtzee": 50, "fours": 8, "large-straight": 40, "chance": 22}
    assert facts(yahtzee, 0) == {"cells": cells, "bonus": None, "extra": 100}
    assert facts(yatzy, 1) == {"cells": {"small-straight": 0}, "bonus": None}
    assert (facts(zonk, 0)["turns"], facts(zonk, 1)) == ([700, 350], {"turns": [0], "turn_total": 550})
    assert (zonk.to_move, zonk.rules.dice_due(zonk.state.open)) == ((1,), 6)


def test_each_refused_game_is_refused_at_its_last_line():
    text = (SAMPLES / "refused.txt").read_text("utf-8")
    last_lines = [text.count("\n", 0, game.end()) for game in re.finditer(r"^game:.*\n(?:.+\n)*", text, re.MULTILINE)]
    refusals = list(read_games(text))
    assert [refusal.line for refusal in refusals] == last_lines
    assert [refusal.code for refusal in refusals] == [
        *("bad-face", "past-turn", "turn-not-over", "must-throw-again", "dice-count"),
        *("ended-at-once", "keep-not-thrown", "impossible-score", "row-taken", "same-name"),
    ]


def test_version_1_of_the_format_still_reads():
    read = records((SAMPLES / "notation-1.txt").read_bytes())
    assert [one.game.state.totals for one in read] == [
        *((30, 0, 2, 30), (0, 5), (37, 0), (33, 0), (26, 0), (17, 0, 25), (96, 131, 0), (14,), (0,))
    ]
    first = read[0]
    assert first.game.state.names == ("Anna", 'Smith, "Bo"', "Note", "Emil")
    assert (first.id, first.date.isoformat()) == ("winter-1", "2026-12-24T19:58:00+01:00")
    assert first.note == "Christmas Eve: the first game.\n# Not a comment."
    assert [record(write_game(one)) for one in read] == read
