"""What the sheet games add to the statistics."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import cast

from scorekeeper.core.dice import FACES, Dice, all_throws
from scorekeeper.core.entries import Keep
from scorekeeper.core.game import AnyGame
from scorekeeper.games.sheets.rules import DICE, UPPER_ROWS, Sheet
from scorekeeper.games.sheets.upper_bonus import PAR
from scorekeeper.statistics.counting import Counting, Feats, entries_by_seat, has_every_turn, throws_in


class SheetCounting(Counting):
    def feats(self, game: AnyGame, seat: int) -> Feats:
        rules, cells = cast(Sheet, game.rules), game.state.cells[seat]
        least, bits = least_made(rules), self.rows(rules)
        made = {turn.row for turn in cells.values() if turn.row in least and turn.points >= least[turn.row]}
        return Feats(
            best_turn=max([0, *(turn.points + turn.extra for turn in cells.values())]),
            rows_made=sum(bits[row] for row in made),
            bonus=rules.upper_sum(cells) >= sum(least[row] for row in UPPER_ROWS),
        )

    def rows(self, rules: Sheet) -> Mapping[str, int]:
        return {row: 1 << rules.rows.index(row) for row in least_made(rules)}

    def bonus_name(self, rules: Sheet) -> str:
        return "option.school-bonus" if "school-bonus" in rules.options else super().bonus_name(rules)

    def fair_throws(self, game: AnyGame) -> dict[int, list[Dice]]:
        """The dice thrown after a keep, and the first throws of those who entered every throw."""
        turns = [*game.state.turns, *([game.state.open] if game.state.open else [])]
        found = {}
        for seat, own in entries_by_seat(game).items():
            throws = [turn.throws for turn in turns if turn.seat == seat]
            # A sheet of single throws holds final dice, whether or not they are marked as late.
            every_throw = has_every_turn(own) and any(len(one) > 1 for one in throws)
            found[seat] = [one[0] for one in throws] if every_throw else []
            found[seat] += throws_in(entry for before, entry in pairwise(own) if isinstance(before, Keep))
        return found


@cache
def least_made(rules: Sheet) -> Mapping[str, int]:
    """The least score that makes each row: in an upper row, three of its face. Rows that can't miss are left out."""
    upper = {
        row: rules.score(row, (face,) * PAR + (face % len(FACES) + 1,) * (DICE - PAR), False)
        for face, row in zip(FACES, UPPER_ROWS, strict=True)
    }
    lower = (row for row in rules.rows if row not in upper)
    return upper | {row: 1 for row in lower if not all(rules.score(row, dice, False) for dice in all_throws(DICE))}
