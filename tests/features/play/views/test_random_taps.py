"""Seeded taps on anything at all: nothing crashes, and the screen, the table and the database agree."""

import random

import pytest

from scorekeeper.features.play.views.screen import GameScreen
from scorekeeper.language.words import LANGUAGES
from scorekeeper.store.games.history import standings
from scorekeeper.store.games.stored import load_game
from tests.endurance.length import times
from tests.games.playing import NAMES, SETUPS, rules
from tests.length import rounds
from tests.ui.stand_in import StandIn

SIZES = [(390, 844), (320, 568), (568, 320), (1024, 768)]
TAPS = max(rounds(times(120, 250)), 32)  # fewer may not reach an entry


@pytest.mark.parametrize("setup", SETUPS)
async def test_any_tap_is_taken_or_refused(tables, setup):
    chance = random.Random(setup)
    game_id = await tables.start(rules(setup), NAMES[:3], every_throw=chance.random() < 0.5)
    phone = await StandIn.open(tables, f"/game/{game_id}", chance.choice(SIZES), chance.choice(sorted(LANGUAGES)))
    shunned = (phone.ui.words("menu.delete"), phone.ui.words("menu.end"))
    for _ in range(TAPS):
        buttons = [button for name, button in phone.buttons() if not name.startswith(shunned)]
        screen = phone.screen
        if isinstance(screen, GameScreen):
            dock = [key for layer in screen.layout.dock for key in layer.stack.controls]
            keys = [key for key in dock if key.on_click]
            stored, position = load_game(tables.store, screen.table.id), screen.table.position
            assert (stored.record.game, stored.draft) == (position.game, position.draft)
            assert tuple(one.total for one in standings(tables.store, stored.id)) == position.game.state.totals
            buttons = keys if chance.random() < 0.75 and not phone.ui.dialog else buttons
        elif chance.random() < 0.3:
            await phone.ui.navigation.go(f"/game/{game_id}")
            continue
        await phone.tap(chance.choice(buttons))
    assert load_game(tables.store, game_id).log.revision > 0
