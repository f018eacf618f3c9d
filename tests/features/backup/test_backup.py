"""Backing up, restoring, and CSV."""

import csv
import random
from contextlib import closing

import pytest

from scorekeeper.core.game import Record
from scorekeeper.core.refusal import LineRefusal
from scorekeeper.features.backup.csv_export import csv_text
from scorekeeper.features.backup.whole_history import Restored, backup_text, restore
from scorekeeper.features.merging.games import Fate
from scorekeeper.language.words import ENGLISH
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import add_game, delete_game, set_note
from scorekeeper.store.people.edits import rename_player
from scorekeeper.store.people.players import find_player, player_named
from scorekeeper.store.settings import remember, setting
from tests.games.playing import SETUPS, random_game
from tests.notation.helpers import PIG, SAMPLES, records

FROZEN = (SAMPLES / "backup-1.txt").read_text("utf-8")


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "here.db")) as opened:
        yield opened


@pytest.fixture
def other(tmp_path):
    with closing(Store(tmp_path / "there.db")) as opened:
        yield opened


def backup(store):
    return "".join(backup_text(store))


def test_the_frozen_backup_restores(store):
    restored = restore(store, FROZEN)
    assert restored.counts == {"players": 4, "settings": 3}
    poker, pig = restored.games
    assert (poker.rules.name, poker.date, poker.totals) == ("poker", None, (24, -3))
    assert (pig.uid, pig.fate, pig.names, pig.date.year) == ("winter-1", Fate.ADDED, ("Anna", 'Smith, "Bo"'), 2026)
    assert [find_player(store, name).colour for name in ("Anna", "Never Played")] == [7, 11]
    assert setting(store, "options.pig") == {"target": 30}
    assert len(records(FROZEN)) == 2


@pytest.mark.thorough
def test_a_backup_comes_back_byte_for_byte(store, other):
    restore(store, (SAMPLES / "notation-1.txt").read_bytes())
    restore(store, PIG + "id: twin\ndate: 2026-02-02\nAnna: 5\n" + PIG + "id: twin\nAnna: 6")
    for setup in SETUPS:
        add_game(store, Record(random_game(setup, random.Random(setup))))
    set_note(store, 1, "\n  indented \u200f\r\n\ngame: pig\u2028" + "long " * 3000 + "\n ")
    remember(store, "long", "é " * 12_000)
    player_named(store, "#@+ Nobody")
    text = backup(store)
    restore(other, text.replace("\n", "\r\n").encode("utf-16"))
    assert backup(other) == text
    again = restore(store, text)
    assert ({game.fate for game in again.games}, again.counts) == ({Fate.ALREADY_THERE}, {})


def test_an_old_backup_undoes_nothing(store):
    anna = player_named(store, "ANNA")
    remember(store, "every-throw", False)
    restored = restore(store, FROZEN)
    assert restored.counts == {"players": 3, "settings": 2}
    assert (find_player(store, "Anna"), setting(store, "every-throw")) == (anna, False)


def test_a_friends_backup_changes_no_choice_of_a_phone_with_games_and_takes_none_of_its_colours(store):
    restore(store, "game: pig\nplayers: Emil, Clara, Dara")
    restore(store, FROZEN)
    assert store.rows("SELECT * FROM settings") == []
    assert store.columns("SELECT colour FROM players ORDER BY id")["colour"] == list(range(7))


def test_a_dry_run_foretells_and_stores_nothing(store):
    foretold = restore(store, FROZEN, dry_run=True)
    assert backup(store) == ""
    assert restore(store, FROZEN) == foretold


def test_a_history_without_games_travels_but_not_the_devices_settings(store, other):
    player_named(store, "Anna")
    remember(store, "device.last-backup", 1)
    assert "device." not in backup(store)
    assert restore(other, backup(store)) == Restored([], {"players": 1}, [], {})


@pytest.mark.parametrize(
    "line",
    [
        '#@setting {"name": "device.last-backup", "value": 1}',
        '#@setting {"name": "players", "value": [5]}',
        '#@setting {"name": "players", "value": ["Bo", "bo"]}',
        '#@setting {"name": "options.pig", "value": {"from-a-later-version": 1}}',
        '#@setting {"name": "options.pig", "value": null}',
        '#@setting {"name": "season.x", "value": {"name": "x", "first": 1}}',
        '#@setting {"name": "preset.pig.x", "value": {"name": "x", "options": {"target": "far"}}}',
        '#@past {"of": "player.bo", "edits": {"name": 5, "look": [[1e999, 0, "", 1e999, 0]], "other": [{}]}}',
        '#@trophy {"name": 1}',
        "#@player of the year",
    ],
)
def test_what_this_device_cannot_use_is_skipped(store, line):
    restored = restore(store, f'#@player {{"name": "Bo", "colour": 3, "later": true}}\n{line}\n{PIG}')
    assert (len(restored.games), restored.counts) == (1, {"players": 1})


@pytest.mark.parametrize(
    ("ending", "code"),
    [
        ("Anna: 7", "bad-face"),
        ('#@player {"name": "Bo", "col', "bad-backup-line"),
        ('#@player {"name": "", "colour": 1}', "bad-backup-line"),
        ('#@player {"name": "Bo", "colour": 99999999999999999999}', "bad-backup-line"),
        ('#@past {"of": "game.g", "gone": 1}', "bad-backup-line"),
        ('#@past {"of": "game.g h", "gone": "deleted"}', "bad-backup-line"),
        ('#@past {"of": "player.bo", "ids": [1]}', "bad-backup-line"),
        ('#@setting {"name": "a"}', "bad-backup-line"),
        ('#@setting {"name": "a", "value": "\\ud800"}', "bad-backup-line"),
        pytest.param('#@setting {"name": "a", "value": ' + "[" * 9000, "bad-backup-line", id="deep"),
    ],
)
def test_a_bad_file_names_its_line_and_changes_nothing(store, ending, code):
    text = FROZEN + PIG + ending
    with pytest.raises(LineRefusal) as caught:
        restore(store, text)
    assert (caught.value.code, caught.value.line, backup(store)) == (code, text.count("\n") + 1, "")
    assert ENGLISH.refusal(caught.value)


def test_a_game_that_no_longer_replays_is_kept_as_comments(store, other):
    restore(store, PIG + "note: one\nnote: game: two\n" + "Anna: 2 1\nBoris: 3 1\n" * 400 + PIG)
    with store.writing() as db:
        db.execute("UPDATE games SET ruleset = 'gone' WHERE id = 1")
    _, broken, _ = backup_text(store)
    assert all(line.startswith("#") for line in broken.strip().split("\n"))
    (log,) = store.rows("SELECT entries FROM log")
    assert log["entries"] in broken.replace("\n#@+", "")
    assert all(fact in broken for fact in ('"gone"', '"Boris"', r"one\ngame: two"))
    assert len(restore(other, backup(store)).games) == 1


@pytest.mark.parametrize("export", [backup_text, csv_text])
@pytest.mark.parametrize("alone", [True, False])
def test_an_export_is_one_moment_while_play_goes_on(store, export, alone):
    restore(store, PIG + "id: a\nAnna: 5\n" + PIG + "id: b\n" + PIG + "id: c")
    before, chunks = "".join(export(store)), export(store, alone=alone)
    first = next(chunks)
    with closing(Store(store.path)) as another_program:
        playing = another_program if alone else store
        restore(playing, PIG + "id: b\nAnna: 5 5 hold")
        rename_player(playing, 1, "Annie")
        delete_game(playing, 3)
    assert first + "".join(chunks) == before != "".join(export(store))


def test_csv(store):
    restore(store, 'game: poker\nid: -1\ndate: 2026-12-24T19:58Z\nplayers: =1+1, "a, ""b"""\n=1+1: threes = -3')
    restore(store, "game: pig\nid: old\nplayers: @x, +y\n*: ends")
    text = "".join(csv_text(store))
    assert text.startswith("\ufeffid,date,game,finished,player,total,place\r\n")
    assert list(csv.reader(text.splitlines()[1:])) == [
        ["old", "", "pig", "yes", "'@x", "0", "1"],
        ["old", "", "pig", "yes", "'+y", "0", "1"],
        ["'-1", "2026-12-24T19:58:00+00:00", "poker", "no", "'=1+1", "-3", "2"],
        ["'-1", "2026-12-24T19:58:00+00:00", "poker", "no", 'a, "b"', "0", "1"],
    ]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_csv_is_explained(store, separator, encoding):
    empty = "".join(csv_text(store))
    restore(store, "game: pig\ndate: 2026-12-24 19:58\nplayers: Zoë")
    for text in (empty, "".join(csv_text(store)), "Name,Score\nZoë,5\n", "sep=,\nName,Score"):
        with pytest.raises(LineRefusal) as caught:
            restore(store, text.removeprefix("\ufeff").replace(",", separator).encode(encoding))
        assert "not a backup" in ENGLISH.refusal(caught.value)


def test_commas_alone_make_no_csv(store):
    assert len(restore(store, "Anna,Boris,Clara\n" * 6 + PIG).games) == 1
    for text, code in [("Hello, Anna\nBye, Anna", "no-game"), ("players: A,B\nA: 5,5", "before-game"), ("", "no-game")]:
        with pytest.raises(LineRefusal) as caught:
            restore(store, text)
        assert caught.value.code == code
