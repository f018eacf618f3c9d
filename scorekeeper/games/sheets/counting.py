"""What the sheet games add to the statistics."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import cast

from scorekeeper.core.dice import Dice
from scorekeeper.core.entries import Keep
from scorekeeper.core.game import AnyGame
from scorekeeper.family.counting import Counting, Feats, entries_by_seat, has_every_turn, throws_in
from scorekeeper.games.sheets.rules.definition import Definition
from scorekeeper.games.sheets.rules.needs import Face
from scorekeeper.games.sheets.rules.rows import cannot_miss, possible_scores, score
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.sums import reaches_goal


class SheetCounting(Counting):
    def feats(self, game: AnyGame, seat: int) -> Feats:
        rules, cells = cast(Sheet, game.rules), game.state.cells[seat]
        places = rules.definition.cells
        least, bits = _least_made(rules.definition), self.rows(rules)
        with_bonus = [block for block in rules.definition.blocks if block.bonus]
        made = {turn.row for turn in cells.values() if turn.row in least and turn.points >= least[turn.row]}
        return Feats(
            best_turn=max([0, *(turn.points * places[cell].multiplier + turn.extra for cell, turn in cells.items())]),
            rows_made=sum(bits[row] for row in made),
            bonus=any(reaches_goal(block, cells) for block in with_bonus) if with_bonus else None,
        )

    def rows(self, rules: Sheet) -> Mapping[str, int]:
        return {row: 1 << rules.rows.index(row) for row in _least_made(rules.definition)}

    def bonus_name(self, rules: Sheet) -> str | None:
        if rules.definition.upper().bonus is None:
            return None
        return "option.school-bonus" if "school-bonus" in rules.options else super().bonus_name(rules)

    def row_notes(self, rules: Sheet) -> list[str]:
        upper = "statistics.made" if rules.definition.dice == 5 else "statistics.made-of-six"
        return [upper, "statistics.made-in-columns"] if rules.number("columns") > 1 else [upper]

    def fair_throws(self, game: AnyGame) -> dict[int, list[Dice]]:
        """By player index, the throws that are fit for testing whether the dice are fair.

        Those are the dice thrown after a keep, and first throws only if the player entered every throw.
        """
        turns = [*game.state.turns, *([game.state.open] if game.state.open else [])]
        found = {}
        for seat, own in entries_by_seat(game).items():
            throws = [turn.throws for turn in turns if turn.seat == seat]
            # If no turn has a second throw, the player entered only final dice, even where they aren't marked so.
            every_throw = has_every_turn(own) and any(len(one) > 1 for one in throws)
            found[seat] = [one[0] for one in throws] if every_throw else []
            found[seat] += throws_in(entry for before, entry in pairwise(own) if isinstance(before, Keep))
        return found


@lru_cache(maxsize=32)
def _least_made(definition: Definition) -> Mapping[str, int]:
    """The least score at which the statistics count each row as achieved.

    Rows that can't be missed, or that pay nothing, are left out.
    """
    least = {}
    for name in definition.rows:
        row = definition.row_at[name]
        if isinstance(row.need, Face):
            least[name] = score(row, (row.need.face,) * row.need.par, first_throw=False)
        elif not (row.is_free or cannot_miss(row, definition.dice)) and any(
            possible_scores(row, definition.dice, False)
        ):
            least[name] = 1
    return least
