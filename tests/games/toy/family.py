"""Lowball, a game that the app doesn't have: each player throws one die twice, and the lowest total wins.

This is all that a new family needs. It has no coach.
"""

from dataclasses import replace
from pathlib import Path

from scorekeeper.core.dice import FACES, check_count, digits
from scorekeeper.core.entries import Throw
from scorekeeper.core.family import Family
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.core.state import State, Turn, with_item
from scorekeeper.family.grammar import Grammar
from scorekeeper.family.input.pad import Pad
from scorekeeper.family.narration import Narrator
from scorekeeper.family.printout import Body, places_table
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.display import Display
from scorekeeper.family.screen.scene import Dock
from scorekeeper.family.screen.tile import grid
from scorekeeper.family.screen.turn_list import turns_board

TURNS = 2


class LowballGrammar(Grammar):
    def read(self, rules, play, seat, tokens):
        play.enter(*(Throw(seat, token.dice) for token in tokens))

    def write(self, rules, entries, ended, resumed):
        return [digits(entry.dice) for entry in entries]


class LowballPad(Pad):
    def face(self, face):
        return self.position.entering(Throw(self.seat, (face,)))


class LowballNarrator(Narrator):
    def result(self, words, game, turn):
        return words.signed(turn.points)


def dock(scene):
    return Dock([], [*grid([widgets.face_key(scene, face, 50) for face in FACES], 6, 50), widgets.last_line(scene)])


def places(words, rules, state, isolate):
    return Body((places_table(words, state, isolate),))


DISPLAY = Display(dock, turns_board, other_boards={})
FAMILY = Family(
    grammar=f"{__name__}:LowballGrammar",
    pad=f"{__name__}:LowballPad",
    display=f"{__name__}:DISPLAY",
    narrator=f"{__name__}:LowballNarrator",
    printout=f"{__name__}:places",
    locales=Path(__file__).parent,
)


class Lowball(Ruleset):
    name = "lowball"
    family = FAMILY
    takes = (Throw,)
    emblem = (1,)
    known_options = ()

    def rank(self, state, seat):
        return (-state.totals[seat],)

    def to_move(self, state):
        return (min(state.playing, key=lambda seat: len(state.turns_of(seat))),)

    def progress(self, state):
        return min(1 + len(state.turns_of(self.to_move(state)[0])), TURNS), TURNS

    def _start(self, names):
        return State(names=names, totals=(0,) * len(names))

    def _move(self, state, move):
        (mover,) = self.to_move(state)
        if move.seat != mover:
            raise Refusal("out-of-turn", name=state.names[move.seat], mover=state.names[mover])
        check_count(move.dice, 1)
        turn = Turn(seat=mover, indexes=(state.entry_count,), throws=(move.dice,), points=move.dice[0])
        totals = with_item(state.totals, mover, state.totals[mover] + turn.points)
        return self._after_leave(replace(state, totals=totals, turns=(*state.turns, turn)), mover)

    def _after_leave(self, state, seat):
        return replace(state, finished=all(len(state.turns_of(one)) == TURNS for one in state.playing))
