"""Rows that are rounds, or may be."""

import pytest

from scorekeeper.features.importing.reading import Rows
from scorekeeper.features.importing.report import remarks
from scorekeeper.language.words import ENGLISH
from tests.features.importing.helpers import left_out, read, refused, results

GAME = {"Ann": 550, "Bo": 700}
ROUNDS = "1,400,50\n2,0,600\n3,150,50\n"
RUNNING = "1,400,50\n2,400,650\n3,550,700\n"
LONG = "1,Ann,400\n1,Bo,50\n2,Ann,0\n2,Bo,600\n3,Ann,150\n3,Bo,50\n"


@pytest.mark.parametrize(
    "text",
    [
        f"Round,Ann,Bo\n{ROUNDS}",
        f"Runde,Ann,Bo\n{ROUNDS}Summe,550,700",
        f"Round,Ann,Bo\n{ROUNDS}After all 3,550,700",
        f"Turn,Ann,Bo\n{RUNNING}Total,550,700",
        ",Ann,Bo\nRound 1,400,50\nRound 2,-,600\nRound 3,150,50\nTotal,550,700",
        "Player,Round 1,Round 2,Round 3,Total\nAnn,400,0,150,550\nBo,50,600,50,700",
        f"Round,Player,Points\n{LONG}",
        "Turn,Player,Points\n1,Ann,400\n2,Bo,50\n3,Ann,0\n4,Bo,600\n5,Ann,150\n6,Bo,50",
        "Date,Round,Ann,Bo,Winner\n2025-03-14,1,400,50,Ann\n,2,0,600,Bo\n,3,150,50,Ann",
    ],
)
@pytest.mark.parametrize("game", ["farkle", "Rummy"])
def test_rounds_that_the_file_shows_are_one_game(text, game):
    reading = read(text, game=game)
    assert (results(reading), reading.records[0].game.state.winners) == ([GAME], (1,))


@pytest.mark.parametrize(("rows", "text"), [(Rows.ROUNDS, ROUNDS), (Rows.RUNNING, RUNNING)])
def test_a_score_pad_keeps_each_round_as_a_turn(rows, text):
    state = read(f"No,Ann,Bo\n{text}", game="Rummy", rows=rows).records[0].game.state
    assert ([turn.points for turn in state.turns], state.finished) == ([400, 50, 0, 600, 150, 50], True)


@pytest.mark.parametrize(
    "text",
    [
        f"Round,Ann,Bo\n{RUNNING}",
        f"Round,Ann,Bo\n{ROUNDS}Total,500,700",
        "Round,Ann,Bo\n1,20,-10\n2,-5,30\n3,40,10",
        f"#,Ann,Bo\n{ROUNDS}",
        "Ann,Bo\n400,50\n0,600\n150,50\n550,700",
        "Date,Ann,Bo\n2025-03-14,400,50\n,0,600\n,150,50",
        "Game,Ann,Bo\n1,400,50\n1,0,600\n2,150,50",
        "Round,Date,Ann,Bo\n1,2025-03-14,400,50\n2,2025-03-21,0,600",
    ],
)
def test_rows_that_could_be_either_are_asked_about_but_not_at_a_sheet_game(text):
    assert refused(read(text, game="Rummy")) == ("games-or-rounds",)
    assert len(results(read(text, game="yahtzee"))) > 1


@pytest.mark.parametrize(
    "text", [f"Game No,Ann,Bo\n{ROUNDS}", "Date,Ann,Bo\n2025-03-14,400,50\n2025-03-14,0,600\n2025-03-15,150,50"]
)
def test_dates_and_game_numbers_show_games(text):
    assert len(results(read(text, game="Rummy"))) == 3


def test_rounds_that_each_reach_the_target_may_be_games():
    assert refused(read("Round,Ann,Bo\n1,104,40\n2,31,100\nTotal,135,140", game="pig")) == ("games-or-rounds",)


@pytest.mark.parametrize(
    "text",
    [
        f"Round,Ann,Bo\n{ROUNDS * 2}",
        "Ann,Bo,\n400,50\n150,650\n550,700,Total\n400,50\n150,650\n550,700,Total",
        "Date,Ann,Bo\n2025-03-14,400,50\n,150,650\n2025-03-15,400,50\n,150,650",
    ],
)
def test_a_file_may_hold_the_rounds_of_several_games(text):
    assert results(read(text, game="farkle", rows=Rows.ROUNDS)) == [GAME, GAME]


def test_a_total_that_disagrees_with_its_rounds_is_listed():
    reading = read(f"Round,Ann,Bo\n{ROUNDS}Total,500,700", game="farkle", rows=Rows.ROUNDS)
    assert results(reading) == [GAME]
    assert remarks(ENGLISH, reading) == [
        "Row 5, column B: The file gives Ann 500, but the rounds come to 550, which counts."
    ]


def test_the_turns_of_a_sheet_game_are_one_game_too():
    turns = "".join(f"{turn},{turn % 3 * 10},{turn % 2 * 20}\n" for turn in range(1, 14))
    assert results(read(f"Turn,Ann,Bo\n{turns}")) == [{"Ann": 130, "Bo": 140}]


@pytest.mark.parametrize(
    ("head", "rounds", "row"),
    [
        *(("Round,Ann,Bo", ROUNDS, row) for row in range(2, 8)),
        *(("Round,Player,Points", LONG, row) for row in range(2, 14)),
    ],
)
@pytest.mark.parametrize("rows", [None, Rows.ROUNDS])
def test_a_skipped_round_leaves_out_its_whole_game_and_no_other(head, rounds, row, rows):
    reading = read(f"{head}\n{rounds * 2}", game="farkle", rows=rows, skip_rows=(row,))
    if rows is None and reading.refusal:
        assert refused(reading) == ("games-or-rounds",)
    else:
        assert results(reading) == [GAME]
        assert "missing-round" in dict(left_out(reading)).values()


@pytest.mark.parametrize("line", LONG.split())
def test_a_round_with_an_empty_score_leaves_out_its_whole_game(line):
    gappy = LONG.replace(line, line.rstrip("0123456789"))
    assert results(read(f"Round,Player,Points\n{gappy}{LONG}", game="farkle", rows=Rows.ROUNDS)) == [GAME]


def test_one_round_left_after_a_skip_is_not_taken_for_a_game():
    assert refused(read("Round,Ann,Bo\n1,400,50\n2,4o0,600", game="farkle", skip_rows=(3,))) == ("games-or-rounds",)


def test_a_skipped_turn_of_a_sheet_game_makes_no_games_of_the_others():
    turns = "".join(f"{turn},{turn % 3 * 10},{turn % 2 * 20}\n" for turn in range(1, 14))
    assert results(read(f"Turn,Ann,Bo\n{turns}", skip_rows=(5,))) == []


@pytest.mark.parametrize(
    ("text", "rows", "skipped"),
    [
        (f"Round,Ann,Bo\n{RUNNING}", Rows.RUNNING, (3,)),
        (f"Round,Ann,Bo\n{ROUNDS}4,?,0\nTotal,550,700", Rows.ROUNDS, (5,)),
        (f"Round,Ann,Bo\n{ROUNDS}Total,55o,700", Rows.ROUNDS, (5,)),
        (f"Round,Ann,Bo\n{ROUNDS},well,done", Rows.ROUNDS, (5,)),
        (f"Round,Player,Points\n{LONG}4,Ann,\n4,Bo,", Rows.ROUNDS, ()),
        (f"Round,Player,Points\n{LONG.replace('Ann,0', 'Ann,-')}", Rows.ROUNDS, ()),
    ],
)
def test_a_game_stays_if_its_totals_are_sure_without_the_row(text, rows, skipped):
    assert results(read(text, game="farkle", rows=rows, skip_rows=skipped)) == [GAME]


def test_a_round_sat_out_is_not_filled_from_the_next_game():
    text = f"Round,Player,Points\n{LONG.replace('Ann,400', 'Ann,-')}{LONG}"
    assert results(read(text, game="farkle", rows=Rows.ROUNDS)) == [{"Ann": 150, "Bo": 700}, GAME]
