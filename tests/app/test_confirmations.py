"""What can't be taken back is asked about, and a field's error is about what the field holds."""

import pytest

from scorekeeper.core.refusal import Refusal
from scorekeeper.games.zonk.rules import Zonk
from scorekeeper.language.words import ENGLISH, LANGUAGES, Words, words_for
from scorekeeper.store.settings import save_preset, saved_presets
from tests.games.playing import rules
from tests.ui.shortcuts import at_game
from tests.ui.stand_in import StandIn

DACHA = rules("zonk target=2000")
FOUR_ROUNDS = "A: hold; B: hold; " * 4


async def test_forgetting_saved_rules_asks_first(tables):
    save_preset(tables.store, "Dacha", DACHA)
    phone = await StandIn.open(tables, "/new/zonk")
    await phone.tap("Dacha", "Forget “Dacha”", "Cancel")
    assert saved_presets(tables.store, Zonk) == {"Dacha": DACHA.options}
    await phone.tap("Forget “Dacha”", "Forget")
    assert saved_presets(tables.store, Zonk) == {}


@pytest.mark.parametrize(
    ("answer", "saved"),
    [("Cancel", {"Dacha": DACHA.options}), ("Replace", {"dacha": rules("zonk last-round=no").options})],
)
async def test_saving_under_a_taken_name_asks_first(tables, answer, saved):
    save_preset(tables.store, "Dacha", DACHA)
    phone = await StandIn.open(tables, "/new/zonk")
    await phone.tap("A last round", "Save these rules")
    await phone.type(" dacha")
    assert "Replace “Dacha”?" in phone.text()
    await phone.tap(answer)
    assert saved_presets(tables.store, Zonk) == saved


@pytest.mark.parametrize(
    ("setup", "script", "name", "warned"),
    [
        ("zonk", "A: =0; B: =5000", "Clara", True),
        ("zonk", "A: =5000", "Clara", False),
        ("zonk", "A: =0; B: =500", "Clara", False),
        ("pig equal-turns=yes", "A: =100", "Clara", False),
        ("pig equal-turns=yes", "C: joins; A: leaves; B: =100", "Anna", True),
        ("skunk", FOUR_ROUNDS + "A: 23", "Clara", True),
        ("skunk throws=shared", FOUR_ROUNDS + "*: 23", "Clara", True),
        ("skunk", FOUR_ROUNDS, "Clara", False),
        ("skunk", "A: 23", "Clara", False),
        ("yatzy", "A: chance=20", "Clara", False),
    ],
)
async def test_a_latecomer_who_would_get_no_turn_is_warned(tables, setup, script, name, warned):
    phone = await at_game(tables, setup, script)
    table = phone.screen.table

    def seated():
        state = table.position.game.state
        return name in [state.names[seat] for seat in state.playing]

    await phone.tap("Menu", "Someone joins")
    await phone.type(name)
    assert (f"{name} would get no turn" in phone.text(), seated()) == (warned, not warned)
    if warned:
        await phone.tap("Join anyway")
        assert seated()


@pytest.mark.parametrize("in_game", [False, True])
async def test_an_error_goes_when_the_name_is_changed(tables, in_game):
    if in_game:
        phone = await at_game(tables, "pig")
        await phone.tap("Menu", "Someone joins")
    else:
        phone = await StandIn.open(tables, "/new/pig")
        await phone.type("Anna")
    await phone.type("Anna")
    await phone.type("Anna", "change")
    assert "Anna is already in this game" in phone.text()
    await phone.type("Anna K", "change")
    assert "already" not in phone.text()


@pytest.mark.parametrize(
    ("game", "label", "typed", "why"),
    [
        ("poker", "School bonus", "1001", "“School bonus” can’t be 1001."),
        ("zonk", "Least to hold", "7", "“Least to hold” can’t be 7."),
        ("pig", "Play to", " ", "No number is typed."),
    ],
)
async def test_a_refused_option_is_called_by_its_label(tables, game, label, typed, why):
    phone = await StandIn.open(tables, f"/new/{game}")
    await phone.tap(label)
    await phone.type(typed)
    assert why in phone.text()


def test_typed_text_keeps_the_name_that_was_typed():
    with pytest.raises(Refusal) as caught:
        rules("poker school-bonus=1001")
    assert words_for("en").refusal(caught.value).startswith("school-bonus can’t be 1001.")


@pytest.mark.parametrize(("kept", "shown"), [(2, "2"), ("125", "1 2 5")])
def test_dice_that_do_not_score_are_named(kept, shown):
    assert ENGLISH.refusal(Refusal("aside-must-score", kept=kept)).startswith(f"You can’t set aside {shown}:")


@pytest.mark.parametrize("language", LANGUAGES)
def test_undo_has_a_word_of_its_own(language):
    words = Words(language)
    assert words("key.undo") not in (words("app.cancel"), words("app.back"))
    assert words("key.undo") in words("refusal.too-many-points", most=1000)
