"""A game played alone, or ended before any turn, is played but neither won nor lost."""

import pytest

from scorekeeper.api.games import game_of
from scorekeeper.core.game import Record
from scorekeeper.core.registry import GameName
from scorekeeper.family.counting import RecordKind
from scorekeeper.features.statistics.player_results import contests, results, rivals, tallies, variants_played
from scorekeeper.features.statistics.records import head_to_head, records_set
from scorekeeper.store.games.stored import add_game
from tests.games.playing import play

ANNA = 1


def add(store, script, players=2):
    return add_game(store, Record(play("pig target=20", script, players)))


@pytest.mark.parametrize(
    ("script", "players", "won"),
    [
        ("A: =22", 1, 0),
        ("A: =5; *: ends", 1, 0),
        ("*: ends", 2, 0),
        ("A: 5 5; *: ends", 2, 0),
        ("B: leaves; *: ends", 2, 0),
        ("A: 1; *: ends", 2, 1),
        ("B: joins; A: =22", 1, 1),
    ],
)
def test_the_statistics_agree_with_the_game_and_the_json_keeps_its_winners(tables, script, players, won):
    store, game = tables.store, play("pig target=20", script, players)
    add(store, script, players)
    assert (tallies(store, ANNA), contests(store, ANNA, GameName("pig"))) == ({GameName("pig"): (1, won)}, won)
    assert (0 in game.state.counted_winners, len(rivals(store, ANNA, GameName("pig")))) == (bool(won), won)
    assert "Anna" in game_of(Record(game)).winners


def test_leaving_before_any_turn_is_no_loss(tables):
    assert head_to_head(tables.store, add(tables.store, "B: leaves; *: ends")) == (0, 0)


def test_reaching_the_target_alone_is_no_fastest_win(tables):
    store = tables.store
    add(store, "A: =9; B: =2; A: =9; B: =2; A: =9")
    alone = add(store, "A: =22", players=1)
    faster = add(store, "A: =12; B: =2; A: =12")
    assert [record.kind for record in records_set(store, alone)] == [RecordKind.TURN]
    assert [(record.value, record.before) for record in records_set(store, faster)] == [(2, 3)]
    (variant,) = variants_played(store, ANNA, GameName("pig"))
    assert results(store, ANNA, variant).records[RecordKind.FASTEST] == (2, faster)
