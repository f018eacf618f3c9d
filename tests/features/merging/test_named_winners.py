"""A named winner in the history: statistics, renames, and exchanges between phones."""

from scorekeeper import api
from scorekeeper.cli.printing import listing
from scorekeeper.core.registry import GameName
from scorekeeper.features.merging.questions import Answer
from scorekeeper.features.statistics.evening import evening_up_to
from scorekeeper.features.statistics.player_results import results, tallies, variants_played
from scorekeeper.features.statistics.records import head_to_head, records_set
from scorekeeper.language.words import ENGLISH
from scorekeeper.store.games.history import Filter, list_games
from scorekeeper.store.games.stored import find_game
from scorekeeper.store.people.edits import merge_players, rename_player
from scorekeeper.store.people.players import find_player
from tests.store.phones import GAME, backup, make_it, send, stored, undo

TIE = "Anna: = 10\nBoris: = 10\n*: ends\n"


def evening(*games):
    head = "game: points\nplayers: Anna, Boris\noption: wins = lowest\nid: {0}\ndate: 2026-01-01 1{0}:00\n"
    return "".join(f"{head.format(number)}{lines}\n" for number, lines in enumerate(games))


def winners(store):
    state = stored(store).record.game.state
    return [state.names[seat] for seat in state.winners]


def test_a_game_without_scores_counts_for_wins_but_not_for_totals(phones):
    store = phones[0]
    send(evening("Anna: total = 40\nBoris: total = 50", "*: winner = Boris", "*: ends\n*: winner = Boris"), store)
    boris, last = find_player(store, "Boris").id, find_game(store, "2")
    assert tallies(store, boris)[GameName("points")] == (3, 2)
    assert results(store, boris, *variants_played(store, boris, GameName("points"))).totals == [50]
    assert (head_to_head(store, last), records_set(store, last)) == ((1, 2), [])
    first = api.standings(db=store.path, game="points")[0]
    assert (first.player, first.played, first.wins, first.scored, first.average, first.best) == (
        "Boris",
        3,
        2,
        1,
        50,
        50,
    )
    assert [row["total"] for row in store.rows("SELECT total FROM results")] == [40, 50, None, None, None, None]


def test_an_evening_without_scores_has_wins_and_no_points(phones):
    send(evening("*: winner = Boris", "*: winner = Boris"), phones[0])
    assert evening_up_to(phones[0], find_game(phones[0], "1")) == (2, {1: 2, 0: 0}, {})


def test_a_winner_named_after_an_end_in_the_first_round_counts(phones):
    send(GAME + "Anna: adjust = +5\n*: ends\n*: winner = Boris", phones[0])
    assert tallies(phones[0], find_player(phones[0], "Boris").id)[GameName("pig")] == (1, 1)


def test_the_terminals_list_says_who_won_and_shows_no_zeros(phones):
    send(evening("Anna: total = 4\nBoris: total = 4\n*: winner = Boris", "*: winner = Boris"), phones[0])
    alone, tied = listing(list_games(phones[0], Filter()), ENGLISH).replace("\xa0", " ").splitlines()
    assert alone.endswith("Boris, Anna · Boris wins") and tied.endswith("Boris 4, Anna 4 · Boris wins")


def test_a_rename_and_a_merge_keep_the_winner_on_both_phones(phones):
    a, b, _ = phones
    send(GAME + TIE + "*: winner = Boris\ngame: pig\nplayers: Bo", a)
    send(a, b)
    rename_player(a, find_player(a, "Boris").id, "Lee, Jr.")
    assert '*: winner = "Lee, Jr."' in backup(a)
    merge_players(a, find_player(a, "Lee, Jr.").id, find_player(a, "Bo").id)
    send(a, b)
    assert winners(a) == winners(b) == ["Bo"]


def test_naming_changing_and_undoing_reach_the_other_phone(phones):
    a, b, _ = phones
    send(GAME + TIE, a)
    send(a, b)
    for named in ("Boris", "Anna"):
        make_it(a, f"{TIE}*: winner = {named}")
        send(b, a)
        send(a, b)
        assert winners(a) == winners(b) == [named]
    undo(a)
    undo(a)
    send(b, a)
    send(a, b)
    assert winners(a) == winners(b) == ["Anna", "Boris"]
    assert len(list_games(a, Filter())) == len(list_games(b, Filter())) == 1


def test_a_winner_named_on_one_phone_is_not_put_on_a_game_corrected_on_the_other(phones):
    a, b, _ = phones
    send(GAME + TIE, a)
    send(a, b)
    make_it(a, TIE + "*: winner = Boris")
    make_it(b, TIE.replace("Anna: = 10", "Anna: = 12"))
    send(a, b, Answer.MINE)
    send(b, a)
    assert winners(a) == winners(b) == ["Anna"]
