"""Dice as characters of the font that build/dice_font.py draws."""

from collections.abc import Iterable

from scorekeeper.core.dice import Dice

DICE_FONT = "Dice"
OUTLINED, SOLID, BARE = 0xE020, 0xE000, 0xE010
"""The first of each six: dice in outline, solid dice, and pips alone. They always run left to right."""


def glyphs(dice: Dice, style: int = OUTLINED) -> str:
    return "".join(chr(style + face - 1) for face in dice)


def throws_glyphs(throws: Iterable[Dice], style: int = OUTLINED) -> str:
    return " ".join(glyphs(dice, style) for dice in throws)
