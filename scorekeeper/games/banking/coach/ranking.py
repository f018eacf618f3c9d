"""Putting the choices of a banking game in order. Of equal choices, the one with less risk comes first."""

from collections.abc import Iterable

from scorekeeper.family.solver import Choice


def ranked(choices: Iterable[Choice]) -> list[Choice]:
    return sorted(choices, key=lambda choice: -choice.value)


def roll_or_hold(roll: float, hold: float | None) -> list[Choice]:
    """`hold` is None where the rules forbid it."""
    if hold is None:
        return [Choice("roll", roll)]
    return ranked((Choice("hold", float(hold)), Choice("roll", roll)))


def dice_counts(values: Iterable[float]) -> list[Choice]:
    """From the values of throwing one die, two dice, and so on."""
    return ranked(Choice(f"dice {count}", value) for count, value in enumerate(values, 1))
