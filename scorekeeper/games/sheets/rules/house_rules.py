"""The options that all score-sheet games have, and how they and the players' custom rows change a sheet's layout."""

from dataclasses import replace
from functools import lru_cache

from scorekeeper.core.options import Option
from scorekeeper.games.sheets.rules.definition import Bonus, Definition, Section
from scorekeeper.games.sheets.rules.own_rows import changed_rows
from scorekeeper.games.sheets.rules.rows import Row, upper_rows

SHEET_OPTIONS = (
    Option("max-throws", 3, range(1, 7), common=(1, 2, 3, 4)),
    Option("order", "free", ("free", "down")),
    Option("columns", 1, range(1, 7), common=(1, 2, 3, 4)),
    Option("multiply", False),
)


def bonus_options(reward: int, goal: int) -> tuple[Option, Option]:
    return (
        Option("upper-bonus", reward, range(1001), common=tuple(sorted({0, 35, 50, reward}))),
        Option("upper-goal", goal, range(1, 127), common=(60, 63) if goal == 63 else (63, 75, goal)),
    )


@lru_cache(maxsize=32)
def plain_sheet(dice: int, lower: tuple[Row, ...], reward: int, goal: int) -> Definition:
    """The definition of a usual sheet: Ones to Sixes with their bonus, above these lower rows."""
    upper = Section(upper_rows(par=dice - 2), Bonus(goal, reward) if reward else None)
    return Definition(dice=dice, most_throws=3, sections=(upper, Section(lower)))


@lru_cache(maxsize=64)
def table_sheet(
    usual: Definition, own_rows: tuple[str, ...], most_throws: int | None, columns: int, multiply: bool, top_down: bool
) -> Definition:
    """The game's usual definition, changed by the players' own rows and by the options that every sheet has."""
    *upper, lower = usual.sections
    if own_rows:
        lower = lower._replace(rows=changed_rows(usual, own_rows)[0])
    multipliers = tuple(column if multiply else 1 for column in range(1, columns + 1))
    return replace(usual, sections=(*upper, lower), most_throws=most_throws, multipliers=multipliers, top_down=top_down)
