"""The keyboard, the screen reader's voice, haptics and contrast."""

import pytest

from scorekeeper.family.screen.palette import DARK, LIGHT
from tests.games.playing import entries
from tests.ui.shortcuts import at_game
from tests.ui.stand_in import StandIn, settled


def voice(phone):
    return phone.screen.layout._voice.tile("voice").name


async def test_keys_play_pig_and_each_result_is_announced(tables):
    phone = await at_game(tables, "pig")
    await phone.keys("5", "Numpad 4", "۳", "Backspace")
    assert voice(phone) == "Dice 4 · Turn total 9 · Anna’s turn"
    await phone.keys("Enter")
    assert voice(phone) == "Anna: +9 · Boris’s turn"
    await phone.keys("P", "0", " ")
    assert phone.screen.table.position.game.entries == entries("A: 5 4 hold; B: =0")


async def test_arrows_reach_the_choices_and_the_rows(tables):
    phone = await at_game(tables, "poker")
    await phone.keys(*"66134", "Arrow Down")
    assert voice(phone) == "Pair 12"
    await phone.keys("Enter", "Arrow Down", "Arrow Down", "Enter", "Arrow Down", "Arrow Right", "Enter")
    assert phone.screen.table.position.game.entries == entries("A: ?66134 pair hold; B: twos=-4")


async def test_taps_tick_until_that_is_turned_off(tables):
    phone = await at_game(tables, "pig")

    async def ticks(*names):
        phone.wire.calls.clear()
        await phone.tap(*names)
        await settled()
        return [name for name, _ in phone.wire.calls if name in ("selection_click", "heavy_impact")]

    assert await ticks("Hold", "Face 5") == ["heavy_impact", "selection_click"]
    assert await ticks("Back", "Settings", "Off", "Back", "Continue", "Face 5") == []
    assert ("set", {"key": "scorekeeper.haptics", "value": False}) in phone.wire.calls


def luminance(colour):
    channels = (int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5))
    red, green, blue = (one / 12.92 if one <= 0.04045 else ((one + 0.055) / 1.055) ** 2.4 for one in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
def test_text_contrast_meets_wcag_aa(palette):
    grounds = (palette.paper, palette.card, palette.dock, palette.tint)
    inks = (palette.ink, palette.muted, palette.accent, palette.red, palette.gold, *palette.players)
    pairs = [(ink, ground) for ink in inks for ground in grounds]
    pairs += [(palette.on_felt, palette.felt), (palette.on_felt_muted, palette.felt), (palette.on_amber, palette.amber)]
    pairs += [(palette.red, palette.red_tint), (palette.ink, palette.gold_tint), (palette.paper, palette.red)]
    for colour, strong in enumerate(palette.players):
        tint = palette.player_tint(colour)
        pairs += [(palette.on_player, strong), (strong, tint), (palette.ink, tint), (palette.muted, tint)]
    ratios = {pair: sorted(luminance(colour) + 0.05 for colour in pair) for pair in pairs}
    assert {pair: light / dark for pair, (dark, light) in ratios.items() if light / dark < 4.5} == {}


@pytest.mark.parametrize(("kept", "scale"), [(2.0, 2), (None, 1), ("large", 1), (400, 1)])
async def test_the_first_screen_fits_the_text_size_last_measured(tables, kept, scale):
    phone = await StandIn.open(tables, answers={"get": kept})
    assert phone.ui.text_scale == scale
