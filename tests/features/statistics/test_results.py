import random
from datetime import UTC, datetime

import pytest

from scorekeeper.core.game import Record
from scorekeeper.core.log import Change, Kind
from scorekeeper.core.registry import GameName
from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.statistics.player_results import results, rivals, tallies, variants_played
from scorekeeper.features.statistics.records import PersonalRecord, head_to_head, records_set
from scorekeeper.notation.writer import write_game
from scorekeeper.store.games.stored import (
    add_game,
    append_change,
    delete_game,
    load_game,
    undelete_game,
)
from scorekeeper.store.games.summaries import Sample, faces_thrown, throws_seen
from scorekeeper.store.people.edits import merge_players
from tests.benchmarks.statistics_speed import final_dice_poker, kilobytes_a_game
from tests.games.playing import SETUPS, entries, play, random_game, rules
from tests.store.summaries import rebuild_summaries

ANNA, BORIS, CLARA = 1, 2, 3
PIG = "pig target=20"


@pytest.fixture
def store(tables):
    return tables.store


def add(store, setup, script, players=2, day=None):
    return add_game(store, Record(play(setup, script, players), date=day and datetime(2026, 1, day, tzinfo=UTC)))


def totals(store, player, ruleset="pig"):
    return [results(store, player, variant).totals for variant in variants_played(store, player, GameName(ruleset))]


def change(store, game_id, kind, at, removed, script=""):
    stored, edit = load_game(store, game_id), Change(kind, at, removed, entries(script))
    game = stored.record.game.replay(edit.applied(stored.log.entries))
    append_change(store, game_id, stored.log.revision + 1, edit, game)


def summaries(store):
    return [store.rows(f"SELECT * FROM {table}") for table in ("games", "seats", "dice")]


def test_what_counts_for_wins_and_what_for_averages(store):
    add(store, PIG, "A: =22")
    add(store, PIG, "A: =5; B: =5; *: ends")
    add(store, PIG, "A: =19 leaves; B: =21")
    add(store, PIG, "A: =9")
    assert (tallies(store, ANNA), tallies(store, BORIS)) == ({GameName("pig"): (3, 2)}, {GameName("pig"): (3, 2)})
    assert (totals(store, ANNA), totals(store, BORIS)) == ([[22]], [[0, 21]])
    assert [(one.player.name, *one[1:]) for one in rivals(store, ANNA, GameName("pig"))] == [("Boris", 1, 1, 1)]


def test_other_rules_are_kept_apart_but_whose_dice_is_no_other_rule(store):
    add(store, PIG, "A: =22", day=2)
    add(store, "pig", "A: =104", day=3)
    add(store, PIG, "A: =26", day=1)
    add(store, "skunk", "A: 34 hold hold hold hold hold", 1)
    add(store, "skunk throws=shared", "*: 45; A: hold hold hold hold hold", 1)
    assert (totals(store, ANNA), totals(store, ANNA, "skunk")) == ([[26, 22], [104]], [[7, 9]])


def test_unreadable_options_still_count_as_played(store):
    game_id = add(store, PIG, "A: =22")
    store.db.execute("UPDATE games SET options = '['")
    assert (tallies(store, ANNA), totals(store, ANNA), records_set(store, game_id)) == (
        {GameName("pig"): (1, 1)},
        [],
        [],
    )


@pytest.mark.parametrize(
    ("setup", "points", "made", "bonuses"),
    [
        ("poker school-bonus=0", {"ones": -2, "twos": 2, "pair": 12}, "twos threes fours fives sixes pair", 1),
        ("poker", {"ones": -1, "poker": 10}, "twos threes fours fives sixes poker", 0),
        ("yatzy", {"ones": 3, "twos": 4, "yatzy": 50}, "ones yatzy", 0),
        ("yahtzee", {"fours": 8, "fives": 25, "sixes": 30}, "fives sixes", 1),
    ],
)
def test_rows_made_and_the_bonus(store, setup, points, made, bonuses):
    sheet = rules(setup)
    least = {row: min(sheet.possible_points(row), key=abs) for row in sheet.rows}
    add(store, setup, "A: " + " ".join(f"{row}={points.get(row, least[row])}" for row in sheet.rows), 1)
    found = results(store, ANNA, *variants_played(store, ANNA, GameName(sheet.name)))
    assert ([row for row, count in found.rows_made.items() if count], found.bonuses) == (made.split(), bonuses)
    assert not {"sum", "chance"} & found.rows_made.keys()


def test_a_record_beats_an_earlier_game_under_the_same_rules(store):
    better = add(store, PIG, "A: =25", day=3)
    first = add(store, PIG, "A: =10; B: =4; A: =12", day=1)
    equal = add(store, PIG, "A: =25", day=4)
    other = add(store, "pig", "A: =100", day=5)
    early = add(store, PIG, "A: =2; B: =19; *: ends", day=6)
    assert records_set(store, better) == [PersonalRecord(0, "fastest", 1, 2), PersonalRecord(0, "turn", 25, 12)]
    assert [records_set(store, one) for one in (first, equal, other, early, 99)] == [[]] * 5
    found = results(store, ANNA, variants_played(store, ANNA, GameName("pig"))[0])
    assert found.records == {"fastest": (1, better), "turn": (25, better)}


def test_a_total_is_a_record_where_the_rounds_are_fixed(store):
    add(store, "skunk", "A: =20 =0 =0 =0 =0", 1)
    assert records_set(store, add(store, "skunk", "A: =9 =9 =9 =0 =0", 1)) == [PersonalRecord(0, "total", 27, 20)]


def test_head_to_head_up_to_a_game(store):
    first = add(store, PIG, "A: =22")
    three = add(store, PIG, "A: =2; B: =4; C: =20", 3)
    add(store, "hog target=20", "A: =22")
    last = add(store, "pig", "A: =100")
    assert [head_to_head(store, one) for one in (first, three, last)] == [(1, 0), None, (2, 1)]


def test_they_follow_undo_correction_deletion_and_import(store):
    def seen():
        return totals(store, ANNA), faces_thrown(store, Sample(player_id=ANNA)).get("pig")

    game_id = add(store, PIG, "A: 6 6 5 5 hold")
    assert seen() == ([[22]], [0, 0, 0, 0, 2, 2])
    change(store, game_id, Kind.CORRECT, 0, 1, "A: 4")
    corrected = [[20]], [0, 0, 0, 1, 2, 1]
    assert seen() == corrected
    text, deleted = write_game(load_game(store, game_id).record), delete_game(store, game_id)
    assert seen() == ([], None)
    undelete_game(store, deleted)
    assert seen() == corrected
    change(store, game_id, Kind.UNDO, 3, 2)
    assert (seen(), tallies(store, ANNA)) == (([], [0, 0, 0, 1, 1, 1]), {})
    delete_game(store, game_id)
    restore(store, text)
    assert seen() == corrected


def test_they_follow_a_merge(store):
    add(store, PIG, "A: 6 6 5 5 hold")
    add_game(store, Record(play(PIG).start(rules(PIG), ["Ann", "Boris"]).play(*entries("A: 6 6 6 6 hold"))))
    merge_players(store, CLARA, ANNA)
    assert (totals(store, ANNA), rivals(store, BORIS, GameName("pig"))[0][1:]) == ([[22, 24]], (0, 0, 2))
    assert faces_thrown(store, Sample(player_id=ANNA)) == {"pig": [0, 0, 0, 0, 2, 6]}


def test_dice_by_game_player_and_day(store):
    add(store, "pig", "A: 2 1; B: 3", day=1)
    add(store, "skunk throws=shared", "*: 45 11", day=9)
    pig, skunk = {"pig": [1, 1, 1, 0, 0, 0]}, {"skunk": [2, 0, 0, 1, 1, 0]}
    samples = Sample(), Sample("pig"), Sample(since=datetime(2026, 1, 5).timestamp()), Sample(player_id=BORIS)
    assert [faces_thrown(store, one) for one in samples] == [pig | skunk, pig, skunk, {"pig": [0, 0, 1, 0, 0, 0]}]
    seen = throws_seen(store, Sample("skunk"))
    assert (seen.throws, seen.lost, seen.wiped, seen.survival) == (2, 1, 1, [1, 0])


@pytest.mark.thorough
def test_a_rebuild_gives_what_the_taps_wrote(store):
    chance = random.Random(1)
    for setup in SETUPS:
        whole = random_game(setup, chance, 150)
        game = whole.before(0)
        with store.writing():
            game_id = add_game(store, Record(game))
            for at, entry in enumerate(whole.entries):
                game = game.play(entry)
                append_change(store, game_id, at + 1, Change(Kind.ENTER, at, 0, (entry,)), game)
    written = summaries(store)
    assert all(written)
    store.db.executescript("DELETE FROM dice; UPDATE seats SET counted = 1, total = 7; UPDATE games SET finished = 0")
    rebuild_summaries(store)
    assert summaries(store) == written


@pytest.mark.thorough
def test_a_poker_game_of_four_takes_under_5_kb(tmp_path):
    assert kilobytes_a_game(tmp_path / "weighed.db", final_dice_poker) < 5
