import random

import pytest

from scorekeeper.language.short_names import initials, short_names
from scorekeeper.language.widths import ems
from scorekeeper.language.words import words_for

EN = words_for("en")


@pytest.mark.parametrize(
    ("names", "room", "short"),
    [
        ("Anna, Boris", 4, "Anna, Boris"),
        ("Alexandra Petrova, Alexandra Smith", 7, "Alexandra P., Alexandra S."),
        ("Alexandra Petrova, Alexandra Petrenko", 7, "Petrova, Petrenko"),
        ("Maximilian Li, Bartholomew", 4.1, "Maxi…, Bartho…"),
        ("Александр, Александра, Алексей", 4, "Але…др, Але…ра, Але…ей"),
        ("Contestant 1, Contestant 12", 4.5, "Conte… 1, Cont… 12"),
    ],
)
def test_a_cut_keeps_what_tells_names_apart(names, room, short):
    assert ", ".join(short_names(EN, tuple(names.split(", ")), room)) == short


def test_a_players_own_short_name_is_used_only_where_the_whole_one_does_not_fit():
    names, own = ("Alexandra", "Alexander"), ("Sasha", "")
    assert short_names(EN, names, 9, own) == names
    assert short_names(EN, names, 4, own) == ("Sasha", "Alexan…")
    assert short_names(EN, names, 4, ("Sasha", "Sasha")) == short_names(EN, names, 4)


def test_initials_differ():
    names = ("Anna Lee", "Anna Moss", "Alex", "Amy", "Boris")
    assert initials(EN, names) == ("AL", "AM", "Al", "Am", "B")


@pytest.mark.parametrize("language", ["en", "fa"])
def test_no_two_are_alike_however_alike_the_names(language):
    chance, words = random.Random(1), words_for(language)
    for _ in range(40):
        spelt = ("Al" + "".join(chance.choices("ab ", k=chance.randrange(12))) for _ in range(12))
        names, room = tuple(sorted({" ".join(name.split()) for name in spelt})), chance.uniform(2.5, 8)
        short = short_names(words, names, room)
        assert len(set(short)) == len(set(initials(words, names))) == len(names)
        assert max(map(ems, short)) <= room
