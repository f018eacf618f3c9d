"""The `title:` header, and players who had its name first."""

import pytest

import scorekeeper
from tests.notation.helpers import record


def read(text):
    (game,) = scorekeeper.read(text)
    return game


@pytest.mark.parametrize("title", ["Yams", "joins", "joins,", "Yams;", '"Big" one', "a: b, {c}", "# 1", "Тысяча"])
def test_a_title_reads_back(title):
    quoted = title.replace('"', '""')
    game = read(f'game: pig\nTitle: "{quoted}"\nplayers: A, B\nA: = 5')
    assert read(scorekeeper.write(game)).title == game.to_dict()["title"] == title


def test_players_called_title_and_row_play_as_they_did():
    game = read("game: pig\nplayers: Title, Row\nTitle: 5 hold\nRow: 4 hold")
    assert (game.title, [player.total for player in game.players]) == ("", [5, 4])
    assert 'players: "Title", "Row"' in scorekeeper.write(game)
    assert read(scorekeeper.write(game)) == game
    assert [player.name for player in read("game: pig\nplayers: A\nTitle: joins").players] == ["A", "Title"]


@pytest.mark.parametrize("line", ["title: joins,,", "row: joins;", "row: входит،"])
def test_such_a_player_joins_on_a_padded_line(line):
    assert len(read(f"game: pig\nplayers: A\n{line}").players) == 2


def test_a_spreadsheets_padding_is_no_part_of_a_title():
    assert read("game: pig,,\ntitle: Oink,,\nplayers: A, B").title == "Oink"


def test_a_title_makes_another_game_of_the_same_turns(tmp_path):
    text = "game: pig\n{}\nplayers: A, B\nA: = 5\n"
    for title in ("", "title: Oink", "title: Oink"):
        scorekeeper.import_games(text.format(title), db=tmp_path / "games.db")
    assert {game.title for game in scorekeeper.history(db=tmp_path / "games.db")} == {"", "Oink"}
    assert len(list(scorekeeper.history(db=tmp_path / "games.db"))) == 2


@pytest.mark.parametrize(("name", "ruleset"), [("Kniffel", "yahtzee"), ("10000", "zonk"), ("zilch", "zonk")])
def test_other_names(name, ruleset):
    assert read(f"game: {name}\nplayers: A").options == read(f"game: {ruleset}\nplayers: A").options


def test_farkle_is_a_preset_that_options_may_change():
    options = read("game: farkle\nplayers: A\noption: target = 5000").options
    assert (options["target"], options["two-triples"]) == (5000, 2500)


@pytest.mark.parametrize(
    ("game", "option", "called"),
    [
        ("farkle", "target = 5000, min-first = 0, equal-turns = yes", "farkle"),
        ("farkle", "three-ones = 1000", "zonk"),
        ("triple-yahtzee", "joker = free", "triple-yahtzee"),
        ("triple-yahtzee", "columns = 2", "yahtzee"),
    ],
)
def test_a_preset_keeps_its_name_under_house_rules(game, option, called):
    assert record(f"game: {game}\nplayers: A\noption: {option}").game.rules.called == called
