import pytest

from scorekeeper.core.entries import Join
from scorekeeper.core.game import Game, Record
from scorekeeper.core.log import Change, Kind
from scorekeeper.core.registry import RULESETS
from scorekeeper.family.screen.palette import usual_look
from scorekeeper.store.games.history import Filter, list_games
from scorekeeper.store.games.stored import add_game, append_change, load_changes, load_game
from scorekeeper.store.people import edits as player_edits
from scorekeeper.store.people import groups
from scorekeeper.store.people.edits import merge_players, rename_player, set_hidden
from scorekeeper.store.people.groups import Group, add_group, load_groups
from scorekeeper.store.people.players import find_player, known_players, looks_of, player_named
from scorekeeper.store.settings import remember, setting
from tests.games.playing import refused


@pytest.fixture
def store(tables):
    return tables.store


def played(store, names, joins=None):
    game = Game.start(RULESETS["pig"]({}), names.split())
    return add_game(store, Record(game.play(Join(len(game.starters), joins)) if joins else game))


def undo_join(store, game_id):
    game = load_game(store, game_id).record.game
    append_change(store, game_id, 2, Change(Kind.UNDO, 0, 1, ()), Game.start(game.rules, game.starters))


def id_of(store, name):
    return find_player(store, name).id


def seated(store, game_id):
    return load_game(store, game_id).record.game.state.names


def names(players):
    return sorted(player.name for player in players)


def test_a_rename_reaches_old_games_groups_and_the_remembered_players(store):
    started, joined = played(store, "Ana Boris"), played(store, "Boris", joins="Ana")
    add_group(store, "Club", ["Boris", "Ana"])
    remember(store, "players", ["Ana", "Boris", "ANNA"])
    rename_player(store, id_of(store, "Ana"), " Anna ")
    assert (seated(store, started), seated(store, joined)) == (("Anna", "Boris"), ("Boris", "Anna"))
    assert load_groups(store) == [Group("Club", ("Boris", "Anna"))]
    assert setting(store, "players") == ["Anna", "Boris"]


@pytest.mark.parametrize(("typed", "code"), [("BORIS", "name-taken"), (" ", "empty-name"), ("x" * 41, "long-name")])
def test_a_refused_rename_changes_nothing(store, typed, code):
    game_id = played(store, "anna Boris")
    with refused(code):
        rename_player(store, 1, typed)
    assert seated(store, game_id) == ("anna", "Boris")
    rename_player(store, 1, "Anna")
    assert seated(store, game_id) == ("Anna", "Boris")


def test_a_merge_moves_seats_and_joins_even_undone_ones(store):
    started = played(store, "Ann " + " ".join(f"P{number}" for number in range(2, 13)))
    joined, undone, twelfth = (played(store, "P2", joins=name) for name in ("Ann", "Ann", "P12"))
    undo_join(store, undone)
    played(store, "Anna")
    add_group(store, "Club", ["Ann", "P2", "Anna"])
    remember(store, "players", ["P2", "Ann"])
    merge_players(store, id_of(store, "Ann"), id_of(store, "Anna"))
    assert find_player(store, "Ann") is None
    assert (seated(store, started)[0], seated(store, joined)[1], seated(store, twelfth)[1]) == ("Anna", "Anna", "P12")
    assert load_changes(store, undone)[0].entries == (Join(1, "Anna"),)
    assert len(list_games(store, Filter(player="Anna"))) == 3
    assert (load_groups(store)[0].members, setting(store, "players")) == (("Anna", "P2"), ["P2", "Anna"])


@pytest.mark.parametrize("how", ["started", "joined", "undone"])
def test_two_who_share_a_game_are_not_merged(store, how):
    game_id = played(store, "Anna Ann") if how == "started" else played(store, "Anna", joins="Ann")
    if how == "undone":
        undo_join(store, game_id)
    before = list(store.db.iterdump())
    for gone, kept, code in [(1, 2, "share-a-game"), (2, 1, "share-a-game"), (1, 1, "merge-with-self")]:
        with refused(code):
            merge_players(store, gone, kept)
    assert list(store.db.iterdump()) == before


def test_a_merged_record_is_gone_for_good(store):
    played(store, "Anna"), played(store, "Ann")
    set_hidden(store, 1, True)
    merge_players(store, 2, 1)
    assert names(known_players(store)) == ["Anna"]
    foreseen = looks_of(store, ["Boris"])[0].colour
    assert (player_named(store, "Boris").id, player_named(store, "Boris").colour) == (3, foreseen)
    with refused("no-such-player"):
        player_edits.set_look(store, 2, usual_look(5))


def test_a_hidden_player_stays_in_old_games(store):
    game_id = played(store, "Anna Boris")
    remember(store, "players", ["Anna", "Boris"])
    set_hidden(store, id_of(store, "Boris"), True)
    assert names(known_players(store)) == setting(store, "players") == ["Anna"]
    assert tuple(names(known_players(store, with_hidden=True))) == seated(store, game_id) == ("Anna", "Boris")


def test_refused_changes_leave_groups_and_players_alone(store):
    add_group(store, "5B", ["Ada"]), add_group(store, "6A", ["Ali"])
    before = list(store.db.iterdump())
    for code, change in {
        "group-name-taken": lambda: groups.rename_group(store, "6A", "5b"),
        "empty-name": lambda: add_group(store, "", ["Eva"]),
        "empty-group": lambda: groups.change_members(store, "5B", remove=["ada"]),
        "long-name": lambda: groups.change_members(store, "5B", add=["Eva", "x" * 41]),
        "large-group": lambda: groups.change_members(store, "5B", add=[f"P{number}" for number in range(200)]),
        "no-such-group": lambda: groups.delete_group(store, "7C"),
    }.items():
        with refused(code):
            change()
    assert list(store.db.iterdump()) == before


@pytest.mark.parametrize("stored", [None, 3, "5B", [["Ada"]], {"5B": "Ada"}, {"": ["Ada"]}, {"5B": [1, "", {}]}])
def test_any_json_may_stand_for_the_groups(store, stored):
    remember(store, "groups", stored)
    assert load_groups(store) == []


def test_the_sound_part_of_a_group_is_kept(store):
    remember(store, "groups", {"5B": ["Ada", None, "ADA", "a\nb", "Ali"], "5b": ["Eva"]})
    assert load_groups(store) == [Group("5B", ("Ada", "Ali"))]
