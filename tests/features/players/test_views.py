from scorekeeper.core.registry import RULESETS
from scorekeeper.store.people.edits import set_hidden
from scorekeeper.store.people.groups import Group, add_group, load_groups
from scorekeeper.store.people.players import find_player
from scorekeeper.store.settings import setting
from tests.ui.stand_in import StandIn

CLASS = [f"Pupil {number:02}" for number in range(30)]


async def played(tables, *names, game="pig"):
    return await tables.start(RULESETS[game]({}), names)


def labels(phone):
    return [button.content.label or name for name, button in phone.buttons()]


async def test_a_pasted_class_is_saved_and_seated_again_without_the_absent(tables):
    phone = await StandIn.open(tables, "/new/skunk", (320, 568))
    await phone.type("\n".join(f"{number}. {name}" for number, name in enumerate(CLASS, 1)), "change")
    assert "30 players" in phone.text() and len(labels(phone)) < 20
    await phone.tap("More", "Save as a group")
    await phone.type("5B")
    await phone.tap("More", "Clear", "Group 5B", "Pupil 03", "Pupil 04", "Pupil 07", "Pupil 04", "Seat 28 players")
    await phone.send(phone.button("Start"), "click")  # the second half of a double tap
    assert phone.ui.navigation.route == "/new/skunk"
    await phone.tap("Start")
    assert list(phone.screen.table.position.game.state.names) == [name for name in CLASS if name[-2:] not in "03 07"]
    assert load_groups(tables.store) == [Group("5B", tuple(CLASS))]


async def test_a_refused_list_seats_nobody_and_waits_to_be_mended(tables):
    phone = await StandIn.open(tables, "/new/pig")
    await phone.type("\n".join(CLASS), "change")
    assert "seats at most 12" in phone.text()
    await phone.type("\n".join(CLASS[:3]), "change")
    assert setting(tables.store, "players") is None
    await phone.tap("Add this player")
    assert setting(tables.store, "players") == CLASS[:3]


async def test_a_phones_enter_seats_the_name_wherever_the_cursor_is(tables):
    phone = await StandIn.open(tables, "/new/pig")
    for value in ("Anna", "An\nna", "Boris\n"):
        await phone.type(value, "change")
    assert setting(tables.store, "players") == ["Anna", "Boris"]


async def test_a_large_table_can_still_be_thinned_and_ordered(tables):
    phone = await StandIn.open(tables, "/new/skunk")
    await phone.type(", ".join(CLASS))
    await phone.tap("30 players", "Pupil 00", "Seat 29", "Order…", "Move Pupil 02 up")
    assert setting(tables.store, "players") == ["Pupil 02", "Pupil 01", *CLASS[3:]]


async def test_a_group_too_large_for_the_game_is_refused_in_its_sheet(tables):
    add_group(tables.store, "5B", CLASS[:13])
    phone = await StandIn.open(tables, "/new/pig")
    await phone.tap("Group 5B", "Seat 13")
    assert "seats at most 12" in phone.text()
    await phone.tap("Pupil 00", "Seat 12")
    assert setting(tables.store, "players") == CLASS[1:13]


async def test_a_class_stays_out_of_the_quick_chips(tables):
    await played(tables, "Anna", "Boris")
    await played(tables, *CLASS[1:], game="skunk")
    add_group(tables.store, "5B", CLASS)
    phone = await StandIn.open(tables, "/new/pig")
    assert [label for label in labels(phone) if label.startswith("Seat")] == ["Seat Anna", "Seat Boris"]
    await phone.tap("Others…", "Pupil 00")
    assert setting(tables.store, "players") == ["Pupil 00"]


async def test_a_hidden_player_is_not_offered_until_seated_by_name(tables):
    await played(tables, "Anna", "Boris")
    add_group(tables.store, "Club", ["Boris"])
    set_hidden(tables.store, 2, True)
    phone = await StandIn.open(tables, "/new/pig")
    assert not {"Seat Boris", "Others…", "Group Club"} & set(labels(phone))
    await phone.type("boris")
    assert "Group Club" in labels(phone) and not find_player(tables.store, "Boris").hidden


async def test_an_open_game_follows_a_rename_and_a_new_look(tables):
    table = tables.open(await played(tables, "Ana", "Boris"))
    phone = await StandIn.open(tables, "/players")
    await phone.tap("Ana", "Rename")
    await phone.type("boris")
    assert "already a player called Boris" in phone.text()
    await phone.type("Anna")
    await phone.tap("Animal and colour: Anna", "Violet", "Owl", "Done", "Hide")
    assert (table.position.game.state.names, table.looks) == (("Anna", "Boris"), ((7, "🦉"), (1, "🦊")))
    assert "Anna 1 game · hidden" in " ".join(phone.text().split())
    await phone.tap("Show again")
    assert not find_player(tables.store, "Anna").hidden


async def test_a_merge_asks_first_and_leads_to_the_kept_record(tables):
    await played(tables, "Ann", "Boris"), await played(tables, "Anna")
    phone = await StandIn.open(tables, "/players/1")
    await phone.tap("Merge", "Boris")
    assert "can’t be merged" in phone.text()
    await phone.tap("Merge", "Anna")
    assert find_player(tables.store, "Ann")
    await phone.tap("Merge into Anna")
    assert phone.ui.navigation.route == "/players/3" and "2 games" in phone.text()
    assert "no such player" in (await StandIn.open(tables, "/players/1")).text()


async def test_a_group_is_edited_and_deleted(tables):
    add_group(tables.store, "5B", ["Ada", "Ali"])
    phone = await StandIn.open(tables, "/players")
    await phone.tap("Edit the group 5B", "Add members")
    await phone.type("Eva\nada")
    await phone.tap("Edit the group 5B", "Remove members", "Ali", "Keep 2", "Edit the group 5B", "Rename")
    await phone.type("6B")
    assert load_groups(tables.store) == [Group("6B", ("Ada", "Eva"))]
    await phone.tap("Edit the group 6B", "Delete the group", "Delete the group")
    assert load_groups(tables.store) == [] and {"Ada", "Ali", "Eva"} <= set(labels(phone))


async def test_set_up_offers_no_look_of_another_at_the_table_and_a_choice_changes_nobody_else(tables):
    phone = await StandIn.open(tables, "/new/pig")
    for name in ("Anna", "Boris", "Dara"):
        await phone.type(name)
    await phone.tap("Animal and colour: Boris")
    assert "Lion" in phone.text() and not any(taken in phone.text() for taken in ("Frog", "Whale", "Emerald", "Blue"))
    await phone.tap("First letter", "Red", "Done", "Start")
    assert phone.screen.table.looks == ((0, "🐸"), (10, ""), (2, "🐳"))
