"""The printout of Zonk: a line for each throw, with the dice set aside from it."""

from itertools import zip_longest

from scorekeeper.core.dice import Dice
from scorekeeper.core.state import State
from scorekeeper.family.printout import Body, Cell, Isolate, Tone
from scorekeeper.games.banking.printout import turns_body
from scorekeeper.games.zonk.set_aside import SetAside, ZonkTurn
from scorekeeper.language.words import Words


def zonk_body(words: Words, rules: SetAside, state: State, isolate: Isolate) -> Body:
    return turns_body(words, rules, state, isolate, ("cli.dice", "sheet.set-aside"), _throw_by_throw)


def _throw_by_throw(rules: SetAside, turn: ZonkTurn) -> list[tuple[Cell, ...]]:
    return [
        (Cell("?", Tone.QUIET) if at in turn.scoring_only else _die_by_die(thrown), _die_by_die(kept))
        for at, (thrown, kept) in enumerate(zip_longest(turn.throws or [()], turn.kept))
    ]


def _die_by_die(dice: Dice | None) -> Cell:
    return Cell(throws=tuple((face,) for face in dice or ()))
