"""Plays from BG Stats."""

import json

import pytest

from scorekeeper.features.importing.report import remarks
from scorekeeper.language.words import ENGLISH
from tests.features.importing.helpers import days, left_out, read, refused, results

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
    known, anonymous = results(reading)
    assert (known, list(anonymous.values()), set(anonymous)) == ({"Ann": 212, "Bo": 240}, [0, 2], reading.strangers)
    assert (reading.records[0].id, reading.records[0].note, days(reading)[0]) == ("ab-0", "Rain", "2025-03-14")
    whys = ["ignored", "no-scores", "not-whole", "together"]
    assert (left_out(reading), reading.other_games) == (list(enumerate(whys, 3)), ("Skyjo",))


def won(seat, one):
    return {**one, "playerScores": [{**row, "winner": at == seat} for at, row in enumerate(one["playerScores"])]}


def test_what_matters_comes_first_and_other_games_take_one_line():
    plays = [play(2, "1", "2"), play(3, "1", "2"), won(0, play(1, "200", "210")), play(2, "1", "2")]
    lines = remarks(ENGLISH, read(export(*plays), "plays.json", game="yahtzee"))
    assert [line[:23] for line in lines] == ["Play 3: The win goes to", "3 plays of other games "]


@pytest.mark.parametrize(
    ("one", "winners", "scoreless"),
    [
        (won(1, play(1, None, None)), (1,), True),
        (won(0, play(1, "", "240")), (0,), True),
        (play(1, "212", "240", scoringSetting=2), (0,), False),
        (play(2, "31", "58", scoringSetting=1), (1,), False),
    ],
)
def test_who_won_a_play(one, winners, scoreless):
    game = "skyjo" if one["gameRefId"] == 2 else None
    (record,) = read(export(one), "plays.json", game=game).records
    assert (record.game.state.winners, record.game.state.scoreless) == (winners, scoreless)


def test_a_play_that_nobody_won_gets_no_winner_from_its_scores():
    assert left_out(read(export(won(None, play(1, "212", "240"))), "plays.json")) == [(1, "nobody-won")]


def test_a_play_that_cannot_be_read_can_be_skipped():
    text = export(play(1, "1", "2", playDate="soon"), play(1, "212", "240"))
    assert read(text, "plays.json").skippable == [1]
    assert results(read(text, "plays.json", skip_rows=(1,))) == [{"Ann": 212, "Bo": 240}]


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
