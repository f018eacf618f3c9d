"""Plays from BG Stats."""

import json

import pytest

from tests.spreadsheets.helpers import days, left_out, read, refused, results

GAMES = [
    {"id": 1, "name": "Our dice", "bggName": "Yahtzee", "highestWins": True},
    {"id": 2, "name": "Skyjo", "highestWins": 0},
    {"id": 3, "name": "Farkle", "cooperative": 1},
]


def play(game, *scores, players=(1, 2), **more):
    seats = [{"playerRefId": player, "score": score} for player, score in zip(players, scores, strict=True)]
    return {"gameRefId": game, "playDate": "2025-03-14 20:00:00", "playerScores": seats, **more}


def export(*plays):
    players = [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bo"}, {"id": 3, "name": "Guest", "isAnonymous": True}]
    numbered = [{"uuid": f"AB-{number}", **one} for number, one in enumerate(plays)]
    return json.dumps({"players": players, "games": GAMES, "plays": numbered})


PLAYS = export(
    play(1, "212", "200 + 45-5.0", comments="Rain"),
    play(2, "-4", "61"),
    play(1, "1", "2", ignored=1),
    play(1, "1", None),
    play(1, "1.5", "2"),
    play(3, "1", "2"),
    play(1, "0", "2", players=(3, 3)),
)


def test_known_games_arrive_and_the_rest_is_counted():
    reading = read(PLAYS, "plays.json", game=None)
    assert results(reading) == [{"Ann": 212, "Bo": 240}, {"Guest": 0, "Guest 2": 2}]
    assert (reading.records[0].id, reading.records[0].note, days(reading)[0]) == ("ab-0", "Rain", "2025-03-14")
    whys = ["unknown-game", "ignored", "no-scores", "not-whole", "together"]
    assert (left_out(reading), reading.other_games) == (list(enumerate(whys, 2)), ("Skyjo",))


def test_a_named_game_arrives_alone_as_a_score_pad():
    (record,) = read(PLAYS, "one.bgsplay", game="skyjo").records
    assert (record.game.rules.title, record.game.state.winners) == ("Skyjo", (0,))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAYS[:-9], ("not-bg-stats",)),
        ("[" * 100_000, ("not-bg-stats",)),
        (export(play(1, "1", "2"), play(1, "1", "2", players=(1, 9))), ("not-bg-stats", 2, 0)),
        (export(play(1, "1", "2", playDate="soon")), ("bad-date", 1, 0)),
    ],
    ids=["cut", "nested", "player", "date"],
)
def test_a_damaged_export_is_refused(text, cause):
    assert refused(read(text, "plays.json")) == cause


def test_an_export_that_would_fill_the_memory_is_refused():
    assert refused(read("[" + "[]," * 2_000_000 + "[]]", "plays.json")) == ("export-too-large",)
