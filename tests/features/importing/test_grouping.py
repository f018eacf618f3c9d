"""With a row for each player, a game arrives whole or not at all."""

import pytest

from scorekeeper.features.importing.reading import Role, Use
from tests.features.importing.helpers import left_out, read, refused, results

HEAD = "Date,Player,Score,Notes\n"
LATER = "2025-03-20,Ann,212\n2025-03-20,Bo,220\n"
FOUR = "2025-03-14,1,Ann,200\n2025-03-14,1,Bo,100\n2025-03-14,2,Cy,180\n2025-03-14,2,Di,170\n"


@pytest.mark.parametrize(
    ("rows", "skipped"),
    [
        ("2025-03-14,Ann,212\n2025-03-14,Bo,25O\n2025-03-14,Cy,190\n", (3,)),
        ("2025-03-14,Bo,25O\n,Ann,212\n,Cy,190\n", (2,)),
        ("2025-03-41,Bo,250\n2025-03-14,Ann,212\n2025-03-14,Cy,190\n", (2,)),
        ("2025-03-14,Ann,212\n2025-03-14,Bo,\n2025-03-14,Cy,190\n", ()),
        ("2025-03-14,Ann,212\n2025-03-14,Bo,250,unfinished\n2025-03-14,Cy,190\n", ()),
    ],
)
def test_a_game_goes_with_any_of_its_players(rows, skipped):
    reading = read(HEAD + rows + LATER, skip_rows=skipped)
    assert results(reading) == [{"Ann": 212, "Bo": 220}]
    assert sorted(row for row, _ in left_out(reading)) == [2, 3, 4]


def test_a_player_with_a_dash_sat_out():
    assert results(read(HEAD + LATER + "2025-03-20,Cy,-\n")) == [{"Ann": 212, "Bo": 220}]


def test_teams_stay_out_unless_their_column_is_to_be_ignored():
    text = "Date,Team,Player,Score\n" + FOUR
    assert (results(read(text)), left_out(read(text))) == ([], [(row, "together") for row in (2, 3, 4, 5)])
    assert len(results(read(text, columns={"Team": Use(Role.LEFT_OUT)}))) == 1


def test_a_column_that_divides_the_players_is_asked_about():
    text = "Date,Table,Player,Score\n" + FOUR
    assert refused(read(text)) == ("splits-games", 1, 2)
    assert results(read(text, columns={"Table": Use(Role.ID)})) == [{"Ann": 200, "Bo": 100}, {"Cy": 180, "Di": 170}]


@pytest.mark.parametrize(
    ("heading", "lost", "won"), [("Won", "no", "yes"), ("Place", "2", "1"), ("Score,Winner", ",no", ",yes")]
)
def test_a_game_may_have_a_winner_alone(heading, lost, won):
    (record,) = read(f"Date,Player,{heading}\n2025-03-14,Ann,{lost}\n2025-03-14,Bo,{won}\n").records
    assert (record.game.state.scoreless, list(record.game.state.winners)) == (True, [1])
