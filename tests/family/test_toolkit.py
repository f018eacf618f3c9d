"""The toolkit with which a family draws its play screen."""

import textwrap
from dataclasses import replace

from scorekeeper.core.dice import FACES
from scorekeeper.family import screen
from scorekeeper.family.screen import tile, widgets
from scorekeeper.family.screen.display import Display
from scorekeeper.family.screen.scene import Dock, Prompt, Scene
from scorekeeper.family.screen.tile import Line, Pixels, Share, Tile, lay_out
from scorekeeper.family.screen.turn_list import turns_board
from scorekeeper.games.banking.input import BankingPad
from tests.ui.shortcuts import at_game
from tests.ui.slow import stored


def test_a_width_is_pixels_or_a_share_whatever_its_size():
    line = Line(44, [(Tile("rule"), Pixels(4)), (Tile("wide"), Share(30)), (Tile("narrow"), Share(10))])
    tiles, _ = lay_out([line], 0, 104, 0)
    assert [one.rect.width for one in tiles] == [4, 75, 25]


async def test_the_example_plays_pig_and_its_ids_mean_nothing(tables):
    example = "\n".join(line for line in screen.__doc__.splitlines() if line.startswith("    "))
    names = {one.__name__: one for one in (Display, Dock, Prompt, Scene, turns_board, BankingPad)}
    names |= vars(tile) | {"widgets": widgets, "FACES": FACES}
    exec(textwrap.dedent(example), names)

    def renamed(scene):
        lines = names["DISPLAY"].dock(scene).keys
        return Dock(
            [], [Line(height, [(one._replace(id=one.id[::-1]), size) for one, size in row]) for height, row in lines]
        )

    phone = await at_game(tables, "pig")
    phone.screen.display = replace(names["DISPLAY"], dock=renamed)
    await phone.keys("5", "6", "Backspace", "4", "Enter")
    assert phone.screen.layout.keys.tile("dloh")
    assert stored(tables).state.totals == (9, 0)
