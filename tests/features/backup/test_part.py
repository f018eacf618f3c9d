"""A part of the history holds the chosen games and their players, and nothing else."""

import csv
from datetime import date

import pytest

from scorekeeper import Refused, export, read
from scorekeeper.features.backup import part
from scorekeeper.games.pig.rules import Pig
from scorekeeper.notation.steps import finish
from scorekeeper.store.games.stored import delete_game, find_game
from scorekeeper.store.people.edits import set_short_name
from scorekeeper.store.people.groups import add_group
from scorekeeper.store.seasons import save_season
from scorekeeper.store.settings import remember, save_preset
from tests.features.backup.helpers import names, play, rename
from tests.store.phones import command, make_it, questions, send, undo

GAMES = [("g", "pig", "Anna, Boris", 1), ("h", "hog", "Boris, Anna, Clara", 2), ("i", "pig", "Anna, Clara", 3)]


@pytest.fixture
def store(phones):
    head = "game: {1}\nid: {0}\nplayers: {2}\ndate: 2026-03-0{3} 23:30\nnote: about {0}\n"
    send("".join(head.format(*game) for game in GAMES), phones[0])
    return phones[0]


@pytest.mark.parametrize(
    ("flags", "keywords", "ids"),
    [
        ("--player anna --player BORIS", {"players": ["anna", "BORIS"]}, "gh"),
        ("--player Clara --game Pig", {"players": "Clara", "game": "Pig"}, "i"),
        ("--from 2026-03-02", {"since": date(2026, 3, 2)}, "hi"),
        ("--from 2026-03-01 --to 2026-03-02", {"since": "2026-03-01", "until": "2026-03-02"}, "gh"),
    ],
)
def test_the_command_and_python_choose_the_same_games_in_both_formats(store, flags, keywords, ids):
    text, table = ("".join(export(db=store.path, format=form, **keywords)) for form in ("text", "csv"))
    assert [(game.id, game.note) for game in read(text)] == [(uid, f"about {uid}") for uid in ids]
    assert {row[0] for row in csv.reader(table.splitlines()[1:])} == set(ids)
    for form, expected in (("text", text), ("csv", table)):
        assert command(store, "export", "--format", form, *flags.split()).stdout_bytes == expected.encode()


def test_a_choice_of_nothing_says_so_and_an_unknown_game_is_refused(store):
    result = command(store, "export", "--player", "Nobody")
    assert (result.exit_code, result.stdout, "No games" in result.stderr) == (0, "", True)
    with pytest.raises(Refused) as caught:
        list(export(db=store.path, game="Chess"))
    assert caught.value.code == "unknown-game"


def test_no_other_name_group_or_setting_leaves_but_a_rename_and_a_deletion_arrive(store, phones):
    send(store, friend := phones[1])
    make_it(store, "Emil: joins")
    undo(store)
    rename(store, "Boris", "Bob")
    set_short_name(store, 1, "Nan")
    add_group(store, "Family", ["Anna"])
    save_season(store, "Winter", date(2026, 1, 1), date(2026, 4, 1))
    save_preset(store, "Short", Pig({"target": 30}))
    remember(store, "players", ["Anna"])
    delete_game(store, find_game(store, "i"))
    sent = finish(part.writing_part(store, [find_game(store, "g")]))
    secrets = ["boris", "clara", "emil", "nan", "family", "winter", "short", "setting", "about i", "hog"]
    assert "players: Anna, Bob" in sent and [word for word in secrets if word in sent.lower()] == []
    assert questions(sent, friend) == ["delete"]
    send(sent, friend)
    assert names(friend) == ["Anna", "Bob", "Clara"]


def test_only_the_latest_deletions_are_sent_from_the_screen(store, monkeypatch):
    monkeypatch.setattr(part, "MOST_DELETED", 1)
    for uid in "ba":
        play(store, uid, "Anna")
        delete_game(store, find_game(store, uid))
    sent, exported = finish(part.writing_part(store, [1])), "".join(export(db=store.path, game="hog"))
    assert ["game.a" in sent, "game.b" in sent, "game.b" in exported] == [True, False, True]
