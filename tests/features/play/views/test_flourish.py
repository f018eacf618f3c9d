import pytest

from tests.ui.shortcuts import at_game, party
from tests.ui.stand_in import StandIn, settled


async def flourish(phone):
    await settled()
    control = phone.screen.root.controls[-1]
    assert control.ignore_interactions
    return control.content.content.controls[-1].content.value if control.opacity else None


@pytest.mark.parametrize(
    ("setup", "script", "keys", "word"),
    [
        ("pig", "", "5", None),
        ("pig", "A: 5", "1", None),
        ("pig target=10", "A: 6 6", " ", None),
        ("zonk", "", "115234", None),
        ("zonk", "", "223346", None),
        ("zonk", "A: ?111", "155", "Hot dice!"),
        ("zonk", "", "22222T", "Five alike!"),
        ("zonk", "A: 123456", "T", None),
        ("yahtzee", "A: 44421 [444]", "44", "Five alike!"),
        ("yahtzee", "A: 44421 [444]", "43", None),
    ],
)
async def test_when_there_is_one(tables, setup, script, keys, word):
    phone = await at_game(tables, setup, script)
    await phone.keys(*keys)
    assert await flourish(phone) == word


async def test_the_next_tap_counts_and_neither_undo_nor_a_reload_shows_it_again(tables):
    phone = await at_game(tables, "zonk", "A: ?111")
    await phone.keys(*"155", "5")
    assert await flourish(phone) == "Hot dice!" and phone.screen.actions.pad.draft.faces == (5,)
    await phone.tap("Undo", "Undo")
    assert await flourish(phone) is None
    assert await flourish(await StandIn.open(tables, phone.page.route)) is None


async def test_every_phone_at_the_table_has_it(tables):
    _, owner, anna, boris = await party(tables, "zonk", "A: ?111")
    await anna.tap("Face 1", "Face 5", "Face 5")
    assert [await flourish(phone) for phone in (owner, anna, boris)] == ["Hot dice!"] * 3
