"""A game's options (house rules), declared as data. The set-up screen, game files and the docs follow from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.core.refusal import Refusal, nearest

Value = bool | int | str
Options = Mapping[str, Value]


@dataclass(frozen=True)
class Option:
    """One house rule: its name, its default, and the values that it may have."""

    name: str
    default: Value
    values: range | tuple[Value, ...] = (True, False)
    common: tuple[int, ...] = ()
    """The numbers in the range that players often pick, which set-up offers as shortcuts."""

    def check(self, value: Value) -> Value:
        # True == 1 in Python, so the type is compared too.
        if type(value) is type(self.default) and value in self.values:
            return value
        if isinstance(self.values, range) and self.values.step > 1:
            least, most, step = self.values[0], self.values[-1], self.values.step
            raise Refusal("option-step", option=self.name, value=value, least=least, most=most, step=step)
        if isinstance(self.values, range):
            raise Refusal("option-range", option=self.name, value=value, least=self.values[0], most=self.values[-1])
        raise Refusal("option-value", option=self.name, value=value, values=self.values)


def find_option(known: Sequence[Option], name: str) -> Option:
    for option in known:
        if option.name == name:
            return option
    if not known:
        raise Refusal("no-options")
    names = tuple(option.name for option in known)
    raise Refusal("unknown-option", option=name, options=names, hint=nearest(name, names))


def settle(known: Sequence[Option], chosen: Options) -> dict[str, Value]:
    """Every option with its value: the chosen ones checked, the others at their default."""
    checked = {name: find_option(known, name).check(value) for name, value in chosen.items()}
    return {option.name: checked.get(option.name, option.default) for option in known}
