"""The app's own CSV always imports, and gives the results that it was written from."""

import csv
import random
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

import scorekeeper
from scorekeeper.core.entries import End, Leave, Points, Winner
from scorekeeper.core.game import Game, Record
from scorekeeper.core.registry import game_called, game_names
from scorekeeper.core.results_only import total_entries
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import add_game

NAMES = ["12", "1", "Total", "n/a", "-", "=1+1", "'=x", "O'Neil", 'A "B"', "a;b", "a, b", "۱۲", "yes", "player"]
TITLES = ["1;2;3;4;5;6;7;8;9", "a|b", "Yahtzee", "pig: x", "7", "Total", "-", "=A1", "2025-03-14", 'Say "hi", Bo']


def random_game(chance):
    ruleset, options = game_called(chance.choice([*game_names(), *["points", "perudo"] * 4]))
    if ruleset.needs_title or chance.random() < 0.2:
        title = chance.choice(TITLES)
        options = {**options, "title": title, **({"wins": "lowest"} if ruleset.needs_title and len(title) % 2 else {})}
    game = Game.start(ruleset(options), chance.sample(NAMES, chance.randint(1, 5)))
    seats = list(game.state.seats)
    winner = Winner(frozenset(chance.sample(seats, chance.randint(1, min(2, len(seats))))))
    if chance.random() < 0.1:
        return game.play(winner)
    if ruleset.name in ("points", "perudo", "pig"):
        for _ in range(25):
            seat = chance.choice(seats)
            points = -1 if ruleset.name == "perudo" else chance.randint(2, 9)
            entry = Leave(seat) if chance.random() < 0.06 else Points(seat, points)
            game = game if game.rules.refusal(game.state, entry) else game.play(entry)
        game = game if game.state.finished else game.play(End())
    else:
        game = game.play(*total_entries([chance.choice([0, 100, 150, 200, 250]) for _ in seats]))
    return game.play(winner) if game.state.turns and chance.random() < 0.2 else game


def exported(db):
    return "".join(scorekeeper.export(db=db, format="csv")).encode()


def outcomes(db):
    return {
        game.id: (game.ruleset, game.title, game.date, game.winners, [(p.name, p.total, p.place) for p in game.players])
        for game in scorekeeper.history(db=db)
    }


@pytest.mark.parametrize("seed", range(4))
def test_any_history_comes_back_with_its_names_totals_and_places(tmp_path, seed):
    chance, mine, theirs = random.Random(seed), tmp_path / "mine.db", tmp_path / "theirs.db"
    with closing(Store(mine)) as store, store.writing():
        for number in range(60):
            date = datetime(2025, 3, 14, tzinfo=UTC) + timedelta(hours=7 * number) if number % 5 else None
            add_game(store, Record(random_game(chance), date=date))
    data = exported(mine)
    assert {one.outcome for one in scorekeeper.import_results(data, db=theirs).games} == {"added"}
    assert outcomes(theirs) == outcomes(mine)
    assert sorted(exported(theirs).splitlines()) == sorted(data.splitlines())
    assert {one.outcome for one in scorekeeper.import_results(data, db=mine).games} == {"already-there"}
    assert exported(mine) == data


def test_a_named_preset_is_a_game_of_its_own(tmp_path):
    best = {"yahtzee": 385, "triple-yahtzee": 1650, "zonk": 5000, "farkle": 10_500, "skunk": 80, "pig-for-a-class": 95}
    text = "".join(f"game: {name}\nplayers: A, B\nA: total = {total}\nB: total = 0\n" for name, total in best.items())
    scorekeeper.import_games(text, db=tmp_path / "mine.db")
    data = exported(tmp_path / "mine.db")
    assert {row["game"] for row in csv.DictReader(data.decode("utf-8-sig").splitlines())} == set(best)
    scorekeeper.import_results(data, db=tmp_path / "theirs.db")
    assert {name: scorekeeper.standings(db=tmp_path / "theirs.db", game=name)[0].best for name in best} == best


def test_files_of_earlier_releases_import(tmp_path):
    """The first release named every game by its ruleset, and the second a score pad by its title."""
    rows = ["a,2025-03-14T19:58:00+01:00,zonk,yes,12,900,2", "a,2025-03-14T19:58:00+01:00,zonk,yes,'=B,500,1"]
    rows += ["b,,Uno; ours,yes,A,-5,1", "b,,Uno; ours,yes,B,7,2", "c,,yatzy: Lake,yes,A,200,1", "d,,pig,no,A,3,1"]
    data = "\r\n".join(["\ufeffid,date,game,finished,player,total,place", *rows, ""]).encode()
    scorekeeper.import_results(data, db=tmp_path / "games.db")
    assert {uid: (found[0], found[1], *found[3]) for uid, found in outcomes(tmp_path / "games.db").items()} == {
        "a": ("zonk", "", "=B"),
        "b": ("points", "Uno; ours", "A"),
        "c": ("yatzy", "Lake", "A"),
    }


@pytest.mark.parametrize(
    ("game", "turns", "wins"),
    [*((game, "", 0) for game in game_names()), ("pig", "A: 5 5", 0), ("pig", "A: = 5\nB: = 5", 1)],
)
def test_a_game_ended_before_any_turn_comes_back_with_no_win(tmp_path, game, turns, wins):
    mine, theirs = tmp_path / "mine.db", tmp_path / "theirs.db"
    scorekeeper.import_games(f"game: {game}\nplayers: A, B\n{turns}\n*: ends\n", db=mine)
    data = exported(mine)
    for db, outcome in [(theirs, "added"), (theirs, "already-there"), (mine, "already-there")]:
        assert [one.outcome for one in scorekeeper.import_results(data, db=db).games] == [outcome]
        assert sum(row.wins for row in scorekeeper.standings(db=db)) == 2 * wins
        assert exported(db) == data


@pytest.mark.parametrize("turns", ["A: 1\nB: 1\n*: ends", "A: total = 0\nB: total = 0"])
def test_a_tie_at_nothing_is_not_replaced_by_its_row(tmp_path, turns):
    mine = tmp_path / "mine.db"
    scorekeeper.import_games(f"game: pig\nplayers: A, B\n{turns}\n", db=mine)
    scorekeeper.import_results(exported(mine), db=mine)
    assert [row.wins for row in scorekeeper.standings(db=mine)] == [1, 1]
