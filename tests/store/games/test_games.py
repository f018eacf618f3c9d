from contextlib import closing
from datetime import date, datetime
from random import Random

import pytest

from scorekeeper.core.draft import Draft
from scorekeeper.core.game import Game, Record
from scorekeeper.core.log import Change, Kind, Log
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games import stored as games
from scorekeeper.store.games.codec import decode, encode
from scorekeeper.store.games.history import Filter, days_played, games_in_progress, list_games
from scorekeeper.store.people.players import known_players
from tests.games.playing import NAMES, SETUPS, entries, play, random_game, refused, rules

DECEMBER = (date(2026, 12, 1), date(2027, 1, 1))


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "games.db")) as opened:
        opened.db.execute("PRAGMA synchronous = OFF")
        yield opened


def enter(store, game_id, revision, script, game):
    new = entries(script)
    games.append_change(store, game_id, revision, Change(Kind.ENTER, len(game.entries), 0, new), game.play(*new))


def listed(store, *paging, **wanted):
    return "".join(summary.uid for summary in list_games(store, Filter(**wanted), *paging))


def test_the_logs_text():
    script = entries("A: 66134 ?22555 [22] [] pair hold =22 ones=-3 leaves; C: joins; *: 34 ends")
    text = (
        "0 throw 66134; 0 late 22555; 0 keep 22; 0 keep; 0 row pair; 0 hold; 0 points 22; 0 points -3 ones; "
        "0 leave; 2 join 2; -1 throw 34; -1 end"
    )
    assert encode(script, NAMES.index) == text
    assert repr(decode(text, NAMES.__getitem__)) == repr(script)


@pytest.mark.parametrize("text", [" ", "hold", "0", "0 dance", "0 throw x", "0 hold 5", "0 keep 2 2", "0 points 1 a b"])
def test_other_text_is_not_read(text):
    with pytest.raises(ValueError):
        decode(text, NAMES.__getitem__)


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.thorough
def test_the_summary_equals_a_fresh_replay_after_every_change(store, setup):
    chance = Random(setup)
    whole = random_game(setup, chance, length=30)
    game_id, log = games.add_game(store, Record(whole.before(0))), Log()
    while (done := len(log.entries)) < len(whole.entries):
        undo = log.undoing() if chance.random() < 0.2 else None
        log = log.after(undo or Change(Kind.ENTER, done, 0, whole.entries[done : done + 1]))
        games.append_change(store, game_id, log.revision, log.last, whole.replay(log.entries))
        stored, [summary] = games.load_game(store, game_id), list_games(store, Filter())
        game, state = stored.record.game, stored.record.game.state
        assert (stored.log, game) == (log, whole.replay(log.entries))
        assert (summary.finished, summary.ended_early) == (state.finished, state.ended_early)
        assert (summary.turn, summary.turns) == game.rules.progress(state)
        assert [(seat.player.name, seat.total, seat.place, seat.has_left) for seat in summary.standings] == [
            (state.names[seat], state.totals[seat], state.places[seat], seat in state.left) for seat in state.seats
        ]


def test_undoing_a_win_reopens_the_game(store):
    won = play("pig", "A: =100")
    game_id = games.add_game(store, Record(won))
    assert games_in_progress(store, 5) == []
    games.append_change(store, game_id, 2, games.load_game(store, game_id).log.undoing(), won.before(0))
    assert [summary.id for summary in games_in_progress(store, 5)] == [game_id]
    assert [change.kind for change in games.load_changes(store, game_id)] == [Kind.IMPORT, Kind.UNDO]


def test_a_record_and_its_draft_survive_reopening(store):
    record = Record(play("poker", "A: 12346"), "x", datetime.fromisoformat("2026-12-24T19:58+03:30"), "دو\nlines")
    game_id, draft = games.add_game(store, record), Draft(0, (6, 6), "pair", (0, 4))
    games.save_draft(store, game_id, draft)
    with closing(Store(store.path)) as again:
        stored = games.load_game(again, games.find_game(again, "x"))
        assert (stored.record, stored.draft) == (record, draft)
        enter(again, game_id, 2, "A: pair", record.game)
        assert games.load_game(again, game_id).draft is None


def test_an_outdated_change_is_refused(store):
    game = play("pig")
    game_id = games.add_game(store, Record(game))
    with closing(Store(store.path)) as other:
        enter(other, game_id, 1, "A: =5", game)
    with refused("outdated"):
        enter(store, game_id, 1, "A: =9", game)
    assert games.load_game(store, game_id).record.game.state.totals == (5, 0)


def test_a_transaction_saves_all_or_nothing(store):
    with refused("no-such-game"), store.writing():
        games.add_game(store, Record(play("pig", "A: =5")))
        games.check_revision(store, 99, 0)
    assert store.rows("SELECT id FROM games UNION SELECT id FROM players") == []


@pytest.fixture
def history(store):
    for uid, setup, names, began, note in [
        ("a", "pig", ["Anna", "Борис"], "2026-11-30T23:30-08:00", "100% luck_"),
        ("b", "poker", ["ANNA", "علی"], "2026-12-01T09:00+03:30", "Große Straße"),
        ("c", "pig", ["O'Neil", "Annabel"], "2026-12-24T20:00+00:00", "'; DROP TABLE games; --"),
        ("d", "hog", ["李明"], None, ""),
    ]:
        game = Game.start(rules(setup), names)
        game = game.play(game.joining("Latecomer")) if uid == "d" else game
        games.add_game(store, Record(game, uid, began and datetime.fromisoformat(began), note))
    return store


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ({}, "cabd"),
        ({"ruleset": "pig"}, "ca"),
        ({"ruleset": "pig' OR '1'='1"}, ""),
        ({"player": " anna"}, "ab"),
        ({"player": "latecomer"}, "d"),
        ({"player": "Ann"}, ""),
        ({"days": DECEMBER}, "cb"),
        ({"days": DECEMBER, "ruleset": "poker", "player": "Anna", "search": "علی"}, "b"),
        ({"search": "ann"}, "cab"),
        ({"search": "БОР"}, "a"),
        ({"search": "明"}, "d"),
        ({"search": "STRASSE anna"}, "b"),
        ({"search": "%"}, "a"),
        ({"search": "_"}, "a"),
        ({"search": "o'n"}, "c"),
        ({"search": "'; drop table games; --"}, "c"),
        ({"search": "ann " * 2000}, "cab"),
        ({"search": "  "}, "cabd"),
    ],
)
def test_filters_and_search(history, wanted, found):
    assert listed(history, **wanted) == found


def test_text_that_cannot_be_encoded_is_refused(history):
    with refused("broken-text"):
        listed(history, player="\udcff")
    with refused("broken-text"):
        games.set_note(history, 1, "\udcff")


def test_paging_and_months(history):
    assert [listed(history, 3, offset) for offset in (0, 3, 6)] == ["cab", "d", ""]
    assert [*dict.fromkeys(f"{day:%Y-%m}" for day in days_played(history))] == ["2026-12", "2026-11"]


def test_a_new_note_is_searched(history):
    games.set_note(history, games.find_game(history, "a"), "Ёлка")
    assert (listed(history, search="ёлка"), listed(history, search="luck")) == ("a", "")


def test_deleting(history):
    game_id = games.find_game(history, "d")
    games.save_draft(history, game_id, Draft(0, (6,)))
    games.delete_game(history, game_id)
    assert listed(history) == "cab"
    assert "李明" not in [player.name for player in known_players(history)]
    assert games.add_game(history, Record(play("pig"))) != game_id
    with refused("no-such-game"):
        games.load_game(history, game_id)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET entries = '0 throw 7'",
        "UPDATE log SET entries = 'nonsense'",
        "UPDATE log SET entries = '1 join 999'",
        "UPDATE log SET kind = 'undo'",
        "UPDATE log SET kind = 'other'",
        "UPDATE games SET ruleset = 'chess'",
        "UPDATE games SET options = '{'",
        """UPDATE games SET options = '{"target": 1}'""",
    ],
)
def test_a_game_that_no_longer_replays_breaks_no_list(history, damage):
    history.db.execute(damage)
    with refused("no-replay"):
        games.load_game(history, games.find_game(history, "d"))
    assert listed(history) == "cabd"
    assert len(games_in_progress(history, 9)) == 4
