"""House rules saved under a name."""

from contextlib import closing

import pytest

from scorekeeper.core.registry import RULESETS
from scorekeeper.features.backup.whole_history import backup_text, restore
from scorekeeper.games.zonk.rules import Zonk
from scorekeeper.store.database.connection import Store
from scorekeeper.store.settings import forget_preset, remember, save_preset, saved_presets
from tests.games.playing import rules
from tests.ui.stand_in import StandIn

OURS = rules("zonk target=2000 last-round=no")
WITH_OPTIONS = [ruleset for ruleset in RULESETS.values() if ruleset.known_options]


async def test_rules_are_saved_started_from_and_forgotten(tables):
    phone = await StandIn.open(tables, "/new/zonk")
    await phone.tap("House rules")
    assert "Save these rules" not in phone.text()
    await phone.tap("A last round", "Play to", "2000", "Save these rules")
    await phone.type(" Grandma’s ")
    await phone.tap("Farkle")
    assert phone.screen.lineup.rules == Zonk(Zonk.presets["farkle"])

    phone = await StandIn.open(tables, "/new/zonk")
    await phone.type("Anna")
    await phone.tap("House rules", "Grandma’s", "Start")
    game = phone.screen.table
    assert game.position.game.rules == OURS

    phone = await StandIn.open(tables, "/new/zonk")
    await phone.tap("House rules", "Forget “Grandma’s”", "Forget")
    assert ("Grandma’s" in phone.text(), saved_presets(tables.store, Zonk)) == (False, {})
    assert phone.screen.lineup.rules == OURS


@pytest.mark.parametrize("ruleset", WITH_OPTIONS, ids=lambda ruleset: ruleset.name)
async def test_any_game_starts_from_its_own_saved_rules(tables, ruleset):
    ours = ruleset({option.name: option.values[-1] for option in ruleset.known_options})
    save_preset(tables.store, "Ours", ours)
    phone = await StandIn.open(tables, f"/new/{ruleset.name}")
    await phone.tap("House rules", "Ours")
    assert phone.screen.lineup.rules == ours != ruleset()
    assert [other for other in RULESETS.values() if saved_presets(tables.store, other)] == [ruleset]


@pytest.mark.parametrize(("typed", "why"), [("  ", "The name is empty"), ("x" * 41, "Shorten it to 40")])
async def test_a_bad_name_is_refused_under_the_field(tables, typed, why):
    phone = await StandIn.open(tables, "/new/zonk")
    await phone.tap("House rules", "A last round", "Save these rules")
    await phone.type(typed)
    assert why in phone.text()
    assert saved_presets(tables.store, Zonk) == {}


def test_a_name_in_another_case_is_the_same_name(tables):
    save_preset(tables.store, "ours", Zonk())
    save_preset(tables.store, "OURS", OURS)
    assert saved_presets(tables.store, Zonk) == {"OURS": OURS.options}
    forget_preset(tables.store, Zonk, "Ours")
    assert saved_presets(tables.store, Zonk) == {}


@pytest.mark.parametrize(
    "value",
    [None, 5, [], {}, {"name": 5, "options": {}}, *({"name": "Bad", "options": bad} for bad in ([1], {"target": 7}))],
)
def test_saved_rules_that_make_no_sense_are_passed_over(tables, value):
    remember(tables.store, "preset.zonk.bad", value)
    save_preset(tables.store, "Ours", OURS)
    assert list(saved_presets(tables.store, Zonk)) == ["Ours"]


def test_a_backup_adds_its_rules_and_replaces_none(tables, tmp_path):
    save_preset(tables.store, 'Дача, 100% "наши"', OURS)
    save_preset(tables.store, "Club", OURS)
    with closing(Store(tmp_path / "other.db")) as other:
        save_preset(other, "Club", Zonk())
        restore(other, "".join(backup_text(tables.store)))
        assert saved_presets(other, Zonk) == {"Club": Zonk().options, 'Дача, 100% "наши"': OURS.options}


DACHA = rules("zonk target=2000")


async def test_forgetting_saved_rules_asks_first(tables):
    save_preset(tables.store, "Dacha", DACHA)
    phone = await StandIn.open(tables, "/new/zonk")
    await phone.tap("House rules", "Dacha", "Forget “Dacha”", "Cancel")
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
    await phone.tap("House rules", "A last round", "Save these rules")
    await phone.type(" dacha")
    assert "Replace “Dacha”?" in phone.text()
    await phone.tap(answer)
    assert saved_presets(tables.store, Zonk) == saved
