import random
from contextlib import closing

import pytest

from scorekeeper.family.screen.palette import ANIMALS, COLOURS, PIG, Look, told_apart
from scorekeeper.features.backup.whole_history import restore
from scorekeeper.language.lettering import lacking
from scorekeeper.store.database.connection import Store
from scorekeeper.store.people.edits import set_look
from scorekeeper.store.people.players import find_player, looks_of, player_named
from tests.games.playing import rules
from tests.store.phones import backup


def test_no_two_of_twelve_look_alike_whatever_was_stored():
    dice = random.Random(1)
    for _ in range(500):
        animals = ["", *list(ANIMALS)[: dice.randint(1, COLOURS)]]
        own = [Look(dice.randrange(dice.randint(1, COLOURS)), dice.choice(animals)) for _ in range(dice.randint(1, 12))]
        looks = told_apart(own)
        shown = [look.animal for look in looks if look.animal]
        assert len({look.colour for look in looks}) == len(own) and len(set(shown)) == len(shown)
        assert [bool(look.animal) for look in looks] == [bool(look.animal) for look in own]
        assert looks[0] == own[0] and told_apart(looks) == looks


async def test_set_up_foresees_a_table_s_looks_and_the_order_of_seats_changes_none(tables):
    for name in ("Anna", "Boris"):
        set_look(tables.store, player_named(tables.store, name).id, Look(2, "🦉"))
    names = ["Dara", "Boris", "Emil", "Anna"]
    foreseen = looks_of(tables.store, names)
    await tables.start(rules("pig"), names)
    assert tables.open(1).looks == foreseen == looks_of(tables.store, names[::-1])[::-1]
    assert foreseen[3] == (2, "🦉") and len(set(foreseen)) == 4


@pytest.mark.parametrize("look", [Look(7, "🦁"), Look(3, "")])
def test_a_chosen_look_travels_in_a_backup_but_replaces_no_other_choice(tables, tmp_path, look):
    for name in ("Anna", "Boris", "Dara"):
        set_look(tables.store, player_named(tables.store, name).id, look)
    with closing(Store(tmp_path / "other.db")) as other:
        player_named(other, "Boris")
        set_look(other, player_named(other, "Dara").id, Look(1, "🐼"))
        restore(other, backup(tables.store))
        assert [find_player(other, name).look for name in ("Anna", "Boris", "Dara")] == [look, look, (1, "🐼")]


@pytest.mark.parametrize("animal", ["", ', "animal": "🦄"', ', "animal": [1]'])
def test_a_player_without_a_known_animal_keeps_their_colour_and_gets_its_animal(tables, animal):
    restore(tables.store, f'#@player {{"name": "Bo", "colour": 3{animal}}}\ngame: pig\nplayers: Bo\n')
    assert find_player(tables.store, "Bo").look == (3, "🦉")


def test_the_animals_need_no_emoji_font():
    assert not lacking("".join([*ANIMALS, PIG]))
