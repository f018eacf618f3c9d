"""Columns and headings that are asked about, since a guess could be wrong."""

import pytest

from scorekeeper.features.importing.reading import Role, Use
from tests.features.importing.helpers import left_out, read, refused, results

SCORES = [(212, 240, 180), (305, 187, 201), (199, 201, 260), (250, 170, 222)]
GAMES = [dict(zip(("Ann", "Bo", "Cy"), scores, strict=True)) for scores in SCORES]
NONE, PLAYER, TOTAL = Use(Role.LEFT_OUT), Use(Role.PLAYER), Use(Role.TOTAL)


def with_column(heading, cells, is_first=False):
    rows = [(heading, "Ann,Bo,Cy"), *zip(cells, (",".join(map(str, scores)) for scores in SCORES), strict=True)]
    return "\n".join(f"{cell},{rest}" if is_first else f"{rest},{cell}" for cell, rest in rows)


@pytest.mark.parametrize("is_first", [False, True])
@pytest.mark.parametrize(
    ("cells", "code"),
    [
        ([632, 693, 660, 642], "worked-out"),
        ([632, 693, 666, 642], "worked-out"),
        ([240, 305, 260, 250], "worked-out"),
        ([180, 187, 199, 170], "worked-out"),
        ([211, 231, 220, 214], "worked-out"),
        ([28, 104, 59, 28], "worked-out"),
        ([452, 492, 400, 420], "worked-out"),
        ([212, 517, 716, 966], "worked-out"),
        ([3, 1, 4, 2], "player-or-not"),
        ([100] * 4, "player-or-not"),
    ],
)
def test_numbers_that_are_no_scores_make_no_player_unasked(cells, code, is_first):
    text = with_column("Zed", cells, is_first)
    assert refused(read(text)) == (code, 1, 1 if is_first else 4)
    assert results(read(text, columns={"Zed": NONE})) == GAMES
    assert [game["Zed"] for game in results(read(text, columns={"Zed": PLAYER}))] == cells


@pytest.mark.parametrize("heading", ["Di Best", "Best", ""])
def test_scores_under_a_known_word_or_no_heading_are_not_dropped(heading):
    text = with_column(heading, [300, 150, 190, 280])
    assert refused(read(text)) == ("player-or-not", 1, 4)
    assert not heading or results(read(text, columns={heading: PLAYER}))[0][heading] == 300


def test_players_who_only_have_numbers():
    rows = "\n1,7,212\n1,9,240"
    for head, columns in [
        ("game_id,player_id,score", {"player_id": PLAYER}),
        ("game,seat,pts_final", {"seat": PLAYER, "pts_final": TOTAL}),
    ]:
        assert set(columns.items()) & {(one.name, one.use) for one in read(head + rows).proposals}
        assert results(read(head + rows, columns=columns)) == [{"7": 212, "9": 240}]


def test_averages_without_a_label_are_no_game():
    assert results(read(with_column("Note", ["Rain"] * 4) + "\n242,200,216")) == GAMES


def test_a_player_stays_one_beside_a_sum_of_them_all():
    text = "Ann,Bo,Max,Total\n212,240,240,692\n305,187,305,797"
    assert results(read(text, columns={"Max": PLAYER}))[0] == {"Ann": 212, "Bo": 240, "Max": 240}


@pytest.mark.parametrize(
    "text",
    [
        "Home,Home score,Away,Away score\nAnn,212,Bo,240\nBo,199,Ann,180",
        "Spelare 1,Poäng 1,Spelare 2,Poäng 2\nAnn,212,Bo,240\nAnn,199,Bo,180",
        "Spelare,Poäng,Tid\nAnn,212,35\nBo,240,41",
        "Match,Points,Seat\n1,212,1\n1,240,2",
        "Date,Home,Home score,Away,Away score\n2025-03-14,Ann,212,Bo,240\n2025-03-15,Bo,199,Ann,180",
    ],
)
def test_a_heading_does_not_become_a_player_where_a_column_names_them(text):
    reading = read(text)
    assert reading.refusal or reading.names == ["Ann", "Bo"]


@pytest.mark.parametrize(
    "text",
    [
        "P1,P1 score,P2,P2 score\nAnn,212,Bo,240",
        "Spieler A,Spieler B,Spieler C,Punkte A,Punkte B,Punkte C\nAnn,Bo,,212,240,",
        "Player 1,Score 1,Player 2,Score 2,Total\nAnn,212,Bo,240,452",
        "Name,Score,Name,Score\nAnn,212,Bo,240",
        "Winner,Winner score,Loser,Loser score\nBo,240,Ann,212",
        "Yahtzee, at the lake, all summer, every night\nDate,Ann,Bo\n2025-03-14,212,240",
        ",Ann,Bo\nWins,0,1\nAverage,212,240\n\nDate,Ann,Bo\n2025-03-14,212,240",
        "Date,Ann,Bo\n,pts,pts\nMarch\n2025-03-13,,\n2025-03-14,212,240",
    ],
)
def test_headings_that_leave_no_doubt(text):
    assert results(read(text)) == [{"Ann": 212, "Bo": 240}]


def test_two_rows_that_could_be_the_headings():
    text = "Home,Away\nAnn,Bo\n212,240"
    assert (refused(read(text)), read(text).skippable) == (("two-headings", 2, 0), [1, 2])
    assert results(read(text, skip_rows=(1,))) == [{"Ann": 212, "Bo": 240}]


@pytest.mark.parametrize("totals", [(212, 240, 411, 420), (411, 420, 411, 420)])
def test_a_seasons_total_is_not_taken_for_a_games(totals):
    text = "Game,Player,Score,Total\n1,Ann,212,{}\n1,Bo,240,{}\n2,Ann,199,{}\n2,Bo,180,{}".format(*totals)
    assert refused(read(text)) == ("which-total",)
    assert results(read(text, columns={"Score": TOTAL})) == [{"Ann": 212, "Bo": 240}, {"Ann": 199, "Bo": 180}]


def test_seats_are_not_taken_for_places():
    text = "Game,Player,Total,Position\n1,Ann,212,1\n1,Bo,240,2\n2,Ann,199,1\n2,Bo,180,2"
    assert refused(read(text)) == ("place-or-seat", 1, 4)
    for use, winners in [(NONE, (1,)), (Use(Role.WINNER), (0,))]:
        assert read(text, columns={"Position": use}).records[0].game.state.winners == winners


def test_a_word_for_sitting_out_is_asked_in_any_shape_and_stays_in_a_note():
    text = "Player,Total,Note\nAnn,212,ill\nBo,240,\nCy,Ill,"
    assert read(text).unknown_words == ["Ill"]
    reading = read(text, absent=("ill",))
    assert (results(reading), reading.records[0].note) == ([{"Ann": 212, "Bo": 240}], "ill")


def test_sums_under_a_label_that_the_app_does_not_know_are_no_game():
    assert (
        results(read(with_column("Date", [f"2025-03-1{day}" for day in range(4)], True) + "\nYhteensä,966,798,863"))
        == GAMES
    )


def test_a_name_without_its_score_gives_nobody_the_win():
    reading = read("Player 1,Score 1,Player 2,Score 2\nAnn,,Bo,240\nAnn,-,Bo,200")
    assert (results(reading), left_out(reading)) == ([{"Bo": 200}], [(2, "incomplete")])


def test_a_column_far_below_all_the_scores_is_asked_about():
    assert refused(read("Date,Ann,Bo,Temp\n2025-03-14,212,240,68\n2025-03-15,250,199,71\n")) == ("player-or-not", 1, 4)


@pytest.mark.parametrize(
    ("text", "code", "column"),
    [
        ("Opponent,My score,Their score\nAnn,212,240\nBo,305,187", "side-or-player", 2),
        ("Date,Opponent,Me,Opponent score\n2025-03-14,Ann,212,240\n2025-03-15,Bo,305,187", "side-or-player", 4),
        ("Wir,Sie\n212,240\n305,187", "side-or-player", 1),
        ("Game,Player,Score\n1,Me,212\n1,Opponent,240", "side-or-player", 2),
        ("Team A,Team B\n212,240\n305,187", "team-or-player", 1),
        ("Date,Red team,Blue team\n2025-03-14,212,240", "team-or-player", 2),
        ("Ann & Bo,Cy & Di\n212,240\n305,187", "team-or-player", 1),
        ("Team A,Team A score,Team B,Team B score\nOwls,212,Cats,240", "team-or-player", 1),
    ],
)
def test_a_side_or_a_team_becomes_a_player_only_when_the_user_says_so(text, code, column):
    reading, columns = read(text), {}
    assert refused(reading) == (code, 1, column)
    for _ in range(2):
        columns |= {one.name: PLAYER for one in reading.proposals}
        reading = read(text, columns=columns)
    assert list(results(reading)[0].values()) == [212, 240]


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("Player,Games,Wins,Points\nAnn,4,3,900\nBo,4,1,850", "Games"),
        ("Rank,Name,Played,Won,Total\n1,Ann,4,3,900\n2,Bo,4,1,850", "Played"),
        ("No,Player,Average,Total\n1,Ann,225,900\n2,Bo,212.5,850", "Average"),
        ("Season,Player,Wins,Points\n2024,Ann,3,900\n2024,Bo,1,850\n2025,Ann,2,700\n2025,Bo,2,750", "Wins"),
    ],
)
def test_standings_are_no_game_unless_the_user_says_so(text, heading):
    reading = read(text)
    assert refused(reading)[0] == "standings-or-game"
    assert [(one.name, one.use) for one in reading.proposals] == [(heading, NONE)]
    assert results(read(text, columns={heading: NONE}))[0]["Ann"] == 900


def test_a_count_of_wins_beside_dated_games_is_not_asked_about():
    rows = "2025-03-14,Ann,212,1\n2025-03-14,Bo,180,0\n2025-03-15,Ann,250,2\n2025-03-15,Bo,190,0"
    assert len(results(read(f"Date,Player,Score,Wins\n{rows}"))) == 2


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Game,Ann,Bo\n1,212,240\n2,0,0", [3]),
        ("Game,Player,Score\n1,Ann,212\n1,Bo,240\n2,Ann,0\n2,Bo,0", [4, 5]),
        ("Game,Player 1,Score 1,Player 2,Score 2\n1,Ann,212,Bo,240\n2,Ann,0,Bo,0", [3]),
    ],
)
@pytest.mark.parametrize("game", ["yahtzee", "Rummy"])
def test_a_game_of_zeros_is_no_shared_win(text, rows, game):
    reading = read(text, game=game)
    assert (results(reading), left_out(reading)) == ([{"Ann": 212, "Bo": 240}], [(row, "nobody-won") for row in rows])


def test_a_game_of_zeros_keeps_the_winner_that_the_file_names():
    assert read("Game,Ann,Bo,Winner\n1,0,0,Bo").records[0].game.state.winners == (1,)


@pytest.mark.parametrize(
    ("text", "row"), [(",Ann,Bo\nGames,4,4\nPoints,900,850", 2), ("Season,Ann,Bo\nPoints,900,850\nWins,3,1", 3)]
)
def test_standings_with_a_column_for_each_player_are_asked_about_too(text, row):
    assert (refused(read(text)), read(text).skippable) == (("standings-row", row, 0), [row])
    assert results(read(text, skip_rows=(row,))) == [{"Ann": 900, "Bo": 850}]
