"""Lists the games that have precomputed tables of expected points, and combines those to estimate other options."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from scorekeeper.core.options import Value
from scorekeeper.games.sheets.poker import Poker
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.yahtzee import Yahtzee
from scorekeeper.games.sheets.yatzy import Yatzy

OptionValue = tuple[str, Value]
"""An option and one of its values."""


@dataclass(frozen=True)
class Solved:
    """A sheet game, under one choice of options, whose expected points are stored in a table."""

    name: str
    rules: Sheet
    others: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """By option, the further values for which the game's expected points are also precomputed.

    Each is solved alone, and stored as its difference from the table.
    """
    exact: bool = True
    """Whether the table is stored precisely. One that only feeds estimates is not."""

    @property
    def table(self) -> str:
        return f"{self.name}.bin"

    @property
    def changes_table(self) -> str:
        """The name of the file of differences in expected points for each option value in `changes`, in order."""
        return f"{self.name}-options.bin"

    @property
    def changes(self) -> list[OptionValue]:
        return [(option, value) for option, values in self.others.items() for value in values]


@dataclass(frozen=True)
class Mix:
    """A formula that estimates a game's expected points from the precomputed tables.

    It takes a solved game's table, and adds weighted differences for the options that differ, and a constant.
    """

    solved: Solved
    weights: Mapping[OptionValue, float]
    constant: int = 0


# The build can't solve `rethrow-kept = no`, so the coach allows for it only in the current turn.
_POKER_OTHERS: Mapping[str, tuple[Value, ...]] = {
    "school-bonus": (0, 100, 300, 1000),
    "poker-bonus": (100, 300, 1000),
    "throw-on": ("none", "all"),
    "four-as-two-pairs": (True,),
    "five-as-full-house": (True,),
}
# Picking the row last makes the bonuses far easier to earn, so it needs differences of its own. They are slow to solve.
_UNANNOUNCED_OTHERS: Mapping[str, tuple[Value, ...]] = {"school-bonus": (0, 100, 1000), "poker-bonus": (100, 1000)}
_KIN_OPTIONS = ("school-first", "announce")
SOLVED = (
    Solved("poker", Poker(), _POKER_OTHERS),
    Solved("poker-school-first", Poker({"school-first": True}), _POKER_OTHERS),
    Solved("poker-school-first-preset", Poker(Poker.presets["school-first"])),
    Solved("poker-unannounced", Poker({"announce": False}), _UNANNOUNCED_OTHERS, exact=False),
    Solved(
        "poker-school-first-unannounced",
        Poker({"school-first": True, "announce": False}),
        _UNANNOUNCED_OTHERS,
        exact=False,
    ),
    Solved("yahtzee", Yahtzee(), {"extra-yahtzee": (0, 300, 1000), "joker": ("free", "none")}),
    Solved("yatzy", Yatzy()),
)


# The options that the tables and estimates allow for. Any other that changes the sheet leaves the game without advice.
_COVERED_OPTIONS = frozenset(
    {*_KIN_OPTIONS, "school-penalty", "rethrow-kept", *(option for solved in SOLVED for option in solved.others)}
)


@lru_cache(maxsize=32)
def covered_rules(rules: Sheet) -> Sheet | None:
    """The rules to solve for this sheet, without its title. None if no stored table covers its rows and options."""
    options = {name: value for name, value in rules.options.items() if name in _COVERED_OPTIONS}
    games = (type(solved.rules)(options) for solved in SOLVED if solved.rules.name == rules.name)
    return next((game for game in games if game.definition == rules.definition), None)


def mix_for(rules: Sheet) -> Mix:
    options = dict(rules.options)
    kin = [
        solved
        for solved in SOLVED
        if solved.rules.name == rules.name
        and all(solved.rules.options.get(name) == options.get(name) for name in _KIN_OPTIONS)
    ]
    solved = next((solved for solved in kin if solved.rules == rules), kin[0])
    penalty = 0
    if isinstance(rules, Poker):
        # A bonus of 40 with a penalty of 50 plays like a bonus of 90, with 50 taken off every total.
        penalty = rules.number("school-penalty")
        options["school-bonus"] = rules.number("school-bonus") + penalty
    weights = {
        (option, value): weight
        for option, values in solved.others.items()
        for value, weight in _shares(options[option], (solved.rules.options[option], *values)).items()
        if value in values
    }
    return Mix(solved, weights, -penalty)


def _shares(wanted: Value, known: tuple[Value, ...]) -> dict[Value, float]:
    """Weights that interpolate between the two nearest solved numbers, or extrapolate from the highest two."""
    if wanted in known:
        return {wanted: 1.0}
    numbers = sorted(map(int, known))
    above = min(sum(number < int(wanted) for number in numbers), len(numbers) - 1)
    low, high = numbers[above - 1 : above + 1]
    share = (int(wanted) - low) / (high - low)
    return {low: 1 - share, high: share}
