"""A family's coach: the base class, the choices that it ranks, and its advice in a player's words."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from math import gcd, isclose
from typing import Any, NamedTuple

from scorekeeper.core.entries import TABLE, Entry, Hold, Keep
from scorekeeper.core.family import load
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import AnyRules
from scorekeeper.family.input.position import Position
from scorekeeper.family.solver import Aim, Choice, Measure, Solver, keep_move
from scorekeeper.language.words import Words

# Differences that the tables' own error could explain, or that no player would feel.
TOO_CLOSE = {Measure.WIN: 0.0002, Measure.POINTS: 0.25, Measure.TURN: 0.05}


@dataclass(frozen=True, slots=True)
class Advice:
    """A solver's valuation of every choice that a player has now.

    `measure`, `exact`, `aim` and `hold_loses` are copied from the `Solver`.
    """

    measure: Measure
    exact: bool
    choices: list[Choice]
    """The choices, best first."""
    aim: Aim | None = None
    hold_loses: bool = False

    @property
    def hold_wins(self) -> bool:
        return self.measure is Measure.WIN and self.aim is not Aim.TARGET and self.choices[0] == Choice("hold", 1)

    def ranks(self) -> list[list[Choice]]:
        """The choices in groups, best first. Those too close to call share a group."""
        ranks: list[list[Choice]] = []
        for choice in self.choices:
            if ranks and self._too_close(ranks[-1][0].value, choice.value):
                ranks[-1].append(choice)
            else:
                ranks.append([choice])
        return ranks

    def _too_close(self, better: float, worse: float) -> bool:
        # However slim a chance is, it beats none; and a sure win beats any risk.
        if self.measure is Measure.WIN and (better == 1 or worse == 0):
            return isclose(better, worse)
        return better - worse < TOO_CLOSE[self.measure]


def solver_for(game: AnyGame) -> Solver[Any] | None:
    coach = coach_of(game.rules)
    return coach.solver(game) if coach else None


def advise(game: AnyGame, seat: int | None = None) -> Advice:
    """The advice for this seat, or else for the first to move. Raises a `Refusal` where there is none."""
    if game.state.totalled:
        raise Refusal("no-advice-totals")
    if game.state.finished:
        raise Refusal("no-advice")
    if (solver := solver_for(game)) is None:
        coach = coach_of(game.rules)
        raise coach.why_no_advice(game) if coach else Refusal("no-coach", game=game.rules)
    choices = solver.choices(game.state, game.to_move[0] if seat is None else seat)
    return Advice(solver.measure, solver.exact, choices, solver.aim, solver.hold_loses)


THROWS = 6**6
"""The number of ways that six dice can fall. The chance of anything in one throw is a multiple of one in these."""


class Tip(NamedTuple):
    """The coach's advice, worded for showing to a player."""

    what: str
    """What to do, or why there is no advice."""
    why: str = ""
    move: str | None = None
    """The advised move, whose key the screen marks. None where there is nothing to choose."""

    @property
    def text(self) -> str:
        return f"{self.what} {self.why}".strip()


def move_words(words: Words, game: AnyGame, move: str) -> str:
    coach = coach_of(game.rules)
    return coach.move_words(words.about(game.rules.name), move) if coach else move


def amount(words: Words, measure: Measure | None, value: float, places: int = 0, signed: bool = False) -> str:
    """A solver's value as text: a chance to win as a percentage, and anything else as points."""
    figure = round(value * (100 if measure is Measure.WIN else 1), places)
    text = words.digits(f"{abs(figure):.{places}f}").replace(".", words("coach.decimal-point"))
    text = words("coach.percent", figure=text) if measure is Measure.WIN else text
    return words.with_sign(figure < 0, text) if figure < 0 or (signed and figure) else text


def fine_amount(words: Words, measure: Measure | None, value: float, places: int = 0, signed: bool = False) -> str:
    """A solver's value as text, as from `amount`, but with up to two decimals where fewer would round it to zero or to
    certainty.
    """
    margin = 100 * min(abs(value), 1 - abs(value)) if measure is Measure.WIN else value
    return amount(words, measure, value, next((n for n in range(places, 3) if round(margin, n)), places), signed)


def advice_tip(words: Words, game: AnyGame, advice: Advice, against: str | None = None) -> Tip:
    """The best choice in words, compared with the move `against` or else with the next best."""
    if advice.hold_wins:
        return Tip(words("key.hold-and-win"), move="hold")
    best, *others = advice.choices
    equals = advice.ranks()[0]
    if advice.hold_loses:
        others = [choice for choice in others if choice.move != "hold"]
    other = next((choice for choice in others if choice.move == against), others[0] if others else None)
    if other in equals and other and other.move == against:
        best, other = other, best  # nobody is told to change a choice that is as good
    if other is None:
        why = words("coach.sentence", text=_worth(words, advice, best, 0))
    elif other in equals:
        why = words("coach.as-good", move=move_words(words, game, other.move))
    else:
        why = _comparison(words, advice, best, other, move_words(words, game, other.move))
    coach = coach_of(game.rules)
    todo = coach.order_words(words, game, best.move) if coach else best.move
    is_open = len(advice.choices) > 1
    return Tip(
        words("coach.sentence", text=todo), " ".join([why, *remarks(words, advice)]), best.move if is_open else None
    )


def _worth(words: Words, advice: Advice, choice: Choice, places: int) -> str:
    value = fine_amount(words, advice.measure, choice.value, 1 if advice.measure is Measure.TURN else places)
    return words(f"coach.worth-{advice.aim or advice.measure}", value=value)


def _comparison(words: Words, advice: Advice, best: Choice, other: Choice, move: str) -> str:
    measure = advice.measure
    if measure is not Measure.WIN:
        return words("coach.better", value=fine_amount(words, measure, best.value - other.value, 1), move=move)
    # As many places as it takes for the two to look different.
    places = next((n for n in (0, 1) if round(100 * best.value, n) != round(100 * other.value, n)), 2)
    value = fine_amount(words, measure, other.value, places)
    return words("coach.against", worth=_worth(words, advice, best, places), value=value, move=move)


def remarks(words: Words, advice: Advice) -> list[str]:
    if advice.hold_loses:
        return [words("coach.hold-loses")]
    # An aim is named beside its figures, which are exact for it.
    return [] if advice.exact or advice.aim else [words("coach.estimate")]


def chance_words(words: Words, chance: float, as_fraction: bool = False) -> str:
    """A chance as a percentage. `as_fraction` adds the fraction, where that is exact and short enough to read."""
    percentage = fine_amount(words, Measure.WIN, chance)
    ways = round(chance * THROWS)
    if not (as_fraction and 0 < ways < THROWS) or abs(chance * THROWS - ways) > 1e-8:
        return percentage
    common = gcd(ways, THROWS)
    return words("coach.fraction", fraction=words.digits(f"{ways // common}/{THROWS // common}"), chance=percentage)


class Chances(NamedTuple):
    """The chance of throwing each row of a score sheet, such as a full house, within `throws` throws."""

    throws: int
    rows: Mapping[str, float]


class Coach(ABC):
    """The base class of a family's odds and advice."""

    @abstractmethod
    def solver(self, game: AnyGame) -> Solver[Any] | None:
        """The solver for the game as it stands, or None where there are only odds. Getting it reads no file."""

    @abstractmethod
    def odds(self, words: Words, pad: Any, fractions: bool = False) -> str:
        """One line of text with the odds for the current turn, counting dice that are tapped but not yet recorded."""

    def chances(self, game: AnyGame) -> Chances | None:
        """The current player's chance of throwing each row of the score sheet, or None.

        `scorekeeper advise` prints them where there is no advice.
        """
        return None

    def turn_odds(self, game: AnyGame) -> dict[str, float]:
        """The current player's chance of each named outcome of this turn, in a game without a score sheet.

        The message `coach.chance.NAME` words each.
        """
        return {}

    def advice(self, words: Words, pad: Any, chosen: str | None = None) -> Tip:
        """The advice for the pad's position, in words. For a past position, `chosen` is the move that was made."""
        return advice_tip(words, pad.game, advise(pad.game, None if pad.seat == TABLE else pad.seat), chosen)

    def adopt(self, pad: Any, move: str) -> Position | None:
        """The position after following the advice `move`, with the dice that it says to keep marked as kept.

        None if the move is not about keeping dice.
        """
        return None

    def why_no_advice(self, game: AnyGame) -> Refusal:
        """The refusal that explains why this game has no solver."""
        return Refusal("no-coach", game=game.rules)

    def draft_key(self, pad: Any) -> Hashable:
        """A cache key for the advice: the part of the half-entered turn on which the advice depends.

        While it stays the same, the advice is not worked out again after a tap.
        """
        return None

    def move_of(self, game: AnyGame, entry: Entry) -> str | None:
        """The solver's name for the move that a recorded entry makes, such as "roll" or "hold".

        None if the entry doesn't show what the player chose.
        """
        match entry:
            case Keep(dice=dice):
                return keep_move(dice)
            case Hold():
                return "hold"
        return "roll"

    def move_words(self, words: Words, move: str) -> str:
        return words(f"move.{move}")

    def order_words(self, words: Words, game: AnyGame, move: str) -> str:
        """The move worded as an instruction, such as "Throw 5 dice"."""
        return self.move_words(words, move)

    def is_recorded(self, turn: Any) -> bool:
        """Whether every choice of the turn was entered, so that it can be judged afterwards."""
        return bool(turn.throws)


def coach_of(rules: AnyRules) -> Coach | None:
    """The coach of these rules, if they have one."""
    coach: Coach | None = load(rules.family.coach)() if rules.family.coach else None
    return coach
